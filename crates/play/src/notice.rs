//! What a table has to say, for the page to put into words.

use tavl_formats::IllegalToken;
use tavl_protocol::Fault;
use tavl_rules::{Seat, draughts, morris, myretuen, tables};

use crate::Token;

/// Why something did not go as a person meant. It stands until the next deed or move.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A gesture is against the rules.
    Refused(Refusal),
    /// A move that came as text cannot be played.
    Unplayable(Unplayable),
    /// This move is legal, but does not solve the exercise.
    NotTheAnswer(Token),
    /// The computer in this seat wants to play on.
    DrawDeclined(Seat),
    /// The engine could not give a hint, judge a move or answer an offer.
    Fault(Fault),
}

/// Why a tap does nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the first four hold their games' own refusals")]
pub enum Refusal {
    Draughts(draughts::Refusal),
    Morris(morris::Refusal),
    Myretuen(myretuen::Refusal),
    Tables(tables::Refusal),
    /// The piece is the player's own, but has nowhere to go.
    Blocked,
    /// The dice have not been thrown.
    ThrowFirst,
}

/// Why a move that came as text cannot be played. The messages are for the author of an embedding page.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Unplayable {
    #[error("the game is over")]
    Over,
    #[error("the game is read-only")]
    Readonly,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("that cannot be played now")]
    NotNow,
    #[error(transparent)]
    Illegal(#[from] IllegalToken),
}
