//! The draughts engine, and through it the shared search.

mod endgames;
mod levels;
mod network;
mod search;

use tavl_engine::{Engine, Level, Limits, draughts::DraughtsEngine};
use tavl_rules::{
    Game, Random, Seed,
    draughts::{Draughts, Variant},
};

fn game(variant: Variant, fen: &str) -> Draughts {
    Draughts::from_position(variant, Default::default(), fen).unwrap()
}

fn random(seed: u64) -> Random {
    Random::new(&Seed::from_number(seed))
}

/// Every state of a random game from `game` on, but for the finished one.
fn random_line(mut game: Draughts, random: &mut Random) -> Vec<Draughts> {
    let mut line = Vec::new();
    while let Some(action) = random.pick(&game.actions()) {
        line.push(game.clone());
        game.play(action).unwrap();
    }
    line
}

fn random_game(variant: Variant, seed: u64) -> Vec<Draughts> {
    random_line(Draughts::new(variant, Default::default()), &mut random(seed))
}

fn best_text(game: &Draughts) -> String {
    let mut engine = DraughtsEngine::bundled(game.position().variant());
    game.action_text(&engine.choose(game, Level::TOP, Limits::nodes(50_000), 0).unwrap().action)
}
