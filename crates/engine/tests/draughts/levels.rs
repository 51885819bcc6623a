use std::{cell::Cell, collections::HashSet};

use tavl_engine::{Engine, Level, Limits, Progress, draughts::DraughtsEngine};
use tavl_rules::{
    Game,
    draughts::{Draughts, Variant},
};

use crate::{game, random_game};

fn start(variant: Variant) -> Draughts {
    Draughts::new(variant, Default::default())
}

#[test]
fn every_level_plays_a_legal_move_on_any_budget() {
    for &variant in Variant::ALL {
        let mut engine = DraughtsEngine::bundled(variant);
        for (game, turn) in random_game(variant, 1).iter().zip(0..) {
            for level in Level::ALL {
                let choice = engine.choose(game, level, Limits::nodes(turn % 5 * 100), turn).unwrap();
                assert!(game.actions().contains(&choice.action));
            }
        }
    }
}

#[test]
fn a_finished_game_or_another_rule_set_gets_no_move() {
    let mut engine = DraughtsEngine::bundled(Variant::Dam);
    for game in [game(Variant::Dam, "W:Wa3:Bb4,c5"), start(Variant::International)] {
        assert_eq!(engine.choose(&game, Level::TOP, Limits::nodes(100), 0), None);
    }
}

#[test]
fn the_lower_levels_ignore_tables_earlier_searches_and_the_clock() {
    let mut used = DraughtsEngine::bundled(Variant::Dam);
    while used.endgames().unwrap().build_slice() != Progress::Built("draughts-dam-2v1".to_owned()) {}
    let ending = game(Variant::Dam, "W:Wc3,e3:Bd6");
    for game in random_game(Variant::Dam, 2).iter().step_by(4).chain([&ending]) {
        used.choose(game, Level::TOP, Limits::nodes(5000), 0);
        for &level in &Level::ALL[..5] {
            let out_of_time = Limits { time_used: Some(&|| 2.0), ..Limits::default() };
            let fresh = DraughtsEngine::bundled(Variant::Dam).choose(game, level, Limits::default(), 7);
            assert_eq!(used.choose(game, level, out_of_time, 7), fresh);
        }
    }
}

#[test]
fn openings_vary_at_every_level() {
    let (game, mut engine) = (start(Variant::Dam), DraughtsEngine::bundled(Variant::Dam));
    for level in Level::ALL {
        let first_move = |seed| engine.choose(&game, level, Limits::nodes(20_000), seed).unwrap().action;
        assert!((0..20).map(first_move).collect::<HashSet<_>>().len() >= 3, "level {level}");
    }
}

#[test]
fn the_stop_signal_and_the_clock_end_a_search_at_once() {
    let (game, mut engine) = (start(Variant::International), DraughtsEngine::bundled(Variant::International));
    let asked = Cell::new(0);
    let tenth_time = || asked.replace(asked.get() + 1) >= 9;
    let clock = || f64::from(u8::from(tenth_time()));
    let stopped = Limits { stop: Some(&tenth_time), ..Limits::default() };
    for limits in [stopped, Limits { time_used: Some(&clock), ..Limits::default() }] {
        asked.set(0);
        assert!(engine.choose(&game, Level::TOP, limits, 0).unwrap().nodes < 12_000);
        assert_eq!(asked.get(), 10);
    }
}

#[test]
fn a_draw_is_accepted_when_dead_or_lost_but_not_at_the_start() {
    let mut engine = DraughtsEngine::bundled(Variant::International);
    let mut answers = |game: &Draughts| [0, 1].map(|seat| engine.accepts_draw(game, seat));
    assert_eq!(answers(&start(Variant::International)), [false, false]);
    assert_eq!(answers(&game(Variant::International, "W:WK46,K50:BK1,K3")), [true, true]);
    assert_eq!(answers(&game(Variant::International, "B:W31,32,33,34,35,41,42,43:B1,2,3")), [false, true]);
}

#[test]
fn no_draw_is_accepted_in_an_ending_that_is_won_far_off() {
    let mut engine = DraughtsEngine::bundled(Variant::English);
    for (fen, winner) in [
        ("W:WK1,K2,K3,K4:BK27,K28,K32", tavl_rules::Side::White),
        ("W:W7,13,K14:B8,20,21,K31", tavl_rules::Side::Black),
    ] {
        let game = game(Variant::English, fen);
        assert!(!engine.accepts_draw(&game, winner.seat()), "{fen}");
    }
}
