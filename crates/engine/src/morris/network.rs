//! The learned evaluation: [`Layers`] over the [`Features`] of a position.

use super::{
    Node, Value,
    features::{Features, HEADS, ROWS},
};
use crate::{
    Score,
    kernel::{self, Row, SUMS},
    layers::{Head, HiddenSums, Layers},
};

/// The score for log-odds of 1.
pub const SCORE_UNIT: Score = 100;
/// How many times wider it is than the kernel.
pub const BANKS: usize = 3;
/// The share of the points, in which a near win counts for more than a far one; then the chances of a win and of a loss.
pub const OUTPUTS: usize = 3;
/// The weights of the rows and the hidden layers are multiples of this. Many coarse weights know more than a few fine ones.
pub const GRAIN: i16 = 16;

/// The chances that the side to move wins and loses with perfect play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// From 0 to 1.
    pub win: f32,
    /// From 0 to 1.
    pub loss: f32,
}

impl Outlook {
    /// The result to expect, from -1 to 1.
    pub fn value(self) -> f32 {
        self.win - self.loss
    }
}

/// The weights of one input, in grains.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct CoarseRow(pub(super) [[i8; SUMS]; BANKS]);

/// The evaluation of one rule set.
#[derive(Clone, Debug)]
pub struct Network {
    pub(super) rows: Vec<CoarseRow>,
    pub(super) heads: Vec<Head<BANKS, OUTPUTS>>,
}

impl From<Layers<BANKS, OUTPUTS>> for Network {
    /// Rounds the weights to the [`GRAIN`].
    fn from(Layers { rows, mut heads }: Layers<BANKS, OUTPUTS>) -> Self {
        let grains = |weight: i16| (f32::from(weight) / f32::from(GRAIN)).round_ties_even() as i8;
        for weight in heads.iter_mut().flat_map(Head::hidden_weights) {
            *weight = GRAIN * i16::from(grains(*weight));
        }
        let row = |input: usize| CoarseRow(rows.each_ref().map(|bank| bank[input].0.map(grains)));
        Self { rows: (0..ROWS).map(row).collect(), heads }
    }
}

impl Network {
    /// A network of zeros.
    pub fn blank() -> Self {
        Self { rows: vec![CoarseRow([[0; _]; _]); ROWS], heads: Layers::blank(0, HEADS).heads }
    }

    /// Its weights, to learn on from.
    pub fn layers(&self) -> Layers<BANKS, OUTPUTS> {
        let bank = |bank: usize| self.rows.iter().map(|row| widened(&row.0[bank])).collect();
        Layers { rows: std::array::from_fn(bank), heads: self.heads.clone() }
    }

    /// The worth of a position to the side to move.
    #[inline]
    pub fn evaluate(&self, node: &Node) -> Score {
        self.scores(node)[0]
    }

    /// The same, from -1 to 1.
    pub fn expectation(&self, node: &Node) -> f32 {
        2.0 * chance(self.evaluate(node)) - 1.0
    }

    /// What it takes perfect play to lead to.
    #[inline]
    pub fn outlook(&self, node: &Node) -> Outlook {
        let [_, win, loss] = self.scores(node);
        Outlook { win: chance(win), loss: chance(loss) }
    }

    /// The likeliest value. It is found by integers alone, so the book can rely on it on every device.
    pub(super) fn guess(&self, node: &Node) -> Value {
        match self.scores(node) {
            [_, win, loss] if win.max(loss) <= 0 => Value::Draw,
            [_, win, loss] if win > loss => Value::Win,
            _ => Value::Loss,
        }
    }

    #[inline]
    fn scores(&self, node: &Node) -> [Score; OUTPUTS] {
        #[cfg(target_arch = "x86_64")]
        if kernel::has_avx2() {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.scores_avx2(node) };
        }
        self.scores_with(node, kernel::hidden_sums)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn scores_avx2(&self, node: &Node) -> [Score; OUTPUTS] {
        self.scores_with(node, |products, hidden| kernel::hidden_sums_avx2(products, hidden))
    }

    /// A move can turn the board to another image, so no sums are kept from one position to the next.
    #[inline(always)]
    fn scores_with(&self, node: &Node, hidden_sums: impl HiddenSums) -> [Score; OUTPUTS] {
        let (features, mut sums) = (Features::of(node), [Row([0; SUMS]); BANKS]);
        let rows = features.rows.map(|row| &self.rows[usize::from(row)].0);
        for (bank, sums) in sums.iter_mut().enumerate() {
            let mut grains = [0_i8; SUMS];
            for row in rows {
                grains
                    .iter_mut()
                    .zip(&row[bank])
                    .for_each(|(sum, &weight)| *sum = sum.saturating_add(weight));
            }
            *sums = widened(&grains);
        }
        self.heads[features.head].scores(&sums, features.counts, SCORE_UNIT, hidden_sums)
    }
}

#[inline(always)]
fn widened(grains: &[i8; SUMS]) -> Row {
    let mut row = Row([0; SUMS]);
    row.0.iter_mut().zip(grains).for_each(|(weight, &grains)| *weight = GRAIN * i16::from(grains));
    row
}

#[inline]
fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT as f32).exp())
}
