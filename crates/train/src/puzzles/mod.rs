//! Puzzles: positions from self-play with one clearly best way on.

mod games;
mod solver;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tavl_engine::Level;
use tavl_protocol::coach::{Puzzle, Theme};
use tavl_rules::{
    Random, RuleSet, Seed,
    morris::{Morris, Move},
    with_game,
};

use self::{games::Mined, solver::Solver};
use crate::{
    clock::Stopwatch,
    coach::Source,
    morris::{
        perfect,
        solver::{Place, Solution},
    },
    progress,
};

/// They play sensibly, and still err enough to leave chances.
const PLAYERS: [Level; 2] = [Level::ALL[2], Level::ALL[3]];
/// The search gives up after this many games for each puzzle wanted.
const GAMES_PER_PUZZLE: u32 = 100;
/// Once it has this share of the file, a theme gets no more puzzles of one length.
const MOST_ALIKE: f32 = 0.3;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub source: Source,
    /// How many puzzles the file should have. Those that it has keep their numbers
    #[arg(long, default_value_t = 320, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub count: u32,
    /// Solve the file's positions anew, after a change to the engine or the coach
    #[arg(long)]
    pub again: bool,
    /// The folder of `solve`. Morris then accepts only moves that keep the value, in the file's old puzzles too
    #[arg(long)]
    pub tables: Option<PathBuf>,
    /// The file to go on with [default: the rule set's in web/puzzles/]
    #[arg(long)]
    pub out: Option<PathBuf>,
}

pub fn mine(options: &Options) -> Result<()> {
    match (options.source.rules, options.tables.clone()) {
        (rules, None) => with_game!(rules, |G, variant| collect::<G>(variant, None, options)),
        (RuleSet::Morris(variant), Some(tables)) => {
            let solved = Solution::whole(&Place { variant, tables })?;
            let keeps =
                move |game: &Morris, mv: &Move| perfect::keeping(&solved, game.position()).contains(mv);
            collect(variant, Some(Box::new(keeps)), options)
        }
        _ => bail!("--tables is for morris alone"),
    }
}

/// Takes one puzzle at most from each game, so that no two are nearly the same. The file is written after each.
fn collect<G: Mined>(
    variant: G::Variant,
    solution: Option<solver::Solution<G>>,
    options: &Options,
) -> Result<()> {
    let Options { source, count, again, out, .. } = options;
    let name = source.rules.to_string().replace('/', "-");
    let (path, watch) =
        (out.clone().unwrap_or_else(|| format!("web/puzzles/{name}.json").into()), Stopwatch::start());
    let write = |puzzles: &[Puzzle]| {
        let rows = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        fs::write(&path, format!("[{}]\n", rows.join(",\n")))
            .with_context(|| format!("cannot write {path:?}"))
    };
    let mut solver = Solver::<G>::new(source.engine::<G>(variant)?, variant, solution);
    let mut found: Vec<Puzzle> = match path.exists() {
        true => serde_json::from_slice(&fs::read(&path)?).with_context(|| format!("cannot read {path:?}"))?,
        false => Vec::new(),
    };
    for puzzle in &mut found {
        if *again || !solver.accepts_only_sound_moves(puzzle) {
            *puzzle = solver.again(puzzle).with_context(|| format!("{} has no solution", puzzle.position))?;
        }
    }
    write(&found)?;
    // A run that goes on with a file plays other games than the one before.
    let (first, bar) = (found.len() as u32 * GAMES_PER_PUZZLE, progress::bar("puzzles", (*count).into()));
    let (mut random, mut games) = (Random::new(&Seed::from_number(source.seed)), 0);
    while found.len() < *count as usize {
        ensure!(games < count * GAMES_PER_PUZZLE, "{games} games gave only {} puzzles", found.len());
        let record =
            source.game(&mut solver.engine, G::new(variant, Default::default()), PLAYERS, first + games)?;
        games += 1;
        let mut settings = G::settings(&record, games);
        settings.retain(|setting| found.iter().all(|puzzle| puzzle.position != setting.position));
        random.shuffle(&mut settings);
        let is_wanted = |new: &Puzzle| {
            let kind =
                |puzzle: &Puzzle| (Theme::of(puzzle.reason), puzzle.lines[0].split(' ').count().div_ceil(2));
            (found.iter().filter(|old| kind(old) == kind(new)).count() as f32) < MOST_ALIKE * *count as f32
        };
        if let Some(puzzle) = settings.iter().find_map(|setting| solver.puzzle(setting, &is_wanted)) {
            found.push(puzzle);
            write(&found)?;
            bar.set_position(found.len() as u64);
        }
    }
    bar.finish_and_clear();
    println!(
        "{}: {count} puzzles, after {games} games and {:.0} CPU seconds",
        path.display(),
        watch.seconds()
    );
    Ok(())
}
