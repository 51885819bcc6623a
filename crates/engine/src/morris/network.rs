//! The learned evaluation: [`Layers`] over the [`Features`] of a position.

use super::{
    Node,
    features::{Features, HEADS, ROWS},
};
use crate::{
    Score,
    kernel::{self, Row, SUMS},
    layers::{HiddenSums, Layers},
};

/// The score for log-odds of 1.
pub const SCORE_UNIT: Score = 100;

/// The evaluation of one rule set.
#[derive(Clone, Debug)]
pub struct Network(pub Layers);

impl Network {
    /// A network of zeros.
    pub fn blank() -> Self {
        Self(Layers::blank(ROWS, HEADS))
    }

    /// The worth of a position to the side to move.
    #[inline]
    pub fn evaluate(&self, node: &Node) -> Score {
        #[cfg(target_arch = "x86_64")]
        if kernel::has_avx2() {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.evaluate_avx2(node) };
        }
        self.evaluate_with(node, kernel::hidden_sums)
    }

    /// The result that it expects for the side to move, from -1 to 1.
    pub fn expectation(&self, node: &Node) -> f32 {
        (self.evaluate(node) as f32 / SCORE_UNIT as f32 / 2.0).tanh()
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn evaluate_avx2(&self, node: &Node) -> Score {
        self.evaluate_with(node, |products, hidden| kernel::hidden_sums_avx2(products, hidden))
    }

    /// A move can turn the board to another image, so no sums are kept from one position to the next.
    #[inline(always)]
    fn evaluate_with(&self, node: &Node, hidden_sums: impl HiddenSums) -> Score {
        let (features, mut sums) = (Features::of(node), Row([0; SUMS]));
        kernel::update(&mut sums, &self.0.rows, &features.rows, &[]);
        self.0.heads[features.head].score(&sums, features.counts, SCORE_UNIT, hidden_sums)
    }
}
