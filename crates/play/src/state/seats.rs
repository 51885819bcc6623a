//! Who sits where, and whom the game waits for.

use std::ops::Range;

use tavl_rules::Seat;

use super::GameState;
use crate::SessionFacts;

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person at this device.
    Local,
    /// This device's computer, at a level from 1 to 6.
    Computer(u8),
    /// A person or a computer at another device.
    Remote,
}

impl GameState {
    /// Every seat.
    pub fn seats(&self) -> Range<Seat> {
        0..self.save.setup.players.len()
    }

    /// Who plays one of the [`seats`](Self::seats).
    pub fn occupant(&self, seat: Seat) -> Occupant {
        match self.save.setup.players[seat].level {
            _ if self.save.away.contains(&seat) => Occupant::Remote,
            Some(level) => Occupant::Computer(level),
            None => Occupant::Local,
        }
    }

    /// The seats of the people at this device.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.occupant(seat) == Occupant::Local)
    }

    /// The seat that the game waits for. Between two games of a match, a person goes on for the computer.
    pub fn actor(&self) -> Option<Seat> {
        let seat = self.session.next().seat()?;
        let is_computer = matches!(self.occupant(seat), Occupant::Computer(_));
        if is_computer && self.is_interval() { self.people().next().or(Some(seat)) } else { Some(seat) }
    }

    /// Whether the game waits for a person at this device.
    pub fn is_local_turn(&self) -> bool {
        self.actor().is_some_and(|seat| self.occupant(seat) == Occupant::Local)
    }

    /// The person who would resign or offer a draw: the one to act, or else the one who waits.
    pub fn speaker(&self) -> Option<Seat> {
        let is_asked = self.actor().is_some() || self.is_waiting_for_chance();
        self.people().min_by_key(|&seat| Some(seat) != self.actor()).filter(|_| is_asked)
    }

    pub(super) fn is_interval(&self) -> bool {
        self.session.is_interval_at(self.session.cursor())
    }

    /// Whether the game goes by link, and waits for a seat on another device.
    pub fn awaits_link(&self) -> bool {
        self.save.room().is_none() && self.actor().is_some_and(|seat| self.occupant(seat) == Occupant::Remote)
    }

    pub(super) fn sit_down(&mut self) {
        if self.awaits_link() {
            let actor = self.actor();
            self.save.away.retain(|&seat| Some(seat) != actor);
            self.settle();
        }
    }
}
