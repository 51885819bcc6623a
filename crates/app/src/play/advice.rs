//! What the coach has to say in a sitting: a hint, and the warning before a blunder stands.

use tavl_protocol::coach::Reason;
use tavl_rules::Next;

use super::{command::Question, sitting::Sitting};
use crate::game::{Cue, Effect};

/// Words and arrows for one position.
pub struct Advice {
    /// The number of entries played in it.
    pub count: usize,
    pub words: String,
    /// Each with its CSS class, the topmost last.
    pub arrows: Vec<(&'static str, String)>,
}

impl Sitting {
    /// The advice for the position on the screen.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref().filter(|advice| advice.count == self.shown())
    }

    pub fn has_hints(&self) -> bool {
        self.seats().any(|seat| self.save.setup.players[seat].hints && self.level(seat).is_none())
    }

    pub fn may_hint(&self) -> bool {
        let is_theirs =
            matches!(self.table.next(), Next::Choice(seat) if self.save.setup.players[seat].hints);
        is_theirs && self.takes_gestures() && !self.table.is_interval()
    }

    /// A hint is for the whole action, so the steps so far go back.
    pub(super) fn ask_for_hint(&mut self) {
        if self.may_hint() {
            self.settle(Vec::new());
            self.wants_hint = true;
        }
    }

    /// Names the best action after this many entries, and why it is.
    pub fn recommend(&self, count: usize, token: &str, reason: Reason) -> String {
        self.lang()
            .hint_is(&self.move_name(count, token), &self.explain(count, reason, &self.lang().next_best()))
    }

    pub fn give_hint(&mut self, token: &str, reason: Reason) {
        let (count, words) = (self.cursor(), self.recommend(self.cursor(), token, reason));
        self.advice = Some(Advice { count, words, arrows: vec![("", token.to_owned())] });
        (self.wants_hint, self.save.aided, self.inspected) = (false, true, None);
    }

    /// An action after this many entries, as its button or the move list names it.
    pub fn move_name(&self, count: usize, token: &str) -> String {
        let (written, effect) =
            (self.table.spell(count, &[token.to_owned()], self.lang()), Effect::Play(token.to_owned()));
        let buttons = self.read_at(count, |input| input.buttons()).unwrap_or_default();
        buttons.into_iter().find(|(_, other)| *other == effect).map_or(written.concat(), |(label, _)| label)
    }

    /// A reason for an action after this many entries. `rival` names the action that it is compared with.
    pub fn explain(&self, count: usize, reason: Reason, rival: &str) -> String {
        self.read_at(count, |input| self.lang().reason(reason, rival, input)).unwrap_or_default()
    }

    /// Whether the coach must look at this token before it stands.
    pub(super) fn is_watched(&self, token: &str) -> bool {
        let is_theirs =
            matches!(self.table.next(), Next::Choice(seat) if self.save.setup.players[seat].warnings);
        is_theirs
            && !super::stops_game(token)
            && self.is_persons_turn()
            && !self.is_automatic()
            && self.table.choices().len() > 1
    }

    /// Lets the game go on from an action that was held.
    pub fn let_stand(&mut self) {
        let cursor = self.cursor();
        if std::mem::take(&mut self.is_held) {
            self.table.reveal();
            if self.cursor() != cursor || self.outcome().is_some() {
                self.moved(Vec::new());
            }
            self.remember();
        }
    }

    /// Takes back the last action, which must have revealed nothing.
    pub fn retract(&mut self) {
        self.is_held = false;
        self.seek(self.cursor().saturating_sub(1));
    }

    /// Takes back the action that was held, and asks whether it is meant.
    pub fn warn(&mut self) {
        let Some(token) = self.table.tokens().last().cloned() else { return };
        self.retract();
        let arrows = vec![("played", token.clone())];
        self.advice = Some(Advice { count: self.cursor(), words: String::new(), arrows });
        (self.question, self.save.aided, self.cue) =
            (Some(Question::Blunder(token)), true, Some(Cue::Refusal));
    }

    /// Puts away a question that any other deed answers.
    pub(super) fn drop_question(&mut self) {
        let is_passing =
            |question: &mut Question| matches!(question, Question::Way(_) | Question::Blunder(_));
        if let Some(Question::Blunder(_)) = self.question.take_if(is_passing) {
            self.advice = None;
        }
    }
}
