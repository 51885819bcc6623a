//! Numbers the positions of one ending.
//!
//! The waiting side's men are turned to their least image, which picks a row. The mover's men,
//! turned along, pick the column. All positions one move before a given one then share a row.

use std::sync::LazyLock;

use tavl_rules::morris::points;

use crate::morris::Symmetry;

/// The fewest men that a side plays on with.
pub const FEWEST_MEN: usize = 3;
/// The most men that a side has in a table.
pub const MOST_MEN: usize = 4;

/// `CHOOSE[k][n]` is the number of ways to pick `k` of `n` points.
const CHOOSE: [[u16; 32]; MOST_MEN + 1] = {
    let mut choose = [[0; 32]; MOST_MEN + 1];
    choose[0] = [1; 32];
    let mut k = 1;
    while k <= MOST_MEN {
        let mut n = 1;
        while n < 32 {
            choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    choose
};

/// Every way to stand one number of men on the board.
#[derive(Debug)]
struct Formations {
    /// In rising order, which is the order of [`rank`].
    all: Vec<u32>,
    /// Those that no symmetry makes smaller.
    least: Vec<u32>,
    /// For each of `all`, its place in `least` and a symmetry that takes it there.
    to_least: Vec<(u16, Symmetry)>,
}

static FORMATIONS: LazyLock<[Formations; 2]> = LazyLock::new(|| [FEWEST_MEN, MOST_MEN].map(Formations::new));

impl Formations {
    fn new(men: usize) -> Self {
        let next_larger = |&set: &u32| {
            let carried = set + (set & set.wrapping_neg());
            Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
        };
        let all: Vec<u32> =
            std::iter::successors(Some((1 << men) - 1), next_larger).take(CHOOSE[men][24].into()).collect();
        let (mut least, mut to_least) = (Vec::new(), Vec::new());
        for &set in &all {
            let lowering = |best: Symmetry, next: Symmetry| {
                if next.apply(set) < best.apply(set) { next } else { best }
            };
            let symmetry = Symmetry::ALL.into_iter().fold(Symmetry::ALL[0], lowering);
            let image = symmetry.apply(set);
            if image == set {
                least.push(set);
            }
            to_least.push((least.partition_point(|&other| other < image) as u16, symmetry));
        }
        Self { all, least, to_least }
    }
}

/// The place of a set among those of its size, in rising order.
#[inline]
fn rank(set: u32) -> usize {
    points(set).zip(&CHOOSE[1..]).map(|(point, choose)| usize::from(choose[point.index()])).sum()
}

/// Closes up the gaps that `taken` leaves in `set`.
#[inline]
fn squeeze(mut set: u32, taken: u32) -> u32 {
    for (closed, point) in points(taken).enumerate() {
        let below = (point.bit() >> closed) - 1;
        set = set & below | (set >> 1) & !below;
    }
    set
}

/// The inverse of [`squeeze`].
#[inline]
fn spread(set: u32, taken: u32) -> u32 {
    points(taken).map(|point| point.bit() - 1).fold(set, |set, below| set & below | (set & !below) << 1)
}

/// The numbering of the positions with given numbers of men.
#[derive(Clone, Copy, Debug)]
pub struct Index {
    mover: &'static Formations,
    waiter: &'static Formations,
    columns: usize,
}

/// The positions that share the waiting side's men.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    start: usize,
    /// The waiting side's men, as their least image.
    pub waiter: u32,
}

impl Row {
    /// The number of the position in which `mover` is to move.
    #[inline]
    pub fn slot(self, mover: u32) -> usize {
        self.start + rank(squeeze(mover, self.waiter))
    }
}

impl Index {
    /// The numbering for three or four men a side.
    pub fn new(movers: usize, waiters: usize) -> Self {
        Self {
            mover: &FORMATIONS[movers - FEWEST_MEN],
            waiter: &FORMATIONS[waiters - FEWEST_MEN],
            columns: CHOOSE[movers][24 - waiters].into(),
        }
    }

    /// How many numbers there are. A position whose waiting men are symmetric has several.
    pub fn slots(&self) -> usize {
        self.waiter.least.len() * self.columns
    }

    /// The row of `waiter`, and a symmetry that takes a position there.
    #[inline]
    pub fn row(&self, waiter: u32) -> (Row, Symmetry) {
        let (row, symmetry) = self.waiter.to_least[rank(waiter)];
        let row = usize::from(row);
        (Row { start: row * self.columns, waiter: self.waiter.least[row] }, symmetry)
    }

    /// A number of the position.
    #[inline]
    pub fn slot(&self, mover: u32, waiter: u32) -> usize {
        let (row, symmetry) = self.row(waiter);
        row.slot(symmetry.apply(mover))
    }

    /// The mover's and the waiting side's men in a slot.
    #[inline]
    pub fn men(&self, slot: usize) -> (u32, u32) {
        let waiter = self.waiter.least[slot / self.columns];
        (spread(self.mover.all[slot % self.columns], waiter), waiter)
    }
}

/// Whether no symmetry that leaves `waiter` in place makes `mover` smaller.
///
/// Of the slots that hold one position, exactly one passes.
#[inline]
pub fn is_first_copy(mover: u32, waiter: u32) -> bool {
    Symmetry::ALL[1..]
        .iter()
        .all(|symmetry| symmetry.apply(waiter) != waiter || symmetry.apply(mover) >= mover)
}
