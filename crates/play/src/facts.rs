//! What a table must know of each game beyond its rules.

use std::{fmt, ops::Range};

use tavl_formats::{AnySession, with_session};
use tavl_rules::{
    Entry, Game, Seat, Session,
    draughts::Draughts,
    morris::Morris,
    myretuen::{self, Myretuen, Players},
    tables::{self, Action, Tables},
};

/// The defaults are those of a game for two without dice.
pub trait Facts: Game {
    /// Whether the game is played with dice.
    const HAS_DICE: bool = false;

    /// Whether dice are thrown next. A lot or a magnet is chance too, but takes none.
    fn wants_dice(&self) -> bool {
        false
    }

    /// Whether the play is a chore that a person may leave to the computer.
    fn is_routine(&self) -> bool {
        false
    }

    /// Whether one game of a match is over, and its result should stay until somebody has seen it.
    fn is_interval(&self) -> bool {
        false
    }

    /// Whether a seat is across the table, when the board is not flipped.
    fn sits_far(&self, seat: Seat) -> bool {
        seat == 1
    }
}

impl Facts for Draughts {}

impl Facts for Morris {}

impl Facts for Myretuen {
    const HAS_DICE: bool = true;

    fn wants_dice(&self) -> bool {
        matches!(self.phase(), myretuen::Phase::Opening(_) | myretuen::Phase::Throw)
    }

    /// With three or four, red and yellow have the far corners.
    fn sits_far(&self, seat: Seat) -> bool {
        if self.players() == Players::Two { seat == 1 } else { seat < 2 }
    }
}

impl Facts for Tables {
    const HAS_DICE: bool = true;

    fn wants_dice(&self) -> bool {
        match self.phase() {
            tables::Phase::Throw => true,
            tables::Phase::Opening => matches!(self.actions().first(), Some(Action::Throw(_))),
            _ => false,
        }
    }

    /// Bearing off, once the sides have passed each other.
    fn is_routine(&self) -> bool {
        let board = self.board(self.on_roll());
        let rearmost = |men: &[u8; 26]| men.iter().rposition(|&count| count > 0).unwrap_or(0);
        matches!(self.phase(), tables::Phase::Move(_))
            && rearmost(board.own()) <= 6
            && rearmost(board.own()) + rearmost(board.enemy()) < 25
    }

    fn is_interval(&self) -> bool {
        matches!(self.phase(), tables::Phase::Finished(_))
    }
}

/// A move's number as players count: once for each round of the table, and anew in each game of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    /// From 1.
    pub round: usize,
    /// Whether the move is that of the round's first player.
    pub is_first: bool,
}

/// As in `40.` and `40...`.
impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.round, if self.is_first { "." } else { "..." })
    }
}

/// The [`Facts`] of whichever game a session holds. A `count` is a number of entries played.
#[expect(missing_docs, reason = "they are those of `Facts`")]
pub trait SessionFacts {
    fn has_dice(&self) -> bool;
    fn wants_dice_at(&self, count: usize) -> bool;
    fn is_routine(&self) -> bool;
    fn is_interval_at(&self, count: usize) -> bool;
    fn sits_far(&self, seat: Seat) -> bool;
    /// Whose turn these entries are. An agreement is nobody's.
    fn mover(&self, turn: Range<usize>) -> Option<Seat>;
    /// The number of the move that the entry with this index is part of. From a set-up, White counts first.
    fn move_number(&self, index: usize, is_set_up: bool) -> MoveNumber;
}

impl SessionFacts for AnySession {
    fn has_dice(&self) -> bool {
        fn of<G: Facts>(_: &Session<G>) -> bool {
            G::HAS_DICE
        }
        with_session!(self, |session| of(session))
    }

    fn wants_dice_at(&self, count: usize) -> bool {
        with_session!(self, |session| session.record().games()[count].wants_dice())
    }

    fn is_routine(&self) -> bool {
        with_session!(self, |session| session.record().game().is_routine())
    }

    fn is_interval_at(&self, count: usize) -> bool {
        with_session!(self, |session| session.record().games()[count].is_interval())
    }

    fn sits_far(&self, seat: Seat) -> bool {
        with_session!(self, |session| session.record().game().sits_far(seat))
    }

    fn move_number(&self, index: usize, is_set_up: bool) -> MoveNumber {
        let seats = with_session!(self, |session| session.record().game().seats());
        let game_start = (0..index).rfind(|&count| self.is_interval_at(count)).map_or(0, |count| count + 1);
        let mut movers: Vec<Seat> = (game_start..=index)
            .filter(|&count| !self.is_interval_at(count))
            .filter_map(|count| self.next_at(count).seat())
            .collect();
        movers.dedup();
        let lacks_first = is_set_up && !self.has_dice() && movers.first() == Some(&1);
        let ply = movers.len().saturating_sub(1) + usize::from(lacks_first);
        MoveNumber { round: ply / seats + 1, is_first: ply.is_multiple_of(seats) }
    }

    fn mover(&self, turn: Range<usize>) -> Option<Seat> {
        with_session!(self, |session| match session.record().entries()[turn.start] {
            Entry::Action(_) => (turn.start..=turn.end).find_map(|count| self.next_at(count).seat()),
            Entry::Resign(seat) => Some(seat),
            _ => None,
        })
    }
}
