use miniz_oxide::deflate::compress_to_vec;
use tavl_engine::{
    Engine,
    morris::{Knowledge, MorrisEngine, Node, Symmetry},
    sealed::{seal, unseal},
};
use tavl_rules::{
    Side,
    morris::{Position, Variant},
};

use crate::{random, random_game, scattered, tables};

fn knowledge(variant: Variant) -> Knowledge {
    Knowledge::from_bytes(variant, MorrisEngine::bundled_weights(variant)).unwrap()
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
    let (network, mut random) = (knowledge(Variant::Box).network, random(3));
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
fn the_images_of_a_position_are_judged_alike() {
    let Knowledge { network, distance, book } = knowledge(Variant::Box);
    for game in random_game(Variant::Box, 1) {
        let position = game.position();
        let verdicts = Symmetry::ALL.map(|symmetry| {
            let men = Side::BOTH.map(|side| symmetry.apply(position.men(side)));
            let hands = Side::BOTH.map(|side| position.in_hand(side));
            let image = Position::new(Variant::Box, men, hands, position.turn()).unwrap();
            (
                network.evaluate(&Node::new(image)),
                distance.plies(&Node::new(image), Side::Black),
                book.value(&network, &image),
            )
        });
        assert_eq!(verdicts, [verdicts[0]; 16], "{position}");
    }
}

#[test]
fn weights_of_another_rule_set_or_size_are_refused() {
    let (good, label) = (MorrisEngine::bundled_weights(Variant::Box), "morris/box weights v5");
    assert!(knowledge(Variant::Box).into_bytes(Variant::Box) == good);
    assert!(MorrisEngine::new(Variant::Tournament, good).is_err());
    let payload = unseal(label, good).unwrap();
    let [short, endless] = [1 << 10, 1 << 24].map(|length| compress_to_vec(&vec![0; length], 1));
    for bad in [&[], &payload[..payload.len() / 2], &short, &endless] {
        assert!(MorrisEngine::new(Variant::Box, &seal(label, bad)).is_err());
    }
    assert!(MorrisEngine::new(Variant::Box, &[]).is_err());
}
