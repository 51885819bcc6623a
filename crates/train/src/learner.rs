//! The [`Layers`] of draughts and morris in floating point, and gradient descent on them.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use tavl_engine::{
    dense::{add_scaled, rectified},
    kernel::{PRODUCTS, SUMS, hidden_weight},
    layers::{COUNTS, HEAD_UNIT, HIDDEN, Layers, ROW_UNIT},
    score::logistic,
};
use tavl_rules::Random;

use crate::descent::{FloatRow, Products, Trained, dot, flat, scatter, through_rectifier};

/// Forty inputs at this weight still fit the integer sums.
const MOST_WEIGHT: f32 = 3.0;
/// The positions that go through one bank before the next, so that its rows stay in the processor's cache.
const RUN: usize = 512;

/// A position as a network sees it.
#[derive(Clone, Debug)]
pub struct Inputs {
    pub rows: ArrayVec<u16, 41>,
    pub head: usize,
    pub counts: [u32; COUNTS],
}

/// A position to learn from.
pub trait Lesson<const OUTPUTS: usize = 1> {
    fn inputs(&self) -> Inputs;

    /// What each output should be the log-odds of, such as the share of the points that the mover can expect.
    fn shares(&self) -> [f32; OUTPUTS];

    /// How many positions it stands for.
    fn weight(&self) -> f32 {
        1.0
    }
}

/// The choices in fitting a game's network.
#[derive(Clone, Copy, Debug)]
pub struct Recipe<const OUTPUTS: usize> {
    /// How far apart the rows' weights start.
    pub spread: f32,
    pub decay: f32,
    /// How many times faster the heads learn than the rows.
    pub head_rate: f32,
    /// What each output's error counts for.
    pub emphasis: [f32; OUTPUTS],
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Head<const BANKS: usize, const OUTPUTS: usize> {
    hidden: [[[f32; PRODUCTS]; HIDDEN]; BANKS],
    biases: [f32; HIDDEN],
    outputs: [[f32; HIDDEN]; OUTPUTS],
    /// Only the first [`COUNTS`] of each are used. The rest keep the next head aligned.
    counts: [[f32; HIDDEN]; OUTPUTS],
}

// SAFETY: the struct is `repr(C)` and holds nothing but floats, 64 bytes at a time, so it has no padding.
unsafe impl<const BANKS: usize, const OUTPUTS: usize> Zeroable for Head<BANKS, OUTPUTS> {}
// SAFETY: as above, and every bit pattern is a float.
unsafe impl<const BANKS: usize, const OUTPUTS: usize> Pod for Head<BANKS, OUTPUTS> {}

impl<const BANKS: usize, const OUTPUTS: usize> Head<BANKS, OUTPUTS> {
    /// The hidden units, and the log-odds of each output.
    #[inline(always)]
    fn forward(
        &self,
        products: [&Products; BANKS],
        counts: [u32; COUNTS],
    ) -> ([f32; HIDDEN], [f32; OUTPUTS]) {
        let mut hidden = self.biases;
        for (weights, products) in self.hidden.iter().zip(products) {
            for (sum, weights) in hidden.iter_mut().zip(weights) {
                *sum += weighted(weights, products);
            }
        }
        let hidden = rectified(hidden);
        let log_odds = std::array::from_fn(|output| {
            let counted =
                counts.iter().zip(self.counts[output]).map(|(&count, weight)| count as f32 * weight);
            dot(&hidden, &self.outputs[output]) + counted.sum::<f32>()
        });
        (hidden, log_odds)
    }
}

/// If this is inlined, the compiler works on several units at once, at a third of the speed.
#[inline(never)]
fn weighted(weights: &[f32; PRODUCTS], products: &Products) -> f32 {
    dot(weights, &products.values)
}

/// A network being fitted by AdamW.
#[derive(Clone)]
pub struct Learner<const BANKS: usize = 1, const OUTPUTS: usize = 1> {
    recipe: Recipe<OUTPUTS>,
    rows: [Trained<FloatRow>; BANKS],
    heads: Trained<Head<BANKS, OUTPUTS>>,
}

impl<const BANKS: usize, const OUTPUTS: usize> Learner<BANKS, OUTPUTS> {
    fn blank(recipe: Recipe<OUTPUTS>, [rows, heads]: [usize; 2]) -> Self {
        let rows = std::array::from_fn(|_| Trained::zeros(rows).with_decay(recipe.decay));
        Self { recipe, rows, heads: Trained::zeros(heads).with_decay(recipe.decay) }
    }

