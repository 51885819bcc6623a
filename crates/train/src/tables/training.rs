//! Rounds of self-play and learning.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use tavl_engine::tables::{Evaluator, inputs::Kind, network::Networks};
use tavl_rules::{Random, Seed};

use super::{
    learner::Learner,
    self_play::{self, Sample, Target},
};
use crate::progress::Rounds;

const BATCH: usize = 1024;
/// The most samples of one kind that are kept.
const MEMORY: usize = 3_000_000;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Quick rounds at the start, which learn from the throws that came
    #[arg(long, default_value_t = 300)]
    pub quick_rounds: u32,
    /// Rounds that learn from the average over all throws
    #[arg(long, default_value_t = 550)]
    pub rounds: u32,
    /// New positions in each round
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub positions: u32,
    /// The learning rate at the start. It falls to zero
    #[arg(long, default_value_t = 0.001)]
    pub rate: f32,
    /// Start from these weights
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Where to write the weights as training goes on
    #[arg(long, default_value = "crates/engine/weights/tables.bin")]
    pub out: PathBuf,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

pub fn train(options: &Options) -> Result<()> {
    let mut random = Random::new(&Seed::from_number(options.seed));
    let mut learners = first_learners(options, &mut random)?;
    let rounded = |learners: &mut [Learner; 2]| Networks(learners.each_mut().map(Learner::rounded));
    let mut evaluator = Evaluator::from(rounded(&mut learners));
    let rounds = Rounds::start("tables", options.quick_rounds + options.rounds);
    for (target, count) in [(Target::Sampled, options.quick_rounds), (Target::Averaged, options.rounds)] {
        let mut memories: [Vec<Sample>; 2] = Default::default();
        for round in 0..count {
            let fresh = self_play::play(&mut evaluator, target, options.positions as usize, &mut random);
            let [contact, race] = [0, 1].map(|kind| learners[kind].error(&fresh[kind]));
            // How often a sample is learned from, and the share of all so far that is learned from.
            let (reuse, kept, rate) = match target {
                Target::Sampled => (2, 10, options.rate),
                Target::Averaged => {
                    ((2 + round as usize / 2).min(16), 2, options.rate * falling(round, count))
                }
            };
            for ((learner, memory), fresh) in learners.iter_mut().zip(&mut memories).zip(fresh) {
                memory.extend(&fresh);
                let wanted = (fresh.len() * (1 + round as usize / kept)).min(MEMORY);
                let recent = &memory[memory.len().saturating_sub(wanted)..];
                for _ in 0..(reuse * fresh.len()).div_ceil(BATCH) {
                    let places: [usize; BATCH] = std::array::from_fn(|_| random.below(recent.len()));
                    learner.learn(&places.map(|place| recent[place]), rate);
                }
                if memory.len() > 2 * MEMORY {
                    memory.drain(..MEMORY);
                }
            }
            evaluator.networks = rounded(&mut learners);
            let out = &options.out;
            fs::write(out, evaluator.networks.to_bytes()).with_context(|| format!("cannot write {out:?}"))?;
            rounds.report(format!("error on new games {contact:.4} with contact, {race:.4} in races"));
        }
    }
    Ok(())
}

/// From 1 to 0, with a long tail.
fn falling(round: u32, rounds: u32) -> f32 {
    (1.0 - round as f32 / rounds as f32).powf(1.5)
}

fn first_learners(options: &Options, random: &mut Random) -> Result<[Learner; 2]> {
    let Some(path) = &options.from else {
        return Ok(Kind::BOTH.map(|kind| Learner::untrained(kind, random)));
    };
    let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
    let Networks([contact, race]) =
        Networks::from_bytes(&bytes).with_context(|| format!("cannot use {path:?}"))?;
    Ok([Learner::resuming(Kind::Contact, contact), Learner::resuming(Kind::Race, race)])
}
