//! Why a file, a game or a part of one was not read. The page words these in the player's language,
//! so they hold no prose, and they are compiled without the readers.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A [`Cause`] and its place in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub struct Fault {
    /// The game's place in the file, from 1.
    pub game: usize,
    /// From 1. A binary file has no lines.
    pub line: Option<usize>,
    /// The move with its number, such as `12. 32-27`, if a move is at fault.
    pub written: Option<String>,
    /// What is wrong.
    pub cause: Cause,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "game {}", self.game)?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if let Some(written) = &self.written {
            write!(f, ", move {written}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

/// What is wrong. Unless a variant says otherwise, its text is a short excerpt of the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Cause {
    #[error("the file holds more than {megabytes} MB: split it")]
    TooLarge { megabytes: usize },
    #[error("the file has more than {most} games: split it")]
    TooManyGames { most: usize },
    #[error(
        "no game found: expected PDN, a morris record, .mat, .gam, .sgf, .xg, a FEN, an XGID or a GNU ID"
    )]
    NoGames,
    #[error("the file is damaged, or its end is missing")]
    Damaged,

    #[error("Tavl does not play {0}")]
    NotPlayed(String),
    #[error("Tavl does not know the variant \"{0}\", so the rules are a guess")]
    UnknownVariant(String),
    #[error(
        "most games of the file ({unfit} of {games}) fit no rule set that Tavl plays: \
         they may follow other rules, such as Italian or Czech"
    )]
    UnknownRules { unfit: usize, games: usize },
    /// The caller asked for the rules of another game. The texts are names, as in [`tavl_rules::RuleSet`].
    #[error("this is a game of {found}, not of {asked}")]
    OtherGame { found: String, asked: String },
    #[error("Tavl's rules have no beavers")]
    Beaver,

    #[error("invalid position: \"{0}\"")]
    InvalidPosition(String),
    #[error("invalid position: a side has more than {0} pieces")]
    TooManyPieces(u8),
    #[error("a man is still to be removed in this position")]
    MidRemoval,
    #[error("the position was changed by hand")]
    Edited,

    #[error("a tag is not closed")]
    UnclosedTag,
    #[error("a comment is not closed")]
    UnclosedComment,
    #[error("a variation is not closed")]
    UnclosedVariation,
    #[error("the variation cannot be played, and is kept as text")]
    IllegalVariation,
    #[error("variations are nested more than {most} deep")]
    TooDeep { most: usize },
    #[error("\"{0}\" is no move, and was passed over")]
    StrayText(String),
    #[error("that cannot be read as a move of this game")]
    Unreadable,
    #[error("the throw has no play, though it can be played")]
    NoPlay,
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("there is no piece of yours there")]
    NoPiece,
    #[error("that place is taken")]
    Occupied,
    #[error("that piece cannot move there")]
    Unreachable,
    #[error("ambiguous: several moves have those ends")]
    Ambiguous,

    #[error("you must capture")]
    MustCapture,
    #[error("you must take the most pieces: {0}")]
    MustTakeMost(u8),
    #[error("the capture must go on")]
    MustContinue,

    #[error("that closes a mill, so you must remove an enemy man")]
    RemovalDue,
    #[error("that man cannot be removed")]
    CannotRemove,

    #[error("a man on the bar must come in first")]
    MustEnter,
    #[error("that point is closed by two or more men")]
    PointClosed,
    #[error("no die shows that distance")]
    WrongDice,
    #[error("you must play as much of the throw as you can")]
    MustPlayAll,
    #[error("that man cannot be borne off yet")]
    CannotBearOff,
    #[error("you cannot double now")]
    CannotDouble,

    #[error("the move is illegal")]
    Other,
}
