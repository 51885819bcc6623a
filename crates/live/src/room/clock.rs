//! The clocks. No device's time of day is trusted: each only measures how long it has seen the game wait.

use serde::{Deserialize, Serialize};
use tavl_rules::Seat;

use super::Room;
use crate::{
    entry::{Deed, Entry},
    game::Wait,
};

/// How long a move that was made in time may take to arrive, in milliseconds.
const GRACE: u64 = 15_000;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Times {
    step: u32,
    /// When the game reached that step, as far as this device knows.
    pub since: u64,
    /// Whether the device saw that happen, and did not find it on coming back.
    is_exact: bool,
    /// When it last played.
    pub played: u64,
    /// When that move had gone out.
    delivered: Option<u64>,
}

impl Room {
    pub(crate) fn set_listening(&mut self, is_listening: bool) {
        self.is_listening = is_listening;
    }

    pub(super) fn note_step(&mut self, now: u64) {
        if self.times.step != self.game.step || self.times.since == 0 || self.game.wait() == Wait::Guests {
            self.times =
                Times { step: self.game.step, since: now, is_exact: self.is_listening, ..self.times };
        }
    }

    pub(super) fn note_move(&mut self, now: u64) {
        self.times.played = now;
        self.times.delivered = None;
    }

    /// The other seat's time counts from when this device's move has gone out. Tells whether that is news to a clock.
    pub(crate) fn note_delivery(&mut self, now: u64) -> bool {
        let is_news = self.game.time.is_some() && self.times.delivered.is_none();
        if is_news && self.times.since == self.times.played && self.others_clock().is_some() {
            self.times.since = now;
        }
        self.times.delivered.get_or_insert(now);
        is_news
    }

    /// For how long the game has waited at its step.
    pub(crate) fn waited(&self, now: u64) -> u64 {
        now.saturating_sub(self.times.since)
    }

    /// The step and the wait, to tell a device whose clock is running.
    pub(crate) fn waiting_report(&self, now: u64) -> Option<(u32, u64)> {
        self.others_clock().and(self.times.delivered).map(|_| (self.game.step, self.waited(now)))
    }

    /// A device that has been away takes the other's word for when its turn began, back to its own last move.
    pub(crate) fn hear_of_waiting(&mut self, (step, waited): (u32, u64), now: u64) {
        if step == self.game.step && self.own_clock().is_some() && !self.times.is_exact {
            self.times.since = self.times.since.min(now.saturating_sub(waited).max(self.times.played));
        }
    }

    fn is_own(&self, seat: Seat) -> bool {
        self.game.seating.owner(seat) == self.me()
    }

    fn own_clock(&self) -> Option<Seat> {
        self.game.running_clock(&self.logs).filter(|&seat| self.is_own(seat))
    }

    fn others_clock(&self) -> Option<Seat> {
        self.game.running_clock(&self.logs).filter(|&seat| !self.is_own(seat))
    }

    /// For how long a seat whose clock is running has had no time left.
    fn overrun(&self, seat: Seat, now: u64) -> Option<u64> {
        self.waited(now).saturating_add(self.game.used[seat].into()).checked_sub(self.game.time?.into())
    }

    pub(super) fn own_flag(&self, now: u64) -> Option<Deed> {
        // A device that has just come back first hears what has been said meanwhile.
        let has_asked = self.request().is_some_and(|request| request.is_own && request.declined_by.is_none());
        self.own_clock()
            .filter(|&seat| self.overrun(seat, now).is_some() && (self.is_listening || !has_asked))
            .map(Deed::Flag)
    }

    /// Ends the game if the other seat's time is well over. Call it only while that seat's move could have arrived.
    pub(crate) fn claim_on_time(&mut self, now: u64) {
        let late = self.others_clock().filter(|&seat| self.overrun(seat, now) > Some(GRACE));
        let is_agreed = self.request().is_some_and(|request| request.is_agreed);
        if let Some(seat) = late.filter(|_| self.may_write_unasked() && !is_agreed) {
            self.append(Deed::Flag(seat));
            self.go_on(now);
        }
    }

    /// Whether this device knows that a claim on its time is false.
    pub(super) fn is_early_flag(&self, entry: &Entry, now: u64) -> bool {
        let (&Deed::Flag(seat), Some(time)) = (&entry.deed, self.game.time) else { return false };
        let has_played_lately =
            now.saturating_sub(self.times.played) < u64::from(time - self.game.used[seat]);
        let has_long_been_waiting = self.times.delivered.is_some_and(|at| now.saturating_sub(at) > 2 * GRACE);
        let has_time_left = match self.own_clock() {
            Some(_) => self.is_listening && self.times.is_exact && self.overrun(seat, now).is_none(),
            None => has_long_been_waiting && (self.is_listening || entry.step < self.game.step),
        };
        self.is_own(seat) && (has_played_lately || has_time_left || self.times.played == 0)
    }

    /// The milliseconds that each seat has used by now. Only a flag brings that to all its time.
    pub(super) fn used(&self, now: u64) -> Vec<u32> {
        let Some(time) = self.game.time else { return Vec::new() };
        let mut used = self.game.used.clone();
        if let Some(seat) = self.game.running_clock(&self.logs).filter(|_| self.stop.is_none()) {
            used[seat] = self.waited(now).saturating_add(used[seat].into()).min(u64::from(time) - 1) as u32;
        }
        used
    }
}
