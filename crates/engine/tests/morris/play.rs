use std::collections::HashSet;

use tavl_engine::{
    Engine, Level, Limits,
    morris::{Exact, MorrisEngine},
};
use tavl_rules::{
    Game,
    morris::{Morris, Move, Position, Variant},
};

use crate::{engine_with_tables, random, random_game, scattered, tables};

fn game(variant: Variant, text: &str) -> Morris {
    Position::parse(variant, text).unwrap().into()
}

fn best(engine: &mut MorrisEngine, game: &Morris, seed: u64) -> Move {
    engine.choose(game, Level::TOP, Limits::nodes(20_000), seed).unwrap().action
}

#[test]
fn lower_levels_play_alike_whatever_was_built_or_searched_before() {
    for &variant in Variant::ALL {
        let (mut plain, mut used) = (MorrisEngine::bundled(variant), engine_with_tables(variant));
        let endings = [[4, 4], [5, 4], [3, 4]].map(|men| scattered(variant, men, &mut random(4)).into());
        for game in random_game(variant, 5).iter().step_by(12).chain(&endings) {
            best(&mut used, game, 0);
            for &level in &Level::ALL[..5] {
                let out_of_time = Limits { time_used: Some(&|| 1.0), ..Limits::default() };
                let choice = plain.choose(game, level, Limits::default(), 6).unwrap();
                assert!(game.actions().contains(&choice.action));
                assert_eq!(used.choose(game, level, out_of_time, 6), Some(choice));
            }
        }
    }
}

#[test]
fn won_endings_are_won_in_the_fewest_moves() {
    for (variant, men) in [(Variant::Box, [4, 4]), (Variant::Tournament, [3, 3])] {
        let (mut engine, mut random) = (engine_with_tables(variant), random(7));
        let long_wins =
            std::iter::repeat_with(|| scattered(variant, men, &mut random)).filter_map(|position| {
                let Some(Exact::Win(plies @ 15..)) = tables(variant).probe(&position) else { return None };
                Some((Morris::from(position), plies))
            });
        for (mut game, plies) in long_wins.take(10) {
            for _ in 0..plies {
                game.play(&best(&mut engine, &game, 0)).unwrap();
            }
            assert_eq!(game.next().outcome().unwrap().winner, Some(0));
        }
    }
}

#[test]
fn of_the_drawn_moves_it_plays_one_with_most_losing_answers() {
    for (variant, men) in [(Variant::Box, [4, 4]), (Variant::Tournament, [4, 3])] {
        let (mut engine, mut random, tables) = (engine_with_tables(variant), random(8), tables(variant));
        let mut real_choices = 0;
        for position in (0..1_000).map(|_| scattered(variant, men, &mut random)) {
            if tables.probe(&position) != Some(Exact::Draw) {
                continue;
            }
            let traps = |mv| {
                let next = position.after(mv);
                let loses = |&answer: &Move| matches!(tables.probe(&next.after(answer)), Some(Exact::Win(_)));
                (tables.probe(&next) == Some(Exact::Draw))
                    .then(|| next.moves().into_iter().filter(loses).count())
            };
            let counts: HashSet<usize> = position.moves().into_iter().filter_map(traps).collect();
            real_choices += usize::from(counts.len() > 1);
            assert_eq!(traps(best(&mut engine, &position.into(), 0)), counts.into_iter().max(), "{position}");
        }
        assert!(real_choices >= 10, "{real_choices}");
    }
}

#[test]
fn it_blocks_a_mill_while_placing_and_sees_a_blockade() {
    for &variant in Variant::ALL {
        let mut engine = MorrisEngine::bundled(variant);
        let threatened = game(variant, "...WW..............B.... b 7 8");
        assert_eq!(best(&mut engine, &threatened, 0).to_string(), "f6");
        let cornered = game(variant, "BWB......W....W....W.B.B w 0 0");
        assert_eq!(best(&mut engine, &cornered, 0).to_string(), "d2-d1");
    }
}

#[test]
fn openings_vary_at_every_level() {
    for &variant in Variant::ALL {
        let (mut engine, start) = (MorrisEngine::bundled(variant), Morris::from(Position::start(variant)));
        for level in Level::ALL {
            let first = |seed| engine.choose(&start, level, Limits::nodes(10_000), seed).unwrap().action;
            assert!((0..12).map(first).collect::<HashSet<_>>().len() >= 3, "level {level}");
        }
    }
}

#[test]
fn it_takes_a_draw_when_the_game_is_dead_or_lost_but_not_otherwise() {
    let mut engine = MorrisEngine::bundled(Variant::Tournament);
    let mut answers = |text| [0, 1].map(|seat| engine.accepts_draw(&game(Variant::Tournament, text), seat));
    assert_eq!(answers("W...B...W.B..W.B....W.B. w 0 0"), [true, true]);
    assert_eq!(answers("WWW.WW..B.W..W.B..W.B.B. b 0 0"), [false, true]);
    assert_eq!(answers("........................ w 9 9"), [false, false]);
}

#[test]
fn odd_positions_get_a_legal_move_and_finished_games_none() {
    let stopped = Limits { stop: Some(&|| true), ..Limits::default() };
    for &variant in Variant::ALL {
        let mut engine = engine_with_tables(variant);
        for text in [
            "WW...................... w 7 3",
            "WWW..................... w 0 9",
            "WWWWWWWWWBBB............ b 0 6",
        ] {
            let game = game(variant, text);
            for (level, limits) in
                Level::ALL.into_iter().flat_map(|level| [(level, stopped), (level, Limits::nodes(3_000))])
            {
                assert!(
                    game.actions().contains(&engine.choose(&game, level, limits, 0).unwrap().action),
                    "{text}"
                );
            }
        }
        let over = game(variant, "WWW.BB.................. b 0 0");
        assert_eq!(engine.choose(&over, Level::TOP, stopped, 0), None);
    }
    let other = Morris::from(Position::start(Variant::Tournament));
    assert_eq!(MorrisEngine::bundled(Variant::Box).choose(&other, Level::TOP, stopped, 0), None);
}
