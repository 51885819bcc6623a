//! localStorage, which may be blocked or full at any moment. `gloo-storage` would throw then.

use js_sys::Array;
use serde_json::Value;
use tavl_formats::{Save, SaveError};
use wasm_bindgen::JsCast;
use web_sys::Storage;

use crate::{entropy, host};

const GAME_PREFIX: &str = "tavl:game:";
/// The ids of embedded games begin with this, which keeps them off the shelf.
pub const EMBEDDED: &str = "embed:";
const SETTINGS_KEY: &str = "tavl:settings";

/// What storage has refused under a key, and what it held then. It lasts as long as the tab.
fn unsaved(key: &str) -> Option<(String, Option<String>)> {
    let entry = host::unsaved().get(&key.into()).dyn_into::<Array>().ok()?;
    Some((entry.get(0).as_string()?, entry.get(1).as_string()))
}

fn local() -> Option<Storage> {
    gloo::utils::window().local_storage().ok().flatten()
}

fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok().flatten()
}

/// Stores a text, or else keeps it in memory. Tells whether it was stored.
fn set(key: &str, text: &str) -> bool {
    let is_stored = local().is_some_and(|storage| storage.set_item(key, text).is_ok());
    if is_stored {
        host::unsaved().delete(&key.into());
    } else {
        host::unsaved().set(&key.into(), &Array::of2(&text.into(), &get(key).into()));
    }
    is_stored
}

fn unsaved_keys() -> Vec<String> {
    Array::from(&host::unsaved().keys()).iter().filter_map(|key| key.as_string()).collect()
}

/// The ids of the games that storage has refused.
pub fn refused_games() -> Vec<String> {
    unsaved_keys().iter().filter_map(|key| key.strip_prefix(GAME_PREFIX)).map(str::to_owned).collect()
}

/// Stores what was refused, as far as there is room now.
pub fn retry() {
    for id in refused_games() {
        let mut slot = Slot::open(&id);
        if let Some(text) = slot.text() {
            slot.write_text(text);
        }
    }
    if let Some((text, _)) = unsaved(SETTINGS_KEY) {
        set(SETTINGS_KEY, &text);
    }
}

/// A slot, and what its text reads as.
pub type Stored = (Slot, Result<Save, SaveError>);

/// The place of one game.
pub struct Slot {
    id: String,
    /// What storage held when this tab last looked.
    seen: Option<String>,
}

impl Slot {
    pub fn open(id: &str) -> Self {
        let key = format!("{GAME_PREFIX}{id}");
        Self { id: id.to_owned(), seen: unsaved(&key).map_or_else(|| get(&key), |(_, seen)| seen) }
    }

    pub fn unused() -> Self {
        let slot = Self::open(&entropy::game_id());
        if slot.text().is_none() { slot } else { Self::unused() }
    }

    pub fn all() -> Vec<Self> {
        let mut keys = unsaved_keys();
        if let Some(storage) = local() {
            keys.extend((0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?));
        }
        let mut ids: Vec<&str> = keys.iter().filter_map(|key| key.strip_prefix(GAME_PREFIX)).collect();
        ids.retain(|id| !id.starts_with(EMBEDDED));
        tiny_sort::unstable::sort(&mut ids);
        ids.dedup();
        ids.iter().map(|id| Self::open(id)).collect()
    }

    /// Every stored game, the latest first and the unreadable last.
    pub fn all_read() -> Vec<Stored> {
        let read = |slot: Self| Some((Save::parse(&slot.text()?), slot));
        let mut games: Vec<_> =
            Self::all().into_iter().filter_map(read).map(|(save, slot)| (slot, save)).collect();
        tiny_sort::stable::sort_by_key(&mut games, |(_, save)| {
            std::cmp::Reverse(save.as_ref().map_or(0, |save| save.updated))
        });
        games
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn key(&self) -> String {
        format!("{GAME_PREFIX}{}", self.id)
    }

    pub fn text(&self) -> Option<String> {
        unsaved(&self.key()).map(|(text, _)| text).or_else(|| self.seen.clone())
    }

    pub fn is_saved(&self) -> bool {
        unsaved(&self.key()).is_none()
    }

    /// Never overwrites what this tab has not seen: the game then moves to a new id.
    pub fn write(&mut self, mut save: Save) {
        save.updated = js_sys::Date::now() as u64;
        self.write_text(save.to_text());
    }

    /// Stores a save as it once was: under its old id if that is free, and otherwise under a new one.
    pub fn put_back(id: &str, text: String) -> Self {
        let is_plain = !id.is_empty() && id.bytes().all(|letter| letter.is_ascii_alphanumeric());
        let mut slot = Some(Self::open(id))
            .filter(|slot| is_plain && slot.text().is_none())
            .unwrap_or_else(Self::unused);
        slot.write_text(text);
        slot
    }

    fn write_text(&mut self, text: String) {
        host::unsaved().delete(&self.key().into());
        if get(&self.key()).is_some_and(|stored| Some(stored) != self.seen) {
            *self = Self::unused();
        }
        if set(&self.key(), &text) {
            self.seen = Some(text);
        }
    }

    pub fn delete(&self) {
        host::unsaved().delete(&self.key().into());
        if let Some(storage) = local() {
            let _ = storage.remove_item(&self.key());
        }
    }
}

/// The stored settings: always an object. Keys of later releases pass through it unharmed.
pub fn settings() -> Value {
    let text = unsaved(SETTINGS_KEY).map(|(text, _)| text).or_else(|| get(SETTINGS_KEY));
    let stored = text.and_then(|text| serde_json::from_str::<Value>(&text).ok());
    stored
        .filter(Value::is_object)
        .unwrap_or_else(|| Value::Object([("version".to_owned(), 1.into())].into_iter().collect()))
}

pub fn set_setting(key: &str, value: Value) {
    let mut settings = settings();
    settings[key] = value;
    set(SETTINGS_KEY, &settings.to_string());
}
