//! localStorage, which may be blocked or full at any moment. `gloo-storage` would throw then.

use std::cell::RefCell;

use serde_json::Value;
use tavl_formats::{Save, SaveError};
use web_sys::Storage;

use crate::entropy;

const GAME_PREFIX: &str = "tavl:game:";
/// The ids of embedded games begin with this, which keeps them off the shelf.
pub const EMBEDDED: &str = "embed:";
const SETTINGS_KEY: &str = "tavl:settings";

thread_local! {
    /// The games that storage refused, by id. They last as long as the tab.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn unsaved(id: &str) -> Option<String> {
    UNSAVED.with_borrow(|games| games.iter().find(|(other, _)| other == id).map(|(_, text)| text.clone()))
}

fn forget_unsaved(id: &str) {
    UNSAVED.with_borrow_mut(|games| games.retain(|(other, _)| other != id));
}

fn local() -> Option<Storage> {
    gloo::utils::window().local_storage().ok().flatten()
}

fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok().flatten()
}

fn set(key: &str, text: &str) -> bool {
    local().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

/// The place of one game.
pub struct Slot {
    id: String,
    /// What storage held when this tab last looked.
    seen: Option<String>,
}

impl Slot {
    pub fn open(id: &str) -> Self {
        Self { id: id.to_owned(), seen: get(&format!("{GAME_PREFIX}{id}")) }
    }

    pub fn unused() -> Self {
        Self::open(&entropy::game_id())
    }

    pub fn all() -> Vec<Self> {
        let mut ids: Vec<String> =
            UNSAVED.with_borrow(|games| games.iter().map(|(id, _)| id.clone()).collect());
        if let Some(storage) = local() {
            let keys =
                (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten());
            ids.extend(keys.filter_map(|key| key.strip_prefix(GAME_PREFIX).map(str::to_owned)));
        }
        ids.retain(|id| !id.starts_with(EMBEDDED));
        tiny_sort::unstable::sort(&mut ids);
        ids.dedup();
        ids.iter().map(|id| Self::open(id)).collect()
    }

    /// Every stored game, the latest first and the unreadable last.
    pub fn all_read() -> Vec<(Self, Result<Save, SaveError>)> {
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
        unsaved(&self.id).or_else(|| self.seen.clone())
    }

    pub fn is_saved(&self) -> bool {
        unsaved(&self.id).is_none()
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
        forget_unsaved(&self.id);
        if get(&self.key()).is_some_and(|stored| Some(stored) != self.seen) {
            *self = Self::unused();
        }
        if set(&self.key(), &text) {
            self.seen = Some(text);
        } else {
            UNSAVED.with_borrow_mut(|games| games.push((self.id.clone(), text)));
        }
    }

    pub fn delete(&self) {
        forget_unsaved(&self.id);
        if let Some(storage) = local() {
            let _ = storage.remove_item(&self.key());
        }
    }
}

/// The stored settings: always an object. Keys of later releases pass through it unharmed.
pub fn settings() -> Value {
    let stored = get(SETTINGS_KEY).and_then(|text| serde_json::from_str::<Value>(&text).ok());
    stored
        .filter(Value::is_object)
        .unwrap_or_else(|| Value::Object([("version".to_owned(), 1.into())].into_iter().collect()))
}

pub fn set_setting(key: &str, value: Value) {
    let mut settings = settings();
    settings[key] = value;
    set(SETTINGS_KEY, &settings.to_string());
}
