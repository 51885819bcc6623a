//! localStorage, which may be blocked or full at any moment. `gloo-storage` would throw then.

use gloo::utils::window;
use js_sys::{Array, Map};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::bin;

const SETTINGS_KEY: &str = "tavl:settings";

#[wasm_bindgen]
extern "C" {
    /// What storage has refused, by key: the text, and what storage held then.
    /// `web/scripts/rescue.js` owns it, so that it outlives a crash of the wasm.
    #[wasm_bindgen(thread_local_v2, js_name = tavlUnsaved)]
    static UNSAVED: Map;
}

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// What storage itself holds under a key.
pub fn stored(key: &str) -> Option<String> {
    local()?.get_item(key).ok().flatten()
}

/// A text that storage has refused. It lasts as long as the tab.
pub struct Unsaved {
    pub text: String,
    /// What storage held under its key at the time.
    pub stored: Option<String>,
}

pub fn unsaved(key: &str) -> Option<Unsaved> {
    let entry = UNSAVED.with(|unsaved| unsaved.get(&key.into())).dyn_into::<Array>().ok()?;
    Some(Unsaved { text: entry.get(0).as_string()?, stored: entry.get(1).as_string() })
}

/// The latest text under a key, whether storage took it or not.
pub fn get(key: &str) -> Option<String> {
    unsaved(key).map(|unsaved| unsaved.text).or_else(|| stored(key))
}

/// Stores a text if there is room as things are.
pub(super) fn put(key: &str, text: &str) -> bool {
    local().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

/// Stores a text if there is room, or if emptying the bin makes some.
pub fn try_set(key: &str, text: &str) -> bool {
    while !put(key, text) {
        if !bin::make_room() {
            return false;
        }
    }
    forget_unsaved(key);
    true
}

/// Stores a text, or else keeps it in memory. Tells whether it was stored.
pub fn set(key: &str, text: &str) -> bool {
    let is_stored = try_set(key, text);
    if !is_stored {
        UNSAVED.with(|unsaved| unsaved.set(&key.into(), &Array::of2(&text.into(), &stored(key).into())));
    }
    is_stored
}

pub fn forget_unsaved(key: &str) {
    UNSAVED.with(|unsaved| unsaved.delete(&key.into()));
}

pub fn remove(key: &str) {
    forget_unsaved(key);
    if let Some(storage) = local() {
        let _ = storage.remove_item(key);
    }
}

/// What follows `prefix` in the keys that storage has refused.
pub fn unsaved_names(prefix: &str) -> Vec<String> {
    let keys = UNSAVED.with(|unsaved| Array::from(&unsaved.keys()));
    keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(prefix)?.to_owned())).collect()
}

/// What follows `prefix` in every key, in order.
pub fn names(prefix: &str) -> Vec<String> {
    let mut names = unsaved_names(prefix);
    if let Some(storage) = local() {
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        names.extend(keys.filter_map(|key| Some(key.strip_prefix(prefix)?.to_owned())));
    }
    names.sort_unstable();
    names.dedup();
    names
}

/// The settings as they are stored.
pub fn settings_text() -> Option<String> {
    get(SETTINGS_KEY)
}

/// The stored settings: always an object. Keys of later releases pass through it unharmed.
pub fn settings() -> Value {
    let stored = settings_text().and_then(|text| text.parse::<Value>().ok());
    stored.filter(Value::is_object).unwrap_or_else(no_settings)
}

fn no_settings() -> Value {
    serde_json::json!({ "version": 1 })
}

pub fn set_settings(settings: &Value) {
    if *settings == no_settings() {
        remove(SETTINGS_KEY);
    } else {
        set(SETTINGS_KEY, &settings.to_string());
    }
}

/// Stores the settings if storage has refused them before.
pub fn retry_settings() {
    if let Some(unsaved) = unsaved(SETTINGS_KEY) {
        set(SETTINGS_KEY, &unsaved.text);
    }
}

/// One setting, if it has been set and can be read.
pub fn setting<T: DeserializeOwned>(key: &str) -> Option<T> {
    T::deserialize(&settings()[key]).ok()
}

pub fn set_setting(key: &str, value: impl Serialize) {
    let mut settings = settings();
    settings[key] = serde_json::to_value(value).unwrap_or_default();
    set_settings(&settings);
}

/// Gives back all the room that a setting took.
pub fn remove_setting(key: &str) {
    let mut settings = settings();
    settings.as_object_mut().map(|settings| settings.remove(key));
    set_settings(&settings);
}

/// A note that lasts as long as the tab, reloads included.
pub fn tab_note(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub fn set_tab_note(key: &str, text: Option<&str>) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text));
    }
}
