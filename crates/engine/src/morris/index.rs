//! Numbers the positions with given numbers of men on the board.
//!
//! The waiting side's men are turned to their least image, which picks a row. The mover's men,
//! turned along, pick the column. All positions one move before a given one then share a row.

use std::sync::OnceLock;

use tavl_rules::morris::Position;

use super::{
    Symmetry,
    sets::{self, rank, spread, squeeze},
};

/// Every way to stand one number of men on the board.
#[derive(Debug)]
struct Formations {
    /// In the order of [`rank`].
    all: Vec<u32>,
    /// Those that no symmetry makes smaller.
    least: Vec<u32>,
    /// One for each of `all`.
    folds: Vec<Fold>,
}

/// How a formation is turned to its least image.
#[derive(Clone, Copy, Debug)]
struct Fold {
    image: u32,
    /// The image's place among the least.
    row: u32,
    /// A bit for each symmetry that takes it there.
    symmetries: u16,
}

impl Formations {
    fn of(men: usize) -> &'static Self {
        static ALL: [OnceLock<Formations>; Position::MEN as usize + 1] = [const { OnceLock::new() }; _];
        ALL[men].get_or_init(|| Self::new(men))
    }

    fn new(men: usize) -> Self {
        let all = sets::all(men);
        let mut least = Vec::new();
        let mut folds: Vec<Fold> = Vec::with_capacity(all.len());
        for &set in &all {
            let images = Symmetry::ALL.map(|symmetry| symmetry.apply(set));
            let image = images.into_iter().fold(set, u32::min);
            let symmetries =
                images.iter().rev().fold(0, |bits, &other| bits << 1 | u16::from(other == image));
            let row = folds.get(rank(image)).map_or(least.len() as u32, |fold| fold.row);
            least.extend((image == set).then_some(set));
            folds.push(Fold { image, row, symmetries });
        }
        Self { all, least, folds }
    }
}

/// The numbering of the positions with given numbers of men.
#[derive(Clone, Copy, Debug)]
pub struct Index {
    columns: &'static [u32],
    waiter: &'static Formations,
}

/// The positions that share the waiting side's men.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The row's place among the rows.
    pub number: usize,
    /// The slot of its first column.
    pub start: usize,
    /// The waiting side's men, as their least image.
    pub waiter: u32,
}

impl Row {
    /// The column of the position in which `mover` is to move.
    #[inline(always)]
    pub fn column(self, mover: u32) -> usize {
        rank(squeeze(mover, self.waiter))
    }

    /// The number of that position.
    #[inline(always)]
    pub fn slot(self, mover: u32) -> usize {
        self.start + self.column(mover)
    }
}

/// The symmetries that take some men to their least image. There is at least one.
#[derive(Clone, Copy, Debug)]
pub struct Turns(u16);

impl Turns {
    /// One of them.
    #[inline(always)]
    pub fn first(self) -> Symmetry {
        Symmetry::ALL[self.0.trailing_zeros() as usize % Symmetry::ALL.len()]
    }
}

impl Iterator for Turns {
    type Item = Symmetry;

    #[inline(always)]
    fn next(&mut self) -> Option<Symmetry> {
        let symmetry = (self.0 != 0).then(|| self.first())?;
        self.0 &= self.0 - 1;
        Some(symmetry)
    }
}

impl Index {
    /// The numbering for up to nine men a side.
    pub fn new(movers: usize, waiters: usize) -> Self {
        let columns = &Formations::of(movers).all[..sets::choose(24 - waiters, movers)];
        Self { columns, waiter: Formations::of(waiters) }
    }

    /// How many numbers there are. A position whose waiting men are symmetric has several.
    pub fn slots(&self) -> usize {
        self.waiter.least.len() * self.columns.len()
    }

    /// The mover's men in each column, with the gaps closed that the waiting men leave.
    #[inline(always)]
    pub fn columns(&self) -> &'static [u32] {
        self.columns
    }

    /// The rows, in order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row> + use<> {
        let columns = self.columns.len();
        let row = move |(number, &waiter)| Row { number, start: number * columns, waiter };
        self.waiter.least.iter().enumerate().map(row)
    }

    /// The row of `waiter`, and the symmetries that take a position there.
    #[inline(always)]
    pub fn row(&self, waiter: u32) -> (Row, Turns) {
        let Fold { image, row, symmetries } = self.waiter.folds[rank(waiter)];
        let number = row as usize;
        (Row { number, start: number * self.columns.len(), waiter: image }, Turns(symmetries))
    }

    /// Starts to bring what [`row`](Self::row) will read into the processor's cache.
    #[inline(always)]
    pub fn prefetch(&self, waiter: u32) {
        prefetch_index::prefetch_index(&self.waiter.folds, rank(waiter));
    }

    /// A number of the position.
    #[inline(always)]
    pub fn slot(&self, mover: u32, waiter: u32) -> usize {
        let (row, turns) = self.row(waiter);
        row.slot(turns.first().apply(mover))
    }

    /// The mover's and the waiting side's men in a slot.
    #[inline(always)]
    pub fn men(&self, slot: usize) -> (u32, u32) {
        let waiter = self.waiter.least[slot / self.columns.len()];
        (spread(self.columns[slot % self.columns.len()], waiter), waiter)
    }

    /// Whether a slot with these men is the first of those that hold its position.
    #[inline]
    pub fn is_first_copy(&self, mover: u32, waiter: u32) -> bool {
        self.row(waiter).1.all(|symmetry| symmetry.apply(mover) >= mover)
    }
}
