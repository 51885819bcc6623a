//! What buttons and keys ask for.

use tavl_formats::Player;
use tavl_rules::Seat;

use crate::{game::Effect, route::Route};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Apply(Effect),
    /// A move as somebody typed it.
    Type(String),
    /// One of two real dice.
    Die(u8),
    TakeBack,
    Hint,
    /// Plays a token in spite of a warning.
    Insist(String),
    /// Changes what the coach does for a seat.
    Coaching(Seat, Player),
    Undo,
    Redo,
    Flip,
    Mirror,
    Ask(Question),
    Dismiss,
    /// Gives the seat to act to the computer, at this level.
    HandOver(u8),
    /// Shows the game after this many entries, without changing it.
    LookAt(usize),
    /// Lets the computer go on after a pause or a fault.
    Resume,
    /// Opens a sheet, or closes it.
    Show(Option<Topic>),
    /// The same game again, with the computers this many levels stronger.
    Rematch(u8),
    NewGame,
    Go(Route),
}

/// A question that stands in for the turn until it is answered.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Resign,
    Draw,
    Leave,
    /// Whether this token is to be played all the same.
    Blunder(String),
    /// Which of several effects a gesture meant.
    Way(Vec<(String, Effect)>),
}

/// What a sheet over the game is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Menu,
    Rules,
    Send,
    Coach,
    Dice,
    Position,
    Settings,
    Keys,
}
