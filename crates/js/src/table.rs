//! A session of any game behind one interface. Chance acts by itself, but for the throws of a turn.

use tavl_formats::{Save, SaveError};
use tavl_rules::{Game, Next, Session, with_game};

/// The move that throws the dice.
const THROW: &str = "throw";

pub trait Table {
    fn next(&self) -> Next;
    fn legal_moves(&self) -> Vec<String>;
    fn play(&mut self, token: &str) -> Result<(), String>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn position(&self) -> String;
    fn tokens(&self) -> &[String];
    fn store(&self, save: &mut Save);
}

pub fn open(save: &Save) -> Result<Box<dyn Table>, SaveError> {
    with_game!(save.setup.rules, |G, variant| {
        let mut session = save.replay::<G>(variant)?;
        session.reveal();
        Ok(Box::new(session))
    })
}

impl<G: Game> Table for Session<G> {
    fn next(&self) -> Next {
        self.record().next()
    }

    fn legal_moves(&self) -> Vec<String> {
        let game = self.record().game();
        match self.next() {
            Next::Choice(_) => game.actions().iter().map(|action| game.action_text(action)).collect(),
            Next::Throw(_) => vec![THROW.to_owned()],
            Next::Reveal | Next::Over(_) => Vec::new(),
        }
    }

    fn play(&mut self, token: &str) -> Result<(), String> {
        if token != THROW {
            self.play_text(token).map_err(|why| why.to_string())?;
        } else if !self.deal() {
            return Err("the dice are not to be thrown now".to_owned());
        }
        self.reveal();
        Ok(())
    }

    fn undo(&mut self) -> bool {
        Session::undo(self)
    }

    fn redo(&mut self) -> bool {
        Session::redo(self)
    }

    fn position(&self) -> String {
        self.record().game().position_text()
    }

    fn tokens(&self) -> &[String] {
        &self.record().tokens()[..self.record().cursor()]
    }

    fn store(&self, save: &mut Save) {
        save.update(self);
    }
}
