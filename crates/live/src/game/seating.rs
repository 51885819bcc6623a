//! Which device plays which seat.

use tavl_formats::Player;
use tavl_rules::Seat;

use crate::{Invitation, Key, Member, entry::Guest};

/// A device's place among the members, the host first.
pub type Index = usize;

#[derive(Clone, Debug)]
pub struct Seating {
    pub members: Vec<Member>,
    pub players: Vec<Player>,
    /// The seats that wait for a guest.
    pub open: Vec<Seat>,
}

impl Seating {
    pub fn new(invitation: &Invitation) -> Self {
        let players = invitation.terms().setup.players.clone();
        Self { members: invitation.members().to_vec(), players, open: invitation.open_seats() }
    }

    pub fn index(&self, key: Key) -> Option<Index> {
        self.members.iter().position(|member| member.key == key)
    }

    pub fn has_room_for(&self, key: Key) -> bool {
        !self.open.is_empty() && self.index(key).is_none()
    }

    /// Seats as many of a guest's people as there is room for.
    pub fn admit(&mut self, key: Key, guest: &Guest) {
        if !self.has_room_for(key) {
            return;
        }
        let seats: Vec<Seat> = self.open.drain(..guest.names.len().min(self.open.len())).collect();
        for (&seat, name) in seats.iter().zip(&guest.names) {
            self.players[seat].name = name.clone();
        }
        self.members.push(Member { key, chain: guest.chain, seats });
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.players.get(seat).is_some_and(|player| player.level.is_none())
    }

    /// A computer is run by the device of the person who sits before it, so that it never waits for one who is away.
    pub fn owner(&self, seat: Seat) -> Option<Index> {
        let count = self.players.len();
        let person =
            (0..count).map(|back| (seat + count - back) % count).find(|&seat| self.is_person(seat))?;
        self.members.iter().position(|member| member.seats.contains(&person))
    }

    pub fn seats_of(&self, member: Index) -> Vec<Seat> {
        (0..self.players.len()).filter(|&seat| self.owner(seat) == Some(member)).collect()
    }

    /// Whether a device still has a person in the game.
    pub fn is_active(&self, member: Index) -> bool {
        self.members[member].seats.iter().any(|&seat| self.is_person(seat))
    }

    pub fn active(&self) -> impl Iterator<Item = Index> {
        (0..self.members.len()).filter(|&member| self.is_active(member))
    }

    /// The next active device round the table, or the same if it is alone.
    pub fn after(&self, member: Index) -> Index {
        self.active().find(|&other| other > member).or_else(|| self.active().next()).unwrap_or(member)
    }
}
