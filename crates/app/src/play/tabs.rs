//! How a desk keeps up with another tab that has the same game open.

use tavl_formats::Save;

use super::{desk::Desk, sitting::Sitting};
use crate::storage::Slot;

impl Desk {
    /// Takes over what another tab has played. If that cannot be read, it is left alone.
    /// `written` is what a storage event says that the other tab wrote.
    pub(super) fn follow_other_tab(&mut self, written: Option<String>) {
        let Some(own) = self.slot.as_ref().filter(|slot| slot.is_saved()) else { return };
        let mut slot = Slot::open(own.id());
        if slot.text().is_none() {
            return self.sitting.notice = own.text().map(|_| self.sitting.lang().deleted_elsewhere());
        }
        if let Some(text) = own.text().filter(|text| slot.text().as_ref() == Some(text)) {
            // Storage has no lock. If this tab has written over a move made at the same moment, it makes way.
            // One that has written nothing only hears late of what the other has since taken back.
            let lost = written
                .filter(|_| self.has_written)
                .and_then(|text| Save::parse(&text).ok())
                .filter(|save| !self.sitting.save.holds(save));
            if let Some(lost) = lost {
                self.slot = Some(Slot::put_back("", text));
                slot.write(lost);
            }
            return;
        }
        let open = |text: String| Sitting::open(Save::parse(&text).ok()?, self.sitting.settings()).ok();
        let Some(mut sitting) = slot.text().and_then(open) else { return };
        // The other tab runs the computer. If both did, the game would fork.
        (sitting.paused, sitting.by_hand, sitting.readonly) =
            (!sitting.is_persons_turn(), true, self.sitting.readonly);
        self.clock.stop();
        (self.slot, self.sitting) = (Some(slot), sitting);
        (self.is_following, self.has_written) = (true, false);
        self.follow();
    }
}
