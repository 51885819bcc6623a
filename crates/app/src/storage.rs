//! localStorage, which may be blocked or full at any moment. `gloo-storage` would throw then.

use std::{cell::RefCell, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use tavl_formats::Save;
use web_sys::Storage;

use crate::{entropy, text::Lang};

const GAME_PREFIX: &str = "tavl:game:";
const SETTINGS_KEY: &str = "tavl:settings";

thread_local! {
    /// The games that storage refused, by id. They last as long as the tab.
    static UNSAVED: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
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
        let mut ids: Vec<String> = UNSAVED.with_borrow(|games| games.keys().cloned().collect());
        if let Some(storage) = local() {
            let keys =
                (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten());
            ids.extend(keys.filter_map(|key| key.strip_prefix(GAME_PREFIX).map(str::to_owned)));
        }
        ids.sort_unstable();
        ids.dedup();
        ids.iter().map(|id| Self::open(id)).collect()
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn key(&self) -> String {
        format!("{GAME_PREFIX}{}", self.id)
    }

    pub fn text(&self) -> Option<String> {
        UNSAVED.with_borrow(|games| games.get(&self.id).cloned()).or_else(|| self.seen.clone())
    }

    pub fn is_saved(&self) -> bool {
        UNSAVED.with_borrow(|games| !games.contains_key(&self.id))
    }

    /// Never overwrites what this tab has not seen: the game then moves to a new id.
    pub fn write(&mut self, mut save: Save) {
        save.updated = js_sys::Date::now() as u64;
        let text = save.to_text();
        UNSAVED.with_borrow_mut(|games| games.remove(&self.id));
        if get(&self.key()).is_some_and(|stored| Some(stored) != self.seen) {
            *self = Self::unused();
        }
        if set(&self.key(), &text) {
            self.seen = Some(text);
        } else {
            UNSAVED.with_borrow_mut(|games| games.insert(self.id.clone(), text));
        }
    }

    pub fn delete(&self) {
        UNSAVED.with_borrow_mut(|games| games.remove(&self.id));
        if let Some(storage) = local() {
            let _ = storage.remove_item(&self.key());
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Settings {
    version: u32,
    language: Option<String>,
}

pub fn language() -> Option<Lang> {
    Lang::from_tag(&serde_json::from_str::<Settings>(&get(SETTINGS_KEY)?).ok()?.language?)
}

pub fn remember_language(lang: Lang) {
    if let Ok(text) = serde_json::to_string(&Settings { version: 1, language: Some(lang.tag().to_owned()) }) {
        set(SETTINGS_KEY, &text);
    }
}
