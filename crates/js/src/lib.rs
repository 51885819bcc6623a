//! The rules for JavaScript. `package/index.d.ts` documents this as its callers see it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tavl_formats::{AnySession, Save, Setup};
use tavl_rules::{Next, RuleSet, Seed};
use wasm_bindgen::prelude::*;

/// The move that throws the dice. All other chance acts by itself.
const THROW: &str = "throw";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues, catch)]
    fn fill_randomly(bytes: &mut [u8]) -> Result<(), JsValue>;
}

/// Strings come as any value, since wasm-bindgen would misread one of another type.
fn text(value: &JsValue, what: &str) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| JsError::new(&format!("{what} must be a string")))
}

fn plain(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[wasm_bindgen(js_name = ruleSets)]
pub fn rule_sets() -> Vec<String> {
    RuleSet::all().map(|rules| rules.to_string()).collect()
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Start {
    options: Option<Value>,
    position: Option<String>,
    seed: Option<u32>,
}

#[derive(Serialize)]
struct Ending {
    winner: Option<usize>,
    reason: &'static str,
}

#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "only JavaScript holds one")]
pub struct Game {
    save: Save,
    session: AnySession,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &JsValue, start: JsValue) -> Result<Game, JsError> {
        let rules: RuleSet = text(rules, "the rule set")?.parse()?;
        // By way of JSON's own reader, which also refuses a misspelt key.
        let start: Value = serde_wasm_bindgen::from_value(start)?;
        let Start { options, position, seed } =
            serde_json::from_value::<Option<Start>>(start)?.unwrap_or_default();
        let mut setup = Setup { start: position, ..Setup::new(rules, Vec::new()) };
        setup.options = options.unwrap_or(setup.options);
        let setup = setup.seat_people()?;
        let mut random = Seed([0; 32]);
        if seed.is_none() {
            fill_randomly(&mut random.0)
                .or(Err(JsError::new("there is no crypto.getRandomValues: give a seed")))?;
        }
        Self::from_save(Save::new(setup, seed.map_or(random, |number| Seed::from_number(number.into()))))
    }

    fn from_save(save: Save) -> Result<Game, JsError> {
        let mut session = save.open()?;
        session.reveal();
        Ok(Self { save, session })
    }

    pub fn load(saved: &JsValue) -> Result<Game, JsError> {
        Self::from_save(Save::parse(&text(saved, "a save")?)?)
    }

    pub fn save(&mut self) -> String {
        self.save.update(&self.session);
        self.save.pending.clear();
        self.save.to_text()
    }

    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> String {
        self.save.setup.rules.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn seats(&self) -> usize {
        self.save.setup.players.len()
    }

    pub fn turn(&self) -> Result<JsValue, JsError> {
        plain(&self.session.next().seat())
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        if matches!(self.session.next(), Next::Throw(_)) {
            vec![THROW.to_owned()]
        } else {
            self.session.choices()
        }
    }

    pub fn play(&mut self, token: &JsValue) -> Result<Vec<String>, JsError> {
        let before = self.session.tokens().len();
        let token = text(token, "a move")?;
        if token != THROW {
            self.session.play(&token)?;
        } else if !self.session.deal() {
            return Err(JsError::new("the dice are not to be thrown now"));
        }
        self.session.reveal();
        Ok(self.session.tokens()[before..].to_vec())
    }

    pub fn undo(&mut self) -> bool {
        self.session.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.session.redo()
    }

    pub fn position(&self) -> String {
        self.session.position_at(self.session.cursor())
    }

    pub fn record(&self) -> Vec<String> {
        self.session.tokens().to_vec()
    }

    pub fn result(&self) -> Result<JsValue, JsError> {
        plain(
            &Next::outcome(self.session.next())
                .map(|outcome| Ending { winner: outcome.winner, reason: outcome.reason.name() }),
        )
    }
}
