//! A new rule set fails here until it has a network of its own.

use std::{fs, path::Path};

use tavl_engine::{Engine, Level, Limits, Playable};
use tavl_rules::{RuleSet, Seed, Session, draughts, with_game};

fn check<G: Playable>(rules: RuleSet, variant: G::Variant) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("weights").join(G::Engine::weights_file(variant));
    let weights = fs::read(file).unwrap();
    assert!(weights == G::Engine::bundled_weights(variant), "{rules} bundles another file than it names");

    let mut session = Session::new(G::new(variant, Default::default()), Seed::from_number(1));
    while session.deal() {}
    let mut engine = G::Engine::new(variant, &weights).unwrap();
    let choice = engine.choose(session.record().game(), Level::ALL[2], Limits::default(), 0);
    session.play(choice.unwrap().action).unwrap();
}

#[test]
fn every_rule_set_has_weights_that_play() {
    for rules in RuleSet::all() {
        with_game!(rules, |G, variant| check::<G>(rules, variant));
    }
}

#[test]
fn every_draughts_board_is_one_that_the_network_has_inputs_for() {
    assert!(draughts::Variant::ALL.iter().all(|variant| [8, 10].contains(&variant.size())));
}
