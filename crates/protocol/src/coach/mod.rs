//! What the coach says. It is plain data, for the page to put into words. See `docs/coach.md`.
//!
//! *Chances* are a seat's share of the win, from 0 to 1. A *loss* is from 0 to 1 too, and is scaled so
//! that one set of [`Grade`]s fits every game.

mod numbers;
mod puzzle;
mod reason;
mod summary;

use serde::{Deserialize, Serialize};

pub use self::{
    numbers::{CubeAdvice, CubeFigures, Figures, Numbers, Rated, Subject, Trials},
    puzzle::{Puzzle, Theme},
    reason::{Idea, Measure, Reason},
    summary::Summary,
};

/// What a position is worth, and what to do in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Each seat's chances.
    pub chances: Vec<f32>,
    /// The best first. Empty if nobody is to choose.
    pub candidates: Vec<Candidate>,
    /// Only in tables.
    pub numbers: Option<Numbers>,
}

/// One of the best actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// The action.
    pub token: String,
    /// The mover's chances after it.
    pub chances: f32,
    /// How much worse it is than the first.
    pub loss: f32,
    /// What speaks for it. Its *rival* is the next best action.
    pub reason: Reason,
    /// The tokens expected to follow, short of any chance event.
    pub line: Vec<String>,
    /// What it comes to, where the game is solved.
    pub proven: Option<Proven>,
}

/// The mover's result with perfect play on both sides, if no draw rule cuts a win short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Proven {
    Loss,
    Draw,
    Win,
}

/// The coach's view of one entry of a record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The entry's place among the record's tokens.
    pub index: usize,
    /// Each seat's chances afterwards.
    pub chances: Vec<f32>,
    /// How good, or how lucky, it was.
    pub judgement: Judgement,
}

/// Skill and luck, kept apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Judgement {
    /// A player chose.
    Choice {
        /// The player.
        seat: usize,
        /// What the loss amounts to.
        grade: Grade,
        /// How much worse the action is than the best.
        loss: f32,
        /// The best action, which may be the one played.
        best: String,
        /// What speaks for `best`. Its *rival* is the action played.
        reason: Reason,
        /// After a flaw, the tokens expected to follow `best`.
        line: Vec<String>,
        /// After a flaw, the tokens that show what an opponent makes of it. They may hold a throw.
        punishment: Vec<String>,
        /// What `best` and the action played come to, where the game is solved.
        proven: Option<[Proven; 2]>,
        /// Only in tables.
        rated: Option<Rated>,
    },
    /// A throw, a lot, a magnet or a part.
    Chance {
        /// For each seat, its chances afterwards less those that it could expect. They add up to 0.
        luck: Vec<f32>,
        /// In tables, the same in equity, for the seat that plays the throw. It is 0 for the other.
        equity: [f32; 2],
    },
    /// Giving up, offering to, or agreeing to stop.
    Unjudged,
}

/// How good a choice was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// There was nothing to decide.
    Forced,
    /// The best, or near it.
    Fine,
    /// A loss of [`Grade::INACCURACY`] or more.
    Inaccuracy,
    /// A loss of [`Grade::MISTAKE`] or more.
    Mistake,
    /// A loss of [`Grade::BLUNDER`] or more.
    Blunder,
}

impl Grade {
    /// The least loss of an inaccuracy.
    pub const INACCURACY: f32 = 0.05;
    /// The least loss of a mistake.
    pub const MISTAKE: f32 = 0.1;
    /// The least loss of a blunder.
    pub const BLUNDER: f32 = 0.2;

    /// The grade of a real choice.
    pub fn of(loss: f32) -> Self {
        match loss {
            Self::BLUNDER.. => Self::Blunder,
            Self::MISTAKE.. => Self::Mistake,
            Self::INACCURACY.. => Self::Inaccuracy,
            _ => Self::Fine,
        }
    }
}
