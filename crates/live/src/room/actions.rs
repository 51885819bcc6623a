//! What the people and the computers of a device do.

use super::Room;
use crate::{
    Proposal,
    entry::Deed,
    game::{Index, Wait},
};

/// Something that a device does in a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A token of the seat to act, or [`THROW`](crate::THROW).
    Play(String),
    /// Gives up a game for two, in turn or not.
    Resign,
    /// Makes a proposal, or consents to one.
    Ask(Proposal),
    /// Says no to one.
    Decline(Proposal),
    /// Asks for the same again with the seats moved on, or consents to it.
    Rematch,
}

/// Why an action was not taken.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// It does not fit the moment, or the device's seats.
    #[error("that cannot be done now")]
    NotNow,
    /// The rules forbid the token.
    #[error("{0}")]
    Illegal(String),
}

impl Room {
    /// Writes an action in the device's log.
    ///
    /// # Errors
    ///
    /// If the other devices would not accept it. Nothing changes then.
    pub fn act(&mut self, action: Action, now: u64) -> Result<(), Refusal> {
        // Time that has run out has done so before the action.
        self.go_on(now);
        let deed = self.deed(action, now)?;
        if matches!(deed, Deed::Play(..)) {
            self.note_move(now);
        }
        self.append(deed);
        self.go_on(now);
        Ok(())
    }

    /// The device's place, if it plays and may write.
    pub(super) fn writer(&self) -> Option<Index> {
        self.me().filter(|&me| self.game.seating.is_active(me) && !self.is_behind && self.stopped().is_none())
    }

    fn deed(&self, action: Action, now: u64) -> Result<Deed, Refusal> {
        let me = self.writer().ok_or(Refusal::NotNow)?;
        let (game, wait) = (&self.game, self.game.wait());
        let deed = match (action, wait) {
            (Action::Play(token), Wait::Deed(seat, actor)) if actor == me => {
                let token = game.written(&token).map_err(Refusal::Illegal)?;
                Deed::Play(token, game.time.map(|_| self.used(now)[seat]))
            }
            (Action::Resign, Wait::Deed(..) | Wait::Values(_)) if game.seating.players.len() == 2 => {
                Deed::Resign
            }
            (Action::Ask(proposal), _) if self.may_ask(proposal) => Deed::Ask(proposal),
            (Action::Decline(proposal), _)
                if self.request().is_some_and(|asked| asked.wants_answer_to(proposal)) =>
            {
                Deed::Decline(proposal)
            }
            (Action::Rematch, _) => self.rematch_offer().ok_or(Refusal::NotNow)?,
            _ => return Err(Refusal::NotNow),
        };
        Ok(deed)
    }

    /// Whether [`Action::Ask`] would be taken. What has been declined cannot be asked again until the game has gone on.
    pub fn may_ask(&self, proposal: Proposal) -> bool {
        let Some(me) = self.writer() else { return false };
        let is_asked = self.game.proposals(&self.logs).any(|(asked, _)| asked == proposal);
        let is_mine_to_ask = match proposal {
            Proposal::Draw => true,
            Proposal::TakeBack(seat) => is_asked || self.game.seating.owner(seat) == Some(me),
            Proposal::HandOver { seat, .. } if self.game.seating.owner(seat) == Some(me) => {
                self.game.wait() == Wait::Deed(seat, me)
            }
            Proposal::HandOver { seat, .. } => self.game.seating.owner(seat) == self.game.awaited(&self.logs),
        };
        is_mine_to_ask
            && self.game.is_possible(proposal)
            && self.decliner(proposal).is_none()
            && !self.game.has_said(&self.logs[me], &Deed::Ask(proposal))
    }

    pub(super) fn decliner(&self, proposal: Proposal) -> Option<Index> {
        self.game
            .seating
            .active()
            .find(|&member| self.game.has_said(&self.logs[member], &Deed::Decline(proposal)))
    }
}
