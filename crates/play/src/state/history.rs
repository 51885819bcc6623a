//! Moving about in the record: undo and redo, looking back, other lines, and what another tab has played.

use tavl_formats::{AnySession, Save};
use tavl_live::Action;
use tavl_rules::Next;

use super::{Ending, GameState, Occupant};
use crate::{Event, Mode, Options, Permissions, Question};

impl GameState {
    fn may_travel(&self, event: &Event) -> bool {
        let is_judged = matches!(self.mode, Mode::Judging { .. } | Mode::Asking(Question::Blunder { .. }));
        self.permissions.allow(event) && self.save.setup.undo && self.save.room().is_none() && !is_judged
    }

    /// Whether [`Event::Undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.way_back().is_some() || self.can_undo_turn() || self.take_back_proposal().is_some()
    }

    fn can_undo_turn(&self) -> bool {
        let is_persons = |count| matches!(self.session.next_at(count), Next::Choice(seat) if self.occupant(seat) == Occupant::Local);
        // The computer's opening move would only be played again.
        let is_worth_it = || self.people().next().is_none() || (0..self.session.cursor()).any(is_persons);
        self.may_travel(&Event::Undo)
            && !self.is_final()
            && self.session.undo_target().is_some()
            && is_worth_it()
    }

    /// Time that has run out cannot be given back, nor a seed that has been shown be made secret again.
    fn is_final(&self) -> bool {
        match self.ending() {
            Some(Ending::OnTime { .. }) => true,
            Some(_) => self.has_sealed_dice(),
            None => false,
        }
    }

    /// Whether [`Event::Redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.may_travel(&Event::Redo) && self.session.redo_target().is_some()
    }

    pub(super) fn undo(&mut self) {
        if let Some(proposal) = self.take_back_proposal() {
            self.tell(Action::Ask(proposal));
        } else if self.can_undo_turn() {
            self.travel(AnySession::undo);
            if let Some(seat) = self.actor() {
                self.save.mark_aided(seat);
            }
        }
    }

    pub(super) fn redo(&mut self) {
        if self.can_redo() {
            self.travel(AnySession::redo);
        }
    }

    /// Goes turn by turn until a person is to act.
    fn travel(&mut self, one_turn: fn(&mut AnySession) -> bool) {
        let has_person = self.people().next().is_some();
        while one_turn(&mut self.session) && has_person && !self.is_local_turn() {}
        self.by_hand = !has_person || self.is_local_turn();
        self.motion = None;
        self.start_afresh();
    }

    /// The number of entries played in the earlier position that is being looked at.
    pub(super) fn browsed(&self) -> Option<usize> {
        if let Mode::Browsing(count) = self.mode { Some(count) } else { None }
    }

    pub(super) fn look_at(&mut self, count: usize) {
        let from = self.shown();
        if matches!(self.mode, Mode::Judging { .. }) || count == from {
            return;
        }
        let count = if self.permissions == Permissions::Study {
            self.session.seek(count);
            self.start_afresh();
            self.session.cursor()
        } else if count < self.session.cursor() {
            self.mode = Mode::Browsing(count);
            count
        } else if self.browsed().is_some() {
            self.settle();
            self.session.cursor()
        } else {
            return;
        };
        self.inspected = None;
        self.motion = None;
        if count > from && self.steps().is_empty() {
            self.start_motion(0);
        }
    }

    pub(super) fn set_line(&mut self, tokens: &[String], cursor: usize) {
        let is_same_place = tokens.get(..cursor) == Some(self.session.tokens());
        let mut session = self.session.clone();
        session
            .seek(session.history().iter().zip(tokens).take_while(|(ours, theirs)| ours == theirs).count());
        if tokens[session.cursor()..].iter().try_for_each(|token| session.adopt(token)).is_err() {
            return;
        }
        session.seek(cursor);
        self.session = session;
        self.motion.take_if(|_| !is_same_place);
        self.start_afresh();
    }

    /// Takes over what another tab has played. If that cannot be read, it is left alone.
    pub(super) fn follow_other_tab(&mut self, save: Save) {
        let options = Options { permissions: Permissions::Readonly, ..Options::default() };
        let Ok(Self { save, session, .. }) = Self::open(save, options) else { return };
        let browsed = self.browsed();
        self.save = save;
        self.session = session;
        self.hint = None;
        self.notice = None;
        self.inspected = None;
        self.motion = None;
        // The other tab runs the computer and the clocks. If both did, the game would fork.
        self.by_hand = true;
        self.clock.leave_to_other_tab();
        self.settle();
        if let Some(count) = browsed {
            self.look_at(count);
        }
    }
}
