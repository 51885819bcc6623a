//! The ways to stop early: resigning, agreeing, and leaving a seat to the computer.

use tavl_rules::Seat;

use super::{GameState, Occupant};
use crate::{Button, Event, Mode, Question, Token, turn::AnyTurn};

impl GameState {
    fn may_ask(&self, event: &Event) -> bool {
        self.permissions.allow(event)
            && self.speaker().is_some()
            && !matches!(self.mode, Mode::Judging { .. })
    }

    /// Whether [`Event::AskToResign`] would do anything.
    pub fn can_resign(&self) -> bool {
        self.may_ask(&Event::AskToResign) && !self.resignations().is_empty()
    }

    /// Whether [`Event::OfferDraw`] would do anything. Nobody at this device can accept for another.
    pub fn can_offer_draw(&self) -> bool {
        self.may_ask(&Event::OfferDraw) && self.session.may_agree() && !self.has_remote()
    }

    /// Whether [`Event::AskToLeave`] would do anything.
    pub fn can_leave(&self) -> bool {
        self.may_ask(&Event::AskToLeave) && self.seats().len() > 2 && self.is_local_turn()
    }

    pub(super) fn ask_to_resign(&mut self) {
        if self.can_resign() {
            self.pose(Question::Resign);
        }
    }

    pub(super) fn offer_draw(&mut self) {
        if self.can_offer_draw() {
            self.pose(Question::Draw);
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
    pub(super) fn ways_to_give_up(&self, seat: Seat) -> Vec<(Button, Token)> {
        match AnyTurn::at(&self.session, self.session.cursor()).input().concessions() {
            _ if self.seats().len() != 2 => Vec::new(),
            None => vec![(Button::Resign, Token::resignation(seat))],
            Some(ways) if self.session.next().seat() == Some(seat) => ways,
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
        if let Some(seat) = self.speaker() {
            self.save.setup.players[seat].level = Some(level);
            self.go_on();
        }
    }
}
