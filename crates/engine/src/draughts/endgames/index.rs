//! Numbers the positions of one balance of pieces.
//!
//! Each side is seen from its own edge, so colour plays no part. A piece is a digit: a king on any
//! square, or a man on any but the far row. A side is the rank of its set of digits.

use tavl_rules::{
    Side,
    draughts::{Position, Variant, squares},
};

/// The digits of one size of board.
struct Digits {
    count: usize,
    /// By side, by whether the piece is a king, and by its bit.
    of_piece: [[[u8; 64]; 2]; 2],
}

impl Digits {
    #[inline(always)]
    fn of(variant: Variant) -> &'static Self {
        static BOTH: [Digits; 2] = [Digits::new(Variant::Dam), Digits::new(Variant::International)];
        &BOTH[usize::from(variant.size() == 10)]
    }

    const fn new(variant: Variant) -> Self {
        let (kings, men) = (variant.board(), men_squares(variant));
        let (last_bit, mut of_piece, mut bit) = (kings.ilog2() as usize, [[[0; 64]; 2]; 2], 0);
        while bit <= last_bit {
            let below = (1 << bit) - 1;
            let king = (kings & below).count_ones() as u8;
            let man = (kings.count_ones() + (men & below).count_ones()) as u8;
            of_piece[0][0][bit] = man;
            of_piece[0][1][bit] = king;
            of_piece[1][0][last_bit - bit] = man;
            of_piece[1][1][last_bit - bit] = king;
            bit += 1;
        }
        Self { count: (kings.count_ones() + men.count_ones()) as usize, of_piece }
    }
}

const fn men_squares(variant: Variant) -> u64 {
    variant.board() & !variant.far_row(Side::White)
}

/// The ways to choose one, two or three of `n`.
#[inline(always)]
const fn choose(n: usize, k: u32) -> usize {
    match k {
        1 => n,
        2 => n * n.saturating_sub(1) / 2,
        _ => n * n.saturating_sub(1) * n.saturating_sub(2) / 6,
    }
}

/// The rank of at most three pieces among all sets of as many, and their number.
#[inline(always)]
fn rank(position: &Position, side: Side) -> Option<(usize, u32)> {
    let (of_piece, mut digits) = (&Digits::of(position.variant()).of_piece[side.seat()], 0_u128);
    for square in squares(position.pieces(side)) {
        let is_king = position.kings() & square.bit() != 0;
        digits |= 1 << of_piece[usize::from(is_king)][square.index() % 64];
    }
    let mut rank = 0;
    for count in 1..=3 {
        rank += choose(digits.trailing_zeros() as usize, count);
        digits &= digits.checked_sub(1)?;
        if digits == 0 {
            return Some((rank, count));
        }
    }
    None
}

/// The stronger and the weaker side's number of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Balance(pub(super) u32, pub(super) u32);

impl Balance {
    /// Each can only turn into earlier ones.
    pub(super) const ALL: [Balance; 5] =
        [Balance(1, 1), Balance(2, 1), Balance(3, 1), Balance(2, 2), Balance(3, 2)];

    pub(super) const fn pieces(self) -> u32 {
        self.0 + self.1
    }

    /// The indices for one side to move. When the sides differ, the stronger one's come first.
    #[inline(always)]
    fn half(self, variant: Variant) -> usize {
        let digits = Digits::of(variant).count;
        choose(digits, self.0) * choose(digits, self.1)
    }

    pub(super) fn size(self, variant: Variant) -> usize {
        self.half(variant) * if self.0 == self.1 { 1 } else { 2 }
    }
}

/// The place of a position's balance in [`Balance::ALL`], and the position's index there.
#[inline]
pub(super) fn locate(position: &Position) -> Option<(usize, usize)> {
    let (own_rank, own) = rank(position, position.turn())?;
    let (enemy_rank, enemy) = rank(position, !position.turn())?;
    let balance = Balance(own.max(enemy), own.min(enemy));
    let part = Balance::ALL.iter().position(|&other| other == balance)?;
    let digits = Digits::of(position.variant()).count;
    let index = if own >= enemy {
        own_rank * choose(digits, enemy) + enemy_rank
    } else {
        balance.half(position.variant()) + enemy_rank * choose(digits, own) + own_rank
    };
    Some((part, index))
}

/// Turns indices back into positions, with White to move.
#[derive(Debug)]
pub(super) struct Positions {
    variant: Variant,
    /// The men and the kings of the stronger side and of the weaker, by rank.
    sides: [Vec<[u64; 2]>; 2],
}

impl Positions {
    pub(super) fn new(variant: Variant, balance: Balance) -> Self {
        let kings = squares(variant.board()).map(|square| [0, square.bit()]);
        let pieces: Vec<_> =
            kings.chain(squares(men_squares(variant)).map(|square| [square.bit(), 0])).collect();
        Self { variant, sides: [balance.0, balance.1].map(|count| sets(&pieces, count)) }
    }

    /// `None` if two pieces would share a square.
    #[inline]
    pub(super) fn at(&self, index: usize) -> Option<Position> {
        let [strong, weak] = &self.sides;
        let (quotient, weak) = (index / weak.len(), weak[index % weak.len()]);
        let (white, black) = match quotient.checked_sub(strong.len()) {
            None => (strong[quotient], weak),
            Some(rank) => (weak, strong[rank]),
        };
        let black = black.map(|bits| bits.reverse_bits() >> self.variant.board().leading_zeros());
        let pieces = [white[0] | white[1], black[0] | black[1]];
        let overlap = white[0] & white[1] | black[0] & black[1] | pieces[0] & pieces[1];
        (overlap == 0)
            .then(|| Position::new_unchecked(self.variant, pieces, white[1] | black[1], Side::White))
    }
}

/// Every set of `count` pieces, in the order of rank.
fn sets(pieces: &[[u64; 2]], count: u32) -> Vec<[u64; 2]> {
    if count == 1 {
        return pieces.to_vec();
    }
    let smaller = sets(pieces, count - 1);
    let topped_by = |(digit, [man, king]): (usize, &[u64; 2])| {
        smaller[..choose(digit, count - 1)]
            .iter()
            .map(|[men, kings]| [men | man, kings | king])
            .collect::<Vec<_>>()
    };
    pieces.iter().enumerate().flat_map(topped_by).collect()
}
