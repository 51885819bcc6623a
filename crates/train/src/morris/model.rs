//! The network in floating point, and how it learns.

use tavl_engine::morris::{
    Node, Symmetry,
    features::{Features, INPUTS, LINE_INPUTS, MATERIALS, STAGES},
    network::{FULLY_ON, HIDDEN, LARGEST_OUTPUT},
};
use tavl_rules::{Random, Side, morris::Position};

use super::self_play::Sample;

/// The score at which the odds of winning are e to one.
const SCORE_SCALE: f32 = 100.0;
const BATCH: usize = 2048;
const WEIGHT_DECAY: f32 = 0.005;
/// Keeps the sum of a position's inputs within 16 bits in the engine.
const LARGEST_INPUT: f32 = 8.0;
/// Each of a head's two parts stays within this, so that their sum fits the engine's integers.
const LARGEST_HEAD: f32 = LARGEST_OUTPUT as f32 / SCORE_SCALE / 2.0;

// The rows of a stage. Every head is the common one plus its own, so a rare head starts well.
const FIRST_HEAD: usize = INPUTS;
const COMMON_HEAD: usize = FIRST_HEAD + MATERIALS;
const MATERIAL_SCORES: usize = COMMON_HEAD + 1;
const ROWS: usize = MATERIAL_SCORES + MATERIALS.div_ceil(HIDDEN);

type Row = [f32; HIDDEN];

/// The expected result, from -1 to 1, that a score stands for.
pub fn expectation(score: f32) -> f32 {
    2.0 / (1.0 + (-score / SCORE_SCALE).exp()) - 1.0
}

/// The weights of all stages, with the running means of the Adam optimiser.
#[derive(Clone, Debug)]
pub struct Model {
    weights: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
}

/// What one position does to the network.
struct Pass {
    first_row: usize,
    features: Features,
    inputs: [usize; 18],
    units: Row,
    head: Row,
    score: f32,
}

impl Model {
    /// A network that counts the men, with enough noise to tell its units apart.
    pub fn new(random: &mut Random) -> Self {
        let zeros = vec![[0.0; HIDDEN]; STAGES * ROWS];
        let mut weights = zeros.clone();
        let mut noise = |size: f32| size * (random.below(2001) as f32 / 1000.0 - 1.0);
        for stage in weights.chunks_mut(ROWS) {
            stage[..LINE_INPUTS].as_flattened_mut().fill_with(|| 0.015 + noise(0.08));
            stage[COMMON_HEAD].fill_with(|| noise(0.1));
            for (material, score) in
                stage[MATERIAL_SCORES..].as_flattened_mut()[..MATERIALS].iter_mut().enumerate()
            {
                *score = (material / 7) as f32 - (material % 7) as f32;
            }
        }
        Self { weights, momentum: zeros.clone(), variance: zeros }
    }

    /// The weights as the engine takes them.
    pub fn quantised(&self) -> Vec<i16> {
        let mut numbers = Vec::new();
        for stage in self.weights.chunks(ROWS) {
            numbers.extend(stage[..INPUTS].as_flattened().iter().map(|weight| weight * f32::from(FULLY_ON)));
            let heads =
                stage[FIRST_HEAD..COMMON_HEAD].iter().flat_map(|head| sum(*head, &stage[COMMON_HEAD]));
            let material_scores = stage[MATERIAL_SCORES..].as_flattened()[..MATERIALS].iter().copied();
            numbers.extend(heads.chain(material_scores).map(|weight| weight * SCORE_SCALE));
        }
        numbers.into_iter().map(|number| number.round() as i16).collect()
    }

