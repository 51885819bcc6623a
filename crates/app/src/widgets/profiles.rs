//! The people who play on this device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tavl_formats::{Player, Save};
use tavl_rules::Seat;

use super::portraits::{self, GUEST, PICTURES};
use crate::{
    platform::storage,
    text::{self, Lang},
};

pub const KEY: &str = "profiles";
const CHOSEN_KEY: &str = "profile";
pub const MOST: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The name that it was made with. So it finds the games that know that name alone, also in another device's backup.
    pub id: String,
    /// Empty for the one that a device begins with, until it is named.
    pub name: String,
    /// Whether it began as that one, and so has the games that were played without a name.
    pub was_nameless: bool,
    pub picture: String,
    pub hints: bool,
    pub warnings: bool,
    pub reads_aloud: bool,
    /// By game, the level last played.
    pub opponents: BTreeMap<String, u8>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            was_nameless: false,
            picture: PICTURES[0].to_owned(),
            hints: true,
            warnings: false,
            reads_aloud: false,
            opponents: BTreeMap::new(),
        }
    }
}

impl Profile {
    pub fn shown_name(&self, lang: Lang) -> String {
        if self.name.is_empty() { lang.you() } else { text::isolated(&self.name) }
    }

    /// The picture, or the first if a later release has chosen one that this lacks.
    pub fn portrait(&self) -> &'static str {
        PICTURES.into_iter().find(|&known| known == self.picture).unwrap_or(PICTURES[0])
    }

    pub fn player(&self) -> Player {
        let Self { id, name, hints, warnings, .. } = self.clone();
        Player { name, profile: Some(id), level: None, hints, warnings }
    }
}

/// The id of the profile in a seat. Games from before profiles have only names, and one nameless person
/// against the computer is the profile that a device begins with. A guest has none.
pub fn id_in(players: &[Player], seat: Seat) -> Option<&str> {
    let player = players.get(seat).filter(|player| player.level.is_none())?;
    let is_alone = players.iter().filter(|player| player.level.is_none()).count() == 1;
    player.profile.as_deref().or((is_alone || !player.name.is_empty()).then_some(&player.name))
}

/// A game's players, with those at other devices as guests. One of them may have the name of a profile here.
pub fn players_here(save: &Save) -> Vec<Player> {
    let here = |(seat, player): (Seat, &Player)| {
        if save.away.contains(&seat) {
            Player { level: player.level, ..Player::default() }
        } else {
            player.clone()
        }
    };
    save.setup.players.iter().enumerate().map(here).collect()
}

/// There is always at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Profiles {
    all: Vec<Profile>,
    chosen: Option<String>,
}

impl Default for Profiles {
    fn default() -> Self {
        Self::of(Vec::new())
    }
}

impl Profiles {
    /// A restored backup may repeat a profile. The first, which is this device's, stands.
    pub fn of(listed: Vec<Profile>) -> Self {
        let mut all: Vec<Profile> = Vec::new();
        for profile in listed {
            if all.iter().all(|known| known.id != profile.id) {
                all.push(profile);
            }
        }
        if all.is_empty() {
            all.push(Profile::default());
        }
        Self { all, chosen: None }
    }

    pub fn load() -> Self {
        Self { chosen: storage::setting(CHOSEN_KEY), ..Self::of(storage::setting(KEY).unwrap_or_default()) }
    }

    /// Changes what is stored now, which another tab may have changed.
    pub fn edit(change: impl FnOnce(&mut Self)) {
        let before = Self::load();
        let mut after = before.clone();
        change(&mut after);
        if after.all != before.all {
            storage::set_setting(KEY, &after.all);
        }
        if after.chosen != before.chosen {
            storage::set_setting(CHOSEN_KEY, &after.chosen);
        }
    }

    pub fn all(&self) -> &[Profile] {
        &self.all
    }

    pub fn find(&self, id: &str) -> Option<&Profile> {
        let heir = || self.all.iter().find(|profile| id.is_empty() && profile.was_nameless);
        self.all.iter().find(|profile| profile.id == id).or_else(heir)
    }

