//! What a person's taps, drags, buttons and typed moves do to a sitting.

use tavl_rules::{Dice, Next};

use super::{
    command::{Command, Question},
    sitting::Sitting,
    table::motion_between,
};
use crate::{
    board::{Intent, Marks},
    game::{Effect, Offer},
};

impl Sitting {
    pub fn takes_gestures(&self) -> bool {
        let is_asked = matches!(self.question, Some(Question::Resign | Question::Draw | Question::Leave));
        self.is_persons_turn()
            && self.looking_at.is_none()
            && !self.readonly
            && !is_asked
            && !self.is_automatic()
    }

    fn offers(&self) -> Vec<Offer> {
        if self.takes_gestures() { self.read(|input| input.offers()) } else { Vec::new() }
    }

    pub fn selected(&self) -> Option<String> {
        self.takes_gestures().then(|| self.read(|input| input.held()).or_else(|| self.selected.clone()))?
    }

    pub fn marks(&self) -> Marks {
        let (offers, selected) = (self.offers(), self.selected());
        let targets =
            offers.iter().filter(|offer| offer.from == selected).map(|offer| offer.to.clone()).collect();
        Marks { movable: offers.into_iter().filter_map(|offer| offer.from).collect(), selected, targets }
    }

    pub fn handle(&mut self, intent: Intent) {
        self.refusal = None;
        self.drop_question();
        match intent {
            Intent::Tap(None) => (self.selected, self.inspected) = (None, None),
            Intent::Lift(spot) => (self.selected, self.inspected) = (Some(spot.clone()), Some(spot)),
            Intent::Tap(Some(spot)) => self.reach_for(spot, false),
            Intent::Drop(spot) => self.reach_for(spot, true),
        }
    }

    fn reach_for(&mut self, spot: String, dragged: bool) {
        let (offers, selected) = (self.offers(), self.selected());
        let is_movable = offers.iter().any(|offer| offer.from.as_ref() == Some(&spot));
        let meant = offers.into_iter().filter(|offer| offer.from == selected && offer.to == spot);
        let ways: Vec<_> = meant.map(|offer| (offer.label, offer.effect)).collect();
        match &ways[..] {
            [(_, effect)] => {
                self.apply(effect);
                self.dropped = dragged;
                return;
            }
            [_, ..] => self.question = Some(Question::Way(ways)),
            [] if is_movable && !dragged => {
                self.selected = Some(spot.clone()).filter(|spot| Some(spot) != selected.as_ref())
            }
            [] if self.takes_gestures() => {
                if let Some(reason) = self.read(|input| input.refusal(selected.as_deref(), &spot)) {
                    self.refuse(reason);
                }
            }
            [] => {}
        }
        // A second tap puts the close-up away.
        self.inspected =
            Some(spot).filter(|spot| self.inspected.as_ref() != Some(spot) || self.refusal.is_some());
    }

    /// Carries out a command, or gives it back if it is about more than the sitting.
    pub fn obey(&mut self, command: Command) -> Option<Command> {
        self.drop_question();
        (self.refusal, self.question) = (None, None);
        match command {
            Command::Undo if self.is_held => self.retract(),
            Command::Type(_) | Command::Ask(_) | Command::LookAt(_) | Command::Redo if self.is_held => {}
            Command::Insist(token) => _ = self.commit(&[&token], false),
            Command::Hint => self.ask_for_hint(),
            Command::Coaching(seat, player) => self.save.setup.players[seat] = player,
            Command::Apply(effect) => self.apply(&effect),
            Command::Type(text) => self.take_typed(&text),
            Command::Die(face) => self.take_die(face),
            Command::TakeBack => self.take_back(),
            Command::Undo if self.is_persons_turn() && !self.steps.is_empty() => self.take_back(),
            Command::Undo if self.can_undo() => {
                self.save.aided = true;
                self.travel(|table| table.undo());
            }
            Command::Redo => self.travel(|table| table.redo()),
            Command::Flip => (self.save.view.flipped, self.motion) = (!self.save.view.flipped, None),
            Command::Mirror => (self.save.view.mirrored, self.motion) = (!self.save.view.mirrored, None),
            Command::Ask(question) => (self.question, self.looking_at) = (Some(question), None),
            Command::HandOver(level) => {
                let seat = self.speaker()?;
                self.save.setup.players[seat].level = Some(level);
                self.settle(Vec::new());
            }
            Command::LookAt(count) => {
                let motion = motion_between(&self.rows, self.shown(), count);
                (self.inspected, self.dropped, self.motion) = (None, false, motion);
                self.looking_at = Some(count).filter(|&count| count < self.cursor());
            }
            Command::Resume => self.paused = false,
            Command::Undo | Command::Dismiss => {}
            other => return Some(other),
        }
        None
    }

    fn take_back(&mut self) {
        let mut steps = std::mem::take(&mut self.steps);
        steps.pop();
        self.settle(steps);
    }

    fn take_die(&mut self, face: u8) {
        match self.die.and_then(|first| Dice::new(first, face)).filter(|_| self.table.traits().awaits_dice) {
            Some(dice) => self.apply(&Effect::Play(dice.to_string())),
            None => self.die = Some(face),
        }
    }

    /// Plays a token for the person to act. Nobody chooses the dice, unless they are real.
    pub fn play_by_person(&mut self, token: &str) -> Result<(), String> {
        match self.table.next() {
            Next::Over(_) => Err("the game is over".to_owned()),
            _ if self.readonly => Err("the game is read-only".to_owned()),
            _ if self.table.traits().awaits_dice => self.play(&[token]),
            _ if !self.is_persons_turn() => Err("it is the computer's turn".to_owned()),
            Next::Throw(_) if token == "throw" => {
                self.apply(&Effect::Throw);
                Ok(())
            }
            Next::Choice(_)
                if !["resign", "yield", "agree"]
                    .iter()
                    .any(|word| token.to_ascii_lowercase().starts_with(word)) =>
            {
                self.play(&[token])
            }
            _ => Err("that cannot be played now".to_owned()),
        }
    }

    fn take_typed(&mut self, text: &str) {
        let token = self.read(|input| input.token(text));
        if self.play_by_person(&token).is_err() {
            let examples = self.table.choices().into_iter().take(3).collect::<Vec<_>>().join("  ");
            let can_help = self.is_persons_turn() && !examples.is_empty();
            self.refuse(if can_help { self.lang().not_a_move(&examples) } else { self.lang().not_allowed() });
        }
    }
}
