//! What a player should know of the line: who is there, and whether the last move has gone out.

use tavl_rules::Seat;

use super::{Device, Emote, sending::HEARTBEAT};
use crate::game::Index;

/// One heartbeat may be lost.
const PRESENCE: u64 = 5 * HEARTBEAT / 2;
/// How long an emote is shown, in milliseconds.
const EMOTE_TIME: u64 = 5000;

/// The state of the line.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// The seats whose devices have the game in sight, this one's among them.
    pub present: Vec<Seat>,
    /// How many relays answer.
    pub relays: usize,
    /// Whether every relay has been tried in vain.
    pub is_offline: bool,
    /// Whether a relay keeps the last move, or has passed it on to those who are there.
    pub is_delivered: bool,
    /// What somebody has just said.
    pub emote: Option<(Seat, Emote)>,
}

impl Device {
    /// The state of the line, as of the latest input.
    pub fn status(&self) -> Status {
        let seating = &self.room.game().seating;
        let present =
            (0..self.members).filter(|&member| Some(member) == self.room.me() || self.is_present(member));
        Status {
            present: present.flat_map(|member| seating.seats_of(member)).collect(),
            relays: self.relays.iter().filter(|relay| relay.connected_since.is_some()).count(),
            is_offline: self.relays.iter().all(|relay| relay.has_failed()),
            is_delivered: self.is_delivered(),
            emote: self
                .emote
                .filter(|&(.., at)| self.time - at < EMOTE_TIME)
                .map(|(seat, emote, _)| (seat, emote)),
        }
    }

    /// Whether a relay keeps all of the device's log, so that it may go away.
    pub fn is_stored(&self) -> bool {
        self.own_mark().is_none_or(|mark| self.relays.iter().any(|relay| relay.holds(self.room.key(), mark)))
    }

    pub(super) fn is_delivered(&self) -> bool {
        self.own_mark().is_none_or(|mark| self.delivered.covers(mark))
    }

    pub(super) fn is_present(&self, member: Index) -> bool {
        self.peers[member].here_at.is_some_and(|at| self.time - at < PRESENCE)
            && self.relays.iter().any(|relay| relay.is_open())
    }

    pub(super) fn are_all_here(&self) -> bool {
        self.room.me().is_some() && self.others().all(|other| self.is_present(other))
    }
}