    /// The id that games under `id` count for.
    pub fn owner<'a>(&'a self, id: &'a str) -> &'a str {
        self.find(id).map_or(id, |profile| &profile.id)
    }

    pub fn find_mut(&mut self, id: &str) -> Option<&mut Profile> {
        let id = self.owner(id).to_owned();
        self.all.iter_mut().find(|profile| profile.id == id)
    }

    /// The one who plays the computer, and trains.
    pub fn current(&self) -> &Profile {
        self.chosen.as_ref().and_then(|id| self.find(id)).unwrap_or(&self.all[0])
    }

    /// Whether what is stored under `id` is that one's.
    pub fn is_current(&self, id: &str) -> bool {
        self.owner(id) == self.current().id
    }

    pub fn choose(&mut self, id: &str) {
        self.chosen = Some(id.to_owned());
    }

    /// A profile to fill in, with a picture that is free if any is.
    pub fn blank(&self) -> Profile {
        let is_free = |picture: &&str| self.all.iter().all(|profile| profile.picture != *picture);
        Profile {
            picture: PICTURES.into_iter().find(is_free).unwrap_or(PICTURES[0]).to_owned(),
            ..Profile::default()
        }
    }

    /// Stores a profile in place of the one with the id `replaced`, or else as a new one. Gives its id.
    pub fn put(&mut self, replaced: Option<&str>, mut profile: Profile) -> String {
        let place = self.all.iter().position(|known| Some(&*known.id) == replaced);
        // Every device has a nameless one, so a named one must not keep that id.
        let is_named_now = place.is_some() && profile.id.is_empty() && !profile.name.is_empty();
        if place.is_none() || is_named_now {
            profile.was_nameless = is_named_now;
            profile.id.clone_from(&profile.name);
            while self.find(&profile.id).is_some() {
                profile.id.push('+');
            }
        }
        let id = profile.id.clone();
        match place {
            Some(place) => self.all[place] = profile,
            None => self.all.push(profile),
        }
        id
    }

    pub fn remove(&mut self, id: &str) {
        if self.all.len() > 1 {
            self.all.retain(|profile| profile.id != id);
        }
    }

    /// The drawing of whoever has a seat.
    pub fn portrait(&self, save: &Save, seat: Seat) -> &'static str {
        let players = &players_here(save);
        let own = || id_in(players, seat).and_then(|id| self.find(id)).map_or(GUEST, Profile::portrait);
        players[seat].level.map_or_else(own, portraits::character)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str) -> Profile {
        Profile { id: name.to_owned(), name: name.to_owned(), ..Profile::default() }
    }

    #[test]
    fn a_seat_goes_by_its_profile_or_else_its_name_and_a_guest_by_neither() {
        let renamed = Profile { name: "Ida B".to_owned(), ..named("Ida") };
        let (computer, old) = (
            Player { level: Some(1), ..Player::default() },
            Player { name: "Bo".to_owned(), ..Player::default() },
        );
        let table = [renamed.player(), old, Player::default(), computer.clone()];
        assert_eq!([0, 1, 2, 3].map(|seat| id_in(&table, seat)), [Some("Ida"), Some("Bo"), None, None]);
        assert_eq!(id_in(&[Player::default(), computer], 0), Some(""));
    }

    #[test]
    fn a_new_profile_does_not_take_over_the_games_of_a_renamed_one() {
        let mut profiles = Profiles::of(vec![Profile { name: "Ida B".to_owned(), ..named("Ida") }]);
        assert_ne!(profiles.put(None, named("Ida")), "Ida");
    }

    #[test]
    fn the_first_profile_keeps_its_games_when_it_gets_a_name() {
        let mut profiles = Profiles::default();
        assert_eq!(profiles.put(Some(""), Profile { name: "Ida".to_owned(), ..Profile::default() }), "Ida");
        assert_eq!((profiles.all().len(), profiles.owner("")), (1, "Ida"));
    }

    #[test]
    fn this_devices_profile_stands_and_the_last_one_stays() {
        let mut profiles = Profiles::of(vec![Profile { warnings: true, ..named("Ida") }, named("Ida")]);
        profiles.remove("Ida");
        assert!(matches!(profiles.all(), [Profile { warnings: true, .. }]));
    }
}
