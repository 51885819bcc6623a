//! Values from JavaScript, which may be anything.
//!
//! The module would not survive a trap, and an exception that passes through it leaks its stack. So nothing
//! here recurses, a string is measured before it is copied, and the caller's getters and proxies run under `catch`.

use js_sys::{Array, JsString, Map, Reflect};
use tavl_rules::excerpt;
use wasm_bindgen::prelude::*;

/// The longest string, in UTF-16 units. A save of that length holds some 100,000 turns.
const MOST_UNITS: u32 = 2_000_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Object, catch)]
    fn keys(object: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(js_namespace = Object, js_name = fromEntries, catch)]
    fn from_entries(map: &JsValue) -> Result<JsValue, JsValue>;
}

/// The error for a value that is not what it must be.
pub fn must_be(what: &str, expected: &str) -> JsError {
    JsError::new(&format!("{what} must be {expected}"))
}

pub fn text(value: &JsValue, what: &str) -> Result<String, JsError> {
    let string: &JsString = value.dyn_ref().ok_or_else(|| must_be(what, "a string"))?;
    if string.length() > MOST_UNITS {
        return Err(must_be(what, &format!("at most {MOST_UNITS} characters long")));
    }
    Ok(string.into())
}

/// A number or a BigInt that is whole, and from 0 to below 2³².
pub fn whole_number(value: &JsValue) -> Option<u32> {
    match value.as_f64() {
        Some(number) => Some(number as u32).filter(|&whole| f64::from(whole) == number),
        None => u64::try_from(value.clone()).ok()?.try_into().ok(),
    }
}

/// The values of an object or a Map under the `known` keys, or `None` where they are missing, null or undefined.
/// Any other key is refused, since it is likely to be misspelt.
pub fn fields(object: &JsValue, what: &str, known: &[&str]) -> Result<Vec<Option<JsValue>>, JsError> {
    if !object.is_object() {
        return Err(must_be(what, "an object"));
    }
    let unreadable = |_| JsError::new(&format!("{what} cannot be read: a getter or a proxy threw"));
    let is_map = object.is_instance_of::<Map>();
    let object = if is_map { from_entries(object).map_err(unreadable)? } else { object.clone() };
    let mut values = vec![None; known.len()];
    for key in keys(&object).map_err(unreadable)?.iter() {
        let name = text(&key, "a key")?;
        let place = known.iter().position(|known| *known == name).ok_or_else(|| {
            JsError::new(&format!(
                "unknown key {:?} in {what}; choose from {}",
                excerpt(&name),
                known.join(", ")
            ))
        })?;
        let value = Reflect::get(&object, &key).map_err(unreadable)?;
        values[place] = Some(value).filter(|value| !value.is_null_or_undefined());
    }
    Ok(values)
}
