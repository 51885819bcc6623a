//! What the page asks about other programs' files. These messages are JSON text, and a worker is
//! given its file beside the first of them.

use serde::{Deserialize, Serialize};

/// A request about a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    /// The first `count` games of the file whose names, event or date hold every word of `search`.
    List(String, usize),
    /// The game with this index as a save, or else every game. The rule set is for those that leave it unclear.
    Take(Option<usize>, Option<String>),
    /// This save in the formats of other programs.
    Write(String),
}

/// The answer to an [`Errand`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Receipt {
    /// The answer to [`Errand::List`].
    Listing(Listing),
    /// The saves that were asked for. They still need a seed.
    Saves(Vec<String>),
    /// The rule sets that the player must choose among, before the game with this index or all can be taken.
    Unclear(Option<usize>, Vec<String>),
    /// Each format's name, which starts with a dot for a file, and the text in it.
    Written(Vec<(String, String)>),
    /// The file is beyond a limit: megabytes and games.
    TooLarge(usize, usize),
    /// The file is of no known format.
    NoGames,
    /// The worker could not answer. The cause is in English.
    Failed(String),
}

/// A part of what a file holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// How many of the file's games were read, how many were not, and how many of the first fit the search.
    pub counts: (usize, usize, usize),
    /// The games asked for.
    pub games: Vec<Listed>,
    /// The first games that were not read: number, line, the move if one is at fault, and the cause in English.
    pub faults: Vec<(usize, usize, String, String)>,
}

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// What [`Errand::Take`] knows it by.
    pub index: usize,
    /// Its number and its players.
    pub title: String,
    /// Its event, date and result.
    pub facts: String,
}
