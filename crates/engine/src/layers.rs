//! The shape of network that draughts and morris share, in integers that are the same on every device.
//!
//! Each active input adds a row to the sums of the [`kernel`]. Their products feed one of several
//! [`Head`]s: a hidden layer, whose outputs are each added to a weighted sum of a few counts.
//! A network that is wider than the kernel has several *banks* of rows, side by side.

use crate::{
    Score,
    kernel::{self, Hidden, PRODUCTS, Row, SUMS},
    score::PROVEN,
};

/// The width of a head's hidden layer.
pub const HIDDEN: usize = 16;
/// The counts that bypass the layers, such as those of each kind of piece.
pub const COUNTS: usize = 4;
/// The integer that stands for 1 in a row.
pub const ROW_UNIT: i16 = 256;
/// The integer that stands for 1 in a head.
pub const HEAD_UNIT: i16 = 512;

/// The inner loop of a hidden layer, as the processor does it best.
pub(crate) trait HiddenSums:
    Fn(&[i16; PRODUCTS], &Hidden<{ HIDDEN / 8 }>) -> [[i32; 8]; HIDDEN / 8]
{
}
impl<F: Fn(&[i16; PRODUCTS], &Hidden<{ HIDDEN / 8 }>) -> [[i32; 8]; HIDDEN / 8]> HiddenSums for F {}

/// The layers after the products.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Head<const BANKS: usize, const OUTPUTS: usize> {
    /// The weights from each bank's products to the hidden units.
    pub hidden: [Hidden<{ HIDDEN / 8 }>; BANKS],
    /// The hidden units' biases.
    pub biases: [i16; HIDDEN],
    /// The hidden units' weights in each output.
    pub outputs: [[i16; HIDDEN]; OUTPUTS],
    /// The counts' weights in each output.
    pub counts: [[i16; COUNTS]; OUTPUTS],
}

impl<const BANKS: usize, const OUTPUTS: usize> Head<BANKS, OUTPUTS> {
    /// The log-odds of each output, with `unit` standing for 1.
    #[inline(always)]
    pub(crate) fn scores(
        &self,
        sums: &[Row; BANKS],
        counts: [u32; COUNTS],
        unit: Score,
        hidden_sums: impl HiddenSums,
    ) -> [Score; OUTPUTS] {
        let mut hidden = [0_i32; HIDDEN];
        for (sums, weights) in sums.iter().zip(&self.hidden) {
            let sums = hidden_sums(&kernel::products::<ROW_UNIT>(sums), weights);
            hidden = std::array::from_fn(|unit| hidden[unit].wrapping_add(sums.as_flattened()[unit]));
        }
        for (sum, bias) in hidden.iter_mut().zip(self.biases) {
            *sum = ((*sum >> kernel::PRODUCT_BITS) + i32::from(bias)).max(0);
        }
        let mut scores = [0; OUTPUTS];
        for (output, score) in scores.iter_mut().enumerate() {
            let mut sum = 0_i32;
            for (active, weight) in hidden.into_iter().zip(self.outputs[output]) {
                sum = sum.wrapping_add(active.wrapping_mul(weight.into()));
            }
            sum /= i32::from(HEAD_UNIT);
            for (count, weight) in counts.into_iter().zip(self.counts[output]) {
                sum += count as i32 * i32::from(weight);
            }
            *score = (sum * unit / i32::from(HEAD_UNIT)).clamp(-PROVEN / 2, PROVEN / 2);
        }
        scores
    }

    /// The weights of the hidden layer, and all the others.
    pub(crate) fn hidden_and_rest(&mut self) -> (&mut [i16], impl Iterator<Item = &mut i16>) {
        let rest = [&mut self.biases, self.outputs.as_flattened_mut(), self.counts.as_flattened_mut()];
        (bytemuck::cast_slice_mut(&mut self.hidden), rest.into_iter().flatten())
    }

    /// All its weights, in the order of a file.
    pub(crate) fn weights(&mut self) -> impl Iterator<Item = &mut i16> {
        let (hidden, rest) = self.hidden_and_rest();
        hidden.iter_mut().chain(rest)
    }
}

/// The weights of one network.
#[derive(Clone, Debug)]
pub struct Layers<const BANKS: usize = 1, const OUTPUTS: usize = 1> {
    /// In each bank, one for each input.
    pub rows: [Vec<Row>; BANKS],
    /// One for each stage of the game.
    pub heads: Vec<Head<BANKS, OUTPUTS>>,
}

impl<const BANKS: usize, const OUTPUTS: usize> Layers<BANKS, OUTPUTS> {
    /// A network of zeros.
    pub fn blank(rows: usize, heads: usize) -> Self {
        let head =
            Head { hidden: [[[[0; _]; _]; _]; _], biases: [0; _], outputs: [[0; _]; _], counts: [[0; _]; _] };
        Self { rows: std::array::from_fn(|_| vec![Row([0; SUMS]); rows]), heads: vec![head; heads] }
    }
}
