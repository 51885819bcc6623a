use tavl_engine::{
    Engine, Level, Limits,
    morris::{Book, Distance, Knowledge, MorrisEngine, Network, Value},
};
use tavl_rules::morris::{Move, Position, Variant, in_mills};

use crate::random_game;

#[test]
fn the_book_has_the_first_placements_and_each_value_follows_from_the_next() {
    for &variant in Variant::ALL {
        let engine = MorrisEngine::bundled(variant);
        assert_eq!(engine.proven(&Position::start(variant)), Some(Value::Draw));
        for games in (0..300).map(|seed| random_game(variant, seed)) {
            for position in games[..Book::plies(variant)].iter().map(|game| game.position()) {
                let after = |mv| !engine.proven(&position.after(mv)).unwrap();
                assert_eq!(
                    engine.proven(position),
                    position.moves().into_iter().map(after).max(),
                    "{position}"
                );
            }
            assert_eq!(engine.proven(games[Book::plies(variant) + 1].position()), None);
        }
    }
}

#[test]
fn a_book_read_from_its_file_corrects_every_wrong_guess() {
    // A blank network guesses a draw. That is often wrong at first and then seldom, so there are short gaps and long.
    let truth = |position: &Position| match position.own().count_ones() {
        0 | 1 => [Value::Win, Value::Loss, Value::Draw][position.enemy().count_ones() as usize % 3],
        _ if in_mills(position.enemy()) != 0 => Value::Loss,
        _ => Value::Draw,
    };
    let network = Network::blank();
    let book = Book::new(Variant::Box, &network, 5, truth);
    let file = Knowledge { network, distance: Distance::blank(), book }.into_bytes(Variant::Box);
    let engine = MorrisEngine::new(Variant::Box, &file).unwrap();
    for games in (0..300).map(|seed| random_game(Variant::Box, seed)) {
        for position in games[..=5].iter().map(|game| game.position()) {
            assert_eq!(engine.proven(position), Some(truth(position)), "{position}");
        }
        assert_eq!(engine.proven(games[6].position()), None);
    }
}

#[test]
fn the_book_claims_nothing_of_a_position_that_no_game_reaches_or_of_other_rules() {
    let engine = MorrisEngine::bundled(Variant::Box);
    // Black has lost a man, and White has no mill.
    for position in [
        Position::parse(Variant::Box, "W.B.W.....W............. b 6 7").unwrap(),
        Position::start(Variant::Tournament),
    ] {
        assert_eq!(engine.proven(&position), None, "{position}");
    }
}

#[test]
fn the_top_level_keeps_the_value_that_another_solver_found() {
    let mut engine = MorrisEngine::bundled(Variant::Tournament);
    let rows: Vec<_> = include_str!("../data/morris-perfect.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .skip(1)
        .collect();
    assert_eq!(rows.len(), 300);
    for row in rows {
        let [position, value, keeps] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let position = Position::parse(Variant::Tournament, position).unwrap();
        assert_eq!(format!("{:?}", engine.proven(&position).unwrap()).to_lowercase(), value, "{row}");
        let choice = engine.choose(&position.into(), Level::TOP, Limits::nodes(100), 0).unwrap();
        assert!(keeps.split(' ').any(|mv| mv == choice.action.to_string()), "{row}");
    }
}

#[test]
fn of_the_drawing_moves_it_prefers_those_with_more_losing_answers() {
    let (mut engine, mut ours, mut usual) = (MorrisEngine::bundled(Variant::Box), 0, 0);
    for game in (0..40).map(|seed| random_game(Variant::Box, seed).swap_remove(4)) {
        let position = game.position();
        if engine.proven(position) != Some(Value::Draw) {
            continue;
        }
        let chosen = engine.choose(&game, Level::TOP, Limits::nodes(1_000), 0).unwrap().action;
        let share_of_traps = |mv: Move| {
            let (next, answers) = (position.after(mv), position.after(mv).moves());
            let traps =
                answers.iter().filter(|&&answer| engine.proven(&next.after(answer)) == Some(Value::Win));
            (engine.proven(&next) == Some(Value::Draw)).then(|| 100 * traps.count() / answers.len())
        };
        let shares: Vec<usize> = position.moves().into_iter().filter_map(share_of_traps).collect();
        ours += share_of_traps(chosen).unwrap();
        usual += shares.iter().sum::<usize>() / shares.len();
    }
    assert!(ours > 5 * usual / 4, "{ours} against {usual}");
}
