//! The optional clocks. A person's clock runs in their turn, while the game is in sight.

use tavl_rules::Seat;

use super::{GameState, Occupant};
use crate::{Effect, Mode, Permissions, SessionFacts, Timer, Token};

/// A longer gap between two looks at the time means that the device slept.
const LONGEST_GAP_MS: u64 = 5000;

#[derive(Clone, Debug)]
pub(super) struct Clock {
    now: u64,
    is_visible: bool,
    /// Whether another tab has played since anything was done in this one.
    is_elsewhere: bool,
}

impl Clock {
    pub fn new(now: u64) -> Self {
        Self { now, is_visible: true, is_elsewhere: false }
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
    }

    pub fn leave_to_other_tab(&mut self) {
        self.is_elsewhere = true;
    }

    pub fn take_over(&mut self) {
        self.is_elsewhere = false;
    }
}

impl GameState {
    /// The milliseconds that a seat has left, if it has a clock.
    pub fn time_left(&self, seat: Seat) -> Option<u32> {
        let has_clock = self.seats().len() == 2 && !matches!(self.occupant(seat), Occupant::Computer(_));
        let whole = u32::from(self.save.setup.minutes.filter(|_| has_clock)?) * 60_000;
        Some(whole.saturating_sub(self.save.used.get(seat).copied().unwrap_or(0)))
    }

    /// Whether this table counts time. A room does that itself. By link, the other player's would run here until the answer came.
    pub fn is_timed(&self) -> bool {
        self.permissions == Permissions::Game
            && self.save.shared.is_none()
            && self.save.room().is_none()
            && !self.save.finished
            && self.people().any(|seat| self.time_left(seat).is_some())
    }

    fn running_clock(&self) -> Option<Seat> {
        let is_halted =
            !self.clock.is_visible || self.clock.is_elsewhere || matches!(self.mode, Mode::Judging { .. });
        if !self.is_timed() || is_halted || !self.is_local_turn() || self.is_interval() {
            return None;
        }
        let is_first_turn = match &self.session.turns(self.session.cursor())[..] {
            [] => true,
            [only] => self.session.mover(only.clone()) == self.actor(),
            _ => false,
        };
        self.actor().filter(|_| !is_first_turn)
    }

    /// Whoever has no time left loses, which the record writes as a resignation.
    pub(super) fn pass_time(&mut self, now: u64) {
        let passed = now.saturating_sub(self.clock.now).min(LONGEST_GAP_MS) as u32;
        self.clock.now = now;
        let Some(seat) = self.running_clock() else { return };
        self.save.used.resize(2, 0);
        self.save.used[seat] = self.save.used[seat].saturating_add(passed);
        if self.time_left(seat) == Some(0) {
            self.commit(&Token::resignation(seat));
        }
    }

    /// Asks to be woken when the running clock's second changes.
    pub(super) fn wind_clock(&mut self) {
        if let Some(left) = self.running_clock().and_then(|seat| self.time_left(seat)) {
            self.outbox.push(Effect::SetTimer(Timer::Clock, left.saturating_sub(1) % 1000 + 1));
        }
    }
}
