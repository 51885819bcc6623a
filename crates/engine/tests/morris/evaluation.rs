use tavl_engine::{
    Engine,
    morris::{MorrisEngine, Network, Node},
};
use tavl_rules::{
    Side,
    morris::{Position, Variant},
};

use crate::{random, random_game, scattered, tables};

fn weights(variant: Variant) -> Vec<i16> {
    MorrisEngine::read_weights(variant, MorrisEngine::bundled_weights(variant)).unwrap()
}

#[test]
fn a_node_keeps_its_counts_and_threats_through_a_game() {
    for (variant, seed) in Variant::ALL.iter().copied().cycle().zip(0..60) {
        for game in random_game(variant, seed) {
            let (position, node) = (game.position(), Node::of(&game));
            let [men, hands] = [Position::men, |position: &Position, side| position.in_hand(side).into()]
                .map(|count| Side::BOTH.map(|side| count(position, side)));
            let closings = [position.turn(), !position.turn()].map(|side| {
                let turned = Position::new_unchecked(variant, men, hands.map(|hand| hand as u8), side);
                let removals = turned.moves().into_iter().filter(|mv| mv.removes.is_some());
                removals.fold(0, |points, mv| points | mv.to.bit())
            });
            assert_eq!(node.threats(), closings, "{position}");
            for mv in position.moves() {
                let mut next = game.clone();
                tavl_rules::Game::play(&mut next, &mv).unwrap();
                assert_eq!(node.after(mv), Node::of(&next), "{position} {mv}");
            }
        }
    }
}

#[test]
fn the_box_network_mostly_knows_who_wins_four_against_four() {
    let (network, mut random) = (Network::new(&weights(Variant::Box)).unwrap(), random(3));
    let verdicts: Vec<i32> = (0..2_000)
        .map(|_| scattered(Variant::Box, [4, 4], &mut random))
        .map(|position| {
            let truth = tables(Variant::Box).probe(&position).unwrap().score();
            truth.signum() * network.evaluate(&Node::new(position)).signum()
        })
        .collect();
    let [right, wrong] = [1, -1].map(|sign| verdicts.iter().filter(|&&verdict| verdict == sign).count());
    // Always naming the mover would be right 2.2 times as often as wrong.
    assert!(right > 3 * wrong, "{right} right, {wrong} wrong");
}

#[test]
fn weights_of_another_rule_set_or_size_are_refused() {
    let bytes = |weights: &[i16]| MorrisEngine::weights_bytes(Variant::Box, weights);
    let good = weights(Variant::Box);
    assert_eq!(bytes(&good), MorrisEngine::bundled_weights(Variant::Box));
    assert!(MorrisEngine::new(Variant::Tournament, &bytes(&good)).is_err());
    for bad in [Vec::new(), bytes(&[]), bytes(&good[1..]), bytes(&good.repeat(2))] {
        assert!(MorrisEngine::new(Variant::Box, &bad).is_err());
    }
}
