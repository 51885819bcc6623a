//! The moves of one side between the columns of a row, while the other side's men stand still.

use std::sync::LazyLock;

use tavl_engine::morris::{
    index::Row,
    sets::{rank, squeeze},
};
use tavl_rules::morris::{BOARD, Position, neighbours, points};

use super::FEWEST_MEN;

/// The 32 stretches of line between two neighbours.
#[derive(Debug)]
struct Edges {
    ends: [u32; 32],
    /// For the men on each square of the board, a bit for each edge that they stand at.
    touched: [[u32; 256]; 3],
}

static EDGES: LazyLock<Edges> = LazyLock::new(|| {
    let to_earlier = |from: u32| points(neighbours(from) & (from - 1)).map(move |to| from | to.bit());
    let ends: Vec<u32> = points(BOARD).map(|point| point.bit()).flat_map(to_earlier).collect();
    let touched_by =
        |men: u32| ends.iter().rev().fold(0, |bits, ends| bits << 1 | u32::from(ends & men != 0));
    let touched = [0, 8, 16].map(|square| std::array::from_fn(|men| touched_by((men as u32) << square)));
    Edges { ends: ends.try_into().expect("the board has 32 edges"), touched }
});

/// The [`rank`] of every set that a column can have. One read is quicker than working it out.
static RANKS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let is_possible = |set: u32| set.count_ones() <= Position::MEN.into();
    (0..1 << (24 - FEWEST_MEN)).map(|set| if is_possible(set) { rank(set) as u32 } else { 0 }).collect()
});

#[derive(Debug)]
pub struct Slides {
    ranks: &'static [u32],
    waiter: u32,
    flies: bool,
    touched: &'static [[u32; 256]; 3],
    /// The ends of each edge, as the row's columns number the points.
    ends: [u32; 32],
}

impl Slides {
    pub fn new(row: Row, flies: bool) -> Self {
        let ends = EDGES.ends.map(|ends| squeeze(ends, row.waiter));
        Self { ranks: &RANKS, waiter: row.waiter, flies, touched: &EDGES.touched, ends }
    }

    /// The number of moves of `men`, whether or not they close mills.
    #[inline(always)]
    pub fn count(&self, men: u32) -> u32 {
        if self.flies {
            men.count_ones() * self.empty(men).count_ones()
        } else {
            self.open(men, men).count_ones()
        }
    }

    /// Visits the columns from which `men` came about by a move of one of `movers`.
    #[inline(always)]
    pub fn for_each_origin(&self, men: u32, movers: u32, mut visit: impl FnMut(usize)) {
        if self.flies {
            for to in points(movers) {
                for from in points(self.empty(men)) {
                    visit(self.ranks[squeeze(men ^ to.bit() ^ from.bit(), self.waiter) as usize] as usize);
                }
            }
            return;
        }
        let (set, mut edges) = (squeeze(men, self.waiter), self.open(men, movers));
        while edges != 0 {
            visit(self.ranks[(set ^ self.ends[edges.trailing_zeros() as usize]) as usize] as usize);
            edges &= edges - 1;
        }
    }

    #[inline(always)]
    fn empty(&self, men: u32) -> u32 {
        BOARD & !(men | self.waiter)
    }

    /// The edges between one of `movers` and an empty point.
    #[inline(always)]
    fn open(&self, men: u32, movers: u32) -> u32 {
        let touched = |points: u32| {
            let [outer, middle, inner, _] = points.to_le_bytes().map(usize::from);
            self.touched[0][outer] | self.touched[1][middle] | self.touched[2][inner]
        };
        touched(movers) & touched(self.empty(men))
    }
}
