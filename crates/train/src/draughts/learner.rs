//! The network in floating point, and gradient descent on it.

use bytemuck::{Pod, Zeroable};
use tavl_engine::{
    dense::add_scaled,
    draughts::network::{self, BIAS_ROW, HEAD_UNIT, HIDDEN, KINDS, Network, ROW_UNIT, ROWS, STAGES},
    kernel::{PRODUCTS, SUMS, hidden_weight},
};
use tavl_rules::{
    Random,
    draughts::{Position, Variant, squares},
};

use super::self_play::{Sample, logistic};
use crate::descent::{Adam, Products, dot, flat, scatter};

/// Forty pieces at this weight still fit the integer sums.
const MOST_WEIGHT: f32 = 3.0;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    hidden: [[f32; PRODUCTS]; HIDDEN],
    biases: [f32; HIDDEN],
    output: [f32; HIDDEN],
    /// Only the first [`KINDS`] are used. The rest keep the next head aligned.
    material: [f32; HIDDEN],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Weights {
    rows: [[f32; SUMS]; ROWS],
    heads: [Head; STAGES],
}

impl Weights {
    /// Visits each weight with its twin in an integer network, and the integer that stands for 1.
    fn pair_with(&mut self, network: &mut Network, mut visit: impl FnMut(&mut f32, &mut i16, f32)) {
        for (float, integer) in self.rows.iter_mut().zip(network.rows.iter_mut()) {
            float.iter_mut().zip(&mut integer.0).for_each(|(a, b)| visit(a, b, ROW_UNIT.into()));
        }
        for (float, integer) in self.heads.iter_mut().zip(network.heads.iter_mut()) {
            for (unit, weights) in float.hidden.iter_mut().enumerate() {
                for (product, weight) in weights.iter_mut().enumerate() {
                    visit(weight, hidden_weight(&mut integer.hidden, product, unit), HEAD_UNIT.into());
                }
            }
            let floats = float.biases.iter_mut().chain(&mut float.output).chain(&mut float.material);
            let integers = integer.biases.iter_mut().chain(&mut integer.output).chain(&mut integer.material);
            floats.zip(integers).for_each(|(a, b)| visit(a, b, HEAD_UNIT.into()));
        }
    }
}

/// A network being fitted by AdamW.
pub struct Learner {
    weights: Box<Weights>,
    gradient: Box<Weights>,
    adam: Adam,
}

/// The values inside the network for one position.
struct Pass {
    rows: [usize; 41],
    row_count: usize,
    products: Products,
    hidden: [f32; HIDDEN],
    counts: [f32; KINDS],
    log_odds: f32,
}

impl Learner {
    fn blank() -> Self {
        let zeros = bytemuck::zeroed_box;
        Self { weights: zeros(), gradient: zeros(), adam: Adam::default() }
    }

    /// A network that knows only that pieces are good.
    pub fn untrained(random: &mut Random) -> Self {
        let mut learner = Self::blank();
        scatter(learner.weights.rows.as_flattened_mut(), 0.1, random);
        learner.weights.rows[BIAS_ROW].fill(0.3);
        for head in &mut learner.weights.heads {
            scatter(head.hidden.as_flattened_mut(), 0.15, random);
            head.biases.fill(0.2);
            head.output = std::array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
            head.material[..KINDS].copy_from_slice(&[1.0, 2.0, -1.0, -2.0]);
        }
        learner
    }

    pub fn resuming(mut network: Network) -> Self {
        let mut learner = Self::blank();
        learner.weights.pair_with(&mut network, |float, integer, unit| *float = f32::from(*integer) / unit);
        learner
    }

    pub fn rounded(&mut self, variant: Variant) -> Network {
        let mut network = Network::blank(variant);
        self.weights
            .pair_with(&mut network, |float, integer, unit| *integer = (*float * unit).round() as i16);
        network
    }

