//! What a device does without being asked: it releases values, enacts what all have asked for, and minds the clocks.

use tavl_rules::{Next, Seat};

use super::Room;
use crate::{
    Pace,
    entry::Deed,
    game::{Round, Wait},
};

/// How long a move that was made in time may take to arrive, in milliseconds.
const GRACE: u64 = 15_000;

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
        let late = self
            .game
            .running_clock(&self.logs)
            .filter(|&seat| self.game.seating.owner(seat) == Some(me) && self.overrun(seat, now).is_some());
        let mut asked = self.game.proposals(&self.logs).map(|(proposal, _)| proposal);
        let passed = asked.find(|&proposal| {
            matches!(self.game.wait(), Wait::Deed(_, actor) if actor == me)
                && self.game.has_passed(proposal, &self.logs)
        });
        late.map(Deed::Flag).or(passed.map(Deed::Enact))
    }

    /// The other seat's time counts from when this device's move has gone out, however long that took.
    /// Tells whether that is now.
    pub(crate) fn start_others_clock(&mut self, now: u64) -> bool {
        let is_others = |seat| self.game.seating.owner(seat) != self.me();
        let has_just_played = self.times.since == self.times.played;
        let is_now = has_just_played && self.game.running_clock(&self.logs).is_some_and(is_others);
        if is_now {
            self.times.since = now.max(self.times.played.saturating_add(1));
        }
        is_now
    }

    /// Ends the game if the other seat's time is well over. Call it only while that seat's move could have arrived.
    pub(crate) fn claim_on_time(&mut self, now: u64) {
        let late = self.game.running_clock(&self.logs).filter(|&seat| self.overrun(seat, now) > Some(GRACE));
        if let Some(seat) = late.filter(|_| self.may_write_unasked()) {
            self.append(Deed::Flag(seat));
            self.go_on(now);
        }
    }

    /// For how long a seat whose clock is running has had no time left.
    fn overrun(&self, seat: Seat, now: u64) -> Option<u64> {
        let used = u64::from(self.game.used[seat]) + now.saturating_sub(self.times.since);
        used.checked_sub(self.game.time?.into())
    }

    /// A clock cannot have run out if this device played more lately than it had time left.
    pub(super) fn is_early_flag(&self, deed: &Deed, now: u64) -> bool {
        let (&Deed::Flag(seat), Some(time)) = (deed, self.game.time) else { return false };
        self.me().is_some_and(|me| self.game.seating.owner(seat) == Some(me))
            && now.saturating_sub(self.times.played) < u64::from(time - self.game.used[seat])
    }

    /// The milliseconds that each seat has used by now. Only a flag brings that to all its time.
    pub(super) fn used(&self, now: u64) -> Vec<u32> {
        let Some(time) = self.game.time else { return Vec::new() };
        let mut used = self.game.used.clone();
        if let Some(seat) = self.game.running_clock(&self.logs).filter(|_| self.stop.is_none()) {
            let running = u64::from(used[seat]) + now.saturating_sub(self.times.since);
            used[seat] = running.min(u64::from(time) - 1) as u32;
        }
        used
    }
}
