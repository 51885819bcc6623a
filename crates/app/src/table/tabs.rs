//! A game's place in storage, which other tabs may have open too.

use tavl_formats::Save;
use tavl_play::{GameState, Options};

use crate::platform::slot::Slot;

pub struct Place {
    slot: Slot,
    /// Whether this tab has written the game since it last took it over from another.
    has_written: bool,
}

/// What another tab has done to the game.
pub enum Heard {
    Moved(Box<Save>),
    Deleted,
}

impl Place {
    pub fn new(slot: Slot) -> Self {
        Self { slot, has_written: false }
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub fn write(&mut self, save: &Save) {
        self.slot.write(save.to_text());
        self.has_written = true;
    }

    /// Compares storage with `ours`. What cannot be read is left alone, and the next move then goes to a new slot.
    pub fn look(&mut self, ours: &Save, written: Option<String>) -> Option<Heard> {
        let (current, known) = (Slot::open(self.slot.id()), self.slot.text());
        match current.text() {
            _ if !self.slot.is_saved() => None,
            None => known.map(|_| Heard::Deleted),
            text if text == known => {
                self.make_way(ours, written?);
                None
            }
            Some(text) => {
                let save = Save::parse(&text)
                    .ok()
                    .filter(|save| GameState::open(save.clone(), Options::default()).is_ok())?;
                *self = Self::new(current);
                Some(Heard::Moved(Box::new(save)))
            }
        }
    }

    /// Storage has no lock. If this tab has written over a move made at the same moment, it moves to a slot of its own.
    /// One that has written nothing only hears late of what the other has since taken back. And if the
    /// other has been the one to move, its game is safe already.
    fn make_way(&mut self, ours: &Save, theirs: String) {
        let is_kept = |theirs: &Save| {
            ours.holds(theirs)
                || Slot::all().iter().filter_map(Slot::read).flatten().any(|save| save.holds(theirs))
        };
        if self.has_written && Save::parse(&theirs).is_ok_and(|theirs| !is_kept(&theirs)) {
            let mut shared = std::mem::replace(&mut self.slot, Slot::unused());
            self.write(ours);
            shared.write(theirs);
        }
    }
}
