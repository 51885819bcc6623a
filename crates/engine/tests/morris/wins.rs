use tavl_engine::{
    Engine, Level, Limits,
    morris::{Exact, MorrisEngine},
};
use tavl_rules::{
    Game,
    morris::{Morris, Position, Variant},
};

use crate::{engine_with_tables, random, scattered, tables};

/// The seat that wins when each is played by its engine.
fn winner(mut game: Morris, engines: &mut [MorrisEngine; 2]) -> Option<usize> {
    while let Some(seat) = game.next().seat() {
        let choice = engines[seat].choose(&game, Level::TOP, Limits::nodes(40_000), 0).unwrap();
        assert!(choice.nodes < 41_000, "{}", choice.nodes);
        game.play(&choice.action).unwrap();
    }
    game.next().outcome().unwrap().winner
}

#[test]
fn long_wins_are_found_without_the_tables_against_their_defence() {
    let mut engines = [MorrisEngine::bundled(Variant::Box), engine_with_tables(Variant::Box)];
    let mut random = random(2);
    let positions = std::iter::repeat_with(|| scattered(Variant::Box, [4, 4], &mut random));
    let is_long =
        |position: &Position| matches!(tables(Variant::Box).probe(position), Some(Exact::Win(25..)));
    for position in positions.filter(is_long).take(5) {
        assert_eq!(winner(position.into(), &mut engines), Some(0), "{position}");
    }
}

#[test]
fn the_pursuit_wins_games_that_alpha_beta_does_not() {
    // All are won by the solution.
    for text in [
        "BBBWWW.B.B...W....WWWB.. w 0 0",
        "BW..W.WBWWB.BWB.BWWB.BW. w 0 0",
        "WB.BW...WWBWBBW.WBBB.W.. b 0 0",
        "WB.WW.WB.WBBWBW.WB.BW..B w 0 0",
    ] {
        let mut engines = [(); 2].map(|()| engine_with_tables(Variant::Tournament));
        let position = Position::parse(Variant::Tournament, text).unwrap();
        assert_eq!(winner(position.into(), &mut engines), Some(position.turn().seat()), "{text}");
    }
}
