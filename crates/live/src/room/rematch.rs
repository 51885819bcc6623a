//! The next game between the same devices. Each names its new key, and the invitation follows from those.

use super::Room;
use crate::{
    Hash, Invitation, Key, Member, Terms, bytes::hash, chain::Chain, entry::Deed, game::Index, secret::Signer,
};

impl Room {
    pub(super) fn rematch_offer(&self) -> Option<Deed> {
        let secret = self.secret.for_rematch();
        (self.may_have_rematch() && self.offer_of(self.me()?).is_none())
            .then(|| Deed::Rematch(Signer::new(&secret).key(), Chain::new(&secret).commitment()))
    }

    pub(super) fn may_have_rematch(&self) -> bool {
        self.session().next().outcome().is_some() && self.game.seating.active().count() > 1
    }

    pub(super) fn offer_of(&self, member: Index) -> Option<(Key, Hash)> {
        self.logs[member].entries().iter().find_map(|entry| match entry.deed {
            Deed::Rematch(key, chain) => Some((key, chain)),
            _ => None,
        })
    }

    /// The invitation to the next game, once all have asked for it. Everybody sits one seat further on.
    pub fn next_invitation(&self) -> Option<Invitation> {
        let seating = &self.game.seating;
        let moved = |member: Index| {
            let (key, chain) = self.offer_of(member).filter(|_| self.may_have_rematch())?;
            let seats = seating.members[member].seats.iter().filter(|&&seat| seating.is_person(seat));
            Some(Member { key, chain, seats: seats.map(|seat| (seat + 1) % seating.players.len()).collect() })
        };
        let members = seating.active().map(moved).collect::<Option<_>>()?;
        let mut terms: Terms = self.invitation.terms().clone();
        terms.setup.players = seating.players.clone();
        terms.setup.players.rotate_right(1);
        Invitation::new(hash("next room", &[&self.invitation.id().0]), terms, members).ok()
    }

    /// This device's part in the next game, once all have asked for it. One that has watched goes on watching.
    pub fn rematch(&self) -> Option<Self> {
        Self::new(self.next_invitation()?, self.secret.for_rematch()).ok().map(Self::signed)
    }
}