    /// The mean squared error of the expected share.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let miss = |sample: &Sample| logistic(self.forward(&sample.position).log_odds) - sample.share;
        samples.iter().map(|sample| miss(sample).powi(2)).sum::<f32>() / samples.len() as f32
    }

    /// One step down the cross-entropy of a batch.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        for sample in batch {
            let pass = self.forward(&sample.position);
            let slope = (logistic(pass.log_odds) - sample.share) / batch.len() as f32;
            self.backward(&pass, network::stage(&sample.position), slope);
        }
        self.adam.step(flat(&mut *self.weights), flat(&mut *self.gradient), rate, MOST_WEIGHT);
    }

    #[inline(always)]
    fn forward(&self, position: &Position) -> Pass {
        let kinds = network::kinds(position);
        let (mut rows, mut row_count) = ([BIAS_ROW; 41], 1);
        for (kind, pieces) in kinds.into_iter().enumerate() {
            for square in squares(pieces) {
                rows[row_count] = network::row(position, kind, square.index());
                row_count += 1;
            }
        }
        let mut sums = [0.0; SUMS];
        for &row in &rows[..row_count] {
            add_scaled(&mut sums, &self.weights.rows[row], 1.0);
        }
        let products = Products::of(&sums);
        let head = &self.weights.heads[network::stage(position)];
        let hidden = std::array::from_fn(|unit| {
            (dot(&head.hidden[unit], &products.values) + head.biases[unit]).max(0.0)
        });
        let counts = kinds.map(|pieces| pieces.count_ones() as f32);
        let material: f32 = counts.iter().zip(head.material).map(|(count, weight)| count * weight).sum();
        let log_odds = dot(&hidden, &head.output) + material;
        Pass { rows, row_count, products, hidden, counts, log_odds }
    }

    #[inline(always)]
    fn backward(&mut self, pass: &Pass, stage: usize, slope: f32) {
        let (head, gradient) = (&self.weights.heads[stage], &mut self.gradient.heads[stage]);
        add_scaled(gradient.material.first_chunk_mut().expect("KINDS fit"), &pass.counts, slope);
        add_scaled(&mut gradient.output, &pass.hidden, slope);
        let mut product_slopes = [0.0; PRODUCTS];
        for unit in 0..HIDDEN {
            let slope = if pass.hidden[unit] > 0.0 { slope * head.output[unit] } else { 0.0 };
            gradient.biases[unit] += slope;
            add_scaled(&mut gradient.hidden[unit], &pass.products.values, slope);
            add_scaled(&mut product_slopes, &head.hidden[unit], slope);
        }
        let sum_slopes = pass.products.sum_slopes(&product_slopes);
        for &row in &pass.rows[..pass.row_count] {
            add_scaled(&mut self.gradient.rows[row], &sum_slopes, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use tavl_engine::draughts::{
        Evaluate,
        network::{Evaluator, SCORE_UNIT},
    };
    use tavl_rules::Seed;

    use super::*;
    use crate::draughts::self_play;

    #[test]
    fn learning_lowers_the_error_and_the_integer_network_agrees() {
        let mut random = Random::new(&Seed::from_number(1));
        let mut learner = Learner::untrained(&mut random);
        let samples =
            self_play::play(Variant::Dam, learner.rounded(Variant::Dam).into(), 50, 100, &mut random);
        let before = learner.error(&samples);
        for _ in 0..15 {
            learner.learn(&samples, 0.003);
        }
        assert!(learner.error(&samples) < before / 2.0);

        let network = learner.rounded(Variant::Dam);
        assert!(Learner::resuming(network.clone()).rounded(Variant::Dam).to_bytes() == network.to_bytes());
        let mut evaluator = Evaluator::from(network);
        for Sample { position, .. } in &samples {
            let exact = learner.forward(position).log_odds * SCORE_UNIT as f32;
            assert!((evaluator.evaluate(position) as f32 - exact).abs() < 5.0, "{position}");
        }
    }
}
