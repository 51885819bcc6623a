//! The ways to stop early: resigning, agreeing, and leaving a seat to the computer.

use tavl_live::{Action, Proposal, Stage};
use tavl_rules::Seat;

use super::{GameState, Occupant};
use crate::{Button, Event, Mode, Question, Token, turn::AnyTurn};

impl GameState {
    fn may_ask(&self, event: &Event) -> bool {
        self.permissions.allow(event)
            && self.speaker().is_some()
            && !matches!(self.mode, Mode::Judging { .. })
            && self.room().is_none_or(|view| matches!(view.stage, Stage::Turn(_) | Stage::Chance))
    }

    /// Whether [`Event::AskToResign`] would do anything.
    pub fn can_resign(&self) -> bool {
        self.may_ask(&Event::AskToResign) && !self.resignations().is_empty()
    }

    /// Whether [`Event::OfferDraw`] would do anything.
    pub fn can_offer_draw(&self) -> bool {
        self.may_ask(&Event::OfferDraw)
            && self.session.may_agree()
            && self.room().is_none_or(|view| view.may_offer_draw)
    }

    /// Whether [`Event::AskToLeave`] would do anything.
    pub fn can_leave(&self) -> bool {
        self.may_ask(&Event::AskToLeave)
            && self.seats().len() > 2
            && self.is_local_turn()
            && self.mode_for_room().is_none()
            && (self.room.is_none() || self.has_other_person())
    }

    fn has_other_person(&self) -> bool {
        self.save.setup.players.iter().filter(|player| player.level.is_none()).count() > 1
    }

    /// The seat that [`Event::AskToReplace`] would ask about.
    pub fn replaceable(&self) -> Option<Seat> {
        self.room()?.may_replace.filter(|_| matches!(self.mode, Mode::AwaitingRemote | Mode::AwaitingChance))
    }

    pub(super) fn ask_to_replace(&mut self) {
        if let Some(seat) = self.replaceable() {
            self.pose(Question::Replace(seat));
        }
    }

    pub(super) fn ask_to_resign(&mut self) {
        if self.can_resign() {
            self.pose(Question::Resign);
        }
    }

    pub(super) fn offer_draw(&mut self) {
        match self.room {
            _ if !self.can_offer_draw() => {}
            Some(_) => self.tell(Action::Ask(Proposal::Draw)),
            None => self.pose(Question::Draw),
        }
    }

    pub(super) fn ask_to_leave(&mut self) {
        if self.can_leave() {
            self.pose(Question::Leave);
        }
    }

    fn pose(&mut self, question: Question) {
        self.mode = Mode::Asking(question);
        self.motion = None;
    }

    /// How a seat can give up now.
    fn ways_to_give_up(&self, seat: Seat) -> Vec<(Button, Token)> {
        let is_match = self.save.setup.options.get("length").is_some_and(|length| length != "single");
        let whole = if is_match { Button::ResignMatch } else { Button::Resign };
        match AnyTurn::at(&self.session, self.session.cursor()).input().concessions() {
            _ if self.seats().len() != 2 => Vec::new(),
            None => vec![(Button::Resign, Token::resignation(seat))],
            Some(ways) if self.session.next().seat() == Some(seat) && !self.is_waiting_for_chance() => ways,
            // The other player may never come back to throw.
            Some(_) if self.room.is_some() => vec![(whole, Token::resignation(seat))],
            Some(_) => Vec::new(),
        }
    }

    /// How the speaker can.
    pub(super) fn resignations(&self) -> Vec<(Button, Token)> {
        self.speaker().map(|seat| self.ways_to_give_up(seat)).unwrap_or_default()
    }

    /// The seat that answers an offer to stop, where one person plays against computers alone.
    pub fn computer_to_convince(&self) -> Option<Seat> {
        let is_computer = |&seat: &Seat| matches!(self.occupant(seat), Occupant::Computer(_));
        self.seats().find(is_computer).filter(|_| self.people().count() == 1)
    }

    pub(super) fn hand_over(&mut self, level: u8) {
        let seat =
            if let Mode::Asking(Question::Replace(seat)) = self.mode { Some(seat) } else { self.speaker() };
        let Some(seat) = seat else { return };
        if self.room.is_some() {
            self.tell(Action::Ask(Proposal::HandOver { seat, level }));
        } else {
            self.save.setup.players[seat].level = Some(level);
            self.go_on();
        }
    }
}