    /// The root mean square of the difference between the expected results and the samples' values.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let miss = |sample: &Sample| expectation(self.forward(sample.position).score) - sample.value;
        (samples.iter().map(|sample| miss(sample).powi(2)).sum::<f32>() / samples.len() as f32).sqrt()
    }

    /// Learns from `count` random samples, each under a random symmetry, by their cross-entropy.
    pub fn learn(&mut self, samples: &[Sample], count: usize, rate: f32, random: &mut Random) {
        let mut gradient = vec![[0.0; HIDDEN]; self.weights.len()];
        for _ in 0..count.div_ceil(BATCH) {
            let batch: Vec<Sample> = (0..BATCH).filter_map(|_| random.pick(samples).copied()).collect();
            for (sample, symmetry) in batch.into_iter().zip(Symmetry::ALL.into_iter().cycle()) {
                let pass = self.forward(turned(&sample.position, symmetry));
                pass.add_gradient(expectation(pass.score) - sample.value, &mut gradient);
            }
            self.step(&mut gradient, rate);
        }
    }

    fn forward(&self, position: Position) -> Pass {
        let features = Features::of(&Node::new(position));
        let (first_row, inputs) = (features.stage * ROWS, features.inputs());
        let rows = &self.weights[first_row..][..ROWS];
        let sums = inputs.iter().fold([0.0; HIDDEN], |sums, &input| sum(sums, &rows[input]));
        let units = sums.map(|sum| sum.clamp(0.0, 1.0));
        let head = sum(rows[FIRST_HEAD + features.head], &rows[COMMON_HEAD]);
        let output: f32 = units.iter().zip(&head).map(|(unit, weight)| unit * unit * weight).sum();
        let score = SCORE_SCALE * (output + rows[MATERIAL_SCORES..].as_flattened()[features.material]);
        Pass { first_row, features, inputs, units, head, score }
    }

    /// One step of Adam, which leaves `gradient` zero.
    fn step(&mut self, gradient: &mut [Row], rate: f32) {
        for (row, gradient) in gradient.iter_mut().enumerate() {
            let limit = if (FIRST_HEAD..MATERIAL_SCORES).contains(&(row % ROWS)) {
                LARGEST_HEAD
            } else {
                LARGEST_INPUT
            };
            let (weights, momentum, variance) =
                (&mut self.weights[row], &mut self.momentum[row], &mut self.variance[row]);
            for unit in 0..HIDDEN {
                // The tiny term keeps idle rows out of the slow subnormal range.
                let slope = std::mem::take(&mut gradient[unit]) + 1e-12;
                momentum[unit] += 0.1 * (slope - momentum[unit]);
                variance[unit] += 0.005 * (slope * slope - variance[unit]);
                let change = rate * momentum[unit] / (variance[unit].sqrt() + 0.02);
                weights[unit] = (weights[unit] * (1.0 - rate * WEIGHT_DECAY) - change).clamp(-limit, limit);
            }
        }
    }
}

impl Pass {
    fn add_gradient(&self, miss: f32, gradient: &mut [Row]) {
        let rows = &mut gradient[self.first_row..][..ROWS];
        let by_head = self.units.map(|unit| miss * unit * unit);
        let by_input: Row = std::array::from_fn(|unit| {
            let on = self.units[unit];
            2.0 * miss * self.head[unit] * if on < 1.0 { on } else { 0.0 }
        });
        for head in [FIRST_HEAD + self.features.head, COMMON_HEAD] {
            rows[head] = sum(rows[head], &by_head);
        }
        for input in self.inputs {
            rows[input] = sum(rows[input], &by_input);
        }
        rows[MATERIAL_SCORES..].as_flattened_mut()[self.features.material] += miss;
    }
}

#[inline(always)]
fn sum(mut row: Row, other: &Row) -> Row {
    row.iter_mut().zip(other).for_each(|(sum, other)| *sum += other);
    row
}

fn turned(position: &Position, symmetry: Symmetry) -> Position {
    let men = Side::BOTH.map(|side| symmetry.apply(position.men(side)));
    Position::new_unchecked(
        position.variant(),
        men,
        Side::BOTH.map(|side| position.in_hand(side)),
        position.turn(),
    )
}

#[cfg(test)]
mod tests {
    use tavl_engine::morris::Network;
    use tavl_rules::{
        Game, Seed,
        morris::{Morris, Variant},
    };

    use super::*;
    use crate::duel::random_opening;

    #[test]
    fn the_model_learns_and_the_engine_computes_the_same() {
        let mut random = Random::new(&Seed::from_number(1));
        let start = Morris::new(Variant::Box, Default::default());
        // The middles of the sides are a notion that the count of men cannot express.
        let samples: Vec<Sample> = (0..150)
            .map(|plies| *random_opening(&start, plies, &mut random).position())
            .map(|position| Sample {
                position,
                value: (position.own() & 0xaa_aaaa).count_ones() as f32 / 6.0 - 0.5,
            })
            .collect();
        let mut model = Model::new(&mut random);
        let before = model.error(&samples);
        model.learn(&samples, 12 * BATCH, 0.01, &mut random);
        assert!(model.error(&samples) < 0.7 * before, "{before} to {}", model.error(&samples));

        let network = Network::new(&model.quantised()).unwrap();
        for Sample { position, .. } in samples {
            let difference = model.forward(position).score - network.evaluate(&Node::new(position)) as f32;
            assert!(difference.abs() < 5.0, "{position}: {difference}");
        }
    }
}
