use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A device's part in a game that is played through relays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// Grows with all that any device adds to the game, so the greater of two copies is the later.
    pub progress: u64,
    /// For lists, which do not read the logs.
    pub waits_for: WaitsFor,
    /// Whether this came from a backup, and has not been compared with the other devices since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restored: bool,
    /// The invitation, the device's secret and the logs, which only `tavl-live` reads.
    pub state: Value,
}

/// Who holds up a game between devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WaitsFor {
    /// Seats are open.
    Guests,
    /// This device is to move or to answer.
    Us,
    /// Another device is.
    Others,
    /// The game has ended or stopped.
    Nobody,
}
