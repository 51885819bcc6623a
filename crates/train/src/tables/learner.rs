//! One network of tables in floating point, and gradient descent on it.
//!
//! What is learned for a level is its difference from the level before. A rare level, such as seven
//! men on a point, then starts from what is known of six.

use bytemuck::Zeroable;
use tavl_engine::{
    dense::{Dense, add_scaled},
    kernel::{PRODUCTS, hidden_weight},
    tables::{
        Chances, MONEY,
        inputs::{EVEN_RACE, FIRST_ROWS, Inputs, Kind, LEAD_SLOT, TOPS},
        network::{HEAD_UNIT, HIDDEN, Head, HeadPass, Network, ROW_UNIT},
    },
};
use tavl_rules::Random;

use super::self_play::Sample;
use crate::descent::{
    FloatRow, Products, Trained, add_gradient, dot, flat, scatter, through_rectifier, transposed,
};

const MOST_WEIGHT: f32 = 4.0;

struct Block {
    differences: Trained<FloatRow>,
    /// The running sums of the differences: what the engine has.
    rows: Vec<FloatRow>,
    hidden: Trained<[f32; PRODUCTS]>,
}

/// A network being fitted.
pub struct Learner {
    kind: Kind,
    blocks: Vec<Block>,
    head: Trained<Head>,
    /// For each row: the one that it builds on, if any, and the scale of its difference. A row
    /// comes after the one that it builds on.
    links: Vec<(usize, Option<usize>, f32)>,
}

/// The values inside the network for one position.
struct Pass {
    rows: Vec<u16>,
    products: Vec<Products>,
}

impl Learner {
    fn blank(kind: Kind) -> Self {
        let block = || Block {
            differences: Trained::zeros(kind.rows()),
            rows: vec![FloatRow::zeroed(); kind.rows()],
            hidden: Trained::zeros(HIDDEN),
        };
        let blocks = std::iter::repeat_with(block).take(kind.blocks()).collect();
        Self { kind, blocks, head: Trained::zeros(1), links: links(kind) }
    }

    pub fn untrained(kind: Kind, random: &mut Random) -> Self {
        let mut learner = Self::blank(kind);
        for block in &mut learner.blocks {
            scatter(bytemuck::cast_slice_mut(&mut block.differences.weights), 0.03, random);
            block.differences.weights[0].0.fill(0.35);
            scatter(block.hidden.weights.as_flattened_mut(), 0.15, random);
        }
        let head = &mut learner.head.weights[0];
        scatter(flat(head), 0.15, random);
        head.biases.fill(0.2);
        learner.add_up_rows();
        learner
    }

    pub fn resuming(kind: Kind, mut network: Network) -> Self {
        let mut learner = Self::blank(kind);
        learner.pair_with(&mut network, |float, integer, unit| *float = f32::from(*integer) / unit);
        learner.head.weights[0] = *network.head;
        for Block { differences, rows, .. } in &mut learner.blocks {
            for &(row, base, scale) in &learner.links {
                let base = base.map_or(FloatRow::zeroed(), |base| rows[base]);
                differences.weights[row].0 =
                    std::array::from_fn(|lane| (rows[row].0[lane] - base.0[lane]) / scale);
            }
        }
        learner
    }

    pub fn rounded(&mut self) -> Network {
        let mut network = Network::blank(self.kind);
        self.pair_with(&mut network, |float, integer, unit| *integer = (*float * unit).round() as i16);
        *network.head = self.head.weights[0];
        network
    }

    /// Visits each weight of the blocks with its twin in an integer network, and the integer for 1.
    fn pair_with(&mut self, network: &mut Network, mut visit: impl FnMut(&mut f32, &mut i16, f32)) {
        for (floats, integers) in self.blocks.iter_mut().zip(&mut network.blocks) {
            for (float, integer) in floats.rows.iter_mut().zip(&mut integers.rows) {
                float.0.iter_mut().zip(&mut integer.0).for_each(|(a, b)| visit(a, b, ROW_UNIT.into()));
            }
            for (unit, weights) in floats.hidden.weights.iter_mut().enumerate() {
                for (product, weight) in weights.iter_mut().enumerate() {
                    visit(weight, hidden_weight(&mut integers.hidden, product, unit), HEAD_UNIT.into());
                }
            }
        }
    }

