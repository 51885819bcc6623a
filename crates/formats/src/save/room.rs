use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A device's part in a game that is played through relays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// Grows with all that any device adds to the game, so the greater of two copies is the later.
    pub progress: u64,
    /// Whether the game waits for this device.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub due: bool,
    /// Whether this came from a backup, and has not been compared with the other devices since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restored: bool,
    /// The invitation, the device's secret and the logs, which only `tavl-live` reads.
    pub state: Value,
}
