//! `tavl analyse` and `tavl review`.

use std::{num::NonZeroUsize, thread};

use anyhow::{Context, Result};
use clap::Args;
use serde::Deserialize;
use serde_json::{Value, json};
use tavl_engine::{
    Engine, Limits,
    coach::{self, Coached},
};
use tavl_formats::{Backup, Save, files};
use tavl_protocol::coach::{Candidate, CubeAdvice, CubeFigures, Figures, Grade, Numbers, Summary, Verdict};
use tavl_rules::{GameKind, Record, Seat, Seed, with_game};

use crate::{files::Import, lines};

#[derive(Args)]
#[group(skip)]
pub struct Analyse {
    /// The most candidates to print
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    lines: u8,
    /// The positions to search, in place of a hint's
    #[arg(long)]
    nodes: Option<u64>,
}

/// Four decimals are more than any of these figures is good for.
fn rounded(figure: f32) -> f64 {
    (f64::from(figure) * 1e4).round() / 1e4
}

impl Analyse {
    pub fn run<G: Coached>(&self, variant: G::Variant, options: G::Options) -> Result<()> {
        let (mut engine, limits) =
            (G::Engine::bundled(variant), Limits { nodes: self.nodes, ..Limits::default() });
        lines::answer_each(|line| {
            let record = lines::playable::<G>(variant, options, line)?;
            let analysis = coach::analyse(&mut engine, record.game(), self.lines, limits)
                .context("there is no analysis")?;
            let candidates = analysis.candidates.iter().map(|it| candidate(it, analysis.numbers.as_ref()));
            let mut answer = json!({
                "candidates": candidates.collect::<Vec<_>>(),
                "chances": analysis.chances.iter().copied().map(rounded).collect::<Vec<_>>(),
            });
            if let Some(Numbers::Cube(figures)) = &analysis.numbers {
                answer["cube"] = cube(figures);
            }
            Ok(answer)
        })
    }
}

fn candidate(candidate: &Candidate, numbers: Option<&Numbers>) -> Value {
    let Candidate { token, chances, loss, reason, line, proven } = candidate;
    let mut described = json!({ "move": token, "chances": rounded(*chances), "loss": rounded(*loss), "reason": reason, "line": line });
    if let Some(proven) = proven {
        described["proven"] = json!(proven);
    }
    if let Some(Numbers::Plays(plays)) = numbers
        && let Some((_, Figures { equity, endings, depth })) = plays.iter().find(|(play, _)| play == token)
    {
        described["equity"] = rounded(*equity).into();
        described["endings"] = json!(endings.map(rounded));
        described["depth"] = (*depth).into();
    }
    described
}

fn cube(cube: &CubeFigures) -> Value {
    let action = match cube.advice() {
        CubeAdvice::NoDouble => "no double, take",
        CubeAdvice::DoubleTake => "double, take",
        CubeAdvice::DoublePass => "double, pass",
        CubeAdvice::TooGood => "too good, pass",
    };
    json!({
        "no_double": rounded(cube.no_double.equity),
        "take": rounded(cube.take.equity),
        "pass": CubeFigures::PASS,
        "action": action,
        "endings": cube.no_double.endings.map(rounded),
        "depth": cube.no_double.depth,
    })
}

/// Prints a line for each game or match of another program's file, or of one of Tavl's own.
pub fn review(file: &Import) -> Result<()> {
    let (bytes, print) = (file.bytes()?, |save: &Save| lines::print(reviewed(save)?));
    if let Some(backup) = Backup::find(&files::decode(&bytes)) {
        return backup?.games.values().try_for_each(|text| print(&Save::parse(text)?));
    }
    let import = file.games_in(&bytes)?;
    import.games.iter().flatten().try_for_each(|it| print(&it.game.to_save(Seed::from_number(0))))?;
    file.report(&import)
}

fn reviewed(save: &Save) -> Result<Value> {
    let (session, is_tables) = (save.open()?, save.setup.rules.game() == GameKind::Tables);
    let verdicts = with_game!(save.setup.rules, |G, variant| verdicts::<G>(variant, save))?;
    let starter = (0..=session.cursor()).find_map(|count| session.next_at(count).seat());
    let (first, seats) = (starter.filter(|_| !is_tables).unwrap_or(0), save.setup.players.len());
    let player = |seat: Seat| {
        let summary = Summary::of(&verdicts, seat);
        let mut player = json!({
            "name": save.setup.players[seat].name,
            "seat": seat,
            "accuracy": summary.accuracy.map(rounded),
            "decisions": summary.decisions(),
            "inaccuracies": summary.count(Grade::Inaccuracy),
            "mistakes": summary.count(Grade::Mistake),
            "blunders": summary.count(Grade::Blunder),
            "luck": rounded(if is_tables { summary.luck_in_equity } else { summary.luck }),
        });
        if is_tables {
            player["checker_loss"] = rounded(summary.checker_loss).into();
            player["cube_loss"] = rounded(summary.cube_loss).into();
            player["decisions"] = (summary.checker_decisions + summary.cube_decisions).into();
            player["pr"] = rounded(summary.rating().unwrap_or(0.0)).into();
        }
        player
    };
    let players: Vec<Value> = (first..first + seats).map(|seat| player(seat % seats)).collect();
    Ok(json!({ "rules": save.setup.rules.to_string(), "players": players }))
}

/// No verdict depends on another, so the cores take them in turn.
fn verdicts<G: Coached<Variant: Sync>>(variant: G::Variant, save: &Save) -> Result<Vec<Verdict>> {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let share = |core: usize| -> Result<Vec<Verdict>> {
        let options = G::Options::deserialize(&save.setup.options)?;
        let mut record =
            Record::new(lines::start::<G>(variant, options, save.setup.start.as_deref().unwrap_or("start"))?);
        save.tokens().try_for_each(|token| record.play_text(token))?;
        let mut engine = G::Engine::bundled(variant);
        let judge = |index| {
            coach::judge(&mut engine, &record, index, Limits::default()).context("a move got no verdict")
        };
        (core..record.cursor()).step_by(cores).map(judge).collect()
    };
    let shares: Vec<Vec<Verdict>> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("the coach does not panic"))
            .collect::<Result<_>>()
    })?;
    let mut verdicts = shares.concat();
    verdicts.sort_by_key(|verdict| verdict.index);
    Ok(verdicts)
}
