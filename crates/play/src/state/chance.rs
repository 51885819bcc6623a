//! Throws, lots, magnets and parts. The seed answers at once; real dice and other devices answer later.

use tavl_formats::AnySession;
use tavl_rules::{Dice, Next};

use super::GameState;
use crate::{Mode, Permissions, SessionFacts, Token, Unplayable};

/// Who decides what chance does.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Seed,
    /// For throws. The seed still decides what takes no dice.
    RealDice,
    OtherDevices,
}

/// Whether chance is next and waits for nobody's hand. A throw in mid-turn has been asked for already.
pub(crate) fn is_chance_due(session: &AnySession) -> bool {
    match session.next() {
        Next::Reveal => true,
        Next::Throw(_) => !session.at_turn_start(),
        Next::Choice(_) | Next::Over(_) => false,
    }
}

impl GameState {
    fn source(&self) -> Source {
        if self.save.room().is_some() {
            Source::OtherDevices
        } else if self.save.setup.real_dice {
            Source::RealDice
        } else {
            Source::Seed
        }
    }

    fn is_chance_next(&self) -> bool {
        matches!(self.session.next(), Next::Throw(_) | Next::Reveal)
    }

    pub(super) fn awaits_real_dice(&self) -> bool {
        self.source() == Source::RealDice
            && self.is_chance_next()
            && self.session.wants_dice_at(self.session.cursor())
    }

    /// Whether the seed is shown once the game is over, to prove that the dice were fixed.
    pub fn has_sealed_dice(&self) -> bool {
        self.source() == Source::Seed && self.session.has_dice()
    }

    /// Lets chance do all that it can do without anybody's help. In a study, what it did in the line stands.
    pub(super) fn reveal(&mut self) {
        let is_dealt = |state: &Self| {
            let is_recorded =
                state.permissions == Permissions::Study && state.session.is_action(state.session.cursor());
            is_recorded
                || is_chance_due(&state.session)
                    && state.source() != Source::OtherDevices
                    && !state.awaits_real_dice()
        };
        while is_dealt(self) && self.session.deal() {}
    }

    pub(super) fn throw(&mut self) {
        if self.source() == Source::OtherDevices {
            self.ask_for_dice();
        } else if self.session.deal() {
            self.go_on();
            self.show_move(0);
        }
    }

    /// A record takes more than dice where they are due, such as a resignation.
    pub(super) fn check_dice(&self, token: &Token) -> Result<Token, Unplayable> {
        token.parse::<Dice>().or(Err(Unplayable::NotNow))?;
        Ok(self.written(token)?)
    }

    pub(super) fn enter_face(&mut self, face: u8) {
        match self.mode {
            Mode::EnteringDice { first: Some(first) } => {
                _ = Dice::new(first, face).map(|dice| self.enter(&Token::new(dice)))
            }
            _ => self.mode = Mode::EnteringDice { first: Some(face) },
        }
    }

    /// Whether the record ends in real dice that nothing has been done with.
    pub(super) fn has_fresh_real_dice(&self) -> bool {
        let is_throw =
            |index| self.session.wants_dice_at(index) && self.session.tokens()[index].parse::<Dice>().is_ok();
        self.source() == Source::RealDice
            && self.save.pending.is_empty()
            && self.session.cursor().checked_sub(1).is_some_and(is_throw)
    }

    pub(super) fn enter_other_dice(&mut self) {
        self.session.seek(self.session.cursor() - 1);
        self.hint = None;
        self.motion = None;
        self.settle();
    }
}
