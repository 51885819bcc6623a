//! The command line of training and benchmarks.

use clap::Parser;
use tavl_train::bench;

/// Trains and measures Tavl's engines
#[derive(Debug, Parser)]
enum Command {
    /// Prints the speed and strength of the engines
    Bench(bench::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(options) => anyhow::bail!("no engine plays {:?}", options.rules),
    }
}
