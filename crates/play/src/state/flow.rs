//! How a move gets into the record, and which mode follows.

use tavl_formats::IllegalToken;
use tavl_live::THROW;
use tavl_rules::Next;

use super::{GameState, Occupant, chance::is_chance_due};
use crate::{Cue, Effect, Mode, Notice, Token, Unplayable, turn::Act};

impl GameState {
    /// Enters the mode that the record calls for.
    pub(super) fn settle(&mut self) {
        self.save.update(&self.session);
        self.mode = match self.actor().map(|seat| self.occupant(seat)) {
            _ if self.session.next().outcome().is_some() => Mode::Over,
            _ if !self.permissions.plays() => Mode::Still,
            _ if self.awaits_real_dice() => Mode::EnteringDice { first: None },
            _ if let Some(mode) = self.mode_for_room() => {
                self.note_request(&mode);
                mode
            }
            _ if is_chance_due(&self.session) => Mode::AwaitingChance,
            None | Some(Occupant::Remote) => Mode::AwaitingRemote,
            Some(Occupant::Computer(_)) if self.is_held_back() => Mode::Paused,
            Some(Occupant::Computer(level)) => return self.think(level),
            Some(Occupant::Local) if self.is_chore() => return self.do_chore(),
            Some(Occupant::Local) => Mode::entering(None),
        };
    }

    /// Does what the person to act has asked for.
    pub(super) fn act(&mut self, act: Act) {
        match act {
            Act::Select(spot) => self.mode = Mode::entering(Some(spot)),
            Act::Steps(steps) => {
                let seen = std::mem::replace(&mut self.save.pending, steps).len();
                self.mode = Mode::entering(None);
                self.show_move(seen);
            }
            Act::Play(token) => self.propose(token),
            Act::Throw => self.throw(),
            Act::SwapDice => self.are_dice_swapped ^= true,
        }
    }

    /// Plays a token of this device's, and tells whether the rules took it.
    pub(super) fn commit(&mut self, token: &Token) -> bool {
        if self.room.is_some() { self.publish(token) } else { self.enter(token) }
    }

    /// Adds a token to the record, with all that the seed then reveals.
    pub(super) fn enter(&mut self, token: &Token) -> bool {
        self.enter_with(token, &[])
    }

    /// The same with what the devices have revealed.
    pub(super) fn enter_with(&mut self, token: &str, revealed: &[String]) -> bool {
        let (was_shown, seen) = (self.is_move_shown(), self.steps().len());
        if self.session.adopt(token).is_err() {
            return false;
        }
        let cursor = self.session.cursor();
        _ = revealed.iter().try_for_each(|token| self.session.adopt(token));
        self.go_on();
        let is_won = self.session.next().outcome().is_some_and(|outcome| outcome.winner.is_some());
        if was_shown && !is_won && self.session.cursor() == cursor {
            self.motion.take_if(|_| seen > 0);
        } else {
            self.show_move(seen);
        }
        self.wait_for_end();
        true
    }

    /// Goes on from a record that has grown.
    pub(super) fn go_on(&mut self) {
        self.by_hand = false;
        self.start_afresh();
    }

    /// Drops all that belonged to the position before, and goes on from where the record now stands.
    pub(super) fn start_afresh(&mut self) {
        self.save.pending.clear();
        self.hint = None;
        self.notice = None;
        self.inspected = None;
        self.are_dice_swapped = false;
        self.reveal();
        self.settle();
    }

    pub(super) fn refuse(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.outbox.push(Effect::Sound(Cue::Refusal));
    }

    /// A legal token as the record would write it.
    pub(super) fn written(&self, token: &Token) -> Result<Token, IllegalToken> {
        self.session.written(token).map(Token::new)
    }

    /// The tokens that [`Event::Play`](crate::Event::Play) takes now, short of giving up and of real dice.
    pub fn legal_moves(&self) -> Vec<String> {
        match self.session.next() {
            _ if !self.permissions.plays() || !self.is_local_turn() => Vec::new(),
            Next::Throw(_) => vec![THROW.to_owned()],
            _ => self.session.choices(),
        }
    }

    /// What [`Event::Play`](crate::Event::Play) would do with a token.
    ///
    /// # Errors
    ///
    /// Unless it is a move of the person to act, or real dice that are due.
    pub fn check(&self, token: &Token) -> Result<Act, Unplayable> {
        match self.session.next() {
            Next::Over(_) => Err(Unplayable::Over),
            _ if !self.permissions.plays() => Err(Unplayable::Readonly),
            _ if matches!(self.mode, Mode::Judging { .. } | Mode::Solved { .. }) => Err(Unplayable::NotNow),
            _ if self.awaits_real_dice() => self.check_dice(token).map(Act::Play),
            _ if !self.is_local_turn() => Err(Unplayable::ComputersTurn),
            _ if self.mode_for_room().is_some() => Err(Unplayable::NotNow),
            Next::Throw(_) if **token == *THROW => Ok(Act::Throw),
            Next::Throw(_) | Next::Reveal => Err(Unplayable::NotNow),
            Next::Choice(_) => match self.written(token)? {
                token if token.speaks_for_others() => Err(Unplayable::NotNow),
                token => Ok(Act::Play(token)),
            },
        }
    }

    pub(super) fn play_text(&mut self, token: &Token) {
        match self.check(token) {
            Ok(Act::Play(dice)) if self.awaits_real_dice() => _ = self.enter(&dice),
            Ok(act) => self.act(act),
            Err(why) => self.refuse(Notice::Unplayable(why)),
        }
    }
}
