//! Makes [`Fault`]s, and [`Cause`]s of what the rules refuse.

use tavl_rules::{Flaw, GameKind, InvalidPosition, RecordError, RuleSet, draughts, morris, tables};

use super::text;
use crate::cause::{Cause, Fault, Illegal};

/// The line of whatever a binary file holds.
pub(super) const NO_LINE: usize = 0;

impl Fault {
    /// A fault that does not know its game yet.
    pub(super) fn new(line: usize, cause: impl Into<Cause>) -> Self {
        Self { game: 0, line: (line != NO_LINE).then_some(line), written: None, cause: cause.into() }
    }

    pub(super) fn in_move(self, number: usize, written: &str) -> Self {
        Self { written: Some(format!("{number}. {}", text::excerpt(written))), ..self }
    }

    pub(super) fn in_game(self, game: usize) -> Self {
        Self { game, ..self }
    }
}

impl Cause {
    pub(super) fn of_position(why: &InvalidPosition, written: &str) -> Self {
        match why.flaw() {
            Some(Flaw::TooMany(most)) => Self::TooManyPieces(most),
            _ => Self::InvalidPosition(text::excerpt(written)),
        }
    }

    pub(super) fn other_game(found: GameKind, asked: RuleSet) -> Self {
        Self::OtherGame { found: found.name().to_owned(), asked: asked.to_string() }
    }

    /// A tag, or the like, that names rules which Tavl lacks.
    pub(super) fn not_played(name: &str, value: &str) -> Self {
        Self::NotPlayed(format!("{name} \"{}\"", text::excerpt(value)))
    }
}

impl<R: Into<Cause>> From<RecordError<R>> for Cause {
    fn from(error: RecordError<R>) -> Self {
        match error {
            RecordError::Refused(refusal) => refusal.into(),
            RecordError::Over => Illegal::GameOver.into(),
            _ => Illegal::Other.into(),
        }
    }
}

impl From<draughts::Refusal> for Cause {
    fn from(refusal: draughts::Refusal) -> Self {
        use draughts::Refusal::*;
        Self::Illegal(match refusal {
            Unreadable => return Self::Unreadable,
            Over => Illegal::GameOver,
            NotYourPiece => Illegal::NoPiece,
            Occupied => Illegal::Occupied,
            MustCapture => Illegal::MustCapture,
            MustTakeMost(most) => Illegal::MustTakeMost(most),
            MustContinue => Illegal::MustContinue,
            Backward | Unreachable => Illegal::Unreachable,
            Ambiguous => Illegal::Ambiguous,
            _ => Illegal::Other,
        })
    }
}

impl From<morris::Refusal> for Cause {
    fn from(refusal: morris::Refusal) -> Self {
        use morris::Refusal::*;
        Self::Illegal(match refusal {
            Unreadable => return Self::Unreadable,
            Over => Illegal::GameOver,
            NotYourMan | HandEmpty => Illegal::NoPiece,
            Occupied => Illegal::Occupied,
            NotAdjacent => Illegal::Unreachable,
            MustRemove => Illegal::RemovalDue,
            NoMill | NoEnemyThere | Protected => Illegal::CannotRemove,
            _ => Illegal::Other,
        })
    }
}

impl From<tables::Refusal> for Cause {
    fn from(refusal: tables::Refusal) -> Self {
        use tables::Refusal::*;
        Self::Illegal(match refusal {
            Unreadable => return Self::Unreadable,
            Over => Illegal::GameOver,
            NoManThere => Illegal::NoPiece,
            MustEnter => Illegal::MustEnter,
            PointClosed => Illegal::PointClosed,
            WrongWay => Illegal::Unreachable,
            NoSuchDie | ThrowUsed => Illegal::WrongDice,
            NotAllHome | HigherMenFirst => Illegal::CannotBearOff,
            MustPlayAll | MustPlayHigher => Illegal::MustPlayAll,
            Ambiguous => Illegal::Ambiguous,
            CannotDouble => Illegal::CannotDouble,
            _ => Illegal::Other,
        })
    }
}
