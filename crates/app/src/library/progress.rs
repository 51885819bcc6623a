//! The mistakes that wait for practice, and those that are mastered. Both are lists in the settings.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{
    platform::{route::Route, slot::Slot, storage},
    widgets::profiles::{self, Profiles},
};

const DUE: &str = "mistakes";
const MASTERED: &str = "mastered";
/// The oldest mistakes make way beyond this.
const MOST_MISTAKES: usize = 200;

fn list(key: &str) -> Vec<String> {
    storage::setting(key).unwrap_or_default()
}

/// A token of a saved game.
#[derive(Clone, PartialEq)]
pub struct Mistake {
    pub game: String,
    pub index: usize,
    pub token: String,
}

impl Mistake {
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            game: words.next()?.to_owned(),
            index: words.next()?.parse().ok()?,
            token: words.next()?.to_owned(),
        })
    }

    fn text(&self) -> String {
        format!("{} {} {}", self.game, self.index, self.token)
    }

    pub fn page(&self) -> Route {
        Route::Practice(self.game.clone(), self.index)
    }
}

/// A profile's mistakes to practise, the longest waiting first. A game may have been deleted since, or gone another way.
pub fn mistakes(profiles: &Profiles) -> Vec<Mistake> {
    let all: Vec<Mistake> = list(DUE).iter().filter_map(|text| Mistake::parse(text)).collect();
    let standing = |of_game: &[Mistake]| {
        let save = Slot::open(&of_game[0].game).read()?.ok()?;
        let session = save.open().ok()?;
        let players = profiles::players_here(&save);
        let owner = |index| profiles.find(profiles::id_in(&players, session.next_at(index).seat()?)?);
        let stands = |mistake: &&Mistake| {
            session.tokens().get(mistake.index) == Some(&mistake.token)
                && owner(mistake.index) == Some(profiles.current())
        };
        Some(of_game.iter().filter(stands).cloned().collect::<Vec<_>>())
    };
    all.chunk_by(|a, b| a.game == b.game).filter_map(standing).flatten().collect()
}

/// Takes `texts` off a list, and puts them at its end if they are `wanted`.
fn refile(key: &str, texts: &[String], wanted: bool) {
    let mut all = list(key);
    all.retain(|text| !texts.contains(text));
    all.extend(texts.iter().filter(|_| wanted).cloned());
    storage::set_setting(key, &all[all.len().saturating_sub(MOST_MISTAKES)..]);
}

/// Notes a review's mistakes, but for those that an earlier one has found.
pub fn found(mistakes: &[Mistake]) {
    let known = [list(DUE), list(MASTERED)].concat();
    let new: Vec<String> = mistakes.iter().map(Mistake::text).filter(|text| !known.contains(text)).collect();
    refile(DUE, &new, true);
}

pub fn tried(mistake: &Mistake, stays_due: bool) {
    refile(DUE, &[mistake.text()], stays_due);
    refile(MASTERED, &[mistake.text()], !stays_due);
}

/// Makes the mistakes in another device's settings name their games as this one does.
pub(super) fn rename_games(settings: &mut Value, ids: &BTreeMap<String, String>) {
    for key in [DUE, MASTERED] {
        for text in settings.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(mistake) = text.as_str().and_then(Mistake::parse)
                && let Some(game) = ids.get(&mistake.game).cloned()
            {
                *text = Mistake { game, ..mistake }.text().into();
            }
        }
    }
}

/// After two devices' lists are joined, a mistake may be in both.
pub(super) fn drop_mastered(settings: &mut Value) {
    let mastered = settings[MASTERED].as_array().cloned().unwrap_or_default();
    if let Some(due) = settings.get_mut(DUE).and_then(Value::as_array_mut) {
        due.retain(|mistake| !mastered.contains(mistake));
    }
}
