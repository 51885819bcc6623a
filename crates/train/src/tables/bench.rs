//! The figures of the tables engine.

use std::{fs, hint::black_box, path::Path};

use anyhow::{Context, Result};
use tavl_engine::{
    Engine, Level,
    tables::{Evaluator, MONEY, TablesEngine, inputs::Kind, network::Networks},
};
use tavl_rules::{
    Game, Random, Seed,
    tables::{Action, Board, Tables, Variant},
};

use super::self_play::throw;
use crate::{
    bench::{Figure, Options, rate},
    clock::Stopwatch,
    duel::mean_and_error,
};

const VARIANT: Variant = Variant::Backgammon;

pub fn bench(options: &Options) -> Result<()> {
    let start = Tables::new(VARIANT, Default::default());
    if options.wants(&start, Figure::Speed) {
        speed(options.seed)?;
    }
    if !options.wants(&start, Figure::Levels) && !options.wants(&start, Figure::Top) {
        return Ok(());
    }
    let Some(reference) = std::env::var_os("TAVL_REFERENCE") else {
        println!("tables: the mean losses were skipped, since TAVL_REFERENCE is not set");
        return Ok(());
    };
    let (decisions, mut engine) = (read_decisions(Path::new(&reference))?, TablesEngine::bundled(VARIANT));
    for level in Level::ALL {
        if options.wants(&start, if level == Level::TOP { Figure::Top } else { Figure::Levels }) {
            let mut choose = |game: &Tables| {
                options.effort().spend(|limits| engine.choose(game, level, limits, options.seed))
            };
            println!("tables: level {level}: {}", mean_loss(&decisions, |game| Some(choose(game)?.action))?);
        }
    }
    for depth in (1..=2).filter(|_| options.wants(&start, Figure::Levels)) {
        let loss = mean_loss(&decisions, |game| Some(engine.choose_at_depth(game, depth)?.action))?;
        println!("tables: {depth} throws of look-ahead: {loss}");
    }
    Ok(())
}

/// Evaluates boards with contact from self-play: in a random order, and as a search meets them.
fn speed(seed: u64) -> Result<()> {
    let mut evaluator = Evaluator::from(Networks::from_bytes(TablesEngine::bundled_weights(VARIANT))?);
    let (mut random, mut board, mut boards) =
        (Random::new(&Seed::from_number(seed)), Board::start(), Vec::new());
    while boards.len() < 200_000 {
        let dice = throw(&mut random);
        boards.extend(board.plays(dice).iter().map(|play| play.board().flipped()));
        board = evaluator.best_play(&board, dice, &MONEY).0;
        if Kind::of(&board) == Kind::Race {
            board = Board::start();
        }
    }
    boards.retain(|board| Kind::of(board) == Kind::Contact);
    for order in ["one play after another", "in a random order"] {
        let evaluate_all =
            |_| boards.iter().map(|board| black_box(evaluator.chances(board))).fold(0, |count, _| count + 1);
        println!("tables: evaluations, {order}: {} million a second", rate(evaluate_all));
        random.shuffle(&mut boards);
    }
    Ok(())
}

/// A position with dice, and the loss of the play that leads to each Position ID.
struct Decision {
    game: Tables,
    losses: Vec<(String, f64)>,
}

fn read_decisions(reference: &Path) -> Result<Vec<Decision>> {
    let path = reference.join("tables/decisions.tsv");
    let read = |line: &str| {
        let [id, dice, plays] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let loss = |play: &str| {
            play.split_once(':').and_then(|(id, loss)| Some((id.to_owned(), loss.parse().ok()?)))
        };
        let game = Tables::from_position(VARIANT, Default::default(), &format!("{id} {dice}")).ok()?;
        Some(Decision { game, losses: plays.split(' ').map(loss).collect::<Option<_>>()? })
    };
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path:?}"))?;
    text.lines()
        .skip(1)
        .map(|line| read(line).with_context(|| format!("cannot read the row {line:?}")))
        .collect()
}

fn mean_loss(decisions: &[Decision], mut choose: impl FnMut(&Tables) -> Option<Action>) -> Result<String> {
    let watch = Stopwatch::start();
    let loss = |Decision { game, losses }: &Decision| {
        let Action::Play(play) = choose(game)? else { return None };
        let id = play.board().flipped().position_id();
        losses.iter().find(|(other, _)| *other == id).map(|(_, loss)| *loss)
    };
    let losses: Vec<f64> =
        decisions.iter().map(loss).collect::<Option<_>>().context("a play is not in the table")?;
    let ((mean, error), millis) = (mean_and_error(&losses), 1e3 * watch.seconds() / losses.len() as f64);
    Ok(format!("mean loss {mean:.4} ± {error:.4}, in {millis:.1} ms a play"))
}
