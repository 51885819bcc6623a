//! What holds for the reviews of every game.

use std::{cell::Cell, num::NonZeroU16};

use tavl_engine::{
    Engine, Limits,
    coach::{self, Coached},
    draughts::DraughtsEngine,
    tables::TablesEngine,
};
use tavl_protocol::coach::{Grade, Judgement};
use tavl_rules::{
    Game, GameKind, Next, Record, RuleSet,
    draughts::{self, Draughts},
    myretuen::{self, Myretuen},
    tables::{self, Length, Tables},
    with_game,
};

use crate::{record, seeded_game};

const SMALL: Limits = Limits { nodes: Some(1_000), time_used: None, stop: None };

fn sums_to(numbers: &[f32], seats: usize, total: f32) -> bool {
    numbers.len() == seats && (numbers.iter().sum::<f32>() - total).abs() < 1e-3
}

fn check_review<G: Coached>(variant: G::Variant, options: G::Options, entries: usize) {
    let mut engine = G::Engine::bundled(variant);
    let record = seeded_game(&mut engine, G::new(variant, options), 7, entries);
    let verdicts = coach::review(&mut engine, &record, 0, SMALL);
    assert!(verdicts.iter().map(|verdict| verdict.index).eq(0..record.cursor()));
    for (verdict, game) in verdicts.iter().zip(record.games()) {
        assert!(sums_to(&verdict.chances, game.seats(), 1.0), "{verdict:?}");
        match &verdict.judgement {
            Judgement::Choice { seat, loss, best, .. } => {
                assert_eq!(game.next(), Next::Choice(*seat));
                assert!(
                    game.actions().contains(&game.parse_action(best).unwrap()) && (0.0..=1.0).contains(loss)
                );
            }
            Judgement::Chance { luck, .. } => assert!(sums_to(luck, game.seats(), 0.0), "{verdict:?}"),
            Judgement::Unjudged => panic!("{verdict:?}"),
        }
    }
    let half = verdicts.len() / 2;
    assert_eq!(coach::review(&mut G::Engine::bundled(variant), &record, half, SMALL), verdicts[half..]);
}

#[test]
fn every_entry_gets_a_verdict_that_depends_on_no_earlier_question() {
    for rules in RuleSet::all() {
        with_game!(rules, |G, variant| check_review::<G>(variant, Default::default(), 80));
    }
    for players in [3, 4] {
        check_review::<Myretuen>(myretuen::Variant::Formica, Myretuen::options_for(players).unwrap(), 150);
    }
    let mut options = tables::Options::default();
    options.length = Length::Match(NonZeroU16::new(5).unwrap());
    check_review::<Tables>(tables::Variant::Backgammon, options, 300);
}

/// A seeded game that ends where a player chooses among several actions.
fn up_to_a_choice<G: Coached>(engine: &mut G::Engine, variant: G::Variant, seed: u64) -> Record<G> {
    let mut record = seeded_game(engine, G::new(variant, Default::default()), seed, 30);
    let is_open = |game: &G| matches!(game.next(), Next::Choice(_)) && game.actions().len() > 2;
    record.seek(record.games().iter().rposition(is_open).unwrap());
    record
}

fn check_hint<G: Coached>(variant: G::Variant) {
    let mut engine = G::Engine::bundled(variant);
    let mut record = up_to_a_choice::<G>(&mut engine, variant, 1);
    let stopped = Limits { stop: Some(&|| true), ..Limits::default() };
    assert_eq!(coach::analyse(&mut engine, record.game(), 1, stopped), None);
    assert_eq!(coach::review(&mut engine, &record, 0, stopped), []);

    let hint = coach::analyse(&mut engine, record.game(), 0, Limits::default()).unwrap().candidates.remove(0);
    record.play_text(&hint.token).unwrap();
    let verdict = coach::judge(&mut engine, &record, record.cursor() - 1, Limits::default()).unwrap();
    assert!(matches!(verdict.judgement, Judgement::Choice { grade: Grade::Fine, .. }), "{verdict:?}");
}

#[test]
fn a_hint_can_be_stopped_and_following_it_is_fine() {
    for game in GameKind::ALL {
        with_game!(game.rule_sets()[0], |G, variant| check_hint::<G>(variant));
    }
}

#[test]
fn a_review_judges_one_entry_at_least_and_goes_on_while_it_has_time() {
    let variant = draughts::Variant::Dam;
    let mut engine = DraughtsEngine::bundled(variant);
    let record = seeded_game(&mut engine, Draughts::new(variant, Default::default()), 1, 10);
    let mut indexes = |from, step: f64| {
        let used = Cell::new(0.0);
        let time_used = || used.replace(used.get() + step) + step;
        let verdicts =
            coach::review(&mut engine, &record, from, Limits { time_used: Some(&time_used), ..SMALL });
        verdicts.iter().map(|verdict| verdict.index).collect::<Vec<_>>()
    };
    assert_eq!(indexes(4, 5.0), [4]);
    assert_eq!(indexes(4, 0.4), [4, 5, 6]);
    assert!(indexes(10, 0.0).is_empty() && indexes(usize::MAX, 0.0).is_empty());
}

#[test]
fn the_end_of_a_game_settles_the_chances() {
    let variant = draughts::Variant::Dam;
    let mut engine = DraughtsEngine::bundled(variant);
    for (token, chances) in [("resign:1", [0.0, 1.0]), ("agree", [0.5, 0.5]), ("c3xe5", [1.0, 0.0])] {
        let record = record::<Draughts>(variant, "W:Wc3:Bd4", token);
        assert_eq!(coach::judge(&mut engine, &record, 0, SMALL).unwrap().chances, chances);
    }
    let won = record::<Draughts>(variant, "W:Wc3:Bd4", "c3xe5");
    let analysis = coach::analyse(&mut engine, won.game(), u8::MAX, SMALL).unwrap();
    assert_eq!((analysis.chances, analysis.candidates), (vec![1.0, 0.0], vec![]));
}

#[test]
fn the_luck_of_all_throws_averages_zero() {
    let variant = tables::Variant::TouteTable;
    let mut engine = TablesEngine::bundled(variant);
    let lucks = tavl_rules::Dice::all().map(|dice| {
        let record = record::<Tables>(variant, "4HPwATDgc/ABMA", &dice.to_string());
        match coach::judge(&mut engine, &record, 0, SMALL).unwrap().judgement {
            Judgement::Chance { luck, .. } => luck[0],
            other => panic!("{other:?}"),
        }
    });
    let lucks: Vec<f32> = lucks.collect();
    assert!(sums_to(&lucks, 36, 0.0) && lucks.iter().any(|&luck| luck > 0.01), "{lucks:?}");
}

#[test]
fn an_engine_of_another_rule_set_says_nothing() {
    let game = Draughts::new(draughts::Variant::International, Default::default());
    assert_eq!(coach::analyse(&mut DraughtsEngine::bundled(draughts::Variant::Dam), &game, 1, SMALL), None);
}
