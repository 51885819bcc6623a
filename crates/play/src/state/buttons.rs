//! The buttons that each mode offers, and what they do.

use tavl_live::Action;

use super::GameState;
use crate::{Button, Event, Mode, Question, Token};

/// The levels that a player who leaves can choose among.
const STAND_INS: [u8; 3] = [2, 4, 6];

impl GameState {
    /// What can be pressed now. The first is the usual one.
    pub fn buttons(&self) -> Vec<Button> {
        let and_cancel = |buttons: Vec<Button>| buttons.into_iter().chain([Button::Cancel]).collect();
        let mut buttons: Vec<Button> = match &self.mode {
            Mode::Entering { .. } => {
                let own = self.turn().input().buttons().into_iter().map(|(button, _)| button);
                own.chain((!self.save.pending.is_empty()).then_some(Button::TakeBack)).collect()
            }
            Mode::EnteringDice { first: None } => (1..=6).map(Button::Face).collect(),
            Mode::EnteringDice { .. } => {
                return (1..=6).map(Button::Face).chain([Button::TakeBack]).collect();
            }
            Mode::Paused => vec![Button::PlayOn],
            Mode::Failed(_) => vec![Button::TryAgain],
            Mode::Thinking { .. } | Mode::Performing { .. } => Vec::new(),
            Mode::Judging { .. } => return vec![Button::TakeBack],
            Mode::Asking(question) => {
                return match question {
                    Question::Blunder { .. } => vec![Button::TakeBack, Button::PlayAnyway],
                    Question::Way(ways) => {
                        and_cancel(ways.iter().map(|offer| Button::Way(offer.way.clone())).collect())
                    }
                    Question::Resign => {
                        and_cancel(self.resignations().into_iter().map(|(button, _)| button).collect())
                    }
                    Question::Leave | Question::Replace(_) => {
                        and_cancel(STAND_INS.map(Button::HandOver).into())
                    }
                    Question::Draw if self.computer_to_convince().is_some() => vec![Button::Cancel],
                    Question::Request(_) if self.is_request_new() => Vec::new(),
                    Question::Draw | Question::Request(_) => vec![Button::Accept, Button::Decline],
                };
            }
            Mode::AwaitingRemote
            | Mode::AwaitingChance
            | Mode::Browsing(_)
            | Mode::Still
            | Mode::Solved { .. }
            | Mode::Over => {
                return Vec::new();
            }
        };
        buttons.extend(self.has_fresh_real_dice().then_some(Button::OtherDice));
        buttons
    }

    /// The button that takes back something which is less than a turn.
    pub(super) fn way_back(&self) -> Option<Button> {
        self.buttons().into_iter().find(|button| matches!(button, Button::TakeBack | Button::OtherDice))
    }

    /// Undo means that button where there is one, so it works in a game without undo too.
    pub(super) fn take_back_first(&self, event: Event) -> Event {
        if event == Event::Undo { self.way_back().map_or(event, Event::Press) } else { event }
    }

    pub(super) fn press(&mut self, button: &Button) {
        if !self.buttons().contains(button) {
            return;
        }
        match (button, &self.mode) {
            (Button::TakeBack, Mode::Entering { .. }) => self.take_back_step(),
            (Button::Accept, Mode::Asking(Question::Request(request))) => {
                self.tell(Action::Ask(request.proposal))
            }
            (Button::Decline, Mode::Asking(Question::Request(request))) => {
                self.tell(Action::Decline(request.proposal))
            }
            (Button::TakeBack | Button::Cancel, _) | (Button::Decline, Mode::Asking(_)) => self.put_away(),
            (Button::Accept, Mode::Asking(_)) => _ = self.commit(&Token::agreement()),
            (Button::PlayAnyway, Mode::Asking(Question::Blunder { token, .. })) => {
                _ = self.commit(&token.clone())
            }
            (Button::Way(way), Mode::Asking(Question::Way(ways))) => {
                if let Some(offer) = ways.iter().find(|offer| offer.way == *way) {
                    self.act(offer.act.clone());
                }
            }
            (_, Mode::Asking(Question::Resign)) => {
                if let Some((_, token)) = self.resignations().into_iter().find(|(other, _)| other == button) {
                    self.commit(&token);
                }
            }
            (&Button::HandOver(level), _) => self.hand_over(level),
            (&Button::Face(face), _) => self.enter_face(face),
            (Button::OtherDice, _) => self.enter_other_dice(),
            (Button::PlayOn | Button::TryAgain, _) => {
                self.by_hand = false;
                self.settle();
            }
            _ => {
                if let Some((_, act)) =
                    self.turn().input().buttons().into_iter().find(|(other, _)| other == button)
                {
                    self.act(act);
                }
            }
        }
    }

    fn take_back_step(&mut self) {
        self.save.pending.pop();
        self.inspected = None;
        self.put_away();
    }

    /// Returns to the turn from a question, or from something that was begun.
    fn put_away(&mut self) {
        self.motion = None;
        self.settle();
    }
}
