//! The `tavl` command. `docs/cli.md` is its manual.

mod best;
mod coach;
mod computer;
mod diagram;
mod duel;
mod files;
mod hub;
mod input;
mod lines;
mod play;
mod remote;
mod report;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use tavl_engine::coach::Coached;
use tavl_formats::seed;
use tavl_rules::{Game, RuleSet, with_game};

/// Draughts, nine men's morris, Myretuen and backgammon
#[derive(Parser)]
#[command(name = "tavl", version)]
enum Tavl {
    #[command(flatten)]
    AtTable(Command),
    /// Invite others to a game through Nostr relays, and play it
    Host(remote::Host),
    /// Play the game of an invitation, or watch it if its seats are taken
    Join(remote::Join),
    /// Read a PDN, .mat, .gam, .sgf, .xg or morris file, or position IDs, and print its games as JSON
    Import(files::Import),
    /// Write a file's games in their game's usual format, with every tag, comment, mark and variation
    Convert(files::Import),
    /// Judge every move of a file's games, and print each player's figures as JSON
    Review(files::Import),
    /// Be a draughts engine for a GUI or a bot that speaks the Hub protocol
    Hub,
    /// Print a dice seed's fingerprint and its first throws, to check a finished game
    Dice {
        /// The seed, as the app shows it when the game is over
        #[arg(allow_hyphen_values = true)]
        seed: String,
        /// The number of throws
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
        throws: u32,
    },
}

/// The commands that take a rule set.
#[derive(Subcommand)]
enum Command {
    /// For each line of input, list the legal moves and the position after each, as JSON
    Moves {
        #[command(flatten)]
        table: Table,
    },
    /// For each line of input, print the computer's move as JSON
    Best {
        #[command(flatten)]
        table: Table,
        #[command(flatten)]
        best: best::Best,
    },
    /// For each line of input, print the best moves with their figures and reasons as JSON
    Analyse {
        #[command(flatten)]
        table: Table,
        #[command(flatten)]
        analyse: coach::Analyse,
    },
    /// Count the move sequences of a given length
    Perft {
        #[command(flatten)]
        table: Table,
        /// The number of moves in each sequence
        #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
        depth: u32,
        /// The position to count from
        #[arg(long, default_value = "start")]
        position: String,
    },
    /// Let players meet in many games, and print the score as JSON
    Duel {
        #[command(flatten)]
        table: Table,
        #[command(flatten)]
        duel: duel::Duel,
    },
    /// Write each line of input as a PDN game, a morris record or a .mat match
    Export {
        #[command(flatten)]
        table: Table,
    },
    /// Play a game in the terminal
    Play {
        #[command(flatten)]
        table: Table,
        #[command(flatten)]
        play: play::Play,
    },
}

#[derive(Args)]
struct Table {
    /// The rule set, such as draughts/english; a bare game name means its first
    rules: RuleSet,
    /// The game's options as JSON, such as '{"players":3}' or '{"length":{"match":5}}'
    #[arg(long)]
    options: Option<String>,
}

impl Table {
    fn options<G: Game>(&self) -> Result<Option<G::Options>> {
        self.options.as_deref().map(serde_json::from_str).transpose().context("invalid --options")
    }
}

fn run<G: diagram::Diagram + computer::Opposed + Coached>(
    command: &Command,
    table: &Table,
    variant: G::Variant,
) -> Result<()> {
    let options = table.options::<G>()?;
    let usual = options.unwrap_or_default();
    match command {
        Command::Moves { .. } => lines::answer_each(|line| lines::moves::<G>(variant, usual, line)),
        Command::Best { best, .. } => best.run::<G>(variant, usual),
        Command::Analyse { analyse, .. } => analyse.run::<G>(variant, usual),
        Command::Perft { depth, position, .. } => {
            lines::print(lines::start::<G>(variant, usual, position)?.perft(*depth))
        }
        Command::Duel { duel, .. } => lines::print(duel.run::<G>(variant, options)?),
        Command::Export { .. } => files::export::<G>(variant, usual),
        Command::Play { play, .. } => play.run::<G>(variant, usual),
    }
}

fn at_table(command: &Command) -> Result<()> {
    let (Command::Moves { table }
    | Command::Best { table, .. }
    | Command::Analyse { table, .. }
    | Command::Perft { table, .. }
    | Command::Duel { table, .. }
    | Command::Export { table }
    | Command::Play { table, .. }) = command;
    with_game!(table.rules, |G, variant| run::<G>(command, table, variant))
}

fn dice(text: &str, throws: u32) -> Result<()> {
    let seed = seed::parse(text).context("a seed is 43 characters of URL-safe Base64")?;
    let throws: Vec<String> = (0..throws).map(|number| seed.throw(number).to_string()).collect();
    lines::print(serde_json::json!({ "fingerprint": seed::fingerprint(seed), "throws": throws }))
}

fn main() -> ExitCode {
    let tavl = match Tavl::try_parse() {
        Ok(tavl) => tavl,
        Err(error) => return report::usage(&error),
    };
    let done = match tavl {
        Tavl::AtTable(command) => at_table(&command),
        Tavl::Host(host) => host.run(),
        Tavl::Join(join) => join.run(),
        Tavl::Import(import) => import.run(),
        Tavl::Convert(import) => import.convert(),
        Tavl::Review(file) => coach::review(&file),
        Tavl::Hub => hub::run(),
        Tavl::Dice { seed, throws } => dice(&seed, throws),
    };
    done.map_or_else(|error| report::failure(&error), |()| ExitCode::SUCCESS)
}
