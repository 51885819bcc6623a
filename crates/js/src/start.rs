//! What a game starts from: the constructor's second argument, or a save. Serde's own errors speak of
//! Rust's types and quote the input in full, so none of them is passed on.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use tavl_formats::{Save, SaveError, Setup};
use tavl_rules::{Game, RuleSet, Seed, with_game};
use wasm_bindgen::prelude::*;

use crate::input::{fields, must_be, text, whole_number};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues, catch)]
    fn fill_randomly(bytes: &mut [u8]) -> Result<(), JsValue>;
}

/// A game that has not begun.
pub fn new(rules: RuleSet, start: &JsValue) -> Result<Save, JsError> {
    let given = if start.is_null_or_undefined() {
        Vec::new()
    } else {
        fields(start, "the start", &["options", "position", "seed"])?
    };
    let [options, position, seed] = given.try_into().unwrap_or_default();
    let mut setup = Setup::new(rules, Vec::new());
    if let Some(options) = options {
        setup.options = read_options(rules, &options)?.into();
    }
    setup.start = position.map(|position| text(&position, "the position")).transpose()?;
    let seed = seed.map_or_else(random_seed, |seed| read_seed(&seed))?;
    Ok(Save::new(setup.seat_people()?, seed))
}

/// A save whose moves have yet to be checked.
pub fn saved(text: &str) -> Result<Save, JsError> {
    match Save::parse(text) {
        Ok(save) if are_options(save.setup.rules, &save.setup.options) => Ok(save),
        Err(newer @ SaveError::Newer(_)) => Err(newer.into()),
        _ => Err(damage(text)),
    }
}

fn damage(text: &str) -> JsError {
    let Ok(save) = serde_json::from_str::<Value>(text) else {
        return JsError::new("the save is cut short, or is not JSON");
    };
    match save["setup"]["rules"].as_str().map(str::parse::<RuleSet>) {
        Some(Err(unknown)) => unknown.into(),
        _ => JsError::new("the save lacks a field, or has a wrong value in one"),
    }
}

fn read_seed(seed: &JsValue) -> Result<Seed, JsError> {
    let number =
        whole_number(seed).ok_or_else(|| must_be("the seed", "a whole number from 0 to 4294967295"))?;
    Ok(Seed::from_number(number.into()))
}

fn random_seed() -> Result<Seed, JsError> {
    let mut seed = Seed([0; 32]);
    fill_randomly(&mut seed.0)
        .map_err(|_| JsError::new("there is no crypto.getRandomValues: give a seed"))?;
    Ok(seed)
}

fn are_options(rules: RuleSet, options: &Value) -> bool {
    with_game!(rules, |G, _| <G as Game>::Options::deserialize(options).is_ok())
}

fn read_options(rules: RuleSet, object: &JsValue) -> Result<Map<String, Value>, JsError> {
    let usual = with_game!(rules, |G, _| json!(<G as Game>::Options::default()));
    let names: Vec<&str> = usual.as_object().into_iter().flat_map(Map::keys).map(String::as_str).collect();
    let mut options = Map::new();
    // A game without options ignores those of other games.
    if names.is_empty() && object.is_object() {
        return Ok(options);
    }
    for (&name, value) in names.iter().zip(fields(object, "the options", &names)?) {
        let Some(value) = value else { continue };
        let value = option_value(&value).filter(|value| are_options(rules, &json!({ name: value })));
        let value =
            value.ok_or_else(|| must_be(&format!("the option {name}"), choices(name, &usual[name])))?;
        options.insert(name.to_owned(), value);
    }
    Ok(options)
}

fn option_value(value: &JsValue) -> Option<Value> {
    if value.is_object() {
        let points = fields(value, "a length", &["match"]).ok()?.pop()??;
        return Some(json!({ "match": whole_number(&points)? }));
    }
    let flag = value.as_bool().map(Value::from);
    flag.or_else(|| whole_number(value).map(Value::from))
        .or_else(|| text(value, "an option").ok().map(Value::from))
}

fn choices(name: &str, usual: &Value) -> &'static str {
    match name {
        "length" => r#""single", "unlimited" or { match: N }, with N from 1 to 65535"#,
        "players" => "2, 3 or 4",
        _ if usual.is_boolean() => "true or false",
        _ => "as index.d.ts describes it",
    }
}
