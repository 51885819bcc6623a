//! Rounds of self-play and learning.

use std::collections::VecDeque;

use anyhow::{Context, Result};
use tavl_engine::{
    Engine,
    myretuen::{MyretuenEngine, network::Network},
};
use tavl_rules::myretuen::Variant;

use super::{
    learner::{Learner, untrained},
    self_play::{self, Sample},
    starts,
};
use crate::run::{Run, Settings};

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
    #[command(flatten)]
    pub settings: Settings,
}

pub fn train(options: &Options) -> Result<()> {
    let file = MyretuenEngine::weights_file(Variant::Box);
    let mut run = Run::start(&file, options.rounds, &options.settings, options)?;
    let mut learner = Learner::from(match &run.weights {
        Some(bytes) => Network::from_bytes(bytes).context("cannot start from those weights")?,
        None => untrained(&mut run.random),
    });
    let (mut engine, mut memory) = (MyretuenEngine::from(learner.network), VecDeque::<Sample>::new());
    let starts = starts();
    for round in run.rounds.clone() {
        let fresh: Vec<Sample> =
            starts.iter().flat_map(|start| self_play::game(&mut engine, start, &mut run.random)).collect();
        let (error, count) = (learner.error(&fresh), fresh.len());
        memory.extend(fresh);
        // Older games were played, and labelled, by a weaker network.
        memory.drain(..count * 2 / 3);
        let rate = options.rate * (1.0 - round as f32 / options.rounds as f32);
        let reuse = (REUSE as f32 * run.warmth(round, 48.0)).ceil() as usize;
        for _ in 0..(reuse * count).div_ceil(BATCH) {
            let batch: [&Sample; BATCH] = std::array::from_fn(|_| &memory[run.random.below(memory.len())]);
            learner.learn(&batch, rate);
        }
        engine.network = learner.network;
        let news = format!("error {error:.4} on new games of {} turns", count / starts.len());
        run.finish_round(round, &learner.network.to_bytes(), news)?;
    }
    Ok(())
}
