//! A game as one device should show it.

use tavl_formats::Player;
use tavl_rules::Seat;

use super::Room;
use crate::{Pace, Proposal, Stop, entry::Deed, game::Wait};

const MINUTE: u64 = 60_000;

/// How far a game has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// These seats wait for guests.
    Lobby(Vec<Seat>),
    /// The device may have played more than this copy knows, and waits to hear.
    CatchingUp,
    /// A seat is to choose or to throw.
    Turn(Seat),
    /// The devices draw a throw, a magnet or a part.
    Chance,
    /// The game has ended.
    Over,
    /// It cannot go on.
    Stopped(Stop),
}

/// A proposal that stands, or has just been declined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    /// What is asked.
    pub proposal: Proposal,
    /// A seat of a device that has asked.
    pub by: Seat,
    /// Whether this device has.
    pub is_own: bool,
    /// Whether this device should say yes or no.
    pub wants_answer: bool,
    /// Whether all have, and it only waits for the device to act.
    pub is_agreed: bool,
    /// A seat of a device that has said no.
    pub declined_by: Option<Seat>,
}

impl Request {
    pub(super) fn wants_answer_to(&self, proposal: Proposal) -> bool {
        self.wants_answer && self.proposal == proposal
    }
}

/// All that a table needs to know of a room.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// How far the game has come.
    pub stage: Stage,
    /// The record.
    pub tokens: Vec<String>,
    /// Who sits where.
    pub players: Vec<Player>,
    /// The seats that other devices play, or that are open.
    pub away: Vec<Seat>,
    /// A person's seat on the device that the game waits for.
    pub awaited: Option<Seat>,
    /// Whether the game waits for a move or an answer from this device.
    pub is_due: bool,
    /// Whether this device has asked for a seat, and may still get one.
    pub is_knocking: bool,
    /// Whether the computer has taken over all its seats.
    pub is_replaced: bool,
    /// Whether hints and warnings may be used.
    pub has_coach: bool,
    /// Whether this copy runs the device's computers. Of several tabs, one does.
    pub is_in_charge: bool,
    /// The milliseconds that each seat has used, if there are clocks.
    pub used: Vec<u32>,
    /// What has been asked for.
    pub request: Option<Request>,
    /// Whether this device may offer to stop.
    pub may_offer_draw: bool,
    /// The seat of this device whose turn it may ask to take back.
    pub may_take_back: Option<Seat>,
    /// The seat that the game has waited for a minute, or by turns a day, if this device may ask to give it to the computer.
    pub may_replace: Option<Seat>,
    /// A seat of each device that wants a rematch. `None` if there can be none.
    pub rematch: Option<Vec<Seat>>,
}

impl Room {
    /// The game at this time.
    pub fn view(&self, now: u64) -> View {
        let (seating, me) = (&self.game.seating, self.me());
        let own = me.map(|me| seating.seats_of(me)).unwrap_or_default();
        let (stage, request) = (self.stage(), self.request());
        let is_own_turn = matches!(stage, Stage::Turn(seat) if own.contains(&seat));
        let awaited = self.game.awaited(&self.logs).and_then(|member| self.person_of(member));
        let patience = if self.invitation.terms().pace == Pace::Live { MINUTE } else { 24 * 60 * MINUTE };
        let offering = seating.active().filter(|&member| self.offer_of(member).is_some());
        View {
            tokens: self.session().tokens().to_vec(),
            players: seating.players.clone(),
            away: (0..seating.players.len()).filter(|seat| !own.contains(seat)).collect(),
            awaited,
            may_replace: awaited
                .filter(|seat| !own.contains(seat) && self.waited(now) >= patience)
                .filter(|&seat| self.may_ask(Proposal::HandOver { seat, level: 1 })),
            is_due: is_own_turn || request.is_some_and(|request| request.wants_answer),
            is_knocking: me.is_none() && self.log(self.key()).is_some(),
            is_replaced: me.is_some() && own.is_empty(),
            has_coach: self.invitation.terms().coach,
            is_in_charge: self.is_in_charge,
            used: self.used(now),
            may_offer_draw: self.may_ask(Proposal::Draw),
            may_take_back: own.iter().copied().find(|&seat| self.may_ask(Proposal::TakeBack(seat))),
            rematch: self
                .may_have_rematch()
                .then(|| offering.filter_map(|member| self.person_of(member)).collect()),
            stage,
            request,
        }
    }

    /// How far the game has come.
    pub fn stage(&self) -> Stage {
        if let Some(stop) = self.stopped() {
            return Stage::Stopped(stop);
        }
        match self.game.wait() {
            Wait::Nothing => Stage::Over,
            Wait::Guests => Stage::Lobby(self.game.seating.open.clone()),
            _ if self.is_behind => Stage::CatchingUp,
            Wait::Deed(seat, _) => Stage::Turn(seat),
            Wait::Values(_) => Stage::Chance,
        }
    }

    /// The seat that a device goes by: that of the person to act, or else its first person's.
    pub(crate) fn person_of(&self, member: usize) -> Option<Seat> {
        let seating = &self.game.seating;
        let people = seating.members[member].seats.iter().copied().filter(|&seat| seating.is_person(seat));
        people.min_by_key(|&seat| self.session().next().seat() != Some(seat))
    }

    /// Of several, one that this device should answer comes first, and one that has been declined last.
    pub(super) fn request(&self) -> Option<Request> {
        let me = self.me()?;
        let requests = self.game.proposals(&self.logs).filter_map(|(proposal, asker)| {
            Some(Request {
                proposal,
                by: self.person_of(asker)?,
                is_own: self.game.has_said(&self.logs[me], &Deed::Ask(proposal)),
                wants_answer: self.game.voters(proposal, asker).contains(&me) && self.may_ask(proposal),
                is_agreed: self.game.has_passed(proposal, &self.logs),
                declined_by: self.decliner(proposal).and_then(|member| self.person_of(member)),
            })
        });
        requests.min_by_key(|request| (!request.wants_answer, request.declined_by.is_some()))
    }
}
