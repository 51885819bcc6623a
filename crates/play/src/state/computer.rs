//! The computer's part: when it is asked, and the pace at which its move is shown.

use tavl_protocol::{Answer, Fault, Reply, Request, Task};
use tavl_rules::{Next, Seat};

use super::GameState;
use crate::{
    Cue, Effect, Mode, Notice, Permissions, Preferences, Question, SessionFacts, Timer, Token,
    turn::{Act, AnyTurn},
};

/// Bearing off for a person needs no look-ahead, since the bear-off table is exact.
const CHORE_LEVEL: u8 = 5;

impl GameState {
    pub(super) fn prefer(&mut self, preferences: Preferences) {
        let was_chore = self.is_chore();
        self.preferences = preferences;
        let is_under_way =
            matches!(self.mode, Mode::Entering { .. } | Mode::Thinking { .. } | Mode::Performing { .. });
        if is_under_way && self.is_local_turn() && self.is_chore() != was_chore {
            self.settle();
        }
    }

    /// Whether nothing may be played unasked. Two tabs that both did would fork the game.
    pub(super) fn is_held_back(&self) -> bool {
        self.by_hand || self.room().is_some_and(|view| !view.is_in_charge)
    }

    /// Whether the settings leave this choice of a person's to the computer.
    pub(super) fn is_chore(&self) -> bool {
        let Preferences { forced_moves, bear_off, .. } = self.preferences;
        let is_forced = || !self.is_interval() && self.session.choices().len() == 1;
        self.permissions == Permissions::Game
            && !self.is_held_back()
            && (bear_off && self.session.is_routine() || forced_moves && is_forced())
    }

    pub(super) fn do_chore(&mut self) {
        self.save.pending.clear();
        self.think(CHORE_LEVEL);
    }

    /// Asks the engine, unless there is nothing to choose.
    pub(super) fn think(&mut self, level: u8) {
        let since = self.clock.now();
        match &self.session.choices()[..] {
            _ if matches!(self.session.next(), Next::Throw(_)) => self.perform(Act::Throw, since),
            [only] => self.perform(Act::Play(Token::new(only)), since),
            _ => self.mode = Mode::Thinking { level, since },
        }
    }

    pub(super) fn opponent_request(&self) -> Option<Request> {
        let task = match self.mode {
            Mode::Thinking { level, .. } => {
                Task::Move { level, seed: self.engine_seed.wrapping_add(self.session.cursor() as u32) }
            }
            Mode::Asking(Question::Draw) => Task::Draw { seat: self.computer_to_convince()? },
            _ => return None,
        };
        Some(self.request(task))
    }

    pub(super) fn hear_opponent(&mut self, answer: Answer) {
        match (&self.mode, self.computer_to_convince()) {
            (&Mode::Thinking { since, .. }, _) => self.hear_move(answer, since),
            (Mode::Asking(Question::Draw), Some(seat)) => self.hear_of_draw(answer, seat),
            _ => {}
        }
    }

    fn hear_of_draw(&mut self, answer: Answer, seat: Seat) {
        if answer == Ok(Reply::Draw { accepts: true }) {
            self.commit(&Token::agreement());
        } else {
            self.settle();
            self.notice = Some(answer.map_or_else(Notice::Fault, |_| Notice::DrawDeclined(seat)));
        }
    }

    fn hear_move(&mut self, answer: Answer, since: u64) {
        let token = answer.and_then(|reply| match reply {
            Reply::Move { token, .. } => {
                self.written(&Token::new(token)).map_err(|why| Fault::Stopped(Some(why.to_string())))
            }
            _ => Err(Fault::Stopped(None)),
        });
        match token {
            Ok(token) => {
                self.notice.take_if(|notice| matches!(notice, Notice::Fault(_)));
                self.perform(Act::Play(token), since);
            }
            Err(fault) => self.mode = Mode::Failed(fault),
        }
    }

    /// Begins to show an act that the computer was asked for at the time `since`.
    fn perform(&mut self, act: Act, since: u64) {
        let turn = AnyTurn::at(&self.session, self.session.cursor());
        let rehearsal = if let Act::Play(token) = &act { turn.input().rehearsal(token) } else { Vec::new() };
        let has_news =
            matches!(turn.audible().cue(0), Cue::Snap | Cue::Bounce | Cue::Chime) || self.is_interval();
        let times = self.times();
        let is_skipped = matches!(self.mode, Mode::Thinking { .. })
            && !self.is_happening()
            && self.outing().is_some_and(|outing| !outing.happenings().is_empty());
        let pause = if has_news { times.reading } else { times.pause };
        let pause = if is_skipped { 0 } else { pause.max(self.showing_time() + times.rest) };
        let thought = self.clock.now().saturating_sub(since).try_into().unwrap_or(u32::MAX);
        self.outbox.push(Effect::SetTimer(Timer::Beat, pause.saturating_sub(thought).max(times.rest)));
        self.mode = Mode::Performing {
            steps: Vec::new(),
            rest: rehearsal.into_iter().map(Act::Steps).chain([act]).collect(),
        };
    }

    pub(super) fn beat(&mut self) {
        if self.catch_up_now() {
            return;
        }
        if matches!(self.mode, Mode::Over) {
            self.outbox.push(Effect::Ended);
        }
        let Mode::Performing { steps, rest } = &mut self.mode else { return };
        match rest.pop_front() {
            Some(Act::Steps(more)) => {
                let seen = std::mem::replace(steps, more).len();
                self.show_move(seen);
                self.outbox.push(Effect::SetTimer(Timer::Beat, self.times().step));
            }
            Some(Act::Play(token)) => _ = self.commit(&token),
            _ => self.throw(),
        }
    }
}
