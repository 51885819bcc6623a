//! From a request to its reply.

use std::cell::Cell;

use js_sys::{Date, Function};
use serde::Deserialize;
use tavl_engine::{
    Endgames, Engine, Level, Limits,
    coach::{self, Coached},
};
use tavl_protocol::{Reply, Request, Task};
use tavl_rules::Record;
use wasm_bindgen::prelude::*;

/// How long the top level thinks.
const THINKING_MS: f64 = 1000.0;
/// How long a review works before it reports.
const REVIEW_MS: f64 = 300.0;
/// How often a search asks whether the worker has been ended. Asking takes a millisecond or two.
const POLL_MS: f64 = 50.0;

pub(crate) trait Answering {
    fn answer(&mut self, request: &Request, has_ended: &Function) -> Result<Reply, JsError>;
    fn endgames(&mut self) -> Option<&mut dyn Endgames>;
}

pub(crate) struct Seated<G: Coached> {
    pub variant: G::Variant,
    pub engine: G::Engine,
}

impl<G: Coached> Answering for Seated<G> {
    fn answer(&mut self, request: &Request, has_ended: &Function) -> Result<Reply, JsError> {
        let options = request.options.as_ref().map(G::Options::deserialize).transpose()?.unwrap_or_default();
        let mut record = Record::new(match &request.start {
            Some(position) => G::from_position(self.variant, options, position)?,
            None => G::new(self.variant, options),
        });
        request.moves.iter().try_for_each(|token| record.play_text(token))?;
        let (game, began) = (record.game(), Date::now());
        let allowed = if matches!(request.task, Task::Review { .. }) { REVIEW_MS } else { THINKING_MS };
        let (time_used, stop) = (|| (Date::now() - began) / allowed, polling(has_ended));
        let limits = Limits { nodes: None, time_used: Some(&time_used), stop: Some(&stop) };
        let stopped = || JsError::new("the work was stopped, or does not fit the position");
        Ok(match request.task {
            Task::Deepen { ref subject, depth } => {
                Reply::Figures(G::deepen(&mut self.engine, game, subject, depth, limits).ok_or_else(stopped)?)
            }
            Task::RollOut { ref subject, seed, batch } => Reply::Trials(
                G::roll_out(&mut self.engine, game, subject, seed, batch, limits).ok_or_else(stopped)?,
            ),
            Task::Draw { seat } => Reply::Draw { accepts: self.engine.accepts_draw(game, seat) },
            Task::Move { level, seed } => {
                let choice = self.engine.choose(game, Level::new(level)?, limits, seed.into());
                let choice = choice.ok_or_else(|| JsError::new("nobody is to choose"))?;
                Reply::Move {
                    token: game.action_text(&choice.action),
                    nodes: choice.nodes as f64,
                    ms: Date::now() - began,
                }
            }
            Task::Analyse { lines } => {
                let analysis = coach::analyse(&mut self.engine, game, lines, limits);
                Reply::Analysis(analysis.ok_or_else(stopped)?)
            }
            Task::Review { from } => Reply::Review(coach::review(&mut self.engine, &record, from, limits)),
        })
    }

    fn endgames(&mut self) -> Option<&mut dyn Endgames> {
        self.engine.endgames()
    }
}

/// A stop signal that asks `has_ended` only now and then.
fn polling(has_ended: &Function) -> impl Fn() -> bool {
    let polled = Cell::new(Date::now());
    move || {
        let is_due = Date::now() - polled.get() >= POLL_MS;
        let ended = is_due && has_ended.call0(&JsValue::NULL).is_ok_and(|ended| ended.is_truthy());
        if is_due && !ended {
            polled.set(Date::now());
        }
        ended
    }
}
