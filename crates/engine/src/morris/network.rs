//! The learned evaluation: one hidden layer, in integers so that every device agrees.

use wide::{i16x8, i32x4};

use super::{
    Node,
    features::{
        Features, HALF_SQUARE_STATES, INPUTS, LINE_INPUTS, MATERIALS, SITUATIONS, SPOKE_PAIR_STATES, STAGES,
        half_square_inputs, spoke_pair_inputs,
    },
};
use crate::{Score, score::PROVEN};

/// The units of the hidden layer.
pub const HIDDEN: usize = 64;
/// The sum at which a unit is fully on. A unit gives the square of its share of this.
pub const FULLY_ON: i16 = 128;
/// The largest output weight, whose product with [`FULLY_ON`] must fit in 16 bits.
pub const LARGEST_OUTPUT: i16 = 255;

/// The numbers in one stage's weights: the inputs' rows, the heads' rows, and a score for each material.
pub const STAGE_WEIGHTS: usize = (INPUTS + MATERIALS) * HIDDEN + MATERIALS;

const LANES: usize = 8;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row([i16x8; HIDDEN / LANES]);

impl Row {
    fn new(weights: &[i16; HIDDEN]) -> Self {
        Self(std::array::from_fn(|part| i16x8::from_array(weights.as_chunks().0[part])))
    }

    #[inline(always)]
    fn plus(mut self, other: &Row) -> Self {
        for (sum, other) in self.0.iter_mut().zip(other.0) {
            *sum += other;
        }
        self
    }
}

const FIRST_SPOKE_ROW: usize = 6 * HALF_SQUARE_STATES;
const FIRST_MATERIAL_ROW: usize = FIRST_SPOKE_ROW + 2 * SPOKE_PAIR_STATES;
const FIRST_SITUATION_ROW: usize = FIRST_MATERIAL_ROW + MATERIALS;
const FIRST_HEAD_ROW: usize = FIRST_SITUATION_ROW + SITUATIONS;
const ROWS: usize = FIRST_HEAD_ROW + MATERIALS;

/// One stage, with its lines summed in pairs beforehand to halve the work of an evaluation.
#[derive(Clone, Debug)]
struct Stage {
    rows: Box<[Row; ROWS]>,
    material_scores: [i16; MATERIALS],
}

impl Stage {
    fn new(weights: &[i16; STAGE_WEIGHTS]) -> Option<Self> {
        let (rows, material_scores) = weights.split_last_chunk()?;
        let rows: Vec<Row> = rows.as_chunks().0.iter().map(Row::new).collect();
        let halves =
            (0..6).flat_map(|half| (0..HALF_SQUARE_STATES).map(move |state| half_square_inputs(half, state)));
        let pairs =
            (0..2).flat_map(|pair| (0..SPOKE_PAIR_STATES).map(move |state| spoke_pair_inputs(pair, state)));
        let summed = halves.chain(pairs).map(|[first, second]| rows[first].plus(&rows[second]));
        let rows: Box<[Row]> = summed.chain(rows[LINE_INPUTS..].iter().copied()).collect();
        Some(Self { rows: rows.try_into().ok()?, material_scores: *material_scores })
    }
}

/// The evaluation of one rule set.
#[derive(Clone, Debug)]
pub struct Network([Stage; STAGES]);

impl Network {
    /// The network with these weights, if there are [`STAGE_WEIGHTS`] for each stage.
    pub fn new(weights: &[i16]) -> Option<Self> {
        let (stages, []) = weights.as_chunks() else { return None };
        stages.iter().map(Stage::new).collect::<Option<Vec<_>>>()?.try_into().ok().map(Self)
    }

    /// The worth of a position to the side to move.
    #[inline]
    pub fn evaluate(&self, node: &Node) -> Score {
        let features = Features::of(node);
        let Stage { rows, material_scores } = &self.0[features.stage];
        let mut sums = rows[FIRST_MATERIAL_ROW + features.material]
            .plus(&rows[FIRST_SITUATION_ROW + features.situation]);
        for (half, state) in features.half_squares.into_iter().enumerate() {
            sums = sums.plus(&rows[half * HALF_SQUARE_STATES + state]);
        }
        for (pair, state) in features.spoke_pairs.into_iter().enumerate() {
            sums = sums.plus(&rows[FIRST_SPOKE_ROW + pair * SPOKE_PAIR_STATES + state]);
        }
        let mut total = i32x4::ZERO;
        for (sum, weight) in sums.0.into_iter().zip(rows[FIRST_HEAD_ROW + features.head].0) {
            let on = sum.max(i16x8::ZERO).min(i16x8::splat(FULLY_ON));
            total += (on * weight).dot(on);
        }
        let score = total.reduce_add() / Score::from(FULLY_ON).pow(2)
            + Score::from(material_scores[features.material]);
        score.clamp(-PROVEN / 2, PROVEN / 2)
    }
}
