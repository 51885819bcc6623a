use tavl_engine::{
    Engine,
    draughts::{
        DraughtsEngine, Evaluate,
        network::{Evaluator, Network},
    },
};
use tavl_rules::draughts::Variant;

use crate::{game, random_game};

fn network(variant: Variant) -> Network {
    Network::from_bytes(variant, DraughtsEngine::bundled_weights(variant)).unwrap()
}

#[test]
fn a_score_does_not_depend_on_what_was_judged_before() {
    for &variant in Variant::ALL {
        let fresh = Evaluator::from(network(variant));
        let mut running = fresh.clone();
        for game in (0..3).flat_map(|seed| random_game(variant, seed)) {
            assert_eq!(running.evaluate(game.position()), fresh.clone().evaluate(game.position()));
        }
    }
}

#[test]
fn the_colours_are_judged_alike() {
    for (variant, white, black) in [
        (Variant::English, "W:W21,22,K14:B1,7", "B:B12,11,K19:W32,26"),
        (Variant::International, "W:W31,38,K14:B1,7", "B:B20,13,K37:W50,44"),
    ] {
        let mut evaluator = Evaluator::from(network(variant));
        let [white, black] = [white, black].map(|fen| evaluator.evaluate(game(variant, fen).position()));
        assert!(white == black && white > 100, "{white} {black}");
    }
}

#[test]
fn weights_survive_a_round_trip() {
    for &variant in Variant::ALL {
        assert!(network(variant).to_bytes() == DraughtsEngine::bundled_weights(variant));
    }
}

#[test]
fn wrong_weights_are_refused() {
    let (dam, russian) =
        (DraughtsEngine::bundled_weights(Variant::Dam), DraughtsEngine::bundled_weights(Variant::Russian));
    let too_short = tavl_engine::sealed::seal("draughts/dam weights v1", &[0; 100]);
    for bytes in [&[][..], b"<!doctype html>", &dam[..dam.len() / 2], russian, &too_short] {
        assert!(DraughtsEngine::new(Variant::Dam, bytes).is_err());
    }
}
