//! Several rows side by side. Their columns lose or gain a man in the same way, so one vector instruction serves all.

use tavl_engine::morris::{
    Part,
    index::Row,
    sets::{rank, spread, squeeze},
};
use tavl_rules::morris::{in_mills, points};

pub const LANES: usize = 16;

/// For each column, a number from each row.
#[derive(Debug)]
pub struct Block(pub Vec<[u16; LANES]>);

impl Block {
    pub fn new(columns: usize) -> Self {
        Self(vec![[0; LANES]; columns])
    }

    #[inline]
    pub fn set(&mut self, lane: usize, numbers: impl Iterator<Item = u16>) {
        self.0.iter_mut().zip(numbers).for_each(|(lanes, number)| lanes[lane % LANES] = number);
    }

    /// The low bytes of one row.
    #[inline]
    pub fn get(&self, lane: usize) -> impl Iterator<Item = u8> {
        self.0.iter().map(move |lanes| lanes[lane % LANES] as u8)
    }
}

/// For each column of an index, the columns with one of its men taken away.
#[derive(Debug)]
pub struct Subsets {
    men: usize,
    columns: Vec<u32>,
}

impl Subsets {
    /// `part` must have a mover's man on the board.
    pub fn new(part: Part) -> Self {
        let without_each = |&set: &u32| points(set).map(move |point| rank(set ^ point.bit()) as u32);
        Self { men: part.men[0], columns: part.index().columns().iter().flat_map(without_each).collect() }
    }

    /// For each column, one for each man in the order of their points.
    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        self.columns.chunks_exact(self.men)
    }
}

/// The mover's men in each column of one row.
#[derive(Debug, Default)]
pub struct Formations {
    pub men: Vec<u32>,
    mills: Vec<u32>,
}

impl Formations {
    pub fn of(&mut self, columns: &[u32], row: &Row) -> &Self {
        self.men.clear();
        self.men.extend(columns.iter().map(|&set| spread(set, row.waiter)));
        self.mills.clear();
        self.mills.extend(self.men.iter().map(|&men| in_mills(men)));
        self
    }

    /// For each column, a bit for each man that stands in a mill, in the order of [`Subsets`].
    #[inline]
    pub fn men_in_mills(&self) -> impl Iterator<Item = u16> {
        self.men.iter().zip(&self.mills).map(|(&men, &mills)| squeeze(mills, !men) as u16)
    }
}
