//! The two networks: rows and products in the integers of the [`kernel`], then a small [`Head`].

use bytemuck::{Pod, Zeroable};

use super::{
    Chances,
    inputs::{FIRST_ROWS, Inputs, Kind, SLOTS},
};
use crate::{
    InvalidData,
    dense::{Dense, rectified, softmax},
    kernel::{self, Hidden, PRODUCT_BITS, PRODUCTS, Row, SUMS},
    sealed,
};

/// The width of each hidden layer.
pub const HIDDEN: usize = 32;
/// The integer that stands for 1 in a row.
pub const ROW_UNIT: i16 = 512;
/// The integer that stands for 1 in every other weight.
pub const HEAD_UNIT: i16 = 2048;

const LABEL: &str = "tables weights v1";

type HiddenSums = [[i32; 8]; HIDDEN / 8];

/// A part of the first layer, with the weights from its products.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Block {
    /// The weights from the products to the first hidden layer.
    pub hidden: Hidden<{ HIDDEN / 8 }>,
    /// One for each level of each slot.
    pub rows: Vec<Row>,
}

/// The layers after the first hidden sums.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// Added to the first hidden sums.
    pub biases: [f32; HIDDEN],
    /// The second hidden layer, whose units are added to those of the first.
    pub middle: Dense<HIDDEN, HIDDEN>,
    /// The logits of the six endings. The last two are padding.
    pub output: Dense<HIDDEN, 8>,
}

/// The values inside a [`Head`].
#[derive(Clone, Copy, Debug)]
pub struct HeadPass {
    /// The first hidden layer.
    pub first: [f32; HIDDEN],
    /// The second.
    pub second: [f32; HIDDEN],
    /// Their sum.
    pub both: [f32; HIDDEN],
    /// The chances of the endings.
    pub shares: [f32; 8],
}

impl Head {
    /// Runs the head on the first hidden sums.
    #[inline(always)]
    pub fn pass(&self, sums: [f32; HIDDEN], possible: [bool; 8]) -> HeadPass {
        let first = rectified(std::array::from_fn(|unit| sums[unit] + self.biases[unit]));
        let second = rectified(self.middle.apply(&first));
        let both = std::array::from_fn(|unit| first[unit] + second[unit]);
        HeadPass { first, second, both, shares: softmax(self.output.apply(&both), possible) }
    }
}

/// The network of one [`Kind`], with the sums of the last board that it judged.
///
/// A search's next board differs in a few slots, so only their rows are added and subtracted.
#[derive(Clone, Debug)]
pub struct Network {
    /// The first layer. Change it only before the first evaluation.
    pub blocks: Vec<Block>,
    /// The rest.
    pub head: Box<Head>,
    sums: Vec<Row>,
    levels: [u8; SLOTS],
}

impl Network {
    /// A network of zeros.
    pub fn blank(kind: Kind) -> Self {
        let block = Block { hidden: [[[0; _]; _]; _], rows: vec![Row([0; SUMS]); kind.rows()] };
        Self {
            blocks: vec![block; kind.blocks()],
            head: Box::new(Head::zeroed()),
            sums: vec![Row([0; SUMS]); kind.blocks()],
            levels: [0; SLOTS],
        }
    }

