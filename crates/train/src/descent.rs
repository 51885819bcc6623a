//! Gradient descent by AdamW, and the arithmetic that the learners share.

use bytemuck::{Pod, Zeroable};
use tavl_engine::{
    dense::{Dense, add_scaled},
    kernel::{PRODUCTS, SUM_TOP, SUMS},
};
use tavl_rules::Random;

pub const WEIGHT_DECAY: f32 = 0.02;

/// The running means of AdamW, for one list of weights.
#[derive(Clone, Debug)]
pub struct Adam {
    decay: f32,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    steps: i32,
}

impl Default for Adam {
    fn default() -> Self {
        Self { decay: WEIGHT_DECAY, momentum: Vec::new(), variance: Vec::new(), steps: 0 }
    }
}

impl Adam {
    /// One step, which keeps the weights within `most` of zero and leaves `gradient` zero.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32, most: f32) {
        self.momentum.resize(weights.len(), 0.0);
        self.variance.resize(weights.len(), 0.0);
        self.steps += 1;
        let (keep_momentum, keep_variance) = (0.9, 0.995_f32);
        let rate = rate * (1.0 - keep_variance.powi(self.steps)).sqrt();
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, slope), (momentum, variance)) in weights.iter_mut().zip(gradient).zip(moments) {
            // The tiny terms keep unused weights' moments from going subnormal, which is slow.
            *momentum = keep_momentum * *momentum + (1.0 - keep_momentum) * *slope + 1e-20;
            *variance = keep_variance * *variance + (1.0 - keep_variance) * *slope * *slope + 1e-16;
            let step = *momentum / variance.sqrt() + self.decay * *weight;
            *weight = (*weight - rate * step).clamp(-most, most);
            *slope = 0.0;
        }
    }
}

/// Weights with their gradient.
#[derive(Clone)]
pub struct Trained<T> {
    pub weights: Vec<T>,
    pub gradient: Vec<T>,
    adam: Adam,
}

impl<T: Pod> Trained<T> {
    pub fn zeros(count: usize) -> Self {
        Self { weights: vec![T::zeroed(); count], gradient: vec![T::zeroed(); count], adam: Adam::default() }
    }

    pub fn with_decay(self, decay: f32) -> Self {
        Self { adam: Adam { decay, ..self.adam }, ..self }
    }

    /// See [`Adam::step`].
    pub fn step(&mut self, rate: f32, most: f32) {
        let [weights, gradient] =
            [&mut self.weights, &mut self.gradient].map(|list| bytemuck::cast_slice_mut(list));
        self.adam.step(weights, gradient, rate, most);
    }

    /// Moves the weights a `share` of the way to another's.
    pub fn approach(&mut self, other: &Self, share: f32) {
        let own: &mut [f32] = bytemuck::cast_slice_mut(&mut self.weights);
        for (own, other) in own.iter_mut().zip(bytemuck::cast_slice::<T, f32>(&other.weights)) {
            *own += share * (other - *own);
        }
    }
}

/// The weights of one input of the kernel.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct FloatRow(pub [f32; SUMS]);

impl FloatRow {
    /// The sum of some rows, taken as many lanes at a time as stay in registers.
    #[inline(always)]
    pub fn sum(rows: &[Self], chosen: &[u16]) -> [f32; SUMS] {
        let mut sums = [0.0; SUMS];
        for (tile, sums) in sums.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut held = [0.0; 64];
            for &row in chosen {
                add_scaled(&mut held, &rows[usize::from(row)].0.as_chunks().0[tile], 1.0);
            }
            *sums = held;
        }
        sums
    }
}

/// A struct of floats as a list.
pub fn flat<T: Pod>(weights: &mut T) -> &mut [f32] {
    bytemuck::cast_slice_mut(std::slice::from_mut(weights))
}

/// Gives the weights random values within `reach` of zero.
pub fn scatter(weights: &mut [f32], reach: f32, random: &mut Random) {
    weights.fill_with(|| (random.below(2001) as f32 / 1000.0 - 1.0) * reach);
}

/// The sum of the products, for lengths that are multiples of 8.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    // Several running sums, since the compiler may not reorder floats to use vector instructions.
    fn in_lanes<const LANES: usize>(a: &[f32], b: &[f32]) -> f32 {
        let mut sums = [0.0; LANES];
        for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
            sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
        }
        sums.iter().sum()
    }
    const { assert!(N.is_multiple_of(8)) };
    if N.is_multiple_of(16) { in_lanes::<16>(a, b) } else { in_lanes::<8>(a, b) }
}

/// Adds to a layer's gradient, given the slopes of its outputs.
#[inline(always)]
pub fn add_gradient<const IN: usize, const OUT: usize>(
    gradient: &mut Dense<IN, OUT>,
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) {
    add_scaled(&mut gradient.biases, slopes, 1.0);
    for (weights, &input) in gradient.weights.iter_mut().zip(inputs) {
        add_scaled(weights, slopes, input);
    }
}

/// A layer's weights with inputs and outputs swapped. Applied to the slopes of the layer's
/// outputs, it gives those of its inputs.
pub fn transposed<const IN: usize, const OUT: usize>(layer: &Dense<IN, OUT>) -> Dense<OUT, IN> {
    let weights = std::array::from_fn(|output| std::array::from_fn(|input| layer.weights[input][output]));
    Dense { weights, biases: [0.0; IN] }
}

/// The slopes before a rectifier, given its outputs and their slopes.
#[inline(always)]
pub fn through_rectifier<const N: usize>(outputs: &[f32; N], slopes: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|unit| if outputs[unit] > 0.0 { slopes[unit] } else { 0.0 })
}

/// The kernel's clamped sums and their products, in floating point.
#[derive(Clone, Copy, Debug)]
pub struct Products {
    clamped: [f32; SUMS],
    pub values: [f32; PRODUCTS],
}

impl Products {
    #[inline(always)]
    pub fn of(sums: &[f32; SUMS]) -> Self {
        let clamped: [f32; SUMS] = std::array::from_fn(|lane| sums[lane].clamp(0.0, SUM_TOP));
        Self { clamped, values: std::array::from_fn(|lane| clamped[lane] * clamped[lane + PRODUCTS]) }
    }

    /// The slopes of the sums, given those of the products.
    #[inline(always)]
    pub fn sum_slopes(&self, slopes: &[f32; PRODUCTS]) -> [f32; SUMS] {
        let mut sum_slopes = [0.0; SUMS];
        for (lane, slope) in slopes.iter().enumerate() {
            let (a, b) = (self.clamped[lane], self.clamped[lane + PRODUCTS]);
            sum_slopes[lane] = if (a > 0.0) & (a < SUM_TOP) { slope * b } else { 0.0 };
            sum_slopes[lane + PRODUCTS] = if (b > 0.0) & (b < SUM_TOP) { slope * a } else { 0.0 };
        }
        sum_slopes
    }
}
