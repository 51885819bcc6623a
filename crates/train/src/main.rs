//! Trains the weights that `tavl-engine` ships, and measures the engines. This crate is internal.

mod bench;
mod checkpoint;
mod clock;
mod coach;
mod descent;
mod draughts;
mod duel;
mod learner;
mod morris;
mod myretuen;
mod names;
mod peer;
mod progress;
mod puzzles;
mod run;
mod tables;

use clap::Parser;
use tavl_rules::RuleSet;

/// Trains and measures Tavl's engines
#[derive(Debug, Parser)]
enum Command {
    /// Measures level 6 of morris against the solution
    Accuracy(morris::AccuracyOptions),
    /// Prints the speed and strength of the engines
    Bench(bench::Options),
    /// Prints the speed of hints and reviews, and how the levels are graded
    Coach(coach::Options),
    /// Trains the distance network of a morris rule set from its solution
    Distance(morris::Options),
    /// Trains the network of a draughts rule set by self-play
    Draughts(draughts::Options),
    /// Makes the network and the opening book of a morris rule set from its solution
    Morris(morris::Options),
    /// Trains the network of Myretuen by self-play
    Myretuen(myretuen::Options),
    /// Mines puzzles from self-play
    Puzzles(puzzles::Options),
    /// Solves morris, and checks the result
    Solve(morris::solver::Options),
    /// Trains the networks of tables by self-play
    Tables(tables::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Accuracy(options) => morris::measure(&options)?,
        Command::Bench(options) => {
            let is_known = RuleSet::all().any(|rules| rules.to_string().starts_with(&options.rules));
            anyhow::ensure!(is_known, "no rule set's name starts with {:?}", options.rules);
            draughts::bench(&options)?;
            morris::bench(&options)?;
            tables::bench(&options)?;
            myretuen::bench(&options)?;
        }
        Command::Coach(options) => coach::measure(&options)?,
        Command::Distance(options) => morris::distance::train(&options)?,
        Command::Draughts(options) => draughts::train(&options)?,
        Command::Morris(options) => morris::train(&options)?,
        Command::Myretuen(options) => myretuen::train(&options)?,
        Command::Puzzles(options) => puzzles::mine(&options)?,
        Command::Solve(options) => morris::solver::run(&options)?,
        Command::Tables(options) => tables::train(&options)?,
    }
    Ok(())
}
