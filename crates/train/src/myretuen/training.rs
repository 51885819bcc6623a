//! Rounds of self-play and learning.

use std::{collections::VecDeque, fs, path::PathBuf};

use anyhow::{Context, Result};
use tavl_engine::myretuen::{MyretuenEngine, network::Network};
use tavl_rules::{Random, Seed};

use super::{
    learner::{Learner, untrained},
    self_play::{self, Sample},
    starts,
};
use crate::progress::Rounds;

const BATCH: usize = 512;
/// How many times a sample is learned from, on average.
const REUSE: usize = 12;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Rounds of self-play and learning. Each has a game of every kind
    #[arg(long, default_value_t = 1200)]
    pub rounds: u32,
    /// The learning rate at the start. It falls to zero
    #[arg(long, default_value_t = 0.002)]
    pub rate: f32,
    /// Start from these weights
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Where to write the weights after each round
    #[arg(long, default_value = "crates/engine/weights/myretuen.bin")]
    pub out: PathBuf,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

pub fn train(options: &Options) -> Result<()> {
    let mut random = Random::new(&Seed::from_number(options.seed));
    let read = |path: &PathBuf| Ok::<_, anyhow::Error>(Network::from_bytes(&fs::read(path)?)?);
    let first = options.from.as_ref().map(|path| read(path).with_context(|| format!("cannot use {path:?}")));
    let mut learner = Learner::from(first.transpose()?.unwrap_or_else(|| untrained(&mut random)));
    let (mut engine, mut memory) = (MyretuenEngine::from(learner.network), VecDeque::<Sample>::new());
    let (rounds, starts, out) = (Rounds::start("myretuen", options.rounds), starts(), &options.out);
    for round in 0..options.rounds {
        let fresh: Vec<Sample> =
            starts.iter().flat_map(|start| self_play::game(&mut engine, start, &mut random)).collect();
        let (error, count) = (learner.error(&fresh), fresh.len());
        memory.extend(fresh);
        // Older games were played, and labelled, by a weaker network.
        memory.drain(..count * 2 / 3);
        let rate = options.rate * (1.0 - round as f32 / options.rounds as f32);
        for _ in 0..(REUSE.min(1 + round as usize / 4) * count).div_ceil(BATCH) {
            let batch: [&Sample; BATCH] = std::array::from_fn(|_| &memory[random.below(memory.len())]);
            learner.learn(&batch, rate);
        }
        engine.network = learner.network;
        fs::write(out, learner.network.to_bytes()).with_context(|| format!("cannot write {out:?}"))?;
        rounds.report(format!("error {error:.4} on new games of {} turns", count / starts.len()));
    }
    Ok(())
}
