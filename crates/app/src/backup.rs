//! Every saved game in one file. `web/scripts/failure.js` writes the same format when the wasm cannot.

use serde_json::{Map, Value};

use crate::storage::Slot;

const VERSION: u64 = 1;

/// The saves go in as the text that they are, so that even an unreadable one is kept.
pub fn write() -> String {
    let mut games = Map::new();
    for slot in Slot::all() {
        games.insert(slot.id().to_owned(), slot.text().into());
    }
    // The name comes first, so that a file cut short is still known for what it was.
    format!("{{\"tavl_backup\":{VERSION},\"games\":{}}}", Value::Object(games))
}

pub enum Restored {
    /// This many games were new here.
    Added(usize),
    /// Storage refused some. They last as long as the tab.
    NoRoom,
    Newer,
    Damaged,
}

/// Adds the games of a backup that are not here already, and changes none that is.
/// `None` if the text is no backup.
pub fn restore(text: &str) -> Option<Restored> {
    let backup: Value = text
        .contains("\"tavl_backup\"")
        .then(|| text.trim_start_matches('\u{feff}').parse())?
        .unwrap_or_default();
    let games = match (backup["tavl_backup"].as_u64(), backup["games"].as_object()) {
        (Some(VERSION), Some(games)) if games.values().all(Value::is_string) => games,
        (Some(version), _) if version > VERSION => return Some(Restored::Newer),
        _ => return Some(Restored::Damaged),
    };
    let known: Vec<String> = Slot::all().iter().filter_map(Slot::text).collect();
    let (mut added, mut is_saved) = (0, true);
    for (id, text) in games.iter().filter_map(|(id, text)| Some((id, text.as_str()?))) {
        if !known.iter().any(|other| other == text) {
            is_saved &= Slot::put_back(id, text.to_owned()).is_saved();
            added += 1;
        }
    }
    Some(if is_saved { Restored::Added(added) } else { Restored::NoRoom })
}
