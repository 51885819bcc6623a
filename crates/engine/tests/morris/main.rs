//! The morris engine, through its public API.

mod book;
mod evaluation;
mod play;
mod tables;
mod wins;

use std::sync::LazyLock;

use tavl_engine::{
    Endgames, Engine,
    morris::{MorrisEngine, Tables},
};
use tavl_rules::{
    Game, Random, Seed, Side,
    morris::{BOARD, Morris, Position, Variant, points},
};

/// Built once for all tests.
fn tables(variant: Variant) -> &'static Tables {
    fn built(variant: Variant) -> Tables {
        let mut tables = Tables::new(variant);
        tables.build_all();
        tables
    }
    static BOX: LazyLock<Tables> = LazyLock::new(|| built(Variant::Box));
    static TOURNAMENT: LazyLock<Tables> = LazyLock::new(|| built(Variant::Tournament));
    if variant == Variant::Box { &BOX } else { &TOURNAMENT }
}

fn engine_with_tables(variant: Variant) -> MorrisEngine {
    let mut engine = MorrisEngine::bundled(variant);
    let endgames = engine.endgames().unwrap();
    for part in endgames.missing_parts() {
        endgames.import(&part, &tables(variant).export(&part).unwrap()).unwrap();
    }
    engine
}

fn random(seed: u64) -> Random {
    Random::new(&Seed::from_number(seed))
}

/// White is to move, and no man is in hand.
fn scattered(variant: Variant, [white, black]: [usize; 2], random: &mut Random) -> Position {
    let mut bits: Vec<u32> = points(BOARD).map(|point| point.bit()).collect();
    random.shuffle(&mut bits);
    let men = [bits[..white].iter().sum(), bits[white..white + black].iter().sum()];
    Position::new(variant, men, [0; 2], Side::White).unwrap()
}

/// Every state of a game of random moves, but the last.
fn random_game(variant: Variant, seed: u64) -> Vec<Morris> {
    let (mut random, mut game) = (random(seed), Morris::from(Position::start(variant)));
    let mut games = Vec::new();
    while let Some(&mv) = random.pick(&game.actions()) {
        games.push(game.clone());
        game.play(&mv).unwrap();
    }
    games
}
