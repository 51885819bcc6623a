//! The sixteen symmetries of the board.

/// A turn or reflection of the board, with or without swapping the inner and outer squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

/// What each of the eight symmetries of a square does to one square's byte.
static SQUARE_IMAGES: [[u8; 256]; 8] = {
    let mut images = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (symmetry, square) = (index / 256, index as u8);
        // Reversing the bits alone would swap corners with middles.
        let mirrored = if symmetry < 4 { square } else { square.reverse_bits().rotate_left(1) };
        images[symmetry][square as usize] = mirrored.rotate_left(2 * symmetry as u32);
        index += 1;
    }
    images
};

impl Symmetry {
    /// All of them, the identity first.
    pub const ALL: [Symmetry; 16] = {
        let mut all = [Symmetry(0); 16];
        let mut index = 0;
        while index < 16 {
            all[index] = Symmetry(index as u8);
            index += 1;
        }
        all
    };

    /// The image of a bitboard.
    #[inline]
    pub fn apply(self, men: u32) -> u32 {
        let images = &SQUARE_IMAGES[usize::from(self.0 % 8)];
        let [outer, middle, inner, _] = men.to_le_bytes().map(|square| images[usize::from(square)]);
        u32::from_le_bytes(if self.0 < 8 { [outer, middle, inner, 0] } else { [inner, middle, outer, 0] })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tavl_rules::morris::{BOARD, MILLS, neighbours, points};

    use super::*;

    #[test]
    fn sixteen_different_symmetries_keep_lines_and_neighbours() {
        let mut seen = HashSet::new();
        for symmetry in Symmetry::ALL {
            assert!(seen.insert(symmetry.apply(0b11)));
            assert!(MILLS.iter().all(|&mill| MILLS.contains(&symmetry.apply(mill))));
            for point in points(BOARD) {
                assert_eq!(symmetry.apply(neighbours(point.bit())), neighbours(symmetry.apply(point.bit())));
            }
        }
    }
}
