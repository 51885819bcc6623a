//! Adding many games at once, from another program's file or from a backup.

use tavl_formats::Save;

use super::{saves, start::summed_up};
use crate::platform::{entropy, offline, slot::Slot, storage, time};

/// What became of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Added {
    pub new: usize,
    /// Games that were here, and got more moves.
    pub updated: usize,
    /// Studies that are new, or have got more.
    pub studies: usize,
    /// They stay in their file, so they do not wait in memory for room that a game in progress will need.
    pub left_out: usize,
}

/// Runs `add` with some room set aside, so that the games in progress can grow however much is added.
pub(super) fn leaving_room<T>(add: impl FnOnce() -> T) -> T {
    const KEY: &str = "tavl:reserve";
    const CHARACTERS: usize = 50_000;
    offline::keep_storage();
    // Where there is less, all that there is.
    let _ = (0..8).any(|halvings| storage::try_set(KEY, &" ".repeat(CHARACTERS >> halvings)));
    let answer = add();
    storage::remove(KEY);
    answer
}

fn twin_of<'a>(save: &Save, known: &'a [saves::Stored]) -> Option<&'a Slot> {
    let is_same = |other: &Save| {
        (&other.setup, &other.source) == (&save.setup, &save.source) && other.tokens().eq(save.tokens())
    };
    known.iter().find(|game| game.save.as_ref().is_ok_and(is_same)).map(|game| &game.slot)
}

fn with_own_seed(mut save: Save) -> Save {
    save.reseed(entropy::seed());
    summed_up(save)
}

/// Stores one game of a file unless it is here already, and gives its id. It can be looked at even if there is no room.
pub fn add_one(save: Save) -> String {
    let slot = twin_of(&save, &saves::all()).cloned().unwrap_or_else(|| {
        let mut slot = Slot::unused();
        saves::store(&mut slot, with_own_seed(save));
        slot
    });
    slot.id().to_owned()
}

/// Stores the games of a file that are not here already.
pub fn add_all(games: Vec<Save>) -> Added {
    let (known, mut added) = (saves::all(), Added::default());
    leaving_room(|| {
        for save in games.into_iter().filter(|save| twin_of(save, &known).is_none()) {
            let mut save = with_own_seed(save);
            save.updated = time::now();
            if Slot::unused().try_write(save.to_text()) {
                added.new += 1;
            } else {
                added.left_out += 1;
            }
        }
    });
    added
}
