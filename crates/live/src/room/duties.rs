//! What a device does without being asked: it releases values and enacts what all have asked for.

use tavl_rules::Next;

use super::Room;
use crate::{
    Pace,
    entry::Deed,
    game::{Round, Wait},
};

impl Room {
    /// Brings the game up to the logs and to the time, and does all that falls to this device.
    pub(crate) fn go_on(&mut self, now: u64) {
        self.advance(now);
        while let Some(me) = self.writer().filter(|_| self.is_in_charge) {
            if let Some(number) = self.value_due().filter(|&number| self.logs[me].value(number).is_none()) {
                if !self.release(number) {
                    return;
                }
            } else if let Some(deed) =
                self.deed_due(now).filter(|deed| !self.game.has_said(&self.logs[me], deed))
            {
                self.append(deed);
            } else {
                return;
            }
            self.advance(now);
        }
    }

    pub(super) fn may_write_unasked(&self) -> bool {
        self.is_in_charge && self.writer().is_some()
    }

    pub(crate) fn set_in_charge(&mut self, is_in_charge: bool) {
        self.is_in_charge = is_in_charge;
    }

    pub(crate) fn is_in_charge(&self) -> bool {
        self.is_in_charge
    }

    pub(crate) fn set_behind(&mut self, is_behind: bool) {
        self.is_behind = is_behind;
    }

    fn value_due(&self) -> Option<usize> {
        let me = self.me()?;
        match (self.game.wait(), self.invitation.terms().pace) {
            (Wait::Values(Round { number, mover, witness }), _) => {
                [mover, witness].contains(&me).then_some(number)
            }
            (Wait::Deed(_, actor), Pace::Turns) if actor != me => self
                .game
                .chance
                .next_witness()
                .and_then(|(witness, number)| (witness == me).then_some(number)),
            _ => None,
        }
    }

    /// By turns, a guest gives its part of the opening as it joins, so that the host can begin without it.
    pub(super) fn release_early(&mut self) {
        let is_guest = self.me() != Some(0) && self.log(self.key()).is_some();
        if is_guest && self.invitation.terms().pace == Pace::Turns && self.session().next() == Next::Reveal {
            self.release(1);
        }
    }

    fn release(&mut self, number: usize) -> bool {
        let Some(value) = self.chain().value(number) else { return false };
        let mut is_released = false;
        self.write(|log| is_released = log.release(number, value).is_ok());
        is_released
    }

    fn deed_due(&self, now: u64) -> Option<Deed> {
        let me = self.me()?;
        let mut asked = self.game.proposals(&self.logs).map(|(proposal, _)| proposal);
        let passed = asked.find(|&proposal| {
            matches!(self.game.wait(), Wait::Deed(_, actor) if actor == me)
                && self.game.has_passed(proposal, &self.logs)
        });
        passed.map(Deed::Enact).or(self.own_flag(now))
    }
}
