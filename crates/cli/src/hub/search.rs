//! The protocol's `go`: a search that reports as it deepens, and listens to the client.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use tavl_engine::{
    Choice, Level, Limits, Score,
    draughts::DraughtsEngine,
    score::{WIN, is_proven},
};
use tavl_rules::{
    Game,
    draughts::{Draughts, Move},
};

use super::{Inbox, Numbering, Pace, inbox::News};
use crate::lines::print;

/// A search is reported after this long, and then each time that its length has doubled.
const FIRST_REPORT: Duration = Duration::from_millis(500);
/// The moves of a reported line.
const LINE: usize = 16;

pub struct Search<'a> {
    pub engine: &'a mut DraughtsEngine,
    pub game: &'a Draughts,
    pub level: Level,
    pub numbering: Numbering,
}

impl Search<'_> {
    pub fn go(self, pace: Pace, ponders: bool, inbox: &Inbox) -> Result<()> {
        let began = Instant::now();
        let turn =
            Turn { pace, inbox, clock: Cell::new((!ponders).then_some(began)), is_stopped: false.into() };
        let (mut report_at, mut nodes, mut best) = (FIRST_REPORT, 0, None::<Choice<Move>>);
        loop {
            let is_interrupted = Cell::new(false);
            let stop = || {
                turn.listen();
                is_interrupted.set(self.level == Level::TOP && began.elapsed() >= report_at);
                turn.is_stopped.get() || is_interrupted.get()
            };
            let left = pace.nodes.map(|most| most.saturating_sub(nodes));
            let limits = Limits { nodes: left, time_used: Some(&|| turn.time_used()), stop: Some(&stop) };
            // The engine's table carries what an interrupted search has found into the next.
            let choice = self
                .engine
                .choose_within(self.game, self.level, pace.depth.unwrap_or(u8::MAX), limits, 0)
                .context("the game is over")?;
            nodes += choice.nodes;
            let choice = best.take().filter(|best| best.depth > choice.depth).unwrap_or(choice);
            let line = self.line(choice.action)?;
            print(info(&choice, nodes, began.elapsed(), &line))?;
            if turn.is_stopped.get() || !is_interrupted.get() || turn.time_used() >= 1.0 {
                let ponder = line.get(1).map(|answer| format!(" ponder={answer}")).unwrap_or_default();
                return print(format_args!("done move={}{ponder}", line[0]));
            }
            best = Some(choice);
            report_at *= 2;
        }
    }

    /// A move, and those that are expected to follow it.
    fn line(&self, first: Move) -> Result<Vec<String>> {
        let mut after = self.game.clone();
        after.play(&first)?;
        let moves = [first].into_iter().chain(self.engine.expected(&after)).take(LINE);
        Ok(moves.map(|mv| self.numbering.move_text(self.game.position().variant(), mv)).collect())
    }
}

/// What the client has allowed for one move, and said since.
struct Turn<'a> {
    pace: Pace,
    inbox: &'a Inbox,
    /// When our clock started. It stands still while the opponent thinks.
    clock: Cell<Option<Instant>>,
    is_stopped: Cell<bool>,
}

impl Turn<'_> {
    fn listen(&self) {
        let is_pondering = self.clock.get().is_none();
        match self.inbox.during_search() {
            News::PonderHit if is_pondering => self.clock.set(Some(Instant::now())),
            News::Stop => self.is_stopped.set(true),
            News::Silence if is_pondering || self.pace.is_endless() => self.is_stopped.set(true),
            _ => {}
        }
    }

    fn time_used(&self) -> f64 {
        let timed = self.clock.get().zip(self.pace.seconds);
        timed.map_or(0.0, |(start, seconds)| start.elapsed().as_secs_f64() / seconds)
    }
}

fn info(choice: &Choice<Move>, nodes: u64, time: Duration, line: &[String]) -> String {
    let (depth, score, seconds, line) = (choice.depth, men(choice.score), time.as_secs_f64(), line.join(" "));
    let speed = nodes as f64 / seconds.max(1e-6) / 1e6;
    format!(
        "info depth={depth} score={score:.2} nodes={nodes} time={seconds:.3} nps={speed:.1} pv=\"{line}\""
    )
}

/// A score in men. A win in `n` plies is `100 - n / 100`, and clients read all beyond 90 so.
fn men(score: Score) -> f64 {
    let hundredths = match is_proven(score) {
        true => score.signum() * (10_000 - (WIN - score.abs()).min(999)),
        false => score.clamp(-8_000, 8_000),
    };
    f64::from(hundredths) / 100.0
}
