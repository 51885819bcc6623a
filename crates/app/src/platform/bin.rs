//! Deleted games. They can be put back for a month, unless something else needs their room.

use std::{cell::RefCell, collections::BTreeMap};

use super::{storage, time};

const PREFIX: &str = "tavl:deleted:";
const KEPT_MS: u64 = 30 * 24 * 3_600_000;

thread_local! {
    /// The games that storage has no room for, by name. They last as long as the page.
    static CROWDED_OUT: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
}

/// A game in the bin.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    /// When it was deleted. Games that were deleted together have the same time.
    pub time: u64,
    pub id: String,
    pub text: String,
}

impl Deleted {
    /// Names sort by their time.
    fn name(&self) -> String {
        format!("{:015}:{}", self.time, self.id)
    }

    fn read(name: &str, text: String) -> Option<Self> {
        let (time, id) = name.split_once(':')?;
        Some(Self { time: time.parse().ok()?, id: id.to_owned(), text })
    }

    pub fn put_in(self) {
        if !storage::put(&format!("{PREFIX}{}", self.name()), &self.text) {
            CROWDED_OUT.with_borrow_mut(|games| games.insert(self.name(), self.text));
        }
    }

    pub fn take_out(&self) {
        storage::remove(&format!("{PREFIX}{}", self.name()));
        CROWDED_OUT.with_borrow_mut(|games| games.remove(&self.name()));
    }
}

/// The latest first.
pub fn contents() -> Vec<Deleted> {
    let mut texts = CROWDED_OUT.with_borrow(BTreeMap::clone);
    let stored = |name: String| Some((storage::stored(&format!("{PREFIX}{name}"))?, name));
    texts.extend(storage::names(PREFIX).into_iter().filter_map(stored).map(|(text, name)| (name, text)));
    let games = texts.into_iter().rev().filter_map(|(name, text)| Deleted::read(&name, text));
    let (kept, expired): (Vec<_>, Vec<_>) =
        games.partition(|game| game.time.saturating_add(KEPT_MS) > time::now());
    expired.iter().for_each(Deleted::take_out);
    kept
}

/// Moves the oldest tenth of the bin from storage to memory, and tells whether there was anything to move.
pub(super) fn make_room() -> bool {
    let names = storage::names(PREFIX);
    for name in &names[..names.len().div_ceil(10)] {
        let key = format!("{PREFIX}{name}");
        let text = storage::stored(&key).unwrap_or_default();
        storage::remove(&key);
        CROWDED_OUT.with_borrow_mut(|games| games.insert(name.clone(), text));
    }
    !names.is_empty()
}
