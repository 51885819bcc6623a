use super::{Move, Square, Variant};
use crate::{Flaw, InvalidPosition, Side};

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its owner.
    pub side: Side,
    /// Whether it has been crowned.
    pub king: bool,
}

/// The pieces and the side to move. [`Square`] describes the bitboards.
///
/// ```
/// use tavl_rules::draughts::{Position, Variant};
///
/// let start = Position::start(Variant::International);
/// let after = start.after(start.parse_move("32-28")?);
/// assert_eq!(after.moves().len(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    own: u64,
    enemy: u64,
    kings: u64,
    turn: Side,
    variant: Variant,
}

impl Position {
    /// The opening position.
    pub fn start(variant: Variant) -> Self {
        let pieces = Side::BOTH.map(|side| variant.start_squares(side));
        Self::new_unchecked(variant, pieces, 0, variant.starter())
    }

    /// A position from White's and Black's pieces, and the kings among them.
    ///
    /// # Errors
    ///
    /// If a piece is off the board or shares a square, a king has no side, a side has too many pieces,
    /// or a man stands uncrowned on the far row.
    pub fn new(variant: Variant, pieces: [u64; 2], kings: u64, turn: Side) -> Result<Self, InvalidPosition> {
        let [white, black] = pieces;
        let most = variant.start_squares(Side::White).count_ones();
        let uncrowned = |side: Side| pieces[side.seat()] & !kings & variant.far_row(side) != 0;
        Err(if (white | black) & !variant.board() != 0 {
            InvalidPosition::new("a piece is off the board")
        } else if white & black != 0 {
            InvalidPosition::new("two pieces stand on one square")
        } else if kings & !(white | black) != 0 {
            InvalidPosition::new("a king belongs to neither side")
        } else if white.count_ones().max(black.count_ones()) > most {
            InvalidPosition::flawed(Flaw::TooMany(most as u8), format!("a side has more than {most} pieces"))
        } else if Side::BOTH.into_iter().any(uncrowned) {
            InvalidPosition::flawed(Flaw::Uncrowned, "a man on the far row must be a king")
        } else {
            return Ok(Self::new_unchecked(variant, pieces, kings, turn));
        })
    }

    /// As [`new`](Self::new), for callers that enumerate positions known to be valid.
    #[inline]
    pub fn new_unchecked(variant: Variant, pieces: [u64; 2], kings: u64, turn: Side) -> Self {
        Self { own: pieces[turn.seat()], enemy: pieces[(!turn).seat()], kings, turn, variant }
    }

    /// The rules being played.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of the side to move.
    #[inline]
    pub fn own(&self) -> u64 {
        self.own
    }

    /// The pieces of the side that waits.
    #[inline]
    pub fn enemy(&self) -> u64 {
        self.enemy
    }

    /// The men and kings of `side`.
    #[inline]
    pub fn pieces(&self, side: Side) -> u64 {
        if side == self.turn { self.own } else { self.enemy }
    }

    /// The kings of both sides.
    #[inline]
    pub fn kings(&self) -> u64 {
        self.kings
    }

    /// The playing squares with nothing on them.
    #[inline]
    pub fn empty(&self) -> u64 {
        self.variant.board() & !(self.own | self.enemy)
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side) & square.bit() != 0)?;
        Some(Piece { side, king: self.kings & square.bit() != 0 })
    }

    /// The position after one of this position's legal moves.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let (from, to) = (mv.from().bit(), mv.to().bit());
        let ends_as_king = mv.crowns() || self.kings & from != 0;
        Self {
            own: self.enemy & !mv.captured(),
            enemy: self.own & !from | to,
            kings: self.kings & !(from | mv.captured()) | if ends_as_king { to } else { 0 },
            turn: !self.turn,
            variant: self.variant,
        }
    }

    /// Whether a move is a king's and takes nothing, so that the position could come again.
    #[inline]
    pub fn is_reversible(&self, mv: Move) -> bool {
        mv.captured() == 0 && self.kings & mv.from().bit() != 0
    }

    /// The same pieces under other rules.
    #[inline(always)]
    pub(super) fn under(&self, variant: Variant) -> Self {
        Self { variant, ..*self }
    }
}
