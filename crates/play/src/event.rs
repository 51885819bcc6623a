use tavl_formats::Save;
use tavl_live::View;
use tavl_protocol::Answer;
use tavl_rules::Seat;

use crate::{Button, Preferences, Spot, Token};

/// Anything that happens to a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A finger, a mouse or a key has done something on the board.
    Gesture(Gesture),
    /// A button was pressed.
    Press(Button),
    /// A whole move as text, for the person to act. `throw` throws the dice.
    Play(Token),
    /// Takes back what is being entered, or else a turn.
    Undo,
    /// Plays an undone turn again.
    Redo,
    /// Asks for the best move.
    Hint,
    /// Asks whether the person means to resign.
    AskToResign,
    /// Asks the others to stop here.
    OfferDraw,
    /// Asks which computer shall take over the seat to act.
    AskToLeave,
    /// Asks which computer shall take over from the other device that the game waits for.
    AskToReplace,
    /// In a game by link, the seat to act is played at this device from now on.
    SitDown,
    /// Shows the game after this many entries. A study goes on from there.
    LookAt(usize),
    /// Shows the board from the other side.
    Flip,
    /// Exchanges the board's left and right.
    Mirror,
    /// Changes what the coach does for a seat.
    #[expect(missing_docs, reason = "the fields are those of a saved player")]
    Coaching { seat: Seat, hints: bool, warnings: bool },
    /// The game is sent by link, under this name unless it has one. That stops its clocks.
    Share(String),
    /// Lays out another line of a study, and stands after `cursor` of its tokens.
    #[expect(missing_docs, reason = "the text names the fields")]
    SetLine { tokens: Vec<String>, cursor: usize },

    /// The player's settings have changed.
    Prefer(Preferences),
    /// The time, in milliseconds since 1970. Send it before each other event, and when [`Timer::Clock`](crate::Timer::Clock) rings.
    Time(u64),
    /// [`Timer::Beat`](crate::Timer::Beat) has rung.
    Beat,
    /// [`Timer::Happenings`](crate::Timer::Happenings) has rung.
    Shown,
    /// Somebody has seen enough of a catch or a homecoming. A gesture says so too.
    Skip,
    /// The game has come into sight, or gone out of it.
    Visible(bool),
    /// The answer to [`Effect::AskOpponent`](crate::Effect::AskOpponent).
    Opponent(Answer),
    /// The answer to [`Effect::AskCoach`](crate::Effect::AskCoach).
    Coach(Answer),
    /// The game as the devices have it now. It answers every [`Effect::Act`](crate::Effect::Act).
    Room(Box<View>),
    /// Another tab has stored this in the game's place.
    OtherTab(Box<Save>),
}

/// What a board reports. Taps, drags and keys all end in these.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    /// A tap on a spot.
    Tap(Spot),
    /// A tap beside every spot, or Escape.
    LetGo,
    /// A drag began here.
    Lift(Spot),
    /// The lifted piece was put down here.
    Drop(Spot),
}

impl Event {
    /// Whether somebody at this device did it, as opposed to a timer, an engine or another device.
    pub fn is_a_persons_deed(&self) -> bool {
        use Event::*;
        !matches!(
            self,
            Prefer(_) | Time(_) | Beat | Shown | Visible(_) | Opponent(_) | Coach(_) | Room(_) | OtherTab(_)
        )
    }
}
