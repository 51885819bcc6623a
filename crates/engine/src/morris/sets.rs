//! Sets of up to nine points as bitboards, and their places in rising order.

use tavl_rules::morris::{BOARD, Position};

const MOST: usize = Position::MEN as usize;

/// The number of ways to pick `k` of `n` points.
pub const fn choose(n: usize, k: usize) -> usize {
    match k {
        0 => 1,
        _ => choose(n.saturating_sub(1), k - 1) * n / k,
    }
}

/// Every set of `count` points, in rising order.
pub fn all(count: usize) -> Vec<u32> {
    let next_larger = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried).checked_shr(set.trailing_zeros() + 2)?)
    };
    std::iter::successors(Some((1 << count) - 1), next_larger).take(choose(24, count)).collect()
}

/// What one square of the board adds to a rank: by the square, the men on earlier ones, and its own men.
static RANKS: [[[u32; 256]; MOST + 1]; 3] = {
    let mut ranks = [[[0; _]; _]; _];
    let mut index = 0;
    while index < 3 * (MOST + 1) * 256 {
        let (square, earlier, men) = (index / 256 / (MOST + 1), index / 256 % (MOST + 1), index % 256);
        let count = earlier + men.count_ones() as usize;
        if men > 0 && count <= MOST && earlier <= 8 * square {
            let last = men.ilog2() as usize;
            let others = ranks[square][earlier][men ^ 1 << last];
            ranks[square][earlier][men] = others + choose(8 * square + last, count) as u32;
        }
        index += 1;
    }
    ranks
};

/// The place of a set in [`all`] of its size.
#[inline(always)]
pub fn rank(set: u32) -> usize {
    let [outer, middle, inner, _] = set.to_le_bytes().map(usize::from);
    let earlier = |points: u32| (set & points).count_ones() as usize;
    (RANKS[0][0][outer] + RANKS[1][earlier(0xff)][middle] + RANKS[2][earlier(0xffff)][inner]) as usize
}

/// Closes up the gaps that `taken` leaves in `set`.
#[inline(always)]
pub fn squeeze(set: u32, taken: u32) -> u32 {
    bits::extract(set, BOARD & !taken)
}

/// The inverse of [`squeeze`].
#[inline(always)]
pub fn spread(set: u32, taken: u32) -> u32 {
    bits::deposit(set, BOARD & !taken)
}

/// One instruction each, which the solver's speed rests on.
#[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
mod bits {
    #[inline(always)]
    pub fn extract(set: u32, free: u32) -> u32 {
        // SAFETY: the build is for a processor that has the instruction.
        unsafe { std::arch::x86_64::_pext_u32(set, free) }
    }

    #[inline(always)]
    pub fn deposit(set: u32, free: u32) -> u32 {
        // SAFETY: as above.
        unsafe { std::arch::x86_64::_pdep_u32(set, free) }
    }
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "bmi2")))]
mod bits {
    use tavl_rules::morris::points;

    #[inline]
    pub fn extract(set: u32, free: u32) -> u32 {
        points(!free).enumerate().fold(set & free, |set, (closed, point)| {
            let below = (point.bit() >> closed) - 1;
            set & below | (set >> 1) & !below
        })
    }

    #[inline]
    pub fn deposit(set: u32, free: u32) -> u32 {
        points(!free).map(|point| point.bit() - 1).fold(set, |set, below| set & below | (set & !below) << 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rank_is_a_place_in_rising_order() {
        for count in 0..=MOST {
            let sets = all(count);
            assert!(sets.is_sorted() && sets.last() == Some(&(BOARD ^ BOARD >> count)));
            assert!(sets.iter().enumerate().all(|(place, &set)| rank(set) == place), "{count}");
        }
    }

    #[test]
    fn squeezing_closes_the_gaps_and_spreading_opens_them() {
        assert_eq!(squeeze(0b1001_0010, 0b0100_0101), 0b1_0101);
        assert_eq!(spread(0b1_0101, 0b0100_0101), 0b1001_0010);
    }
}
