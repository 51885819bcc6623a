//! The [`Layers`] of draughts and morris in floating point, and gradient descent on them.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use tavl_engine::{
    dense::add_scaled,
    kernel::{PRODUCTS, SUMS, hidden_weight},
    layers::{COUNTS, HEAD_UNIT, HIDDEN, Layers, ROW_UNIT},
};
use tavl_rules::Random;

use crate::descent::{FloatRow, Products, Trained, dot, scatter};

/// Forty inputs at this weight still fit the integer sums.
const MOST_WEIGHT: f32 = 3.0;

/// A position as a network sees it.
#[derive(Clone, Debug)]
pub struct Inputs {
    pub rows: ArrayVec<u16, 41>,
    pub head: usize,
    pub counts: [u32; COUNTS],
}

/// A position to learn from.
pub trait Lesson {
    fn inputs(&self) -> Inputs;

    /// The share of the points that the side to move can expect.
    fn share(&self) -> f32;

    /// How many positions it stands for.
    fn weight(&self) -> f32 {
        1.0
    }
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Head {
    hidden: [[f32; PRODUCTS]; HIDDEN],
    biases: [f32; HIDDEN],
    output: [f32; HIDDEN],
    /// Only the first [`COUNTS`] are used. The rest keep the next head aligned.
    counts: [f32; HIDDEN],
}

/// A network being fitted by AdamW.
#[derive(Clone)]
pub struct Learner {
    rows: Trained<FloatRow>,
    heads: Trained<Head>,
}

/// The values inside the network for one position.
struct Pass {
    products: Products,
    hidden: [f32; HIDDEN],
    log_odds: f32,
}

impl Learner {
    fn blank(rows: usize, heads: usize) -> Self {
        Self { rows: Trained::zeros(rows), heads: Trained::zeros(heads) }
    }

    /// A network that knows only what the counts are `worth`. A position has about `active` inputs.
    pub fn untrained(
        rows: usize,
        heads: usize,
        active: u8,
        worth: [f32; COUNTS],
        random: &mut Random,
    ) -> Self {
        let mut learner = Self::blank(rows, heads);
        let weights = bytemuck::cast_slice_mut(&mut learner.rows.weights);
        scatter(weights, 0.1, random);
        weights.iter_mut().for_each(|weight| *weight += 0.3 / f32::from(active));
        for head in &mut learner.heads.weights {
            scatter(head.hidden.as_flattened_mut(), 0.15, random);
            head.biases.fill(0.2);
            head.output = std::array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
            head.counts[..COUNTS].copy_from_slice(&worth);
        }
        learner
    }

    pub fn resuming(mut layers: Layers) -> Self {
        let mut learner = Self::blank(layers.rows.len(), layers.heads.len());
        learner.pair_with(&mut layers, |float, integer, unit| *float = f32::from(*integer) / unit);
        learner
    }

    pub fn rounded(&mut self) -> Layers {
        let mut layers = Layers::blank(self.rows.weights.len(), self.heads.weights.len());
        self.pair_with(&mut layers, |float, integer, unit| *integer = (*float * unit).round() as i16);
        layers
    }

    /// Visits each weight with its twin in an integer network, and the integer that stands for 1.
    fn pair_with(&mut self, layers: &mut Layers, mut visit: impl FnMut(&mut f32, &mut i16, f32)) {
        for (float, integer) in self.rows.weights.iter_mut().zip(&mut layers.rows) {
            float.0.iter_mut().zip(&mut integer.0).for_each(|(a, b)| visit(a, b, ROW_UNIT.into()));
        }
        for (float, integer) in self.heads.weights.iter_mut().zip(&mut layers.heads) {
            for (unit, weights) in float.hidden.iter_mut().enumerate() {
                for (product, weight) in weights.iter_mut().enumerate() {
                    visit(weight, hidden_weight(&mut integer.hidden, product, unit), HEAD_UNIT.into());
                }
            }
            let floats = float.biases.iter_mut().chain(&mut float.output).chain(&mut float.counts);
            let integers = integer.biases.iter_mut().chain(&mut integer.output).chain(&mut integer.counts);
            floats.zip(integers).for_each(|(a, b)| visit(a, b, HEAD_UNIT.into()));
        }
    }

    pub fn log_odds(&self, lesson: &impl Lesson) -> f32 {
        self.forward(&lesson.inputs()).log_odds
    }

    /// The mean squared error of the expected share.
    pub fn error<L: Lesson>(&self, lessons: &[L]) -> f32 {
        let miss = |lesson: &L| (logistic(self.log_odds(lesson)) - lesson.share()).powi(2) * lesson.weight();
        lessons.iter().map(miss).sum::<f32>() / lessons.iter().map(Lesson::weight).sum::<f32>()
    }

    /// One step down the cross-entropy of a batch.
    pub fn learn(&mut self, batch: &[impl Lesson], rate: f32) {
        for lesson in batch {
            let inputs = lesson.inputs();
            let pass = self.forward(&inputs);
            let slope = lesson.weight() * (logistic(pass.log_odds) - lesson.share()) / batch.len() as f32;
            self.backward(&inputs, &pass, slope);
        }
        self.rows.step(rate, MOST_WEIGHT);
        self.heads.step(rate, MOST_WEIGHT);
    }

    /// Moves the weights a `share` of the way to another's.
    pub fn approach(&mut self, other: &Self, share: f32) {
        self.rows.approach(&other.rows, share);
        self.heads.approach(&other.heads, share);
    }

    #[inline(always)]
    fn forward(&self, inputs: &Inputs) -> Pass {
        let products = Products::of(&FloatRow::sum(&self.rows.weights, &inputs.rows));
        let head = &self.heads.weights[inputs.head];
        let hidden = std::array::from_fn(|unit| {
            (dot(&head.hidden[unit], &products.values) + head.biases[unit]).max(0.0)
        });
        let counted: f32 =
            inputs.counts.iter().zip(head.counts).map(|(&count, weight)| count as f32 * weight).sum();
        Pass { products, hidden, log_odds: dot(&hidden, &head.output) + counted }
    }

    #[inline(always)]
    fn backward(&mut self, inputs: &Inputs, pass: &Pass, slope: f32) {
        let (head, gradient) = (&self.heads.weights[inputs.head], &mut self.heads.gradient[inputs.head]);
        let counts = inputs.counts.map(|count| count as f32);
        add_scaled(gradient.counts.first_chunk_mut().expect("the counts fit"), &counts, slope);
        add_scaled(&mut gradient.output, &pass.hidden, slope);
        let mut product_slopes = [0.0; PRODUCTS];
        for unit in (0..HIDDEN).filter(|&unit| pass.hidden[unit] > 0.0) {
            let slope = slope * head.output[unit];
            gradient.biases[unit] += slope;
            add_scaled(&mut gradient.hidden[unit], &pass.products.values, slope);
            add_scaled(&mut product_slopes, &head.hidden[unit], slope);
        }
        let sum_slopes: [f32; SUMS] = pass.products.sum_slopes(&product_slopes);
        for &row in &inputs.rows {
            add_scaled(&mut self.rows.gradient[usize::from(row)].0, &sum_slopes, 1.0);
        }
    }
}
