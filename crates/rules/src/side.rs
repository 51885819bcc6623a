use std::ops::Not;

use crate::Seat;

/// One of the two sides in draughts, morris and tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Seat 0.
    White,
    /// Seat 1.
    Black,
}

impl Side {
    /// Both sides, in the order of their seats.
    pub const BOTH: [Side; 2] = [Side::White, Side::Black];

    /// The side's seat, which also indexes every per-side array.
    #[inline]
    pub const fn seat(self) -> Seat {
        self as Seat
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }
}
