//! Listing, loading, adding and deleting saved games.

use std::cmp::Reverse;

use tavl_formats::{Save, SaveError, WaitsFor};
use tavl_play::{GameState, Options};

use super::results;
use crate::platform::{bin::Deleted, offline, slot::Slot, storage, time};

/// A slot, and what its text reads as.
#[derive(PartialEq)]
pub struct Stored {
    pub slot: Slot,
    pub save: Result<Save, SaveError>,
}

impl Stored {
    pub fn is_finished(&self) -> bool {
        self.save.as_ref().is_ok_and(|save| save.finished)
    }

    /// Whether other devices wait for this one.
    pub fn is_due(&self) -> bool {
        self.save.as_ref().is_ok_and(|save| save.room().is_some_and(|room| room.waits_for == WaitsFor::Us))
    }
}

pub(super) fn latest_first(slots: impl Iterator<Item = Slot>) -> Vec<Stored> {
    let mut games: Vec<Stored> = slots.filter_map(|slot| Some(Stored { save: slot.read()?, slot })).collect();
    games.sort_by_cached_key(|game| Reverse(game.save.as_ref().map_or(0, |save| save.updated)));
    games
}

/// Every game but the embedded ones, the latest first and the unreadable last.
pub fn all() -> Vec<Stored> {
    latest_first(Slot::all().into_iter().filter(|slot| !slot.is_embedded()))
}

/// Why a saved game cannot be shown.
#[derive(Clone, PartialEq)]
pub enum Unopened {
    Unreadable {
        error: SaveError,
        text: String,
    },
    Missing,
    /// It is played between devices, without the coach.
    NoCoach,
}

pub fn load(id: &str, options: Options) -> Result<(Slot, GameState), Unopened> {
    let slot = Slot::open(id);
    let text = slot.text().ok_or(Unopened::Missing)?;
    let state = Save::parse(&text).and_then(|save| GameState::open(save, options));
    Ok((slot, state.map_err(|error| Unopened::Unreadable { error, text })?))
}

/// The same for the engine to look at. A game that goes on counts as helped from then on.
pub fn load_for_coach(id: &str, options: Options) -> Result<(Slot, GameState), Unopened> {
    let (mut slot, state) = load(id, options)?;
    if !super::rooms::allows_coach(state.save()) {
        return Err(Unopened::NoCoach);
    }
    mark_aided(&mut slot, state.save());
    Ok((slot, state))
}

/// Stores a game as played just now.
pub fn store(slot: &mut Slot, mut save: Save) {
    offline::keep_storage();
    save.updated = time::now();
    slot.write(save.to_text());
}

fn mark_aided(slot: &mut Slot, save: &Save) {
    let mut marked = save.clone();
    marked.mark_all_aided();
    if !save.finished && save.source.is_none() && marked != *save {
        slot.write(marked.to_text());
    }
}

/// Moves games to the bin, and gives them as they lie there. Their results stay.
pub fn delete(games: &[Stored]) -> Vec<Deleted> {
    let deleted = |game: &Stored| {
        Some(Deleted { time: time::now(), id: game.slot.id().to_owned(), text: game.slot.text()? })
    };
    let deleted: Vec<Deleted> = games.iter().filter_map(deleted).collect();
    games.iter().for_each(|game| game.slot.clear());
    store_unsaved();
    results::keep(games);
    deleted.iter().cloned().for_each(Deleted::put_in);
    deleted
}

/// Takes games out of the bin. Those that find no room are kept in memory, and said to be unsaved.
pub fn put_back(games: &[Deleted]) {
    games.iter().for_each(Deleted::take_out);
    results::release(games);
    for game in games {
        Slot::free(&game.id).write(game.text.clone());
    }
    super::rooms::look_for_rooms();
}

/// Stores what storage has refused, as far as there is room now. A game that is being played comes first.
fn store_unsaved() {
    let mut games = latest_first(Slot::unsaved().into_iter());
    games.sort_by_cached_key(|game| Reverse(u64::from(!game.is_finished())));
    for Stored { mut slot, .. } in games {
        if let Some(text) = slot.text() {
            slot.write(text);
        }
    }
    storage::retry_settings();
}
