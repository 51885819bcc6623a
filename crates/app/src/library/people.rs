//! Profiles for the names that were played under before there were profiles.

use tavl_formats::{Player, Setup};
use tavl_rules::GameKind;

use super::{results, saves};
use crate::{
    platform::storage,
    widgets::profiles::{self, MOST, Profile, Profiles},
};

pub fn adopt_at_first_start() {
    if storage::settings()[profiles::KEY].is_null() {
        adopt();
    }
}

/// Gives each name in this device's own games a profile, the latest first. A game by link may name somebody far away.
pub fn adopt() {
    let saves = saves::all().into_iter().filter_map(|game| game.save.ok());
    let played = saves
        .filter(|save| save.source.is_none() && save.shared.is_none() && save.room().is_none())
        .map(|save| save.setup);
    let remembered = GameKind::ALL.iter().filter_map(|&game| last_setup(game));
    let tables: Vec<Vec<Player>> =
        played.chain(remembered).map(|setup| setup.players).chain(results::kept_players()).collect();
    let profiles = with_names(storage::setting(profiles::KEY).unwrap_or_default(), &tables);
    if profiles.all() != Profiles::load().all() {
        storage::set_setting(profiles::KEY, profiles.all());
    }
}

/// The set-up that the first release last started a game with.
pub fn last_setup(game: GameKind) -> Option<Setup> {
    storage::setting(&format!("last_{}", game.name()))
}

fn with_names(mut known: Vec<Profile>, tables: &[Vec<Player>]) -> Profiles {
    for players in tables {
        for (seat, player) in players.iter().enumerate().filter(|(_, player)| player.profile.is_none()) {
            let is_new = |id: &&str| {
                known.iter().all(|profile| {
                    profile.id != *id
                        && if id.is_empty() { !profile.was_nameless } else { profile.name != *id }
                })
            };
            let Some(id) = profiles::id_in(players, seat).filter(is_new).filter(|_| known.len() < MOST)
            else {
                continue;
            };
            let blank =
                if known.is_empty() { Profile::default() } else { Profiles::of(known.clone()).blank() };
            known.push(Profile {
                id: id.to_owned(),
                name: id.to_owned(),
                hints: player.hints,
                warnings: player.warnings,
                ..blank
            });
        }
    }
    Profiles::of(known)
}

#[test]
fn each_name_becomes_one_profile_with_its_latest_help_and_a_picture_of_its_own() {
    let person = |name: &str, warnings| Player { name: name.to_owned(), warnings, ..Player::default() };
    let computer = Player { level: Some(2), ..person("left over", false) };
    let tables = [
        vec![person("Ida", true), person("", false)],
        vec![person("Bo", false), person("Ida", false)],
        vec![person("", false), computer],
    ];
    let profiles = with_names(Vec::new(), &tables);
    let adopted: Vec<_> =
        profiles.all().iter().map(|profile| (&*profile.id, profile.warnings, profile.portrait())).collect();
    assert_eq!(adopted, [("Ida", true, "sun"), ("Bo", false, "rocket"), ("", false, "flower")]);
}
