//! What needs everybody's word. A proposal is made at a step, and lapses when the game goes on.

use tavl_rules::{Next, Seat};

use super::{Game, Index, Wait};
use crate::{Proposal, entry::Deed, log::Log};

/// After a vote the steps go on from the next multiple of this, so that no move that crossed the vote counts.
const STEPS_BETWEEN_VOTES: u32 = 1_000_000;

impl Game {
    /// Whether the rules and the terms allow it now.
    pub fn is_possible(&self, proposal: Proposal) -> bool {
        let is_at_rest = matches!(self.wait(), Wait::Deed(..));
        match proposal {
            Proposal::Draw => is_at_rest && self.session.may_agree(),
            Proposal::TakeBack(seat) => is_at_rest && self.take_back_target(seat).is_some(),
            Proposal::HandOver { seat, .. } => {
                let seats = 0..self.seating.players.len();
                !matches!(self.wait(), Wait::Guests | Wait::Nothing)
                    && seats.len() > 2
                    && self.seating.is_person(seat)
                    && seats.filter(|&seat| self.seating.is_person(seat)).count() > 1
            }
        }
    }

    /// Where a seat's latest turn began, or its part since a magnet. Nothing may have been thrown or revealed since.
    fn take_back_target(&self, seat: Seat) -> Option<usize> {
        let (session, end) = (&self.session, self.session.cursor());
        let choices = (0..end).rev().take_while(|&index| matches!(session.next_at(index), Next::Choice(_)));
        let is_own = |index: &usize| session.next_at(*index) == Next::Choice(seat);
        let first = choices.skip_while(|index| !is_own(index)).take_while(is_own).last();
        first.filter(|_| self.may_take_back && self.seating.is_person(seat))
    }

    /// The devices whose word a proposal needs, if `asker` makes it.
    pub fn voters(&self, proposal: Proposal, asker: Index) -> Vec<Index> {
        let leaver =
            if let Proposal::HandOver { seat, .. } = proposal { self.seating.owner(seat) } else { None };
        if leaver == Some(asker) {
            return vec![asker];
        }
        self.seating.active().filter(|&member| Some(member) != leaver).collect()
    }

    /// What has been asked for at this step and is possible, each with a device that has asked.
    pub fn proposals<'a>(&'a self, logs: &'a [Log]) -> impl Iterator<Item = (Proposal, Index)> + 'a {
        let asked = self.seating.active().flat_map(move |member| {
            logs[member].deeds_at(self.step).filter_map(move |deed| match *deed {
                Deed::Ask(proposal) => Some((proposal, member)),
                _ => None,
            })
        });
        asked.filter(|&(proposal, _)| self.is_possible(proposal))
    }

    pub fn has_said(&self, log: &Log, deed: &Deed) -> bool {
        log.deeds_at(self.step).any(|said| said == deed)
    }

    fn have_all_asked(&self, proposal: Proposal, asker: Index, logs: &[Log]) -> bool {
        self.voters(proposal, asker)
            .into_iter()
            .all(|voter| self.has_said(&logs[voter], &Deed::Ask(proposal)))
    }

    /// Whether the device to act may enact it.
    pub fn has_passed(&self, proposal: Proposal, logs: &[Log]) -> bool {
        let Wait::Deed(_, actor) = self.wait() else { return false };
        self.is_possible(proposal) && self.have_all_asked(proposal, actor, logs)
    }

    pub(super) fn enact(&mut self, proposal: Proposal) -> bool {
        match proposal {
            Proposal::Draw => return self.session.adopt("agree").is_ok(),
            Proposal::TakeBack(seat) => {
                self.take_back_target(seat).into_iter().for_each(|to| self.session.seek(to))
            }
            Proposal::HandOver { seat, level } => self.seating.players[seat].level = Some(level),
        }
        true
    }

    /// A device that has gone cannot enact anything, so the others' votes are enough. It loses all its seats.
    pub(super) fn hand_over_by_vote(&mut self, logs: &[Log]) -> bool {
        let carried = self.proposals(logs).find_map(|(proposal, asker)| {
            let Proposal::HandOver { seat, level } = proposal else { return None };
            let leaver = self.seating.owner(seat).filter(|&leaver| leaver != asker)?;
            self.have_all_asked(proposal, asker, logs).then_some((leaver, level))
        });
        let Some((leaver, level)) = carried else { return false };
        for &seat in &self.seating.members[leaver].seats {
            self.seating.players[seat].level.get_or_insert(level);
        }
        self.step = (self.step / STEPS_BETWEEN_VOTES + 1) * STEPS_BETWEEN_VOTES;
        true
    }
}
