//! The chances in a position, without look-ahead, and the play that looks best by them.

use tavl_rules::{
    Dice,
    tables::{Board, Play},
};

use super::{
    BearOff, Chances, Payoffs,
    inputs::{Inputs, Kind},
    network::Networks,
};
use crate::kernel;

/// The networks and the bear-off table.
#[derive(Clone, Debug)]
pub struct Evaluator {
    /// May be replaced between evaluations.
    pub networks: Networks,
    /// The positions judged so far.
    pub count: u64,
    pub(super) bear_off: BearOff,
    plays: Vec<Play>,
}

impl From<Networks> for Evaluator {
    fn from(networks: Networks) -> Self {
        Self { networks, count: 0, bear_off: BearOff::default(), plays: Vec::new() }
    }
}

impl Evaluator {
    /// The chances of the side on roll, before it throws.
    #[inline]
    pub fn chances(&mut self, board: &Board) -> Chances {
        self.count += 1;
        if let Some(known) = Chances::of_finished(board).or_else(|| self.bear_off.chances(board)) {
            return known;
        }
        #[cfg(target_arch = "x86_64")]
        if kernel::has_avx2() {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.estimate_avx2(board) };
        }
        self.estimate(board)
    }

    /// The board that the mover leaves by its best play of `dice`, and the chances there. Both are
    /// as the other side sees them, and the `payoffs` are the mover's.
    pub fn best_play(&mut self, board: &Board, dice: Dice, payoffs: &Payoffs) -> (Board, Chances) {
        let mut plays = std::mem::take(&mut self.plays);
        board.plays_into(dice, &mut plays);
        let mut best = (f32::MIN, *board, Chances::default());
        for after in plays.iter().map(Play::board).chain(plays.is_empty().then_some(board)) {
            let after = after.flipped();
            let chances = self.chances(&after);
            let equity = chances.flipped().equity(payoffs);
            if equity > best.0 {
                best = (equity, after, chances);
            }
        }
        self.plays = plays;
        (best.1, best.2)
    }

    fn estimate(&mut self, board: &Board) -> Chances {
        let inputs = Inputs::of(board);
        self.networks.0[usize::from(inputs.kind == Kind::Race)].evaluate(&inputs, kernel::hidden_sums)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn estimate_avx2(&mut self, board: &Board) -> Chances {
        let inputs = Inputs::of(board);
        let network = &mut self.networks.0[usize::from(inputs.kind == Kind::Race)];
        network.evaluate(&inputs, |products, hidden| kernel::hidden_sums_avx2(products, hidden))
    }
}
