//! What the page asks about a file. The file itself goes beside each request, and a worker reads only its first.

use serde::{Deserialize, Serialize};
use tavl_formats::{
    Save,
    cause::{Cause, Fault},
};

/// A request about a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileRequest {
    /// Lists the file's games.
    List {
        /// Words that a game's names, event or date must all hold.
        search: String,
        /// How many games at the most.
        count: usize,
    },
    /// Makes saves of some of them.
    Take {
        /// Which.
        selection: Selection,
        /// The rule set's name, for the games that leave it unclear.
        rules: Option<String>,
    },
    /// Makes saves of them all, unless any has a fault. Nobody is asked about the rules.
    TakeWhole {
        /// The rule set's name, which overrules the file's.
        rules: Option<String>,
    },
    /// Writes games in the formats of other programs. It needs no file.
    Write {
        /// The games.
        saves: Vec<Save>,
    },
}

/// Some of a file's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Selection {
    /// One game.
    One {
        /// Its [`Listed::index`].
        index: usize,
    },
    /// All that a search finds.
    Found {
        /// As in [`FileRequest::List`].
        search: String,
    },
}

/// The answer to a [`FileRequest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileReply {
    /// The answer to [`FileRequest::List`].
    Listing(Listing),
    /// The file is a backup, a save, a study or a message with a link, which the page reads itself.
    Own {
        /// Its text.
        text: String,
    },
    /// The answer to [`FileRequest::Take`].
    Taken {
        /// The games. They still need a seed.
        saves: Vec<Save>,
    },
    /// The player must choose the rules before the games can be taken.
    Unclear {
        /// The names of the rule sets that fit.
        rules: Vec<String>,
    },
    /// The answer to [`FileRequest::Write`].
    Written {
        /// One for each format.
        texts: Vec<Written>,
    },
    /// The answer to [`FileRequest::TakeWhole`], where a game cannot be read whole.
    Faulty {
        /// The first fault.
        fault: Fault,
    },
    /// Nothing of the file can be read.
    Refused {
        /// Why.
        cause: Cause,
    },
}

/// A part of what a file holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// How many of its games can be opened.
    pub readable: usize,
    /// How many of those the search finds.
    pub found: usize,
    /// How many flaws the file has.
    pub flaw_count: usize,
    /// The first that were found.
    pub games: Vec<Listed>,
    /// The first of those.
    pub flaws: Vec<Flaw>,
}

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// What [`Selection::One`] knows it by.
    pub index: usize,
    /// Its place in the file, from 1.
    pub number: usize,
    /// The names that the file gives.
    pub players: Vec<String>,
    /// Its event, date and result, as far as the file gives them.
    pub facts: Vec<String>,
}

/// What is wrong with a game of a file, and what has come of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// Nothing of the game can be kept.
    Lost(Fault),
    /// It is kept up to there.
    Cut(Fault),
    /// It is kept whole.
    Warning(Fault),
}

/// A game in one format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Written {
    /// The whole game.
    File {
        /// Without the dot.
        extension: String,
        /// The file's contents.
        text: String,
    },
    /// Its last position.
    Position {
        /// The notation's name.
        label: String,
        /// The position in it.
        text: String,
    },
}
