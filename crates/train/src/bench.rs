//! The measurements that every game's engine gets.

use std::path::PathBuf;

use anyhow::Result;
use tavl_engine::{Engine, Level, Limits, Playable};
use tavl_rules::{Game, Random, Seed};

use crate::{
    clock::Stopwatch,
    duel::{Effort, duel, engine_player, mean_and_error, random_opening, random_player},
    peer,
};

/// What to measure, and how thoroughly.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// Only the rule sets whose name starts with this, such as `draughts/dam`
    #[arg(long, default_value = "")]
    pub rules: String,
    /// Only this kind of figure
    #[arg(long)]
    pub only: Option<Figure>,
    /// Games in each match
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(4..))]
    pub games: u32,
    /// CPU milliseconds a move at level 6
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pub ms: u32,
    /// A node budget for level 6, in place of the time
    #[arg(long)]
    pub nodes: Option<u64>,
    /// Another build of `tavl`. Each level then plays the same level of that, and not the one below
    #[arg(long)]
    pub peer: Option<PathBuf>,
    /// Myretuen: take each game's luck off its result, which takes longer and leaves a smaller error
    #[arg(long)]
    pub without_luck: bool,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Figure {
    /// Perft, nodes a second and the building of the endgame tables
    Speed,
    /// Level 1 against random play, and levels 2 to 5 against the one below
    Levels,
    /// Level 6 against level 5
    Top,
    /// The learned evaluation against the hand-written one
    Evaluation,
    /// Myretuen: level 6 against itself without its look at the next turn
    NextTurn,
    /// Myretuen: level 6 against level 2
    Greedy,
    /// Myretuen: how long games between players of level 2 take
    Lengths,
}

impl Options {
    pub fn wants(&self, game: &impl Game, figure: Figure) -> bool {
        game.rule_set().to_string().starts_with(&self.rules) && self.only.is_none_or(|only| only == figure)
    }

    pub fn effort(&self) -> Effort {
        self.nodes.map_or(Effort::CpuMillis(self.ms.into()), Effort::Nodes)
    }

    /// Openings of `plies` random actions, one for each pair of games.
    pub fn openings<G: Game>(&self, start: &G, plies: usize) -> Vec<G> {
        let mut random = Random::new(&Seed::from_number(self.seed));
        (0..self.games / 2).map(|_| random_opening(start, plies, &mut random)).collect()
    }
}

/// Prints the figures that all games have, for one rule set.
pub fn run<G: Playable>(variant: G::Variant, perft_depth: u32, options: &Options) -> Result<()> {
    run_from::<G>(variant, perft_depth, options, |start| options.openings(start, 2))
}

/// The same, with other openings for level 6.
pub fn run_from<G: Playable>(
    variant: G::Variant,
    perft_depth: u32,
    options: &Options,
    top_openings: impl Fn(&G) -> Vec<G>,
) -> Result<()> {
    let start = G::new(variant, G::Options::default());
    let rules = start.rule_set();
    if options.wants(&start, Figure::Speed) {
        let perft = rate(|_| start.perft(perft_depth));
        println!("{rules}: perft {perft_depth}: {perft} million leaves a second");
        println!("{rules}: search: {} million nodes a second", search_rate(variant, &start));
        time_endgames(&start, &mut G::Engine::bundled(variant));
    }
    let player = |level| {
        let mut engine = G::Engine::bundled(variant);
        if let Some(endgames) = engine.endgames().filter(|_| level == Level::TOP) {
            endgames.build_all();
        }
        // The lower levels ignore the clock.
        engine_player(engine, level, options.effort())
    };
    let mut below = None;
    for level in Level::ALL {
        if options.wants(&start, if level == Level::TOP { Figure::Top } else { Figure::Levels }) {
            let (name, opponent) = match (&options.peer, below) {
                (Some(tavl), _) => {
                    ("the peer's".to_owned(), peer::player(tavl, &start, level, options.effort())?)
                }
                (None, Some(below)) => (format!("level {below}"), player(below)),
                (None, None) => ("random play".to_owned(), random_player(options.seed)),
            };
            let openings =
                if level == Level::TOP { top_openings(&start) } else { options.openings(&start, 2) };
            let tally = duel(&openings, [player(level), opponent], options.seed);
            println!("{rules}: level {level} against {name}: {tally}");
        }
        below = Some(level);
    }
    Ok(())
}

/// Millions a CPU second of whatever `work` counts, over several rounds.
pub fn rate(mut work: impl FnMut(u64) -> u64) -> String {
    let timed = |round| {
        let watch = Stopwatch::start();
        work(round) as f64 / watch.seconds() / 1e6
    };
    let (mean, error) = mean_and_error(&(0..8).map(timed).collect::<Vec<_>>());
    format!("{mean:.2} ± {error:.2}")
}

fn search_rate<G: Playable>(variant: G::Variant, start: &G) -> String {
    let mut engine = G::Engine::bundled(variant);
    let mut search = |round| {
        let mut random = Random::new(&Seed::from_number(round));
        let mut openings = std::iter::repeat_with(|| random_opening(start, 6, &mut random));
        // A forced move is hardly searched.
        let game = openings.find(|game| game.actions().len() > 3).expect("the openings never end");
        engine.choose(&game, Level::TOP, Limits::nodes(2_000_000), round).map_or(0, |choice| choice.nodes)
    };
    // The first search allocates the table.
    search(u64::MAX);
    rate(search)
}

fn time_endgames<G: Game>(start: &G, engine: &mut impl Engine<G>) {
    let Some(endgames) = engine.endgames() else { return };
    let parts = endgames.missing_parts();
    let (mut total, mut longest) = (0.0, 0.0_f64);
    loop {
        let watch = Stopwatch::start();
        if endgames.build_slice() == tavl_engine::Progress::Complete {
            break;
        }
        total += watch.seconds();
        longest = longest.max(watch.seconds());
    }
    let bytes: usize = parts.iter().filter_map(|part| endgames.export(part)).map(|bytes| bytes.len()).sum();
    let (rules, megabytes, millis) = (start.rule_set(), bytes as f64 / 1e6, longest * 1e3);
    println!("{rules}: endgame tables: {megabytes:.1} MB in {total:.1} s, longest slice {millis:.1} ms");
}
