//! Rounds of self-play and learning.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use tavl_engine::{
    Engine,
    draughts::{DraughtsEngine, network::Network},
};
use tavl_rules::{Random, Seed, draughts::Variant};

use super::{
    learner::Learner,
    self_play::{self, Sample},
};
use crate::progress::Rounds;

const BATCH: usize = 1024;
/// How many times a sample is learned from, on average.
const REUSE: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The rule set, such as `dam`
    #[arg(value_parser = parse_variant)]
    pub variant: Variant,
    /// Rounds of self-play and learning
    #[arg(long, default_value_t = 200)]
    pub rounds: u32,
    /// New positions in each round
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub positions: u32,
    /// Nodes searched for each move of self-play
    #[arg(long, default_value_t = 600)]
    pub nodes: u32,
    /// The scale of the learning rate, which rises for a sixth of the rounds and then falls to zero
    #[arg(long, default_value_t = 0.002)]
    pub rate: f32,
    /// Start from these weights, of any rule set with the same board
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Where to write the weights after each round [default: the rule set's file in the engine]
    #[arg(long)]
    pub out: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

fn parse_variant(name: &str) -> Result<Variant, String> {
    let known = || {
        format!(
            "choose from {}",
            Variant::ALL.iter().map(|variant| variant.name()).collect::<Vec<_>>().join(", ")
        )
    };
    Variant::ALL.iter().copied().find(|variant| variant.name() == name).ok_or_else(known)
}

pub fn train(options: &Options) -> Result<()> {
    let Options { variant, rounds, .. } = *options;
    let in_engine = || PathBuf::from("crates/engine/weights").join(DraughtsEngine::weights_file(variant));
    let out = options.out.clone().unwrap_or_else(in_engine);
    let mut random = Random::new(&Seed::from_number(options.seed));
    let mut learner = first_learner(options, &mut random)?;
    let mut samples: Vec<Sample> = Vec::new();
    let bar = Rounds::start(variant.name(), rounds);
    for round in 0..rounds {
        let evaluator = learner.rounded(variant).into();
        let fresh = self_play::play(
            variant,
            evaluator,
            options.nodes.into(),
            options.positions as usize,
            &mut random,
        );
        let error = learner.error(&fresh);
        samples.extend(&fresh);
        // Older games were played, and labelled, by a weaker network.
        let recent = &samples[samples.len() / 3..];
        // The rate rises at first, lest a trained network be fitted to the first few games.
        let progress = (round as f32 + 0.5) / rounds as f32;
        let rate = options.rate * (1.0 - progress) * (6.0 * progress).powi(2).min(1.0);
        for _ in 0..(REUSE * fresh.len()).div_ceil(BATCH) {
            let places: [usize; BATCH] = std::array::from_fn(|_| random.below(recent.len()));
            learner.learn(&places.map(|place| recent[place]), rate);
        }
        fs::write(&out, learner.rounded(variant).to_bytes())
            .with_context(|| format!("cannot write {out:?}"))?;
        bar.report(format!("error {error:.5} on new games"));
    }
    Ok(())
}

fn first_learner(options: &Options, random: &mut Random) -> Result<Learner> {
    let Some(path) = &options.from else { return Ok(Learner::untrained(random)) };
    let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
    let mut same_board = Variant::ALL.iter().copied().filter(|other| other.size() == options.variant.size());
    let network = same_board.find_map(|variant| Network::from_bytes(variant, &bytes).ok());
    Ok(Learner::resuming(network.with_context(|| format!("{path:?} holds no weights for this board"))?))
}
