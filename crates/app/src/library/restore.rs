//! Making a backup, and merging one with what is here. Neither side loses a move.

use std::collections::BTreeMap;

use serde_json::Value;
use tavl_formats::{Backup, Room, Save};

use super::{
    import::{Added, leaving_room},
    people, performances, progress, rooms, studies,
};
use crate::{
    platform::{
        slot::{EMBEDDED, Slot},
        storage,
    },
    widgets::profiles,
};

fn texts(slots: impl IntoIterator<Item = Slot>) -> BTreeMap<String, String> {
    slots.into_iter().filter_map(|slot| Some((slot.id().to_owned(), slot.text()?))).collect()
}

/// Every game, every study and the settings.
pub fn backup() -> Backup {
    Backup::new(texts(Slot::all()), storage::settings_text()).with_studies(studies::texts())
}

pub fn backup_of(id: &str) -> Backup {
    Backup::new(texts([Slot::open(id)]), None)
}

/// A stored text, read once.
struct Text<'a> {
    id: &'a str,
    text: &'a str,
    save: Option<Save>,
}

impl Text<'_> {
    /// The device may have played on in a room since, and must hear of that before it plays.
    fn restored(&self) -> String {
        let Some((mut save, room)) =
            self.save.as_ref().and_then(|save| Some((save.clone(), save.room()?.clone())))
        else {
            return self.text.to_owned();
        };
        save.set_room(Some(Room { restored: !save.finished, ..room }));
        save.to_text()
    }
}

/// What to do with a game of a backup.
#[derive(Debug, PartialEq)]
enum Fate<'a> {
    /// The game with this id has all that it has.
    Known(&'a str),
    /// It has gone further than the game with this id.
    Replaces(&'a str),
    New,
}

fn read(texts: &BTreeMap<String, String>) -> Vec<Text<'_>> {
    texts.iter().map(|(id, text)| Text { id, text, save: Save::parse(text).ok() }).collect()
}

fn fate<'a>(theirs: &Text, ours: &[Text<'a>]) -> Fate<'a> {
    // An embedded game is only ever the one under its own name.
    let may_be = |ours: &&Text| {
        ours.id == theirs.id || !ours.id.starts_with(EMBEDDED) && !theirs.id.starts_with(EMBEDDED)
    };
    let find = |is_it: fn(&Save, &Save) -> bool| {
        let fits = |ours: &&Text| {
            ours.save.as_ref().zip(theirs.save.as_ref()).is_some_and(|(ours, theirs)| is_it(ours, theirs))
        };
        ours.iter().filter(may_be).filter(fits).min_by_key(|ours| ours.id != theirs.id).map(|ours| ours.id)
    };
    let identical = ours.iter().filter(may_be).find(|ours| ours.text == theirs.text).map(|ours| ours.id);
    // Of two saves with the same moves, the later has the undos and the steps of a turn.
    let covering =
        || find(|ours, theirs| ours.holds(theirs) && (!theirs.holds(ours) || ours.updated >= theirs.updated));
    let behind = || find(|ours, theirs| theirs.holds(ours));
    identical.or_else(covering).map(Fate::Known).or_else(|| behind().map(Fate::Replaces)).unwrap_or(Fate::New)
}

