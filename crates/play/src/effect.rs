use tavl_formats::Save;
use tavl_live::Action;
use tavl_protocol::Request;

use crate::Attempt;

/// What a table asks of the world around it. Run them in order: a game is stored before anybody hears of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Keep this in the game's place.
    Store(Box<Save>),
    /// Write this in the device's log, for the other devices.
    Act(Action),
    /// Make this the one question to the computer that plays. `None` withdraws the last.
    AskOpponent(Option<Request>),
    /// The same for the coach.
    AskCoach(Option<Request>),
    /// Let this be heard and felt.
    Sound(Cue),
    /// Ring after so many milliseconds, and not when it was last set to.
    SetTimer(Timer, u32),
    /// The exercise is done.
    Solved(Attempt),
    /// The game has ended at this table, and its last move has been seen.
    Ended,
}

/// The things that a table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The next part of the computer's move, the next move from another device, or the end of a game.
    Beat,
    /// The end of a catch or a homecoming that is being shown.
    Happenings,
    /// The next second on a player's clock.
    Clock,
}

/// What an event sounds and feels like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A piece is put down.
    Move,
    /// A piece is taken or hit.
    Capture,
    /// The dice fall.
    Dice,
    /// A king, a mill, a double or a new part for the queen.
    Chime,
    /// Magnets attract.
    Snap,
    /// Magnets repel.
    Bounce,
    /// That cannot be done.
    Refusal,
    /// Somebody has won.
    Win,
    /// The people at this device have lost to somebody else.
    Defeat,
}
