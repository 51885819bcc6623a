use tavl_rules::Seat;

use crate::Permissions;

/// All that a table is opened with, apart from its save.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What the table is for.
    pub permissions: Permissions,
    /// The player's settings.
    pub preferences: Preferences,
    /// The seats that other devices play. With any, chance is decided together with those devices.
    pub remote: Vec<Seat>,
    /// Varies the computer's play from game to game. It has nothing to do with the dice.
    pub engine_seed: u32,
    /// The time, in milliseconds since 1970.
    pub now: u64,
}

/// The settings that change how a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// Shortens the computer's pauses.
    pub fast_pace: bool,
    /// Plays a person's move when there is no choice.
    pub forced_moves: bool,
    /// Bears off for a person once contact has ended.
    pub bear_off: bool,
}