    /// A network with this number of rows and of heads, which knows only what the counts are `worth`.
    /// A position has about `active` inputs.
    pub fn untrained(
        recipe: Recipe<OUTPUTS>,
        size: [usize; 2],
        active: u8,
        worth: [[f32; COUNTS]; OUTPUTS],
        random: &mut Random,
    ) -> Self {
        let mut learner = Self::blank(recipe, size);
        for rows in &mut learner.rows {
            let weights = bytemuck::cast_slice_mut(&mut rows.weights);
            scatter(weights, recipe.spread, random);
            weights.iter_mut().for_each(|weight| *weight += 0.3 / f32::from(active));
        }
        for head in &mut learner.heads.weights {
            scatter(flat(&mut head.hidden), 0.15, random);
            head.biases.fill(0.2);
            for (output, worth) in worth.iter().enumerate() {
                head.outputs[output] = std::array::from_fn(|unit| worth[0].signum() * [0.3, -0.3][unit % 2]);
                head.counts[output][..COUNTS].copy_from_slice(worth);
            }
        }
        learner
    }

    pub fn resuming(recipe: Recipe<OUTPUTS>, mut layers: Layers<BANKS, OUTPUTS>) -> Self {
        let mut learner = Self::blank(recipe, [layers.rows[0].len(), layers.heads.len()]);
        learner.pair_with(&mut layers, |float, integer, unit| *float = f32::from(*integer) / unit);
        learner
    }

    pub fn rounded(&mut self) -> Layers<BANKS, OUTPUTS> {
        let mut layers = Layers::blank(self.rows[0].weights.len(), self.heads.weights.len());
        self.pair_with(&mut layers, |float, integer, unit| *integer = (*float * unit).round() as i16);
        layers
    }

    /// Visits each weight with its twin in an integer network, and the integer that stands for 1.
    fn pair_with(
        &mut self,
        layers: &mut Layers<BANKS, OUTPUTS>,
        mut visit: impl FnMut(&mut f32, &mut i16, f32),
    ) {
        let rows = self.rows.iter_mut().flat_map(|rows| &mut rows.weights);
        for (float, integer) in rows.zip(layers.rows.iter_mut().flatten()) {
            float.0.iter_mut().zip(&mut integer.0).for_each(|(a, b)| visit(a, b, ROW_UNIT.into()));
        }
        for (float, integer) in self.heads.weights.iter_mut().zip(&mut layers.heads) {
            let mut visit = |a: &mut f32, b: &mut i16| visit(a, b, HEAD_UNIT.into());
            for (float, integer) in float.hidden.iter_mut().zip(&mut integer.hidden) {
                for (unit, weights) in float.iter_mut().enumerate() {
                    for (product, weight) in weights.iter_mut().enumerate() {
                        visit(weight, hidden_weight(integer, product, unit));
                    }
                }
            }
            let counts = float.counts.iter_mut().flat_map(|counts| &mut counts[..COUNTS]);
            let floats = float.biases.iter_mut().chain(float.outputs.as_flattened_mut()).chain(counts);
            let integers = integer.biases.iter_mut().chain(integer.outputs.as_flattened_mut());
            floats.zip(integers.chain(integer.counts.as_flattened_mut())).for_each(|(a, b)| visit(a, b));
        }
    }

    pub fn log_odds(&self, lesson: &impl Lesson<OUTPUTS>) -> [f32; OUTPUTS] {
        let Inputs { rows, head, counts } = lesson.inputs();
        let products = self.rows.each_ref().map(|bank| Products::of(&FloatRow::sum(&bank.weights, &rows)));
        self.heads.weights[head].forward(products.each_ref(), counts).1
    }

    /// The mean squared error of the shares.
    pub fn error<L: Lesson<OUTPUTS>>(&self, lessons: &[L]) -> f32 {
        let miss = |lesson: &L| {
            let pairs = self.log_odds(lesson).into_iter().zip(lesson.shares());
            pairs.map(|(log_odds, share)| (logistic(log_odds) - share).powi(2)).sum::<f32>() * lesson.weight()
        };
        lessons.iter().map(miss).sum::<f32>() / lessons.iter().map(L::weight).sum::<f32>() / OUTPUTS as f32
    }

