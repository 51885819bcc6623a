//! The command line of training and benchmarks.

use clap::Parser;
use tavl_rules::RuleSet;
use tavl_train::{bench, draughts, morris};

/// Trains and measures Tavl's engines
#[derive(Debug, Parser)]
enum Command {
    /// Prints the speed and strength of the engines
    Bench(bench::Options),
    /// Trains the network of a draughts rule set by self-play
    Draughts(draughts::Options),
    /// Trains the morris evaluation by self-play
    Morris(morris::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(options) => {
            let is_known = RuleSet::all().any(|rules| rules.to_string().starts_with(&options.rules));
            anyhow::ensure!(is_known, "no rule set's name starts with {:?}", options.rules);
            draughts::bench(&options);
            morris::bench(&options);
        }
        Command::Draughts(options) => draughts::train(&options)?,
        Command::Morris(options) => morris::train(&options)?,
    }
    Ok(())
}
