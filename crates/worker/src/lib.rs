//! The engines as `start.js` calls them. That script does all the waiting: fetches, cache and messages.

use std::cell::Cell;

use js_sys::{Date, Function};
use tavl_engine::{Endgames, Engine, Level, Limits, Playable, Progress};
use tavl_protocol::{BUILD, Reply, Request, Task};
use tavl_rules::{Record, with_game};
use wasm_bindgen::prelude::*;

/// How long the top level thinks.
const THINKING_MS: f64 = 1000.0;
/// How often a search asks whether the worker has been ended. Asking takes a millisecond or two.
const POLL_MS: f64 = 50.0;

trait Answering {
    fn answer(&mut self, request: &Request, has_ended: &Function) -> Result<Reply, JsError>;
    fn endgames(&mut self) -> Option<&mut dyn Endgames>;
}

struct Seated<G: Playable> {
    variant: G::Variant,
    engine: G::Engine,
}

impl<G: Playable> Answering for Seated<G> {
    fn answer(&mut self, request: &Request, has_ended: &Function) -> Result<Reply, JsError> {
        let options = request.options.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default();
        let mut record = Record::new(match &request.start {
            Some(position) => G::from_position(self.variant, options, position)?,
            None => G::new(self.variant, options),
        });
        request.moves.iter().try_for_each(|token| record.play_text(token))?;
        let (game, began) = (record.game(), Date::now());
        Ok(match request.task {
            Task::Draw { seat } => Reply::Draw { accepts: self.engine.accepts_draw(game, seat) },
            Task::Move { level, seed } => {
                let time_used = || (Date::now() - began) / THINKING_MS;
                let polled = Cell::new(began);
                let stop = || {
                    let is_due = Date::now() - polled.get() >= POLL_MS;
                    let ended =
                        is_due && has_ended.call0(&JsValue::NULL).is_ok_and(|ended| ended.is_truthy());
                    if is_due && !ended {
                        polled.set(Date::now());
                    }
                    ended
                };
                let limits = Limits { nodes: None, time_used: Some(&time_used), stop: Some(&stop) };
                let choice = self.engine.choose(game, Level::new(level)?, limits, seed.into());
                let choice = choice.ok_or_else(|| JsError::new("nobody is to choose"))?;
                Reply::Move {
                    token: game.action_text(&choice.action),
                    nodes: choice.nodes as f64,
                    ms: Date::now() - began,
                }
            }
        })
    }

    fn endgames(&mut self) -> Option<&mut dyn Endgames> {
        self.engine.endgames()
    }
}

/// What is needed to set up one rule set's engine.
struct Recipe {
    weights_file: String,
    seat: Box<SeatEngine>,
}

type SeatEngine = dyn Fn(&[u8]) -> Result<Box<dyn Answering>, JsError>;

impl Recipe {
    fn of<G: Playable>(variant: G::Variant) -> Self {
        Self {
            weights_file: G::Engine::weights_file(variant),
            seat: Box::new(move |weights| {
                Ok(Box::new(Seated::<G> { variant, engine: G::Engine::new(variant, weights)? }))
            }),
        }
    }

    fn named(rules: &str) -> Result<Self, JsError> {
        Ok(with_game!(rules.parse()?, |G, variant| Self::of::<G>(variant)))
    }
}

#[wasm_bindgen]
pub fn hello() -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&Reply::Hello { build: BUILD.to_owned() })?)
}

#[wasm_bindgen(js_name = weightsFile)]
pub fn weights_file(rules: &str) -> Result<String, JsError> {
    Ok(Recipe::named(rules)?.weights_file)
}

/// The computer player of one rule set.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "only JavaScript holds one")]
pub struct Player(Box<dyn Answering>);

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, weights: &[u8]) -> Result<Player, JsError> {
        (Recipe::named(rules)?.seat)(weights).map(Self)
    }

    pub fn answer(&mut self, request: JsValue, has_ended: &Function) -> Result<JsValue, JsError> {
        Ok(serde_wasm_bindgen::to_value(
            &self.0.answer(&serde_wasm_bindgen::from_value(request)?, has_ended)?,
        )?)
    }

    #[wasm_bindgen(js_name = missingTables)]
    pub fn missing_tables(&mut self) -> Vec<String> {
        self.0.endgames().map(|tables| tables.missing_parts()).unwrap_or_default()
    }

    /// Works on the tables for about `milliseconds`, and names the one that became ready, if any did.
    #[wasm_bindgen(js_name = buildTables)]
    pub fn build_tables(&mut self, milliseconds: f64) -> Option<String> {
        let (tables, end) = (self.0.endgames()?, Date::now() + milliseconds);
        loop {
            match tables.build_slice() {
                Progress::Built(name) => return Some(name),
                Progress::Working if Date::now() < end => {}
                Progress::Working | Progress::Complete => return None,
            }
        }
    }

    #[wasm_bindgen(js_name = exportTable)]
    pub fn export_table(&mut self, name: &str) -> Option<Vec<u8>> {
        self.0.endgames()?.export(name)
    }

    /// Bytes that are damaged or out of date are ignored, and the table is built anew.
    #[wasm_bindgen(js_name = importTable)]
    pub fn import_table(&mut self, name: &str, bytes: &[u8]) {
        if let Some(tables) = self.0.endgames() {
            let _ = tables.import(name, bytes);
        }
    }
}
