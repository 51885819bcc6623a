//! A game between devices. Their room decides it, and the table follows at a pace that can be seen.

use tavl_formats::{AnySession, Save};
use tavl_live::{Action, Proposal, Stage, THROW, View};

use super::{GameState, chance::is_chance_due};
use crate::{Effect, Mode, Question, SessionFacts, Timer, Token};

/// Of more new tokens than this, the earlier ones are not shown.
const MOST_SHOWN: usize = 12;
/// A request has no buttons for so many milliseconds, since a finger may be on its way to the turn's.
const READING_TIME: u32 = 900;

#[derive(Clone, Debug)]
pub(super) struct Room {
    view: View,
    /// When the latest move will have been seen.
    seen_at: u64,
    /// When a request came up.
    asked_at: u64,
}

impl Room {
    pub fn new(view: View) -> Self {
        Self { view, seen_at: 0, asked_at: 0 }
    }
}

/// Turns the board so that the device's first person is near.
pub fn face_own_side(save: &mut Save, session: &AnySession) {
    let is_own = |seat: &usize| save.setup.players[*seat].level.is_none() && !save.away.contains(seat);
    save.view.flipped = (0..save.setup.players.len()).find(is_own).is_some_and(|seat| session.sits_far(seat));
}

impl GameState {
    /// The game as the devices have it. The table may be some moves behind.
    pub fn room(&self) -> Option<&View> {
        self.room.as_ref().map(|room| &room.view)
    }

    /// Call before the table enters a mode.
    pub(super) fn note_request(&mut self, coming: &Mode) {
        let is_request = |mode: &Mode| matches!(mode, Mode::Asking(Question::Request(_)));
        if let Some(room) = self.room.as_mut().filter(|_| is_request(coming) && !is_request(&self.mode)) {
            room.asked_at = self.clock.now();
            self.outbox.push(Effect::SetTimer(Timer::Clock, READING_TIME));
        }
    }

    pub(super) fn is_request_new(&self) -> bool {
        self.room
            .as_ref()
            .is_some_and(|room| self.clock.now().abs_diff(room.asked_at) < u64::from(READING_TIME) - 100)
    }

    pub(super) fn is_waiting_for_chance(&self) -> bool {
        self.room().is_some_and(|view| view.stage == Stage::Chance)
    }

    /// The mode, if the room keeps the seat to act from acting.
    pub(super) fn mode_for_room(&self) -> Option<Mode> {
        self.save.room()?;
        let Some(view) = self.room() else { return Some(Mode::AwaitingRemote) };
        let is_behind = view.tokens.len() > self.session.cursor();
        match (&view.stage, view.request.filter(|request| request.wants_answer)) {
            (Stage::Turn(_) | Stage::Chance, Some(request)) if !is_behind || self.next_batch().is_none() => {
                Some(Mode::Asking(Question::Request(request)))
            }
            (Stage::Chance, _) => Some(Mode::AwaitingChance),
            (Stage::Turn(_), _) if !is_behind => None,
            _ => Some(Mode::AwaitingRemote),
        }
    }

    pub(super) fn take_back_proposal(&self) -> Option<Proposal> {
        let is_at_rest = matches!(self.mode, Mode::Entering { .. } | Mode::AwaitingRemote);
        self.room()?.may_take_back.filter(|_| is_at_rest).map(Proposal::TakeBack)
    }

    /// Tells the room something that changes no record.
    pub(super) fn tell(&mut self, action: Action) {
        self.outbox.push(Effect::Act(action));
        self.room.iter_mut().for_each(|room| room.view.request = None);
        self.settle();
    }

    pub(super) fn ask_for_dice(&mut self) {
        self.send_move(THROW, Stage::Chance);
        self.settle();
    }

    /// Plays a token at once. One that chance must answer stays off the board until then, so that it is seen only once.
    pub(super) fn publish(&mut self, token: &Token) -> bool {
        if token.starts_with("resign:") {
            self.tell(Action::Resign);
            return true;
        }
        let mut trial = self.session.clone();
        if trial.adopt(token).is_err() {
            return false;
        }
        let next = trial.next().seat().filter(|_| !is_chance_due(&trial));
        self.send_move(token, next.map_or(Stage::Chance, Stage::Turn));
        self.room.iter_mut().for_each(|room| room.view.tokens = trial.tokens().to_vec());
        if !self.catch_up_now() {
            self.save.pending.clear();
            self.settle();
        }
        true
    }

