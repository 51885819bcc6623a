//! Restores Tavl's own files, which `web/scripts/games.js` writes.

use serde_json::Value;
use tavl_formats::{Save, SaveError};

use crate::storage::{self, Slot};

const VERSION: u64 = 1;

pub enum Refusal {
    Newer,
    Damaged,
}

struct Backup {
    /// Ids and texts.
    games: Vec<(String, String)>,
    settings: Value,
}

/// A lone save counts as a backup too. `None` if the text is neither.
fn parse(text: &str) -> Option<Result<Backup, Refusal>> {
    let is_backup = text.contains("\"tavl_backup\"");
    let start = text.find('{').filter(|_| is_backup || text.contains("\"version\""))?;
    let text = text[start..].trim_end();
    if !is_backup {
        return Some(match Save::parse(text) {
            Ok(_) => Ok(Backup { games: vec![(String::new(), text.to_owned())], settings: Value::Null }),
            Err(SaveError::Newer(_)) => Err(Refusal::Newer),
            Err(SaveError::Damaged(_)) => Err(Refusal::Damaged),
        });
    }
    let backup: Value = text.rfind('}').and_then(|end| text[..=end].parse().ok()).unwrap_or_default();
    let game = |(id, text): (&String, &Value)| Some((id.clone(), text.as_str()?.to_owned()));
    let games = backup["games"].as_object().and_then(|games| games.iter().map(game).collect());
    let settings = backup["settings"].as_str().and_then(|text| text.parse().ok()).unwrap_or_default();
    Some(match (backup["tavl_backup"].as_u64(), games) {
        (Some(VERSION), Some(games)) => Ok(Backup { games, settings }),
        (Some(version), _) if version > VERSION => Err(Refusal::Newer),
        _ => Err(Refusal::Damaged),
    })
}

/// Adds the games that are not here already, changes none that is, and counts them.
pub fn restore(text: &str) -> Option<Result<usize, Refusal>> {
    Some(parse(text)?.map(|Backup { mut games, settings }| {
        let texts: Vec<String> = Slot::all().iter().filter_map(Slot::text).collect();
        let saves: Vec<Save> = texts.iter().filter_map(|text| Save::parse(text).ok()).collect();
        let is_held = |save: Save| saves.iter().any(|ours| ours.holds(&save));
        games.retain(|(_, text)| !texts.contains(text) && !Save::parse(text).is_ok_and(is_held));
        for (id, text) in &games {
            Slot::put_back(id, text.clone());
        }
        for (key, theirs) in settings.as_object().into_iter().flatten() {
            storage::set_setting(key, merged(storage::settings()[key].take(), theirs));
        }
        games.len()
    }))
}

/// What has been chosen here stands, and lists are joined.
fn merged(ours: Value, theirs: &Value) -> Value {
    match (ours, theirs) {
        (Value::Null, _) => theirs.clone(),
        (Value::Array(mut ours), Value::Array(theirs)) => {
            ours.extend(theirs.iter().filter(|item| !ours.contains(item)).cloned().collect::<Vec<_>>());
            ours.into()
        }
        (ours, _) => ours,
    }
}

#[test]
fn a_backup_is_found_in_a_message_and_no_piece_of_it_is_taken_for_the_whole() {
    let backup = r#"{"tavl_backup":1,"games":{"a":"{ø}"}}"#;
    let games = |text: &str| parse(text).map(|parsed| parsed.ok().map(|backup| backup.games));
    assert_eq!(
        games(&format!("Here:\r\n{backup}\r\nLove, Ida")),
        Some(Some(vec![("a".into(), "{ø}".into())]))
    );
    assert!(backup.char_indices().all(|(end, _)| games(&backup[..end]).flatten().is_none()));
    assert!(matches!(parse(&backup.replace('1', "2")), Some(Err(Refusal::Newer))));
}