/// Adds the games that are not here, brings up to date those that are, and joins the settings.
pub fn restore(backup: &Backup) -> Added {
    let here = texts(Slot::all());
    let (mut ours, mut theirs) = (read(&here), read(&backup.games));
    // If not all fit, the games in progress and the latest should.
    let priority = |save: &Save| save.updated.min(u64::MAX >> 1) | u64::from(!save.finished) << 63;
    theirs.sort_by_cached_key(|game| std::cmp::Reverse(game.save.as_ref().map_or(0, priority)));
    let (mut added, mut ids) = (Added::default(), BTreeMap::new());
    leaving_room(|| {
        for game in &theirs {
            let (mut slot, count) = match fate(game, &ours) {
                Fate::Known(id) => {
                    ids.insert(game.id.to_owned(), id.to_owned());
                    continue;
                }
                Fate::Replaces(id) => {
                    // Another game of the backup may have gone another way from the same moves.
                    ours.retain(|ours| ours.id != id);
                    (Slot::open(id), &mut added.updated)
                }
                Fate::New => (Slot::free(game.id), &mut added.new),
            };
            if slot.try_write(game.restored()) {
                *count += 1;
                ids.insert(game.id.to_owned(), slot.id().to_owned());
            } else {
                added.left_out += 1;
            }
        }
        studies::restore(backup.studies(), &mut added);
    });
    rooms::look_for_rooms();
    let settings: Option<Value> = backup.settings.as_ref().and_then(|text| text.parse().ok());
    let has_profiles = settings.as_ref().is_some_and(|theirs| !theirs[profiles::KEY].is_null());
    if let Some(theirs) = settings {
        storage::set_settings(&merged(storage::settings(), theirs, &ids));
    }
    if !has_profiles {
        people::adopt();
    }
    added
}

/// What has been chosen here stands, and lists are joined. `ids` tells what the backup's games are called here.
fn merged(mut ours: Value, mut theirs: Value, ids: &BTreeMap<String, String>) -> Value {
    progress::rename_games(&mut theirs, ids);
    performances::rename_games(&mut theirs, ids);
    for (key, theirs) in theirs.as_object().into_iter().flatten() {
        match (&mut ours[key], theirs) {
            (ours @ Value::Null, _) => *ours = theirs.clone(),
            (Value::Array(ours), Value::Array(theirs)) => {
                let new: Vec<Value> = theirs.iter().filter(|item| !ours.contains(item)).cloned().collect();
                ours.extend(new);
            }
            _ => {}
        }
    }
    progress::drop_mastered(&mut ours);
    ours
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tavl_formats::Setup;
    use tavl_rules::Seed;

    use super::*;

    fn game(id: &str, moves: &str, updated: u64) -> BTreeMap<String, String> {
        let mut save = Save::new(Setup::new("morris".parse().unwrap(), Vec::new()), Seed::from_number(0));
        save.set_tokens(&moves.split(' ').map(str::to_owned).collect::<Vec<_>>());
        save.updated = updated;
        [(id.to_owned(), save.to_text())].into()
    }

    #[test]
    fn a_game_that_has_moved_on_replaces_its_older_self_and_one_that_has_parted_from_it_is_new() {
        let here = game("a", "a1 d1", 5);
        let fate_of = |id, moves, updated| fate(&read(&game(id, moves, updated))[0], &read(&here));
        assert_eq!([fate_of("a", "a1", 9), fate_of("b", "a1 d1", 4)], [Fate::Known("a"), Fate::Known("a")]);
        assert_eq!(
            [fate_of("b", "a1 d1 g1", 1), fate_of("a", "a1 d1", 6)],
            [Fate::Replaces("a"), Fate::Replaces("a")]
        );
        assert_eq!(
            [fate_of("a", "a1 g1", 9), fate_of("embed:morris/box:a", "a1 d1", 5)],
            [Fate::New, Fate::New]
        );
    }

    #[test]
    fn mistakes_follow_their_games_and_one_that_is_mastered_on_either_side_stays_so() {
        let ours = json!({ "sound": true, "mistakes": ["a 1 x"], "mastered": ["a 2 y"] });
        let theirs = json!({ "sound": false, "mistakes": ["b 2 y", "b 3 z"], "mastered": ["b 1 x"] });
        let merged = merged(ours, theirs, &[("b".to_owned(), "a".to_owned())].into());
        assert_eq!(merged, json!({ "sound": true, "mistakes": ["a 3 z"], "mastered": ["a 2 y", "a 1 x"] }));
    }
}
