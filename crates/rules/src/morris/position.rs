use super::{BOARD, Move, MoveList, Point, Variant, in_mills};
use crate::{Flaw, InvalidPosition, Side};

/// The men on the board and in hand, and the side to move. [`Point`] describes the bitboards.
///
/// ```
/// use tavl_rules::{Side, morris::{Position, Variant}};
///
/// let position = Position::start(Variant::Box).after("d2".parse()?);
/// assert_eq!(position.in_hand(Side::White), 8);
/// assert_eq!(position.moves().len(), 23);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    own: u32,
    enemy: u32,
    own_hand: u8,
    enemy_hand: u8,
    // Kept, because counting bits is slow on the portable x86 target.
    own_total: u8,
    enemy_total: u8,
    turn: Side,
    variant: Variant,
}

impl Position {
    /// The men that each side starts with.
    pub const MEN: u8 = 9;

    /// The empty board.
    pub fn start(variant: Variant) -> Self {
        Self::new_unchecked(variant, [0; 2], [Self::MEN; 2], Side::White)
    }

    /// A position from White's and Black's men on the board and in hand.
    ///
    /// # Errors
    ///
    /// If a man is off the board or shares a point, a side has more than nine, or both have fewer than three.
    pub fn new(variant: Variant, men: [u32; 2], hands: [u8; 2], turn: Side) -> Result<Self, InvalidPosition> {
        let position = Self::new_unchecked(variant, men, hands, turn);
        let totals = Side::BOTH.map(|side| position.total(side));
        Err(if (men[0] | men[1]) & !BOARD != 0 {
            InvalidPosition::new("a man is off the board")
        } else if men[0] & men[1] != 0 {
            InvalidPosition::new("two men stand on one point")
        } else if totals.iter().any(|&total| total > Self::MEN.into()) {
            let cause = "a side has more than nine men, on the board and in hand together";
            InvalidPosition::flawed(Flaw::TooMany(Self::MEN), cause)
        } else if totals.iter().all(|&total| total < 3) {
            InvalidPosition::flawed(Flaw::TooFew, "both sides have fewer than three men")
        } else {
            return Ok(position);
        })
    }

    /// As [`new`](Self::new), for callers that enumerate positions known to be valid.
    #[inline]
    pub fn new_unchecked(variant: Variant, men: [u32; 2], hands: [u8; 2], turn: Side) -> Self {
        let (own, enemy) = (turn.seat(), (!turn).seat());
        let total = |seat: usize| hands[seat].saturating_add(men[seat].count_ones() as u8);
        Self {
            own: men[own],
            enemy: men[enemy],
            own_hand: hands[own],
            enemy_hand: hands[enemy],
            own_total: total(own),
            enemy_total: total(enemy),
            turn,
            variant,
        }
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

    /// The men that `side` has on the board.
    #[inline]
    pub fn men(&self, side: Side) -> u32 {
        if side == self.turn { self.own } else { self.enemy }
    }

    /// The men on the board of the side to move.
    #[inline]
    pub fn own(&self) -> u32 {
        self.own
    }

    /// The men on the board of the side that waits.
    #[inline]
    pub fn enemy(&self) -> u32 {
        self.enemy
    }

    /// The points with no man.
    #[inline]
    pub fn empty(&self) -> u32 {
        BOARD & !(self.own | self.enemy)
    }

    /// The men that `side` has yet to place.
    #[inline]
    pub fn in_hand(&self, side: Side) -> u8 {
        if side == self.turn { self.own_hand } else { self.enemy_hand }
    }

    /// The men of `side`, on the board and in hand together.
    #[inline]
    pub fn total(&self, side: Side) -> u32 {
        if side == self.turn { self.own_total } else { self.enemy_total }.into()
    }

    /// Whose man stands on a point.
    pub fn side_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.men(side) & point.bit() != 0)
    }

    /// Whether `side` may move a man to any empty point.
    #[inline]
    pub fn flies(&self, side: Side) -> bool {
        self.total(side) == 3 && self.variant.has_flying() && self.in_hand(side) == 0
    }

    /// The enemy men that a mill may remove: those outside mills, or all if there are none.
    #[inline]
    pub fn removable(&self) -> u32 {
        let exposed = self.enemy & !in_mills(self.enemy);
        if exposed == 0 { self.enemy } else { exposed }
    }

    /// The side that has lost by being down to two men.
    #[inline]
    pub fn out_of_men(&self) -> Option<Side> {
        [self.turn, !self.turn].into_iter().find(|&side| self.total(side) < 3)
    }

    /// The position after one of this position's legal moves.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let bit = |point: Option<Point>| point.map_or(0, Point::bit);
        Self {
            own: self.enemy & !bit(mv.removes),
            enemy: self.own & !bit(mv.from) | mv.to.bit(),
            own_hand: self.enemy_hand,
            enemy_hand: self.own_hand.saturating_sub(1),
            own_total: self.enemy_total.wrapping_sub(mv.removes.is_some().into()),
            enemy_total: self.own_total,
            turn: !self.turn,
            variant: self.variant,
        }
    }

    /// The number of sequences of exactly `depth` moves.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        if depth == 1 {
            return moves.len() as u64;
        }
        moves.iter().map(|&mv| self.after(mv).perft(depth - 1)).sum()
    }
}
