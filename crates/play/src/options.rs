use tavl_live::View;

use crate::Permissions;

/// All that a table is opened with, apart from its save.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What the table is for.
    pub permissions: Permissions,
    /// The player's settings.
    pub preferences: Preferences,
    /// For a save with a room, the game as the devices have it. Without it, nobody plays in such a game.
    pub room: Option<View>,
    /// Varies the computer's play from game to game. It has nothing to do with the dice.
    pub engine_seed: u32,
    /// The time, in milliseconds since 1970.
    pub now: u64,
}

/// The settings that change how a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// `None` leaves it to the table, which goes slowly against the easiest computers.
    pub pace: Option<Pace>,
    /// Tables: a tap picks a man up, in place of playing him.
    pub tap_then_target: bool,
    /// Plays a person's move when there is no choice.
    pub forced_moves: bool,
    /// Bears off for a person once contact has ended.
    pub bear_off: bool,
}

/// How long the computer takes over its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Slow enough to count along.
    Slow,
    /// Slow enough to follow.
    Usual,
    /// With hardly a pause.
    Fast,
}
