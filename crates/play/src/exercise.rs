use tavl_formats::AnySession;

use crate::Token;

/// What counts as the right move in an exercise.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// A lesson's task.
    Listed {
        /// The moves that do it. None means any.
        accept: Vec<Token>,
        /// What the lesson then shows: the other side's answer, or what the magnets do.
        then: Vec<Token>,
    },
    /// Any move that the coach finds fine.
    Good,
}

impl Solution {
    /// Whether `token` solves it, or `None` if the coach must say.
    pub(crate) fn accepts(&self, session: &AnySession, token: &Token) -> Option<bool> {
        // A play in tables can be written in several orders.
        let reached = |token: &Token| {
            let mut trial = session.clone();
            trial.adopt(token).ok().map(|()| trial.position_at(trial.cursor()))
        };
        match self {
            Self::Listed { accept, .. } => {
                Some(accept.is_empty() || accept.iter().any(|right| reached(right) == reached(token)))
            }
            Self::Good => None,
        }
    }
}

/// How the search for a solution has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Whether a wrong move was tried.
    pub has_missed: bool,
    /// Whether the answer was shown.
    pub has_peeked: bool,
}
