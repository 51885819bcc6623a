//! The engines and the file readers as `start.js` calls them. That script does all the waiting: fetches, cache and messages.

mod answering;
mod importer;

use js_sys::{Date, Function};
use tavl_engine::{Engine, Progress, coach::Coached};
use tavl_protocol::{BUILD, Reply};
use tavl_rules::with_game;
use wasm_bindgen::prelude::*;

use crate::answering::{Answering, Seated};

/// What is needed to set up one rule set's engine.
struct Recipe {
    weights_file: String,
    seat: Box<SeatEngine>,
}

type SeatEngine = dyn Fn(&[u8]) -> Result<Box<dyn Answering>, JsError>;

impl Recipe {
    fn of<G: Coached>(variant: G::Variant) -> Self {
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
