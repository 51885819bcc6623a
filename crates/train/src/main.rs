//! Trains the weights that `tavl-engine` ships, and measures the engines. This crate is internal.

mod bench;
mod clock;
mod coach;
mod descent;
mod draughts;
mod duel;
mod morris;
mod myretuen;
mod progress;
mod puzzles;
mod tables;

use clap::Parser;
use tavl_rules::RuleSet;

/// Trains and measures Tavl's engines
#[derive(Debug, Parser)]
enum Command {
    /// Prints the speed and strength of the engines
    Bench(bench::Options),
    /// Prints the speed of hints and reviews, and how the levels are graded
    Coach(coach::Options),
    /// Trains the network of a draughts rule set by self-play
    Draughts(draughts::Options),
    /// Trains the morris evaluation by self-play
    Morris(morris::Options),
    /// Trains the network of Myretuen by self-play
    Myretuen(myretuen::Options),
    /// Mines puzzles from self-play
    Puzzles(puzzles::Options),
    /// Trains the networks of tables by self-play
    Tables(tables::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(options) => {
            let is_known = RuleSet::all().any(|rules| rules.to_string().starts_with(&options.rules));
            anyhow::ensure!(is_known, "no rule set's name starts with {:?}", options.rules);
            draughts::bench(&options);
            morris::bench(&options);
            tables::bench(&options)?;
            myretuen::bench(&options);
        }
        Command::Coach(options) => coach::measure(&options)?,
        Command::Draughts(options) => draughts::train(&options)?,
        Command::Morris(options) => morris::train(&options)?,
        Command::Myretuen(options) => myretuen::train(&options)?,
        Command::Puzzles(options) => puzzles::mine(&options)?,
        Command::Tables(options) => tables::train(&options)?,
    }
    Ok(())
}
