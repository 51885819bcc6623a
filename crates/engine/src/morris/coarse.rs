//! [`Layers`] with coarse weights. For the same download, many coarse weights know more than a few fine ones.

use super::features::Features;
use crate::{
    Score,
    kernel::{self, Row, SUMS},
    layers::{Head, HiddenSums, Layers},
    sealed,
};

/// The weights of the rows and the hidden layers are multiples of this.
pub const GRAIN: i16 = 16;

/// The weights of one input, in grains.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct CoarseRow<const BANKS: usize>([[i8; SUMS]; BANKS]);

/// A network over the [`Features`] of morris.
#[derive(Clone, Debug)]
pub struct Coarse<const BANKS: usize, const OUTPUTS: usize> {
    rows: Vec<CoarseRow<BANKS>>,
    heads: Vec<Head<BANKS, OUTPUTS>>,
}

impl<const BANKS: usize, const OUTPUTS: usize> From<Layers<BANKS, OUTPUTS>> for Coarse<BANKS, OUTPUTS> {
    /// Rounds the weights to the [`GRAIN`].
    fn from(Layers { rows, mut heads }: Layers<BANKS, OUTPUTS>) -> Self {
        for weight in heads.iter_mut().flat_map(|head| head.hidden_and_rest().0) {
            *weight = whole(grains(*weight));
        }
        let row = |input: usize| CoarseRow(rows.each_ref().map(|bank| bank[input].0.map(grains)));
        Self { rows: (0..rows[0].len()).map(row).collect(), heads }
    }
}

impl<const BANKS: usize, const OUTPUTS: usize> Coarse<BANKS, OUTPUTS> {
    /// A network of zeros, with this number of rows and of heads.
    pub(super) fn zeros([rows, heads]: [usize; 2]) -> Self {
        Self { rows: vec![CoarseRow([[0; _]; _]); rows], heads: Layers::blank(0, heads).heads }
    }

    /// Its weights, to learn on from.
    pub fn layers(&self) -> Layers<BANKS, OUTPUTS> {
        let bank = |bank: usize| self.rows.iter().map(|row| widened(&row.0[bank])).collect();
        Layers { rows: std::array::from_fn(bank), heads: self.heads.clone() }
    }

    /// Fills it from the start of `bytes`, and takes that off.
    pub(super) fn read(mut self, bytes: &mut &[u8]) -> Option<Self> {
        for bank in self.rows.iter_mut().flat_map(|row| &mut row.0) {
            bank.copy_from_slice(bytemuck::cast_slice(bytes.split_off(..SUMS)?));
        }
        for head in &mut self.heads {
            let (hidden, rest) = head.hidden_and_rest();
            let grains: &[i8] = bytemuck::cast_slice(bytes.split_off(..hidden.len())?);
            hidden.iter_mut().zip(grains).for_each(|(weight, &grains)| *weight = whole(grains));
            let rest: Vec<&mut i16> = rest.collect();
            let weights = sealed::weights_of(bytes.split_off(..2 * rest.len())?);
            rest.into_iter().zip(weights).for_each(|(place, weight)| *place = weight);
        }
        Some(self)
    }

    /// The rows, then the heads. A coarse weight takes one byte.
    pub(super) fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes: Vec<u8> =
            self.rows.iter().flat_map(|row| bytemuck::cast_slice(row.0.as_flattened())).copied().collect();
        for (hidden, rest) in self.heads.iter_mut().map(Head::hidden_and_rest) {
            bytes.extend(hidden.iter().map(|&weight| grains(weight).cast_unsigned()));
            bytes.extend(sealed::bytes_of(rest.map(|weight| *weight)));
        }
        bytes
    }

    /// The log-odds of each output, with `unit` standing for 1. The features are made here, to share the processor's best instructions.
    #[inline]
    pub(super) fn scores(&self, features: impl FnOnce() -> Features, unit: Score) -> [Score; OUTPUTS] {
        #[cfg(target_arch = "x86_64")]
        if kernel::has_avx2() {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.scores_avx2(features, unit) };
        }
        self.scores_with(features(), unit, kernel::hidden_sums)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn scores_avx2(&self, features: impl FnOnce() -> Features, unit: Score) -> [Score; OUTPUTS] {
        self.scores_with(features(), unit, |products, hidden| kernel::hidden_sums_avx2(products, hidden))
    }

    /// A move can turn the board to another image, so no sums are kept from one position to the next.
    #[inline(always)]
    fn scores_with(&self, features: Features, unit: Score, hidden_sums: impl HiddenSums) -> [Score; OUTPUTS] {
        let mut sums = [Row([0; SUMS]); BANKS];
        let rows = features.rows.map(|row| &self.rows[usize::from(row)].0);
        for (bank, sums) in sums.iter_mut().enumerate() {
            let mut grains = [0_i8; SUMS];
            for row in rows {
                grains
                    .iter_mut()
                    .zip(&row[bank])
                    .for_each(|(sum, &weight)| *sum = sum.saturating_add(weight));
            }
            *sums = widened(&grains);
        }
        self.heads[features.head].scores(&sums, features.counts, unit, hidden_sums)
    }
}

fn grains(weight: i16) -> i8 {
    (f32::from(weight) / f32::from(GRAIN)).round_ties_even() as i8
}

#[inline(always)]
fn whole(grains: i8) -> i16 {
    GRAIN * i16::from(grains)
}

#[inline(always)]
fn widened(grains: &[i8; SUMS]) -> Row {
    let mut row = Row([0; SUMS]);
    row.0.iter_mut().zip(grains).for_each(|(weight, &grains)| *weight = whole(grains));
    row
}
