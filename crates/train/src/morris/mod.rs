//! Teaches the morris networks by self-play, starting from a count of the men.

mod model;
mod self_play;

use std::{collections::VecDeque, fs, path::PathBuf};

use anyhow::Context;
use tavl_engine::{
    Endgames, Engine,
    morris::{MorrisEngine, MorrisTree, Network, Tables},
};
use tavl_rules::{
    Random, RuleSet, Seed,
    morris::{Morris, Variant},
};

use self::{model::Model, self_play::Sample};
use crate::{bench, progress};

/// How long to train, and where the weights go.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// Only the rule sets whose name starts with this, such as `morris/box`
    #[arg(long, default_value = "")]
    pub rules: String,
    /// Rounds of playing and then learning
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: u32,
    /// Positions played in each round
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub positions: u32,
    /// Nodes a move in the last round. The first rounds use a fifth
    #[arg(long, default_value_t = 1_500)]
    pub nodes: u32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// The folder for the weight files
    #[arg(long, default_value = "crates/engine/weights")]
    pub out: PathBuf,
}

/// How many times a position is learned from, on average.
const REPLAYS: usize = 12;
const FIRST_RATE: f32 = 4e-3;
const LAST_RATE: f32 = 2e-4;

/// Trains each chosen rule set, and writes its weights after every round.
pub fn train(options: &Options) -> anyhow::Result<()> {
    let is_chosen = |&variant: &Variant| RuleSet::Morris(variant).to_string().starts_with(&options.rules);
    let variants: Vec<Variant> = Variant::ALL.iter().copied().filter(is_chosen).collect();
    anyhow::ensure!(!variants.is_empty(), "no morris rule set starts with {:?}", options.rules);
    variants.into_iter().try_for_each(|variant| train_variant(variant, options))
}

fn train_variant(variant: Variant, options: &Options) -> anyhow::Result<()> {
    let path = options.out.join(MorrisEngine::weights_file(variant));
    let bar = progress::bar(&RuleSet::Morris(variant).to_string(), options.rounds.into());
    let mut random = Random::new(&Seed::from_number(options.seed));
    let mut model = Model::new(&mut random);
    let network =
        |model: &Model| Network::new(&model.quantised()).expect("the model has the network's shape");
    let mut tree = MorrisTree { network: network(&model), tables: Tables::new(variant), uses_tables: true };
    tree.tables.build_all();
    let positions = options.positions as usize;
    let mut samples = VecDeque::<Sample>::new();
    for round in 1..=options.rounds {
        let share = round as f32 / options.rounds as f32;
        let nodes = (options.nodes as f32 * share.max(0.2)) as u64;
        let fresh = self_play::play(&mut tree, variant, positions, nodes, &mut random);
        let error = model.error(&fresh);
        samples.extend(fresh);
        // The older half comes from weaker players.
        samples.drain(..samples.len().saturating_sub(positions * (round as usize / 2 + 1)));
        let rate = FIRST_RATE * (LAST_RATE / FIRST_RATE).powf(share * share);
        model.learn(samples.make_contiguous(), REPLAYS * positions, rate, &mut random);
        tree.network = network(&model);
        fs::write(&path, MorrisEngine::weights_bytes(variant, &model.quantised()))
            .with_context(|| format!("cannot write {}", path.display()))?;
        bar.set_message(format!("error {error:.4}"));
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}

/// Prints the figures of both rule sets.
pub fn bench(options: &bench::Options) {
    for &variant in Variant::ALL {
        bench::run::<Morris>(variant, 6, options);
    }
}
