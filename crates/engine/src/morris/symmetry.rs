//! The sixteen symmetries of the board.

/// A turn or reflection of the board, with or without swapping the inner and outer squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

/// For one square's byte, its image under each of the eight symmetries of a square.
static SQUARE_IMAGES: [[u8; 8]; 256] = {
    let mut images = [[0; 8]; 256];
    let mut index = 0;
    while index < 8 * 256 {
        let (symmetry, square) = (index / 256, index as u8);
        // Reversing the bits alone would swap corners with middles.
        let mirrored = if symmetry < 4 { square } else { square.reverse_bits().rotate_left(1) };
        images[square as usize][symmetry] = mirrored.rotate_left(2 * symmetry as u32);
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

    /// Its place in [`ALL`](Self::ALL).
    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0) % Self::ALL.len()
    }

    /// The image of a bitboard.
    #[inline]
    pub fn apply(self, men: u32) -> u32 {
        let image = |square: u8| SQUARE_IMAGES[usize::from(square)][usize::from(self.0 % 8)];
        let [outer, middle, inner, _] = men.to_le_bytes().map(image);
        u32::from_le_bytes(if self.0 < 8 { [outer, middle, inner, 0] } else { [inner, middle, outer, 0] })
    }

    /// One image of two sides' men, which is the same for all their images.
    ///
    /// The middle square counts first, since its crossings matter most.
    #[inline(always)]
    pub fn least(own: u32, enemy: u32) -> [u32; 2] {
        let [own, enemy] = [own, enemy].map(u32::to_le_bytes);
        let images = |men: [u8; 4], square: usize| &SQUARE_IMAGES[usize::from(men[square])];
        let mut least = u64::MAX;
        for turn in 0..8 {
            let both = |square| {
                u64::from(u16::from_le_bytes([images(own, square)[turn], images(enemy, square)[turn]]))
            };
            let (outer, middle, inner) = (both(0), both(1), both(2));
            least = least.min(middle << 32 | outer.min(inner) << 16 | outer.max(inner));
        }
        let bytes = least.to_le_bytes();
        [0, 1].map(|side| u32::from_le_bytes([bytes[2 + side], bytes[4 + side], bytes[side], 0]))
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

    #[test]
    fn all_images_of_a_position_have_one_of_them_as_the_least() {
        let images = Symmetry::ALL.map(|symmetry| [0x41_0a03, 0x82_3010].map(|men| symmetry.apply(men)));
        let least = images.map(|[own, enemy]| Symmetry::least(own, enemy));
        assert!(images.contains(&least[0]) && least == [least[0]; 16]);
    }
}
