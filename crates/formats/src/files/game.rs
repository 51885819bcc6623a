use tavl_rules::{RuleSet, Tree};

use super::{pgn, text};
use crate::cause::Fault;

/// A game, or a whole match of tables, as plain data. Texts that are not known are empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileGame {
    /// The game and its rule set.
    pub rules: RuleSet,
    /// The game's options as JSON.
    pub options: String,
    /// The position that play began from, if not the usual one.
    pub start: Option<String>,
    /// The tokens of a [`Record`](tavl_rules::Record).
    pub tokens: Vec<String>,
    /// The moves made after `tokens` reached a draw that nobody claimed. A record refuses them.
    pub after_draw: Vec<String>,
    /// The names, by seat.
    pub players: [String; 2],
    /// The tournament or collection, or failing that the site.
    pub event: String,
    /// As the file writes it.
    pub date: String,
    /// Such as `2-0`, in the order of [`players_by_result`](Self::players_by_result). For tables, the score.
    pub result: String,
    /// Those of the main line, in the order of play.
    pub comments: Vec<Comment>,
    /// The tags that say nothing of the above.
    pub tags: Vec<(String, String)>,
    /// All moves and notes, where there is more than `comments`.
    pub lines: Option<Tree>,
}

impl FileGame {
    /// A game with the usual options that has not begun.
    pub fn new(rules: RuleSet) -> Self {
        Self {
            rules,
            options: "{}".to_owned(),
            start: None,
            tokens: Vec::new(),
            after_draw: Vec::new(),
            players: Default::default(),
            event: String::new(),
            date: String::new(),
            result: String::new(),
            comments: Vec::new(),
            tags: Vec::new(),
            lines: None,
        }
    }

    /// The names in the order that `result` counts them: Black first in English draughts, else White.
    pub fn players_by_result(&self) -> [&str; 2] {
        pgn::result_order(self.rules).map(|side| self.players[side.seat()].as_str())
    }
}

/// A remark on a position, or a variation that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// The number of tokens before it.
    pub after: usize,
    /// One line.
    pub text: String,
}

impl Comment {
    pub(super) fn on_main_line(tree: &Tree) -> Vec<Self> {
        let mut comments = Vec::new();
        for (after, node) in [Tree::ROOT].into_iter().chain(tree.onward(Tree::ROOT)).enumerate() {
            Self::add(&mut comments, after, text::tidy(&tree.notes(node).comment));
        }
        comments
    }

    /// Adds `text` to `comments`, so that no place has two.
    pub(super) fn add(comments: &mut Vec<Comment>, after: usize, text: String) {
        match comments.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.after == after => last.text.extend([" ", &text]),
            _ => comments.push(Comment { after, text }),
        }
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// Never empty, and in the file's order. A game is an error only if nothing of it can be kept.
    pub games: Vec<Result<Imported, Fault>>,
    /// For a match file, how its last match stands.
    pub standing: Option<Standing>,
}

/// A game that was read and replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Its place in the file, from 1. For a match, that of its first game.
    pub number: usize,
    /// What a save is made from.
    pub game: FileGame,
    /// If not empty, the rule set is a guess that matters, and these fit the file as well.
    pub also_fits: Vec<RuleSet>,
    /// One for a game, and one for each game of a match.
    pub endings: Vec<Ending>,
    /// Where and why the last of those games was cut short, if it was.
    pub cut: Option<Fault>,
    /// What was passed over or is in doubt, though every move was read.
    pub warnings: Vec<Fault>,
}

/// Where a game's moves stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The moves of both sides. In tables, the throws that were played or could not be.
    pub plies: usize,
    /// The position after them.
    pub position: String,
}

/// The length and score of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The points to win, or 0 in money play.
    pub length: u16,
    /// The points of the left column, which is White, and of the right.
    pub score: [u32; 2],
}

/// A file to save or copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    /// The end of its name, without the dot.
    pub extension: &'static str,
    /// Its content.
    pub text: String,
}

/// A position in another program's notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionId {
    /// The notation's name, which is the same in every language.
    pub label: &'static str,
    /// What to paste there.
    pub text: String,
}
