//! The figures of the coach, and the games that it is tried on.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, Result};
use tavl_engine::{
    Engine, Level, Limits,
    coach::{self, Coached},
};
use tavl_protocol::coach::{Grade, Judgement, Reason, Summary};
use tavl_rules::{Next, Record, RuleSet, Seed, Session, with_game};

use crate::clock::Stopwatch;

/// The levels of the first seat and of the others, in the games that are reviewed.
const LEVELS: [Level; 2] = [Level::ALL[1], Level::ALL[4]];
/// Hints are asked for at every so many entries.
const HINT_STRIDE: usize = 3;

/// Whose games to play, and with what.
#[derive(Debug, clap::Args)]
pub struct Source {
    /// The rule set, such as `draughts` or `tables/backgammon`
    pub rules: RuleSet,
    /// Use these weights in place of the shipped ones
    #[arg(long)]
    pub weights: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Source {
    pub fn engine<G: Coached>(&self, variant: G::Variant) -> Result<G::Engine> {
        let Some(path) = &self.weights else { return Ok(G::Engine::bundled(variant)) };
        let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
        Ok(G::Engine::new(variant, &bytes)?)
    }

    /// Game number `number` of this seed, between the first seat's level and that of the others.
    pub fn game<G: Coached>(
        &self,
        engine: &mut G::Engine,
        start: G,
        levels: [Level; 2],
        number: u32,
    ) -> Result<Record<G>> {
        let seed = self.seed << 32 | u64::from(number);
        let mut session = Session::new(start, Seed::from_number(seed));
        loop {
            while session.deal() {}
            let Next::Choice(seat) = session.record().next() else { return Ok(session.record().clone()) };
            let choice = engine.choose(session.record().game(), levels[seat.min(1)], Limits::default(), seed);
            session.play(choice.context("the engine has no action")?.action)?;
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub source: Source,
    /// Games are reviewed until there have been this many mistakes of level 2, and as many hints
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    pub count: u32,
}

pub fn measure(options: &Options) -> Result<()> {
    with_game!(options.source.rules, |G, variant| measure_game::<G>(variant, options))
}

fn measure_game<G: Coached>(variant: G::Variant, Options { source, count }: &Options) -> Result<()> {
    let (mut engine, count) = (source.engine::<G>(variant)?, *count as usize);
    let (mut verdicts, mut turns, mut of_mistakes, mut of_hints) = (Vec::new(), 0, Vec::new(), Vec::new());
    let (mut verdict_ms, mut hint_ms) = (Vec::new(), Vec::new());
    for number in 0.. {
        if of_mistakes.len().min(of_hints.len()) >= count {
            break;
        }
        let record = source.game(&mut engine, G::new(variant, Default::default()), LEVELS, number)?;
        turns += record.turns().len();
        for index in 0..record.entries().len() {
            let verdict =
                timed(&mut verdict_ms, || coach::judge(&mut engine, &record, index, Limits::default()));
            let verdict = verdict.context("an entry got no verdict")?;
            if let Judgement::Choice { seat: 0, grade, reason, .. } = verdict.judgement {
                of_mistakes.extend((grade >= Grade::Inaccuracy).then_some(reason));
            }
            verdicts.push(verdict);
        }
        for game in record.games().iter().step_by(HINT_STRIDE) {
            if of_hints.len() < count && matches!(game.next(), Next::Choice(_)) && game.actions().len() > 1 {
                let hint = timed(&mut hint_ms, || coach::analyse(&mut engine, game, 1, Limits::default()));
                of_hints.push(hint.context("there was no hint")?.candidates[0].reason);
            }
        }
    }
    println!("{}: mistakes: {}", source.rules, tally(&of_mistakes));
    println!("{}: hints: {}", source.rules, tally(&of_hints));
    let (rules, hints) = (source.rules, hint_ms.len());
    let longest = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
    let mean = hint_ms.iter().sum::<f64>() / hints as f64;
    println!("{rules}: {hints} hints: mean {mean:.0} ms, longest {:.0} ms", longest(&hint_ms));
    let seconds = verdict_ms.iter().sum::<f64>() / 1e3 * 120.0 / turns as f64;
    println!(
        "{rules}: review of {turns} turns: {seconds:.1} s for 120, longest entry {:.0} ms",
        longest(&verdict_ms)
    );
    for (seat, level) in LEVELS.into_iter().enumerate() {
        let summary = Summary::of(&verdicts, seat);
        let (accuracy, decisions) = (100.0 * summary.accuracy.unwrap_or(1.0), summary.decisions());
        let [inaccuracies, mistakes, blunders] =
            [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(|grade| summary.count(grade));
        println!(
            "{rules}: level {level}: accuracy {accuracy:.0}% over {decisions} decisions, \
             {inaccuracies} inaccuracies, {mistakes} mistakes, {blunders} blunders"
        );
    }
    Ok(())
}

/// How many have a fact, and how often each kind of reason is given.
fn tally(reasons: &[Reason]) -> String {
    let mut kinds = BTreeMap::<String, usize>::new();
    for reason in reasons {
        let written = format!("{reason:?}");
        let names = written
            .split(|letter: char| !letter.is_alphabetic())
            .filter(|word| word.starts_with(char::is_uppercase));
        *kinds.entry(names.collect::<Vec<_>>().join(" ")).or_default() += 1;
    }
    let explained = reasons.iter().filter(|&&reason| reason != Reason::Judgement).count();
    format!("{explained} of {} with a fact: {kinds:?}", reasons.len())
}

fn timed<R>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> R) -> R {
    let (watch, result) = (Stopwatch::start(), work());
    milliseconds.push(1e3 * watch.seconds());
    result
}
