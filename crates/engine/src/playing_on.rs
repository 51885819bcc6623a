//! A last look before a draw is accepted. A search cannot see the end of a long win, but the engine may well play it.

use tavl_rules::{Game, Seat};

use crate::{
    Engine, Level, Limits,
    score::{DRAW, is_proven},
};

const PLIES: usize = 80;
const NODES: u64 = 20_000;

/// Whether `seat` wins when the engine plays on for both sides, in a game without chance.
pub fn wins<G: Game>(engine: &mut impl Engine<G>, game: &G, seat: Seat) -> bool {
    let mut game = game.clone();
    for _ in 0..PLIES {
        let Some(choice) = engine.choose(&game, Level::TOP, Limits::nodes(NODES), 0) else { break };
        if is_proven(choice.score) {
            return (choice.score > DRAW) == (game.next().seat() == Some(seat));
        }
        game.play(&choice.action).expect("the engine chooses a legal move");
    }
    false
}
