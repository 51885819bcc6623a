//! Puzzles: positions from self-play with one clearly best action.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tavl_engine::{
    Engine, Level, Limits,
    coach::{self, Coached},
};
use tavl_protocol::coach::{Candidate, Grade, Puzzle, Reason};
use tavl_rules::{GameKind, Next, Random, Seed, with_game};

use crate::{clock::Stopwatch, coach::Source, progress};

/// They play sensibly, and still err enough to leave chances.
const PLAYERS: [Level; 2] = [Level::ALL[2], Level::ALL[3]];
/// With fewer actions, a guess does too well.
const LEAST_ACTIONS: usize = 4;
/// How often each level below the top tries a puzzle.
const TRIES: u64 = 8;
/// A puzzle that is solved in more of the tries is too plain.
const MOST_SOLVED: f32 = 0.8;
/// The search gives up after this many games for each puzzle wanted.
const GAMES_PER_PUZZLE: u32 = 50;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub source: Source,
    /// How many puzzles
    #[arg(long, default_value_t = 105, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub count: u32,
    /// Where to write them [default: web/puzzles/GAME.json]
    #[arg(long)]
    pub out: Option<PathBuf>,
}

/// What makes a puzzle in one game.
struct Standard {
    /// The least loss of the second best action.
    gap: f32,
    /// The least chances that the answer gives.
    chances: f32,
    /// The budgets of the first look, and of the search that confirms the answer.
    nodes: [u64; 2],
}

pub fn mine(options: &Options) -> Result<()> {
    let (game, watch) = (options.source.rules.game(), Stopwatch::start());
    let standard = match game {
        GameKind::Draughts => Standard { gap: Grade::BLUNDER, chances: 0.6, nodes: [5_000, 1_500_000] },
        GameKind::Morris => Standard { gap: Grade::BLUNDER, chances: 0.6, nodes: [5_000, 2_000_000] },
        GameKind::Tables => Standard { gap: Grade::MISTAKE, chances: 0.2, nodes: [0, 4_000_000] },
        GameKind::Myretuen => {
            bail!("Myretuen has no puzzles: its positions leave out what is known of the magnets")
        }
        _ => bail!("{} has no standard for puzzles", game.name()),
    };
    let puzzles = with_game!(options.source.rules, |G, variant| collect::<G>(variant, &standard, options))?;
    let rows = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    let path = options.out.clone().unwrap_or_else(|| format!("web/puzzles/{}.json", game.name()).into());
    fs::write(&path, format!("[{}]\n", rows.join(",\n")))
        .with_context(|| format!("writing {}", path.display()))?;
    println!("{}: {} puzzles in {:.0} CPU seconds", path.display(), puzzles.len(), watch.seconds());
    Ok(())
}

/// Takes one puzzle at most from each game, so that no two are nearly the same.
fn collect<G: Coached>(variant: G::Variant, standard: &Standard, options: &Options) -> Result<Vec<Puzzle>> {
    let Options { source, count, .. } = options;
    let mut miner = Miner::<G> { engine: source.engine::<G>(variant)?, standard, tried: 0 };
    let (mut random, bar) =
        (Random::new(&Seed::from_number(source.seed)), progress::bar("puzzles", (*count).into()));
    let (mut found, mut games) = (Vec::<(Puzzle, f32)>::new(), 0);
    while found.len() < *count as usize {
        ensure!(games < count * GAMES_PER_PUZZLE, "{games} games gave only {} puzzles", found.len());
        let record = source.game(&mut miner.engine, G::new(variant, Default::default()), PLAYERS, games)?;
        games += 1;
        let mut positions: Vec<String> = record.games().iter().map(G::position_text).collect();
        positions.retain(|position| found.iter().all(|(puzzle, _)| !is_same(&puzzle.position, position)));
        random.shuffle(&mut positions);
        // A puzzle is judged as it will be read, without history, cube or score.
        let mut read =
            positions.iter().filter_map(|text| G::from_position(variant, Default::default(), text).ok());
        found.extend(read.find_map(|game| miner.puzzle(&game)));
        bar.set_position(found.len() as u64);
    }
    bar.finish_and_clear();
    println!("{games} games; the deep search confirmed {count} of {} positions", miner.tried);
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    let graded = |(place, (puzzle, _))| Puzzle { grade: 1 + (3 * place / *count as usize) as u8, ..puzzle };
    Ok(found.into_iter().enumerate().map(graded).collect())
}

/// Tables writes the dice in the order thrown, which makes no difference to a puzzle.
fn is_same(a: &str, b: &str) -> bool {
    let turned = |(board, dice): (&str, &str)| format!("{board} {}", dice.chars().rev().collect::<String>());
    a == b || a.rsplit_once(' ').map(turned).is_some_and(|turned| turned == b)
}

/// An answer needs an explanation, and parrying a plain threat is hard only for the weak levels.
fn is_instructive(reason: Reason) -> bool {
    let is_plain = matches!(reason, Reason::Judgement | Reason::StopsMill | Reason::StopsCapture);
    let is_slight = matches!(
        reason,
        Reason::MoreRoom { .. }
            | Reason::Centre
            | Reason::Guards
            | Reason::Crossing
            | Reason::Splits
            | Reason::ComesHome { .. }
    );
    !is_plain && !is_slight
}

struct Miner<'a, G: Coached> {
    engine: G::Engine,
    standard: &'a Standard,
    /// The positions that got as far as the deep search.
    tried: u32,
}

impl<G: Coached> Miner<'_, G> {
    /// A puzzle without its grade, and the share of the tries that solved it.
    fn puzzle(&mut self, game: &G) -> Option<(Puzzle, f32)> {
        if !matches!(game.next(), Next::Choice(_)) || game.actions().len() < LEAST_ACTIONS {
            return None;
        }
        let [first, deep] = self.standard.nodes;
        self.clear_best(game, first)?;
        // The coach's own hint must give the answer too.
        let answer = self.clear_best(game, G::FULL_NODES).filter(|hint| is_instructive(hint.reason))?.token;
        let solved = Some(self.share_solved(game, &answer)).filter(|&share| share <= MOST_SOLVED)?;
        self.tried += 1;
        let Candidate { reason, line, .. } =
            self.clear_best(game, deep).filter(|best| best.token == answer && is_instructive(best.reason))?;
        let (rules, position) = (game.rule_set().to_string(), game.position_text());
        Some((Puzzle { rules, position, answer, grade: 0, reason, line }, solved))
    }

    fn clear_best(&mut self, game: &G, nodes: u64) -> Option<Candidate> {
        let mut candidates =
            coach::analyse(&mut self.engine, game, 2, Limits::nodes(nodes))?.candidates.into_iter();
        let (best, second) = (candidates.next()?, candidates.next()?);
        (second.loss >= self.standard.gap && best.chances >= self.standard.chances).then_some(best)
    }

    fn share_solved(&mut self, game: &G, answer: &str) -> f32 {
        let levels = &Level::ALL[..Level::TOP.index()];
        let tries = levels.iter().flat_map(|&level| (0..TRIES).map(move |seed| (level, seed)));
        let choices =
            tries.filter_map(|(level, seed)| self.engine.choose(game, level, Limits::default(), seed));
        let solved = choices.filter(|choice| game.action_text(&choice.action) == answer).count();
        solved as f32 / (levels.len() as f32 * TRIES as f32)
    }
}