    /// Until the room answers, the table expects it to have come to this stage.
    fn send_move(&mut self, token: &str, stage: Stage) {
        self.outbox.push(Effect::Act(Action::Play(token.to_owned())));
        if let Some(Room { view, seen_at, .. }) = &mut self.room {
            view.stage = stage;
            view.request = None;
            *seen_at = 0;
        }
    }

    pub(super) fn hear_room(&mut self, view: View) {
        let Some(room) = &mut self.room else { return };
        let before = std::mem::replace(&mut room.view, view.clone());
        let matters = |view: &View| {
            let question = view.request.filter(|request| request.wants_answer);
            (view.stage.clone(), question, view.away.clone(), view.players.clone(), view.is_in_charge)
        };
        self.take_seats(&view);
        let browsed = self.browsed();
        let kept = self
            .session
            .tokens()
            .iter()
            .zip(&view.tokens)
            .take_while(|(ours, theirs)| ours == theirs)
            .count();
        if kept < self.session.cursor() || view.tokens.len() > kept + MOST_SHOWN {
            self.session.seek(kept);
            let unshown = &view.tokens[kept..view.tokens.len().saturating_sub(MOST_SHOWN).max(kept)];
            _ = unshown.iter().try_for_each(|token| self.session.adopt(token));
            self.motion = None;
            self.start_afresh();
        } else if matters(&before) != matters(&view) && browsed.is_none() && !self.is_playing_on(&view) {
            self.settle();
        }
        self.catch_up();
    }

    /// Whether a move that is being made here stays possible.
    fn is_playing_on(&self, view: &View) -> bool {
        let is_moving =
            matches!(self.mode, Mode::Thinking { .. } | Mode::Performing { .. } | Mode::Judging { .. });
        let is_own = self.actor().is_some_and(|seat| !view.away.contains(&seat));
        is_moving && is_own && view.is_in_charge && self.mode_for_room().is_none()
    }

    fn take_seats(&mut self, view: &View) {
        let was_unseated = self.people().next().is_none();
        self.save.setup.players.clone_from(&view.players);
        self.save.away.clone_from(&view.away);
        self.save.used.clone_from(&view.used);
        if was_unseated && self.people().next().is_some() {
            face_own_side(&mut self.save, &self.session);
        }
    }

    /// The next token that the table lacks, with all that chance made of it. `None` while some of that is to come.
    fn next_batch(&self) -> Option<&[String]> {
        let view = self.room()?;
        let ahead = view.tokens.get(self.session.cursor()..).filter(|ahead| !ahead.is_empty())?;
        let mut trial = self.session.clone();
        let end = ahead.iter().position(|token| trial.adopt(token).is_err() || !is_chance_due(&trial));
        end.map(|end| &ahead[..=end]).or((view.stage != Stage::Chance).then_some(ahead))
    }

    /// Shows the next move from the room, once the one before it has been seen.
    fn catch_up(&mut self) {
        let wait = self.room.as_ref().map_or(0, |room| room.seen_at.saturating_sub(self.clock.now()));
        if wait == 0 {
            self.catch_up_now();
        } else if self.next_batch().is_some() {
            self.outbox.push(Effect::SetTimer(Timer::Beat, wait.min(self.time_to_see().into()) as u32));
        }
    }

    fn time_to_see(&self) -> u32 {
        self.showing_time().max(self.times().step)
    }

    /// Tells whether there was one. Whoever looks at an earlier position may go on looking.
    pub(super) fn catch_up_now(&mut self) -> bool {
        let (batch, browsed) = (self.next_batch().unwrap_or_default().to_vec(), self.browsed());
        if !batch.split_first().is_some_and(|(token, revealed)| self.enter_with(token, revealed)) {
            return false;
        }
        // A move that comes by itself waits only for an ant to get there.
        let has_more = self.next_batch().is_some();
        let wait = if has_more { self.time_to_see() } else { self.showing_time() };
        let now = self.clock.now();
        self.room.iter_mut().for_each(|room| room.seen_at = now + u64::from(wait));
        if has_more {
            self.outbox.push(Effect::SetTimer(Timer::Beat, wait));
        }
        if let Some(count) = browsed {
            self.look_at(count);
        }
        true
    }
}
