//! How near level 6 comes to perfect play.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tavl_engine::{
    Engine, Level, Limits,
    morris::{Exact, MorrisEngine, Value},
};
use tavl_rules::{
    Game, Random, Seed,
    morris::{Morris, Move, Position, Variant},
};

use super::{
    perfect,
    solver::{Place, Solution},
};
use crate::{duel::random_opening, progress};

/// The shortest win that counts as one to convert.
const LONG_WIN: u8 = 20;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub place: Place,
    /// Only this kind of figure
    #[arg(long)]
    pub only: Option<Figure>,
    /// Level 6's nodes a move
    #[arg(long, default_value_t = 1_000_000)]
    pub nodes: u64,
    /// Positions of each phase
    #[arg(long, default_value_t = 10_000)]
    pub positions: usize,
    /// Games from the empty board, and won positions to convert
    #[arg(long, default_value_t = 200)]
    pub games: usize,
    /// Weights to measure, in place of the engine's own
    #[arg(long)]
    pub weights: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Figure {
    /// The solution and the engine against `morris/perfect.tsv` of TAVL_REFERENCE
    Reference,
    /// Moves that lose value while men are placed
    Placing,
    /// The same after that
    Sliding,
    /// Games from the empty board against the solution
    Games,
    /// Won positions against the longest defence
    Wins,
}

pub fn measure(options: &Options) -> Result<()> {
    let variant = options.place.variant;
    let weights = options.weights.as_ref().map(fs::read).transpose().context("cannot read --weights")?;
    let mut engine =
        MorrisEngine::new(variant, weights.as_deref().unwrap_or(MorrisEngine::bundled_weights(variant)))?;
    engine.endgames().context("morris has endgame tables")?.build_all();
    let random = Random::new(&Seed::from_number(options.seed));
    let mut trial = Trial { solution: Solution::whole(&options.place)?, engine, random, options };
    for &figure in <Figure as clap::ValueEnum>::value_variants() {
        if options.only.is_none_or(|only| only == figure) {
            let result = match figure {
                Figure::Reference => trial.reference()?,
                Figure::Placing => trial.mistakes(true),
                Figure::Sliding => trial.mistakes(false),
                Figure::Games => trial.games(),
                Figure::Wins => trial.wins(),
            };
            println!("{figure:?}: {result}");
        }
    }
    Ok(())
}

struct Trial<'a> {
    solution: Solution,
    engine: MorrisEngine,
    random: Random,
    options: &'a Options,
}

impl Trial<'_> {
    fn choose(&mut self, game: &Morris, level: Level) -> Move {
        let seed = self.random.below(usize::MAX) as u64;
        let choice = self.engine.choose(game, level, Limits::nodes(self.options.nodes), seed);
        choice.expect("the game is not over").action
    }

    fn loses_value(&mut self, position: Position) -> bool {
        let keeping = perfect::keeping(&self.solution, &position);
        // No search is spent where no move can be wrong.
        keeping.len() < position.moves().len()
            && !keeping.contains(&self.choose(&position.into(), Level::TOP))
    }

    fn reference(&mut self) -> Result<String> {
        let Some(folder) =
            std::env::var_os("TAVL_REFERENCE").filter(|_| self.solution.variant() == Variant::Tournament)
        else {
            return Ok("skipped: it needs `tournament` and TAVL_REFERENCE".to_owned());
        };
        let path = Path::new(&folder).join("morris/perfect.tsv");
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let (mut rows, mut mistakes) = (0, 0);
        for line in text.lines().skip(1) {
            let position = Position::parse(Variant::Tournament, line.split('\t').next().unwrap_or(line))?;
            let mut keeping: Vec<String> =
                perfect::keeping(&self.solution, &position).iter().map(Move::to_string).collect();
            keeping.sort_unstable();
            let value = format!("{:?}", self.solution.expect(&position)).to_lowercase();
            let ours = format!("{position}\t{value}\t{}", keeping.join(" "));
            ensure!(ours == line, "the solution has {ours:?} for the row {line:?}");
            rows += 1;
            mistakes += usize::from(self.loses_value(position));
        }
        Ok(format!("the solution equals all {rows} rows, and the engine loses value in {mistakes}"))
    }

    /// Different positions of one phase, each from a game of its own between two of the levels 3 to 5.
    fn positions(
        &mut self,
        count: usize,
        while_placing: bool,
        is_wanted: impl Fn(&Solution, &Position) -> bool,
    ) -> Vec<Position> {
        let is_placing = |position: &Position| position.in_hand(position.turn()) > 0;
        let goes_on = |game: &Morris| {
            if while_placing { is_placing(game.position()) } else { game.earlier_positions().len() < 30 }
        };
        let (start, mut found, mut seen) =
            (Position::start(self.solution.variant()).into(), Vec::new(), HashSet::new());
        while found.len() < count {
            let mut game: Morris = random_opening(&start, self.random.below(5), &mut self.random);
            let levels = [(); 2].map(|()| Level::ALL[2 + self.random.below(3)]);
            let mut wanted = Vec::new();
            while let Some(seat) = game.next().seat().filter(|_| goes_on(&game)) {
                wanted.extend(
                    Some(*game.position())
                        .filter(|it| is_placing(it) == while_placing && is_wanted(&self.solution, it)),
                );
                game.play(&self.choose(&game, levels[seat])).expect("the engine chooses a legal move");
            }
            found.extend(self.random.pick(&wanted).filter(|&&position| seen.insert(position)));
        }
        found
    }

    fn mistakes(&mut self, while_placing: bool) -> String {
        let count = self.options.positions;
        let positions = self.positions(count, while_placing, |_, _| true);
        let can_err =
            |position: &&Position| perfect::keeping(&self.solution, position).len() < position.moves().len();
        let open = positions.iter().filter(can_err).count();
        let bar = progress::bar("positions", count as u64);
        let mistakes =
            bar.wrap_iter(positions.into_iter()).filter(|&position| self.loses_value(position)).count();
        format!("{mistakes} of {count} moves lose value, and one could in {open}")
    }

    /// The engine's result in `seat`.
    fn play_out(&mut self, mut game: Morris, seat: usize) -> Value {
        while let Some(mover) = game.next().seat() {
            let mv = if mover == seat {
                self.choose(&game, Level::TOP)
            } else {
                perfect::play(&self.solution, game.position(), &mut self.random)
                    .expect("the game is not over")
            };
            game.play(&mv).expect("both choose legal moves");
        }
        match game.next().outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == seat => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        }
    }

    fn games(&mut self) -> String {
        let (start, games) = (Morris::from(Position::start(self.solution.variant())), self.options.games);
        let bar = progress::bar("games", games as u64);
        let lost = bar
            .wrap_iter(0..games)
            .filter(|game| self.play_out(start.clone(), game % 2) == Value::Loss)
            .count();
        format!("{lost} of {games} lost")
    }

    fn wins(&mut self) -> String {
        let games = self.options.games;
        let is_long_win = |solution: &Solution, position: &Position| {
            matches!(solution.exact(position), Some(Exact::Win(LONG_WIN..)))
        };
        let (positions, bar) =
            (self.positions(games, false, is_long_win), progress::bar("wins", games as u64));
        let mut missed = Vec::new();
        for position in bar.wrap_iter(positions.into_iter()) {
            if self.play_out(position.into(), position.turn().seat()) != Value::Win {
                missed.extend(self.solution.exact(&position));
            }
        }
        format!("{} of {games} converted, and not {missed:?}", games - missed.len())
    }
}
