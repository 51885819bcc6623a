use std::fmt;

use super::{MOST_BYTES, MOST_GAMES, text};

/// Why nothing of a file can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// It has more than [`MOST_BYTES`].
    #[error("the file is larger than {} MB: split it", MOST_BYTES >> 20)]
    TooLarge,
    /// It has more than [`MOST_GAMES`].
    #[error("the file has more than {MOST_GAMES} games: split it")]
    TooManyGames,
    /// It is empty, or of no known format.
    #[error("no game found: expected PDN, a morris record, a .mat match, a FEN, an XGID or a GNU ID")]
    NoGames,
}

/// Why one game of a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct GameError {
    /// The game's place in the file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// The move with its number, such as `12. 32-27`, if a move is at fault.
    pub written: Option<String>,
    /// What is wrong, in English.
    pub cause: String,
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "game {}, line {}", self.game, self.line)?;
        if let Some(written) = &self.written {
            write!(f, ", move {written}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

/// A [`GameError`] that does not know its game yet.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub line: usize,
    written: Option<String>,
    cause: String,
}

impl Fault {
    pub(super) fn new(line: usize, cause: impl ToString) -> Self {
        // A cause may quote the file, at any length.
        Self { line, written: None, cause: text::tidy(text::cut(&cause.to_string(), 200)) }
    }

    pub(super) fn in_move(self, number: usize, written: &str) -> Self {
        Self { written: Some(format!("{number}. {}", text::tidy(text::cut(written, 60)))), ..self }
    }

    pub(super) fn in_game(self, game: usize) -> GameError {
        GameError { game, line: self.line, written: self.written, cause: self.cause }
    }
}
