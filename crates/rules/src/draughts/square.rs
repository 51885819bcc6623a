/// A dark square.
///
/// Its index is its bit in a bitboard: `(11 × row + column) / 2`, from the top left as White sees
/// it. That leaves an unused bit after every second row, so the four diagonal steps are shifts by
/// 5 and 6 that never wrap. The 8×8 board is the top left of the 10×10 one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square at a row and column of the 10×10 board, if it is a dark one.
    pub const fn at(row: u8, column: u8) -> Option<Square> {
        if row < 10 && column < 10 && (row + column) % 2 == 1 {
            Some(Square((11 * row + column) / 2))
        } else {
            None
        }
    }

    /// The square of the lowest set bit.
    #[inline]
    pub(super) const fn lowest(bits: u64) -> Square {
        Square(bits.trailing_zeros() as u8)
    }

    /// The square's bit number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// A bitboard of this square alone.
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The row, from 0 at Black's edge.
    pub const fn row(self) -> u8 {
        (self.0 / 11) * 2 + (self.0 % 11) / 5
    }

    /// The column, from 0 at White's left.
    pub const fn column(self) -> u8 {
        let place = self.0 % 11;
        if place < 5 { 2 * place + 1 } else { 2 * (place - 5) }
    }

    /// A bitboard of the squares strictly between two on one diagonal.
    pub fn between(self, other: Square) -> Option<u64> {
        let board = const { rows(10, 0, 10) };
        let way = Direction::ALL.into_iter().find(|way| way.slide(self.bit(), board) & other.bit() != 0)?;
        Some(way.slide(self.bit(), board & !other.bit()))
    }
}

/// The squares of a bitboard, in the order of their numbers.
#[inline]
pub fn squares(mut bits: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let square = Square::lowest(bits);
            bits &= bits - 1;
            square
        })
    })
}

/// A diagonal, as the number of bits to rotate a bitboard left by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Direction(u32);

impl Direction {
    /// White's forward steps.
    pub(super) const UP: [Direction; 2] = [Direction(64 - 6), Direction(64 - 5)];
    /// Black's forward steps.
    pub(super) const DOWN: [Direction; 2] = [Direction(5), Direction(6)];
    pub(super) const ALL: [Direction; 4] = [Self::UP[0], Self::UP[1], Self::DOWN[0], Self::DOWN[1]];

    /// Bits that rotate past either end land on the ten unused top bits, which are off the board.
    #[inline(always)]
    pub(super) const fn step(self, bits: u64) -> u64 {
        bits.rotate_left(self.0)
    }

    #[inline(always)]
    pub(super) const fn back(self, bits: u64) -> u64 {
        bits.rotate_right(self.0)
    }

    /// The unbroken run of `empty` squares that follows each of `from`.
    #[inline(always)]
    pub(super) const fn slide(self, from: u64, empty: u64) -> u64 {
        let mut run = 0;
        let mut front = self.step(from) & empty;
        while front != 0 {
            run |= front;
            front = self.step(front) & empty;
        }
        run
    }
}

/// The dark squares in rows `first..end` of a board `size` columns wide.
pub(super) const fn rows(size: u8, first: u8, end: u8) -> u64 {
    let mut bits = 0;
    let mut cell = first * size;
    while cell < end * size {
        if let Some(square) = Square::at(cell / size, cell % size) {
            bits |= square.bit();
        }
        cell += 1;
    }
    bits
}
