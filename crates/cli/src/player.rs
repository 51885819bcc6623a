use std::str::FromStr;

use tavl_rules::{Game, Random};

/// Who takes a seat in a duel.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    Random,
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        (name == "random").then_some(Self::Random).ok_or("the only player is `random`")
    }
}

impl Player {
    pub fn choose<G: Game>(self, game: &G, random: &mut Random) -> Option<G::Action> {
        random.pick(&game.actions()).cloned()
    }
}
