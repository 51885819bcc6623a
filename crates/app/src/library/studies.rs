//! The studies in storage.

use std::{cmp::Reverse, collections::BTreeMap};

use tavl_formats::{
    Save,
    study::{Chapter, Study, StudyError},
};

use super::import::Added;
use crate::{
    games::catalogue,
    platform::{entropy, offline, storage, time},
    text::{self, Lang},
};

const PREFIX: &str = "tavl:study:";
const OF_GAME: &str = "of-";

pub fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

pub fn unused_id() -> String {
    Some(entropy::game_id()).filter(|id| storage::get(&key(id)).is_none()).unwrap_or_else(unused_id)
}

/// That of the study in which a saved game is annotated.
pub fn id_for_game(game: &str) -> String {
    format!("{OF_GAME}{game}")
}

pub fn game_of(id: &str) -> Option<&str> {
    id.strip_prefix(OF_GAME)
}

/// Each as it is stored, by its id.
pub fn texts() -> BTreeMap<String, String> {
    storage::names(PREFIX)
        .into_iter()
        .filter_map(|id| storage::get(&key(&id)).map(|text| (id, text)))
        .collect()
}

pub fn load(id: &str) -> Option<Result<Study, StudyError>> {
    storage::get(&key(id)).map(|text| Study::parse(&text))
}

/// The latest first.
pub fn all() -> Vec<(String, Result<Study, StudyError>)> {
    let mut studies: Vec<_> = texts().into_iter().map(|(id, text)| (id, Study::parse(&text))).collect();
    studies.sort_by_cached_key(|(_, study)| Reverse(study.as_ref().map_or(0, |study| study.updated)));
    studies
}

/// Stores a study as changed just now, or keeps it in memory until there is room.
pub fn store(id: &str, mut study: Study) {
    study.updated = time::now();
    storage::set(&key(id), &study.to_text());
}

pub fn is_saved(id: &str) -> bool {
    storage::unsaved(&key(id)).is_none()
}

pub fn delete(id: &str) {
    storage::remove(&key(id));
}

/// Stores a study from a file unless it is here already, and gives its id.
pub fn add(study: Study) -> String {
    offline::keep_storage();
    let twin = all().into_iter().find(|(_, ours)| ours.as_ref().is_ok_and(|ours| ours.holds(&study)));
    twin.map(|(id, _)| id).unwrap_or_else(|| {
        let id = unused_id();
        store(&id, study);
        id
    })
}

/// A chapter of a saved game. One that was played here has its date, and its computers by name.
pub fn chapter_of(save: &Save, lang: Lang) -> Result<Chapter, StudyError> {
    let mut chapter = Chapter::of_save(save)?;
    for (player, played) in chapter.setup.players.iter_mut().zip(&save.setup.players) {
        player.name = played.level.map_or(played.name.clone(), |level| lang.character(level));
    }
    if save.source.is_none() {
        chapter.source.date = time::date(save.updated);
    }
    Ok(chapter)
}

/// A study of a file's games. If any is an exercise, somebody has set it.
pub fn of_saves(saves: &[Save]) -> Result<Study, StudyError> {
    let chapters: Vec<Chapter> = saves.iter().map(Chapter::of_save).collect::<Result<_, _>>()?;
    let mut study = Study::new(chapters.first().ok_or(StudyError::TooLarge)?.clone());
    study.name.clone_from(&chapters[0].source.event);
    study.received = chapters.iter().any(|chapter| chapter.exercise.is_some());
    study.chapters = chapters;
    Study::parse(&study.to_text())
}

/// Joins a backup's studies with those that are here. Neither side loses a line or a word.
pub(super) fn restore(theirs: &BTreeMap<String, String>, added: &mut Added) {
    let here = texts();
    let ours: Vec<(&String, Option<Study>)> =
        here.iter().map(|(id, text)| (id, Study::parse(text).ok())).collect();
    for (id, text) in theirs.iter().filter(|(_, text)| !here.values().any(|ours| ours == *text)) {
        let study = Study::parse(text).ok();
        let holds = |a: &Option<Study>, b: &Option<Study>| {
            a.as_ref().zip(b.as_ref()).is_some_and(|(a, b)| a.holds(b))
        };
        if ours.iter().any(|(_, ours)| holds(ours, &study)) {
            continue;
        }
        let is_plain = id.len() <= 80
            && !id.is_empty()
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let fits = ours.iter().find(|(other, _)| *other == id).is_none_or(|(_, ours)| holds(&study, ours));
        let id = if is_plain && fits { id.clone() } else { unused_id() };
        *(if storage::try_set(&key(&id), text) { &mut added.studies } else { &mut added.left_out }) += 1;
    }
}

/// A chapter's name, or else its players', or else its number.
pub fn chapter_name(study: &Study, index: usize, lang: Lang) -> String {
    let chapter = &study.chapters[index];
    let names = [text::isolated(&chapter.name), super::list::cast(&chapter.setup, lang)];
    names.into_iter().find(|name| !name.trim().is_empty()).unwrap_or_else(|| match study.chapters.len() {
        1 => catalogue::title(chapter.setup.rules, lang),
        _ => lang.chapter_number(index + 1),
    })
}

pub fn name(study: &Study, lang: Lang) -> String {
    if study.name.trim().is_empty() { chapter_name(study, 0, lang) } else { text::isolated(&study.name) }
}