    /// Visits every weight as an integer, in the order of a weight file.
    fn visit_weights(&mut self, mut visit: impl FnMut(&mut i16)) {
        for Block { hidden, rows } in &mut self.blocks {
            rows.iter_mut().flat_map(|row| &mut row.0).for_each(&mut visit);
            hidden.as_flattened_mut().as_flattened_mut().iter_mut().for_each(&mut visit);
        }
        for weight in bytemuck::cast_slice_mut::<_, f32>(std::slice::from_mut(&mut *self.head)) {
            let mut integer = (*weight * f32::from(HEAD_UNIT)).round() as i16;
            visit(&mut integer);
            *weight = f32::from(integer) / f32::from(HEAD_UNIT);
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(
        &mut self,
        inputs: &Inputs,
        hidden_sums: impl Fn(&[i16; PRODUCTS], &Hidden<{ HIDDEN / 8 }>) -> HiddenSums,
    ) -> Chances {
        let (mut come, mut gone) = (Changes::default(), Changes::default());
        for slot in differing(&inputs.levels, &self.levels) {
            come.add(slot, inputs.levels[slot]);
            gone.add(slot, self.levels[slot]);
        }
        self.levels = inputs.levels;
        let mut total = [0_i32; HIDDEN];
        for (block, sums) in self.blocks.iter().zip(&mut self.sums) {
            kernel::update(sums, &block.rows, come.rows(), gone.rows());
            let part: [i32; HIDDEN] =
                bytemuck::cast(hidden_sums(&kernel::products::<ROW_UNIT>(sums), &block.hidden));
            total = std::array::from_fn(|unit| total[unit].wrapping_add(part[unit]));
        }
        let scale = 1.0 / (i32::from(HEAD_UNIT) << PRODUCT_BITS) as f32;
        let shares =
            self.head.pass(std::array::from_fn(|unit| total[unit] as f32 * scale), inputs.possible).shares;
        Chances(std::array::from_fn(|ending| shares[ending]))
    }
}

/// The slots whose levels differ.
#[inline(always)]
fn differing(a: &[u8; SLOTS], b: &[u8; SLOTS]) -> impl Iterator<Item = usize> {
    const LOW_BITS: u64 = u64::MAX / 255 * 127;
    const { assert!(SLOTS.is_multiple_of(8)) };
    let mut slots = 0_u128;
    for (group, (a, b)) in a.as_chunks().0.iter().zip(b.as_chunks().0).enumerate() {
        // Levels are below 128, so adding 127 sets the top bit of each byte that is not zero.
        let tops = ((u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b)) + LOW_BITS) & !LOW_BITS;
        slots |= u128::from((tops >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * group);
    }
    std::iter::from_fn(move || {
        let slot = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
        slots &= slots - 1;
        Some(slot)
    })
}

/// A list of rows that grows without a branch.
struct Changes {
    rows: [u16; SLOTS + 1],
    count: usize,
}

impl Default for Changes {
    #[inline(always)]
    fn default() -> Self {
        Self { rows: [0; _], count: 0 }
    }
}

impl Changes {
    #[inline(always)]
    fn add(&mut self, slot: usize, level: u8) {
        self.rows[self.count] = (FIRST_ROWS[slot] + u16::from(level)).wrapping_sub(1);
        self.count += usize::from(level > 0);
    }

    #[inline(always)]
    fn rows(&self) -> &[u16] {
        &self.rows[..self.count]
    }
}

/// The network of each [`Kind`]. Both rule sets use the same.
#[derive(Clone, Debug)]
pub struct Networks(pub [Network; 2]);

impl Networks {
    /// Reads a weight file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidData> {
        let (mut networks, mut count) = (Kind::BOTH.map(Network::blank), 0);
        networks.iter_mut().for_each(|network| network.visit_weights(|_| count += 1));
        let mut weights = sealed::unseal_weights(LABEL, bytes, count)?.into_iter();
        for network in &mut networks {
            network.visit_weights(|weight| *weight = weights.next().unwrap_or(0));
        }
        Ok(Self(networks))
    }

    /// A weight file.
    pub fn to_bytes(&self) -> Vec<u8> {
        sealed::seal_weights(LABEL, self.weights())
    }

    /// A weight file in which each weight is moved `share` of the way to that of `other`.
    pub fn blended_bytes(&self, other: &Self, share: f32) -> Vec<u8> {
        let blend = |(own, other)| (f32::from(own) * (1.0 - share) + f32::from(other) * share).round() as i16;
        sealed::seal_weights(LABEL, self.weights().into_iter().zip(other.weights()).map(blend))
    }

    fn weights(&self) -> Vec<i16> {
        let mut weights = Vec::new();
        self.0.clone().iter_mut().for_each(|network| network.visit_weights(|weight| weights.push(*weight)));
        weights
    }
}
