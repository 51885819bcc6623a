use serde::{Deserialize, Serialize};
use tavl_rules::Seat;

/// Why a game cannot go on between its devices. Its record so far stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    /// A seat of the device that it came from.
    pub seat: Seat,
    /// What that device did.
    pub cause: Cause,
}

/// What a device did to stop a game. Each message follows the words "the device".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each message says it")]
pub enum Cause {
    #[error("sent a move that the rules forbid")]
    IllegalMove,
    #[error("sent a value for the dice that is not the one it had committed to")]
    WrongValue,
    #[error("sent two different histories")]
    TwoHistories,
    #[error("sent a log that cannot be read")]
    Unreadable,
    #[error("claimed a win on time too early")]
    EarlyFlag,
    #[error("speaks a later version of the protocol")]
    Newer,
    #[error("has filled its log")]
    Full,
}
