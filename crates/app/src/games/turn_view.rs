use tavl_formats::AnySession;
use tavl_play::{turn::AnyTurn, with_turn};

use super::shown::{Context, Drawing, Narration, Shown};
use crate::board::Scene;

/// A turn of any game, ready to be drawn and put into words.
pub struct TurnView<'a> {
    pub turn: AnyTurn<'a>,
    pub context: Context,
}

impl<'a> TurnView<'a> {
    /// The position after `count` entries, with nothing entered.
    pub fn at(session: &'a AnySession, count: usize, context: Context) -> Self {
        Self { turn: AnyTurn::at(session, count), context }
    }

    pub fn drawing(&self) -> Box<dyn Drawing + '_> {
        with_turn!(&self.turn, |turn| Box::new(Shown { turn, context: &self.context }))
    }

    pub fn words(&self) -> Box<dyn Narration + '_> {
        with_turn!(&self.turn, |turn| Box::new(Shown { turn, context: &self.context }))
    }

    /// What a screen reader says of each area of a scene.
    pub fn labels(&self, scene: &Scene) -> Vec<String> {
        let words = self.words();
        scene.areas.iter().map(|area| words.describe(&area.spot)).collect()
    }
}
