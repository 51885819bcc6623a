//! Fits the network to the solution, and copies the opening book from it.

use std::collections::VecDeque;

use anyhow::{Context, Result};
use tavl_engine::{
    Engine,
    layers::ROW_UNIT,
    morris::{
        Book, Knowledge, MorrisEngine, Network,
        features::{HEADS, ROWS},
        network::{BANKS, GRAIN, OUTPUTS},
    },
};
use tavl_rules::Random;

use super::{
    lessons,
    solver::{Place, Solution},
};
use crate::{
    learner::{Learner, Lesson, Recipe},
    run::{Run, Settings},
};

const BATCH: usize = 16_384;
/// The rounds in which a sample is learned from. Looking it up takes longer than learning it.
const REUSE: usize = 8;
/// The share of the rounds after which the rows learn to bear their rounding.
const FINE_SHARE: f32 = 0.8;
/// Wins and losses are what the top level goes by. The strong decay keeps the file small.
const RECIPE: Recipe<OUTPUTS> =
    Recipe { spread: 0.03, decay: 0.05, head_rate: 3.0, emphasis: [0.2, 0.5, 0.5] };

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

pub fn train(options: &Options) -> Result<()> {
    let (variant, solution) = (options.place.variant, Solution::whole(&options.place)?);
    let mut run =
        Run::start(&MorrisEngine::weights_file(variant), options.rounds, &options.settings, options)?;
    let mut learner = match &run.weights {
        Some(bytes) => {
            let knowledge =
                Knowledge::from_bytes(variant, bytes).context("cannot start from those weights")?;
            Learner::resuming(RECIPE, knowledge.network.layers())
        }
        None => untrained(&mut run.random),
    };
    let (mut network, mut recent) = (Network::from(learner.rounded()), VecDeque::new());
    for round in run.rounds.clone() {
        let mut fresh = lessons::gather(&solution, &network, options.positions as usize, &mut run.random);
        run.random.shuffle(&mut fresh);
        let error = learner.error(&fresh[..fresh.len().div_ceil(20)]);
        // One stage's rows at a time fit the processor's cache.
        fresh.chunks_mut(BATCH).for_each(|batch| batch.sort_by_cached_key(|sample| sample.inputs().head));
        recent.push_front(fresh);
        recent.truncate(REUSE);
        let done = round as f32 / options.rounds as f32;
        let rate = options.rate * (1.0 - done) * run.warmth(round, 2.0);
        let grain = (done >= FINE_SHARE).then(|| f32::from(GRAIN) / f32::from(ROW_UNIT));
        for batch in recent.iter().flat_map(|samples| samples.chunks(BATCH)) {
            learner.learn_coarsely(batch, rate, grain);
        }
        network = learner.rounded().into();
        // A book fits one network only, and takes long to write.
        let book = match round + 1 == options.rounds {
            true => Book::new(variant, &network, Book::plies(variant), |position| solution.expect(position)),
            false => Book::default(),
        };
        let bytes = Knowledge { network: network.clone(), book }.into_bytes(variant);
        run.finish_round(round, &bytes, format!("error {error:.5} on new positions"))?;
    }
    Ok(())
}

fn untrained(random: &mut Random) -> Learner<BANKS, OUTPUTS> {
    let worth = [0.6, 0.05, -0.6, -0.05];
    Learner::untrained(RECIPE, [ROWS, HEADS], 21, [worth, worth, worth.map(|worth| -worth)], random)
}

#[cfg(test)]
mod tests {
    use tavl_engine::morris::{Node, network::SCORE_UNIT};
    use tavl_rules::{
        Seed,
        morris::{Position, Variant},
    };

    use super::*;
    use crate::morris::{lessons::Sample, perfect::scattered};

    #[test]
    fn learning_lowers_the_error_and_the_integer_network_agrees() {
        let mut random = Random::new(&Seed::from_number(1));
        // The middles of the sides are a notion that the counts cannot express.
        let sample = |position: Position| Sample {
            position,
            result: (position.own() & 0xaa_aaaa).count_ones().min(4) as f32 / 2.0 - 1.0,
            weight: 1.0,
        };
        let samples: Vec<Sample> = (0..150).map(|_| sample(scattered(Variant::Box, &mut random))).collect();
        let mut learner = untrained(&mut random);
        let before = learner.error(&samples);
        (0..15).for_each(|_| learner.learn(&samples, 0.003));
        assert!(learner.error(&samples) < before / 2.0);

        let network = Network::from(learner.rounded());
        let learner = Learner::resuming(RECIPE, network.layers());
        for sample in &samples {
            let exact = learner.log_odds(sample)[0] * SCORE_UNIT as f32;
            assert!(
                (network.evaluate(&Node::new(sample.position)) as f32 - exact).abs() < 8.0,
                "{}",
                sample.position
            );
        }
    }
}
