//! The rules for JavaScript. `package/index.d.ts` documents this as its callers see it.

mod input;
mod start;

use serde::Serialize;
use tavl_formats::{AnySession, Save};
use tavl_rules::{Next, RuleSet};
use wasm_bindgen::prelude::*;

use crate::input::text;

/// The move that throws the dice. All other chance acts by itself.
const THROW: &str = "throw";

fn plain(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[wasm_bindgen(js_name = ruleSets)]
pub fn rule_sets() -> Vec<String> {
    RuleSet::all().map(|rules| rules.to_string()).collect()
}

#[derive(Serialize)]
struct Ending {
    winner: Option<usize>,
    reason: &'static str,
}

struct State {
    save: Save,
    session: AnySession,
}

/// Strings come as any value, since wasm-bindgen would misread one of another type.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "only JavaScript holds one")]
pub struct Game(Option<Box<State>>);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &JsValue, start: &JsValue) -> Result<Game, JsError> {
        Self::open(start::new(text(rules, "the rule set")?.parse()?, start)?)
    }

    pub fn load(saved: &JsValue) -> Result<Game, JsError> {
        Self::open(start::saved(&text(saved, "a save")?)?)
    }

    pub fn save(&mut self) -> Result<String, JsError> {
        let State { save, session } = self.state()?;
        save.update(session);
        save.pending.clear();
        Ok(save.to_text())
    }

    #[wasm_bindgen(getter)]
    pub fn rules(&mut self) -> Result<String, JsError> {
        Ok(self.state()?.save.setup.rules.to_string())
    }

    #[wasm_bindgen(getter)]
    pub fn seats(&mut self) -> Result<usize, JsError> {
        Ok(self.state()?.save.setup.players.len())
    }

    pub fn turn(&mut self) -> Result<JsValue, JsError> {
        plain(&self.session()?.next().seat())
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&mut self) -> Result<Vec<String>, JsError> {
        let session = self.session()?;
        Ok(if matches!(session.next(), Next::Throw(_)) { vec![THROW.to_owned()] } else { session.choices() })
    }

    pub fn play(&mut self, token: &JsValue) -> Result<Vec<String>, JsError> {
        let session = self.session()?;
        let before = session.tokens().len();
        let token = text(token, "a move")?;
        if token != THROW {
            session.play(&token)?;
        } else if !session.deal() {
            return Err(JsError::new("the dice are not to be thrown now"));
        }
        session.reveal();
        Ok(session.tokens()[before..].to_vec())
    }

    pub fn undo(&mut self) -> Result<bool, JsError> {
        Ok(self.session()?.undo())
    }

    pub fn redo(&mut self) -> Result<bool, JsError> {
        Ok(self.session()?.redo())
    }

    pub fn position(&mut self) -> Result<String, JsError> {
        let session = self.session()?;
        Ok(session.position_at(session.cursor()))
    }

    pub fn record(&mut self) -> Result<Vec<String>, JsError> {
        Ok(self.session()?.tokens().to_vec())
    }

    pub fn result(&mut self) -> Result<JsValue, JsError> {
        let outcome = self.session()?.next().outcome();
        plain(&outcome.map(|outcome| Ending { winner: outcome.winner, reason: outcome.reason.name() }))
    }

    /// Takes the place of wasm-bindgen's own `free`, after which every call would report a null pointer.
    /// Garbage collection frees the few bytes that are left.
    pub fn free(&mut self) {
        self.0 = None;
    }
}

impl Game {
    fn open(save: Save) -> Result<Game, JsError> {
        let mut session = save.open()?;
        session.reveal();
        Ok(Self(Some(Box::new(State { save, session }))))
    }

    fn state(&mut self) -> Result<&mut State, JsError> {
        self.0.as_deref_mut().ok_or_else(|| JsError::new("the game has been freed"))
    }

    fn session(&mut self) -> Result<&mut AnySession, JsError> {
        Ok(&mut self.state()?.session)
    }
}