    /// One step down the cross-entropy of a batch.
    pub fn learn(&mut self, batch: &[impl Lesson<OUTPUTS>], rate: f32) {
        self.learn_coarsely(batch, rate, None);
    }

    /// With a `grain`, the batch is judged as if the rows were rounded to multiples of it, so they learn to bear that.
    pub fn learn_coarsely(&mut self, batch: &[impl Lesson<OUTPUTS>], rate: f32, grain: Option<f32>) {
        let rounded = grain.map(|grain| {
            let round =
                |row: &FloatRow| FloatRow(row.0.map(|weight| (weight / grain).round_ties_even() * grain));
            self.rows.each_ref().map(|bank| Vec::from_iter(bank.weights.iter().map(round)))
        });
        let mut passes: [Vec<Pass>; BANKS] = std::array::from_fn(|_| Vec::with_capacity(RUN));
        for lessons in batch.chunks(RUN) {
            let inputs: Vec<Inputs> = lessons.iter().map(Lesson::inputs).collect();
            for (bank, passes) in passes.iter_mut().enumerate() {
                let rows = rounded.as_ref().map_or(&self.rows[bank].weights, |rounded| &rounded[bank]);
                passes.clear();
                passes.extend(inputs.iter().map(|inputs| Pass {
                    products: Products::of(&FloatRow::sum(rows, &inputs.rows)),
                    slopes: [0.0; PRODUCTS],
                }));
            }
            for (place, (lesson, inputs)) in lessons.iter().zip(&inputs).enumerate() {
                let passes = passes.each_mut().map(|passes| &mut passes[place]);
                self.through_head(inputs, passes, lesson.shares(), lesson.weight() / batch.len() as f32);
            }
            for (bank, passes) in self.rows.iter_mut().zip(&passes) {
                for (inputs, pass) in inputs.iter().zip(passes) {
                    let slopes: [f32; SUMS] = pass.products.sum_slopes(&pass.slopes);
                    for &row in &inputs.rows {
                        add_scaled(&mut bank.gradient[usize::from(row)].0, &slopes, 1.0);
                    }
                }
            }
        }
        self.rows.iter_mut().for_each(|bank| bank.step(rate, MOST_WEIGHT));
        self.heads.step(rate * self.recipe.head_rate, MOST_WEIGHT);
    }

    /// Adds to a head's gradient, and gives the products their slopes.
    #[inline(always)]
    fn through_head(
        &mut self,
        inputs: &Inputs,
        passes: [&mut Pass; BANKS],
        shares: [f32; OUTPUTS],
        weight: f32,
    ) {
        let (head, gradient) = (&self.heads.weights[inputs.head], &mut self.heads.gradient[inputs.head]);
        let (hidden, log_odds) = head.forward(passes.each_ref().map(|pass| &pass.products), inputs.counts);
        let (counts, mut slopes) = (inputs.counts.map(|count| count as f32), [0.0; HIDDEN]);
        for output in 0..OUTPUTS {
            let slope = weight * self.recipe.emphasis[output] * (logistic(log_odds[output]) - shares[output]);
            add_scaled(gradient.counts[output].first_chunk_mut().expect("the counts fit"), &counts, slope);
            add_scaled(&mut gradient.outputs[output], &hidden, slope);
            add_scaled(&mut slopes, &head.outputs[output], slope);
        }
        add_scaled(&mut gradient.biases, &through_rectifier(&hidden, &slopes), 1.0);
        let active: ArrayVec<usize, HIDDEN> = (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0).collect();
        for (bank, pass) in passes.into_iter().enumerate() {
            let (values, mut product_slopes) = (pass.products.values, [0.0; PRODUCTS]);
            for &unit in &active {
                add_scaled(&mut gradient.hidden[bank][unit], &values, slopes[unit]);
                add_scaled(&mut product_slopes, &head.hidden[bank][unit], slopes[unit]);
            }
            pass.slopes = product_slopes;
        }
    }

    /// Moves the weights a `share` of the way to another's.
    pub fn approach(&mut self, other: &Self, share: f32) {
        self.rows.iter_mut().zip(&other.rows).for_each(|(own, other)| own.approach(other, share));
        self.heads.approach(&other.heads, share);
    }
}

/// One bank's products for one position, and their slopes.
#[repr(align(64))]
struct Pass {
    products: Products,
    slopes: [f32; PRODUCTS],
}
