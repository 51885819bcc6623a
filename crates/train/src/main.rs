//! The command line of training and benchmarks.

use clap::Parser;
use tavl_train::{bench, morris};

/// Trains and measures Tavl's engines
#[derive(Debug, Parser)]
enum Command {
    /// Prints the speed and strength of the engines
    Bench(bench::Options),
    /// Trains the morris evaluation by self-play
    Morris(morris::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(options) => morris::bench(&options),
        Command::Morris(options) => morris::train(&options)?,
    }
    Ok(())
}
