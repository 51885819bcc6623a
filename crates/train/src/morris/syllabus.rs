//! The rounds of learning that both networks of morris go through.

use std::collections::VecDeque;

use tavl_engine::{
    layers::ROW_UNIT,
    morris::{Coarse, GRAIN, features::Features},
};

use super::solver::Place;
use crate::{
    learner::{Inputs, Learner, Lesson},
    run::{Run, Settings},
};

const BATCH: usize = 16_384;
/// The rounds in which a sample is learned from. Looking it up takes longer than learning it.
const REUSE: usize = 8;
/// The share of the rounds after which the rows learn to bear their rounding.
const FINE_SHARE: f32 = 0.8;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub place: Place,
    /// Rounds of gathering positions and learning from them
    #[arg(long, default_value_t = 125)]
    pub rounds: u32,
    /// New positions in each round
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub positions: u32,
    /// The learning rate at the start. It falls to zero
    #[arg(long, default_value_t = 0.005)]
    pub rate: f32,
    #[command(flatten)]
    pub settings: Settings,
}

impl From<Features> for Inputs {
    #[inline]
    fn from(Features { rows, head, counts }: Features) -> Self {
        Self { rows: rows.into_iter().collect(), head, counts }
    }
}

/// A network being fitted, and the samples of its last rounds.
pub struct Syllabus<'a, L, const BANKS: usize, const OUTPUTS: usize> {
    learner: Learner<BANKS, OUTPUTS>,
    recent: VecDeque<Vec<L>>,
    options: &'a Options,
}

impl<'a, L: Lesson<OUTPUTS>, const BANKS: usize, const OUTPUTS: usize> Syllabus<'a, L, BANKS, OUTPUTS> {
    pub fn new(learner: Learner<BANKS, OUTPUTS>, options: &'a Options) -> Self {
        Self { learner, recent: VecDeque::new(), options }
    }

    pub fn network(&mut self) -> Coarse<BANKS, OUTPUTS> {
        self.learner.rounded().into()
    }

    /// Learns from `fresh` and from the samples before them, and tells how well it knew the fresh ones.
    pub fn learn(&mut self, run: &mut Run, round: u32, mut fresh: Vec<L>) -> String {
        run.random.shuffle(&mut fresh);
        let error = self.learner.error(&fresh[..fresh.len().div_ceil(20)]);
        // One stage's rows at a time fit the processor's cache.
        fresh.chunks_mut(BATCH).for_each(|batch| batch.sort_by_cached_key(|sample| sample.inputs().head));
        self.recent.push_front(fresh);
        self.recent.truncate(REUSE);
        let done = round as f32 / self.options.rounds as f32;
        let rate = self.options.rate * (1.0 - done) * run.warmth(round, 2.0);
        let grain = (done >= FINE_SHARE).then(|| f32::from(GRAIN) / f32::from(ROW_UNIT));
        for batch in self.recent.iter().flat_map(|samples| samples.chunks(BATCH)) {
            self.learner.learn_coarsely(batch, rate, grain);
        }
        format!("error {error:.5} on new positions")
    }
}
