//! The shape of network that draughts and morris share, in integers that are the same on every device.
//!
//! Each active input adds a row to the sums of the [`kernel`]. Their products feed one of several
//! [`Head`]s: a hidden layer, whose output is added to a weighted sum of a few counts.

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
pub struct Head {
    /// The weights from the products to the hidden units.
    pub hidden: Hidden<{ HIDDEN / 8 }>,
    /// The hidden units' biases.
    pub biases: [i16; HIDDEN],
    /// The hidden units' weights in the output.
    pub output: [i16; HIDDEN],
    /// The weight in the output of each count.
    pub counts: [i16; COUNTS],
}

impl Head {
    /// The log-odds of the share of points expected, with `unit` standing for 1.
    #[inline(always)]
    pub(crate) fn score(
        &self,
        sums: &Row,
        counts: [u32; COUNTS],
        unit: Score,
        hidden_sums: impl HiddenSums,
    ) -> Score {
        let sums = hidden_sums(&kernel::products::<ROW_UNIT>(sums), &self.hidden);
        let mut output = 0_i32;
        for (unit, sum) in sums.as_flattened().iter().enumerate() {
            let active = ((sum >> kernel::PRODUCT_BITS) + i32::from(self.biases[unit])).max(0);
            output = output.wrapping_add(active.wrapping_mul(self.output[unit].into()));
        }
        output /= i32::from(HEAD_UNIT);
        for (count, weight) in counts.into_iter().zip(self.counts) {
            output += count as i32 * i32::from(weight);
        }
        (output * unit / i32::from(HEAD_UNIT)).clamp(-PROVEN / 2, PROVEN / 2)
    }
}

/// The weights of one network.
#[derive(Clone, Debug)]
pub struct Layers {
    /// One for each input.
    pub rows: Vec<Row>,
    /// One for each stage of the game.
    pub heads: Vec<Head>,
}

impl Layers {
    /// A network of zeros.
    pub fn blank(rows: usize, heads: usize) -> Self {
        let head = Head { hidden: [[[0; _]; _]; _], biases: [0; _], output: [0; _], counts: [0; _] };
        Self { rows: vec![Row([0; SUMS]); rows], heads: vec![head; heads] }
    }

    /// The weights in the order of a file, without the rows that no position uses.
    pub(crate) fn weights(&mut self, is_used: impl Fn(usize) -> bool) -> impl Iterator<Item = &mut i16> {
        let rows = self.rows.iter_mut().enumerate().filter(move |(row, _)| is_used(*row));
        let heads = self.heads.iter_mut().flat_map(|head| {
            let tail = head.biases.iter_mut().chain(&mut head.output).chain(&mut head.counts);
            head.hidden.as_flattened_mut().as_flattened_mut().iter_mut().chain(tail)
        });
        rows.flat_map(|(_, row)| &mut row.0).chain(heads)
    }
}
