//! A second, small network, which tells how far off a win is once all men are placed.
//!
//! The first one's score is nearly flat in a long win, and its doubt about the result drowns the rest.
//! This one has learned from won positions only, so it can guide a winner but cannot tell who wins.

use tavl_rules::Side;

use super::{
    Coarse, Node,
    features::{DISTANCE_SIZE, Features},
};
use crate::Score;

/// The output is the logarithm of this many plies over the win's, so that it errs by a share of the distance.
const MIDDLING_PLIES: f32 = 40.0;
/// One ply in a hundred must still change the score.
const UNIT: Score = 1_000;

/// The distance network of one rule set.
pub type Distance = Coarse<1, 1>;

impl Distance {
    /// A network of zeros.
    pub fn blank() -> Self {
        Self::zeros(DISTANCE_SIZE)
    }

    /// The share whose log-odds it should give for a win in `plies`.
    pub fn share(plies: u8) -> f32 {
        MIDDLING_PLIES / (MIDDLING_PLIES + f32::from(plies))
    }

    /// The plies that are left of a game that `winner` wins.
    #[inline]
    pub fn plies(&self, node: &Node, winner: Side) -> f32 {
        let [score] = self.scores(|| Features::of_win(node, winner), UNIT);
        MIDDLING_PLIES * (-score as f32 / UNIT as f32).exp()
    }
}
