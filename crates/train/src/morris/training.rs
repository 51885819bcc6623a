//! Fits the network to the solution, and copies the opening book from it.

use std::collections::VecDeque;

use anyhow::{Context, Result};
use tavl_engine::{
    Engine,
    morris::{
        Book, Knowledge, MorrisEngine, Network,
        features::{HEADS, ROWS},
    },
};
use tavl_rules::{Random, morris::Position};

use super::{
    lessons,
    solver::{Place, Solution},
};
use crate::{
    learner::{Learner, Lesson},
    run::{Run, Settings},
};

const BATCH: usize = 4096;
/// The rounds in which a sample is learned from. Looking it up takes longer than learning it.
const REUSE: usize = 2;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub place: Place,
    /// Rounds of gathering positions and learning from them
    #[arg(long, default_value_t = 160)]
    pub rounds: u32,
    /// New positions in each round
    #[arg(long, default_value_t = 500_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub positions: u32,
    /// The learning rate at the start. It falls to zero
    #[arg(long, default_value_t = 0.004)]
    pub rate: f32,
    #[command(flatten)]
    pub settings: Settings,
}

pub fn train(options: &Options) -> Result<()> {
    let (variant, solution) = (options.place.variant, Solution::whole(&options.place)?);
    let mut run =
        Run::start(&MorrisEngine::weights_file(variant), options.rounds, &options.settings, options)?;
    let mut learner = match &run.weights {
        Some(bytes) => Learner::resuming(
            Knowledge::from_bytes(variant, bytes).context("cannot start from those weights")?.network.0,
        ),
        None => untrained(&mut run.random),
    };
    let (book, mut network) = (book(&solution), Network(learner.rounded()));
    let mut recent = VecDeque::new();
    for round in run.rounds.clone() {
        let mut fresh = lessons::gather(&solution, &network, options.positions as usize, &mut run.random);
        run.random.shuffle(&mut fresh);
        let error = learner.error(&fresh[..fresh.len().div_ceil(20)]);
        // One stage's rows at a time fit the processor's cache.
        fresh.chunks_mut(BATCH).for_each(|batch| batch.sort_by_cached_key(|sample| sample.inputs().head));
        recent.push_front(fresh);
        recent.truncate(REUSE);
        let rate = options.rate * (1.0 - round as f32 / options.rounds as f32) * run.warmth(round, 2.0);
        recent.iter().flat_map(|samples| samples.chunks(BATCH)).for_each(|batch| learner.learn(batch, rate));
        network = Network(learner.rounded());
        let bytes = Knowledge { network: network.clone(), book: book.clone() }.into_bytes(variant);
        run.finish_round(round, &bytes, format!("error {error:.5} on new positions"))?;
    }
    Ok(())
}

fn untrained(random: &mut Random) -> Learner {
    Learner::untrained(ROWS, HEADS, 21, [0.6, 0.05, -0.6, -0.05], random)
}

/// Every position that the book has room for and a game can reach.
fn book(solution: &Solution) -> Book {
    let (mut book, mut waiting) = (Book::blank(), vec![Position::start(solution.variant())]);
    while let Some(position) = waiting.pop() {
        if book.insert(&position, solution.expect(&position)) {
            waiting.extend(position.moves().into_iter().map(|mv| position.after(mv)));
        }
    }
    book
}

#[cfg(test)]
mod tests {
    use tavl_engine::morris::{Node, network::SCORE_UNIT};
    use tavl_rules::{Seed, morris::Variant};

    use super::*;
    use crate::morris::{lessons::Sample, perfect::scattered};

    #[test]
    fn learning_lowers_the_error_and_the_integer_network_agrees() {
        let mut random = Random::new(&Seed::from_number(1));
        // The middles of the sides are a notion that the counts cannot express.
        let sample = |position: Position| Sample {
            position,
            share: (position.own() & 0xaa_aaaa).count_ones() as f32 / 9.0,
            weight: 1.0,
        };
        let samples: Vec<Sample> = (0..150).map(|_| sample(scattered(Variant::Box, &mut random))).collect();
        let mut learner = untrained(&mut random);
        let before = learner.error(&samples);
        (0..15).for_each(|_| learner.learn(&samples, 0.003));
        assert!(learner.error(&samples) < before / 2.0);

        let network = Network(learner.rounded());
        for sample in &samples {
            let exact = learner.log_odds(sample) * SCORE_UNIT as f32;
            assert!(
                (network.evaluate(&Node::new(sample.position)) as f32 - exact).abs() < 8.0,
                "{}",
                sample.position
            );
        }
    }
}
