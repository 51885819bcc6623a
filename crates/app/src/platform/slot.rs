//! The place of one game in storage.

use tavl_formats::{Save, SaveError};

use super::{entropy, storage};

const PREFIX: &str = "tavl:game:";
/// The ids of embedded games begin with this, which keeps them off the shelf.
pub const EMBEDDED: &str = "embed:";

#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    id: String,
    /// What storage held when this tab last looked.
    seen: Option<String>,
}

impl Slot {
    pub fn open(id: &str) -> Self {
        let key = format!("{PREFIX}{id}");
        let seen = storage::unsaved(&key).map_or_else(|| storage::stored(&key), |unsaved| unsaved.stored);
        Self { id: id.to_owned(), seen }
    }

    pub fn unused() -> Self {
        let slot = Self::open(&entropy::game_id());
        if slot.text().is_none() { slot } else { Self::unused() }
    }

    /// The slot with this id if that is free and fit for an address, and otherwise a new one.
    pub fn free(id: &str) -> Self {
        let is_plain =
            !id.is_empty() && id.len() <= 64 && id.bytes().all(|letter| letter.is_ascii_alphanumeric());
        let slot = (is_plain || id.starts_with(EMBEDDED)).then(|| Self::open(id));
        slot.filter(|slot| slot.text().is_none()).unwrap_or_else(Self::unused)
    }

    /// Every slot in use, the embedded games' too.
    pub fn all() -> Vec<Self> {
        storage::names(PREFIX).iter().map(|id| Self::open(id)).collect()
    }

    /// The slots whose games storage has refused.
    pub fn unsaved() -> Vec<Self> {
        storage::unsaved_names(PREFIX).iter().map(|id| Self::open(id)).collect()
    }

    /// Whether a key of the storage is that of a slot.
    pub fn is_key(key: &str) -> bool {
        key.starts_with(PREFIX)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn key(&self) -> String {
        format!("{PREFIX}{}", self.id)
    }

    pub fn is_embedded(&self) -> bool {
        self.id.starts_with(EMBEDDED)
    }

    pub fn text(&self) -> Option<String> {
        storage::unsaved(&self.key()).map(|unsaved| unsaved.text).or_else(|| self.seen.clone())
    }

    /// `None` if it is empty.
    pub fn read(&self) -> Option<Result<Save, SaveError>> {
        self.text().map(|text| Save::parse(&text))
    }

    pub fn is_saved(&self) -> bool {
        storage::unsaved(&self.key()).is_none()
    }

    /// Stores a game, or keeps it in memory until there is room.
    /// It never overwrites what this tab has not seen: the game then moves to a new id.
    pub fn write(&mut self, text: String) {
        storage::forget_unsaved(&self.key());
        if storage::stored(&self.key()).is_some_and(|stored| Some(stored) != self.seen) {
            *self = Self::unused();
        }
        if storage::set(&self.key(), &text) {
            self.seen = Some(text);
        }
    }

    /// Stores a game that is safe somewhere else if there is room, and tells whether there was.
    pub fn try_write(&mut self, text: String) -> bool {
        let is_stored = storage::try_set(&self.key(), &text);
        if is_stored {
            self.seen = Some(text);
        }
        is_stored
    }

    pub fn clear(&self) {
        storage::remove(&self.key());
    }
}
