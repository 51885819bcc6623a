use std::collections::VecDeque;

use tavl_formats::AnySession;
use tavl_live::Request;
use tavl_protocol::{
    Fault,
    coach::{Candidate, Proven, Reason},
};
use tavl_rules::Seat;

use crate::{
    Spot, Token,
    turn::{Act, Offer},
};

/// What a table is doing. It does one thing at a time.
#[derive(Clone, Debug)]
pub enum Mode {
    /// A person at this device enters a move.
    Entering {
        /// The piece that has been picked up.
        selected: Option<Spot>,
        /// Whether the coach is working on a hint.
        wants_hint: bool,
    },
    /// Somebody enters real dice.
    EnteringDice {
        /// The first face, once it is entered.
        first: Option<u8>,
    },
    /// The coach looks at a move. It is on the board, but not in the record, and has revealed nothing.
    Judging {
        /// The move.
        token: Token,
        /// The game as it would be after it.
        trial: Box<AnySession>,
    },
    /// A question stands in for the turn until it is answered.
    Asking(Question),
    /// The engine chooses a move, for a computer or for a person who has left it a chore.
    Thinking {
        /// From 1 to 6.
        level: u8,
        /// When it was asked.
        since: u64,
    },
    /// The engine's move is shown, a step at each beat.
    Performing {
        /// The steps shown so far.
        steps: Vec<String>,
        /// What is still to come. The last commits the move.
        rest: VecDeque<Act>,
    },
    /// The computer waits for a person's word, after an undo or because another tab runs it.
    Paused,
    /// The computer could not answer.
    Failed(Fault),
    /// A seat on another device is to act, or the game between the devices stands still.
    AwaitingRemote,
    /// The other devices have been asked for a throw, a magnet or a part.
    AwaitingChance,
    /// The position after this many entries is looked at. The computer waits meanwhile.
    Browsing(usize),
    /// The latest position of an unfinished game, at a table where nobody plays.
    Still,
    /// An exercise is done.
    Solved {
        /// The best move, where the exercise knows one.
        best: Option<Hint>,
    },
    /// The game has ended.
    Over,
}

impl Mode {
    pub(crate) fn entering(selected: Option<Spot>) -> Self {
        Self::Entering { selected, wants_hint: false }
    }
}

/// What a table asks a person.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether to resign, and in tables for how much.
    Resign,
    /// Whether the others agree to stop. Against computers alone, the engine answers.
    Draw,
    /// Which computer takes over the seat.
    Leave,
    /// Which computer takes over this seat, from a device that has gone.
    Replace(Seat),
    /// Whether this device consents to what another has asked for.
    Request(Request),
    /// Whether this blunder is meant.
    Blunder {
        /// The move.
        token: Token,
        /// What an opponent would make of it.
        punishment: Vec<Token>,
        /// What speaks for the best move against it.
        reason: Reason,
    },
    /// Which of these moves between the same two spots is meant.
    Way(Vec<Offer>),
}

/// A best move, and why it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The move.
    pub token: Token,
    /// What speaks for it.
    pub reason: Reason,
    /// The tokens expected to follow.
    pub line: Vec<String>,
    /// What it comes to, where the game is solved.
    pub proven: Option<Proven>,
}

impl From<&Candidate> for Hint {
    fn from(best: &Candidate) -> Self {
        Self {
            token: Token::new(&best.token),
            reason: best.reason,
            line: best.line.clone(),
            proven: best.proven,
        }
    }
}