    /// The root mean square of the error in equity.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let mut pass = Pass { rows: Vec::new(), products: Vec::new() };
        let miss = |sample: &Sample| {
            let shares = self.forward(&Inputs::of(&sample.board), &mut pass).shares;
            Chances(std::array::from_fn(|ending| shares[ending] - sample.chances.0[ending]))
                .equity(&MONEY)
                .powi(2)
        };
        (samples.iter().map(miss).sum::<f32>() / samples.len().max(1) as f32).sqrt()
    }

    /// One step down the cross-entropy of a batch.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        let head = &self.head.weights[0];
        let backwards = (transposed(&head.output), transposed(&head.middle));
        let mut pass = Pass { rows: Vec::new(), products: Vec::new() };
        for sample in batch {
            let head = self.forward(&Inputs::of(&sample.board), &mut pass);
            let target = |ending| sample.chances.0.get(ending).unwrap_or(&0.0);
            let slopes =
                std::array::from_fn(|ending| (head.shares[ending] - target(ending)) / batch.len() as f32);
            let slopes = self.backward_in_head(&head, &slopes, &backwards);
            self.backward_in_blocks(&pass, &slopes);
        }
        for Block { differences, hidden, .. } in &mut self.blocks {
            for &(row, base, scale) in self.links.iter().rev() {
                let slopes = differences.gradient[row].0;
                if let Some(base) = base {
                    add_scaled(&mut differences.gradient[base].0, &slopes, 1.0);
                }
                differences.gradient[row].0 = std::array::from_fn(|lane| slopes[lane] * scale);
            }
            differences.step(rate, MOST_WEIGHT);
            hidden.step(rate, MOST_WEIGHT);
        }
        self.head.step(rate, MOST_WEIGHT);
        self.add_up_rows();
    }

    fn add_up_rows(&mut self) {
        for Block { differences, rows, .. } in &mut self.blocks {
            for &(row, base, scale) in &self.links {
                rows[row] = base.map_or(FloatRow::zeroed(), |base| rows[base]);
                add_scaled(&mut rows[row].0, &differences.weights[row].0, scale);
            }
        }
    }

    #[inline(always)]
    fn forward(&self, inputs: &Inputs, pass: &mut Pass) -> HeadPass {
        pass.rows.clear();
        pass.rows.extend((0..self.kind.slots()).filter_map(|slot| inputs.row(slot)));
        pass.products.clear();
        let mut hidden = [0.0; HIDDEN];
        for block in &self.blocks {
            let products = Products::of(&FloatRow::sum(&block.rows, &pass.rows));
            for (sum, weights) in hidden.iter_mut().zip(&block.hidden.weights) {
                *sum += dot(weights, &products.values);
            }
            pass.products.push(products);
        }
        self.head.weights[0].pass(hidden, inputs.possible)
    }

    /// Gives the slopes of the first hidden sums.
    #[inline(always)]
    fn backward_in_head(
        &mut self,
        pass: &HeadPass,
        slopes: &[f32; 8],
        (from_output, from_middle): &(Dense<8, HIDDEN>, Dense<HIDDEN, HIDDEN>),
    ) -> [f32; HIDDEN] {
        let gradient = &mut self.head.gradient[0];
        add_gradient(&mut gradient.output, &pass.both, slopes);
        let mut slopes = from_output.apply(slopes);
        let second = through_rectifier(&pass.second, &slopes);
        add_gradient(&mut gradient.middle, &pass.first, &second);
        add_scaled(&mut slopes, &from_middle.apply(&second), 1.0);
        let first = through_rectifier(&pass.first, &slopes);
        add_scaled(&mut gradient.biases, &first, 1.0);
        first
    }

    #[inline(always)]
    fn backward_in_blocks(&mut self, pass: &Pass, slopes: &[f32; HIDDEN]) {
        for (Block { differences, hidden, .. }, products) in self.blocks.iter_mut().zip(&pass.products) {
            let mut product_slopes = [0.0; PRODUCTS];
            for (unit, &slope) in slopes.iter().enumerate().filter(|(_, slope)| **slope != 0.0) {
                add_scaled(&mut hidden.gradient[unit], &products.values, slope);
                add_scaled(&mut product_slopes, &hidden.weights[unit], slope);
            }
            let sum_slopes = products.sum_slopes(&product_slopes);
            pass.rows
                .iter()
                .for_each(|&row| add_scaled(&mut differences.gradient[usize::from(row)].0, &sum_slopes, 1.0));
        }
    }
}

/// The pip lead is built outwards from an even race, and every other slot upwards from level 0.
fn links(kind: Kind) -> Vec<(usize, Option<usize>, f32)> {
    let mut links = Vec::new();
    for slot in 0..kind.slots() {
        let (first, levels) = (usize::from(FIRST_ROWS[slot]), usize::from(TOPS[slot]));
        let root = first + if slot == LEAD_SLOT { usize::from(EVEN_RACE) - 1 } else { 0 };
        // Where many differences add up, each must move slowly.
        let scale = if levels > 10 { 0.25 } else { 1.0 };
        links.push((root, None, scale));
        links.extend((root + 1..first + levels).map(|row| (row, Some(row - 1), scale)));
        links.extend((first..root).rev().map(|row| (row, Some(row + 1), scale)));
    }
    links
}

#[cfg(test)]
mod tests {
    use tavl_engine::{
        Engine,
        tables::{Evaluator, TablesEngine, network::Networks},
    };
    use tavl_rules::{Seed, tables::Variant};

    use super::*;
    use crate::tables::self_play::{self, Target};

    #[test]
    fn learning_lowers_the_error_and_the_integer_network_agrees() {
        let mut random = Random::new(&Seed::from_number(1));
        let mut learners = Kind::BOTH.map(|kind| Learner::untrained(kind, &mut random));
        let rounded = |learners: &mut [Learner; 2]| Networks(learners.each_mut().map(Learner::rounded));
        let mut trained =
            Networks::from_bytes(TablesEngine::bundled_weights(Variant::Backgammon)).unwrap().into();
        let [samples, _] = self_play::play(&mut trained, Target::Sampled, 60, &mut random);
        let samples = &samples[..];
        let before = learners[0].error(samples);
        (0..12).for_each(|_| learners[0].learn(samples, 0.002));
        assert!(learners[0].error(samples) < 0.7 * before, "from {before} to {}", learners[0].error(samples));

        let networks = Networks::from_bytes(&rounded(&mut learners).to_bytes()).unwrap();
        let resumed = Learner::resuming(Kind::Contact, networks.0[0].clone());
        let mut evaluator = Evaluator::from(networks);
        let judged = |&Sample { board, .. }| Sample { board, chances: evaluator.chances(&board) };
        let by_integers: Vec<Sample> = samples.iter().map(judged).collect();
        assert!(learners[0].error(&by_integers) < 0.01 && resumed.error(&by_integers) < 0.01);
    }
}
