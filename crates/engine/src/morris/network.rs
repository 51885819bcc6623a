//! The learned evaluation: what the [`Features`] of a position say of its result.

use super::{
    Coarse, Node, Value,
    features::{Features, HEADS, ROWS},
};
use crate::{Score, score::logistic};

/// The score for log-odds of 1.
pub const SCORE_UNIT: Score = 100;
/// How many times wider it is than the kernel.
pub const BANKS: usize = 3;
/// The share of the points, in which a near win counts for more than a far one; then the chances of a win and of a loss.
pub const OUTPUTS: usize = 3;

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

/// The evaluation of one rule set.
pub type Network = Coarse<BANKS, OUTPUTS>;

impl Network {
    /// A network of zeros.
    pub fn blank() -> Self {
        Self::zeros([ROWS, HEADS])
    }

    /// The worth of a position to the side to move.
    #[inline]
    pub fn evaluate(&self, node: &Node) -> Score {
        self.outputs(node)[0]
    }

    /// The same, from -1 to 1.
    pub fn expectation(&self, node: &Node) -> f32 {
        2.0 * chance(self.evaluate(node)) - 1.0
    }

    /// What it takes perfect play to lead to.
    #[inline]
    pub fn outlook(&self, node: &Node) -> Outlook {
        let [_, win, loss] = self.outputs(node);
        Outlook { win: chance(win), loss: chance(loss) }
    }

    /// The likeliest value. It is found by integers alone, so the book can rely on it on every device.
    pub(super) fn guess(&self, node: &Node) -> Value {
        match self.outputs(node) {
            [_, win, loss] if win.max(loss) <= 0 => Value::Draw,
            [_, win, loss] if win > loss => Value::Win,
            _ => Value::Loss,
        }
    }

    #[inline]
    fn outputs(&self, node: &Node) -> [Score; OUTPUTS] {
        self.scores(|| Features::of(node), SCORE_UNIT)
    }
}

#[inline]
fn chance(score: Score) -> f32 {
    logistic(score as f32 / SCORE_UNIT as f32)
}
