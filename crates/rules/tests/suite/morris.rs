use tavl_rules::{
    Game, Next, NoOptions, Outcome, Reason, Record, Side,
    morris::{BOARD, MILLS, Morris, Point, Position, Refusal, Variant, in_mills, neighbours, points},
};

use crate::{listed, outcome, play, refusal, wander};

fn set(names: &str) -> u32 {
    names.split_whitespace().map(|name| Point::parse(name).unwrap().bit()).sum()
}

/// White to move.
fn at(variant: Variant, white: &str, black: &str, in_hand: u8) -> Morris {
    Position::new(variant, [set(white), set(black)], [in_hand; 2], Side::White).unwrap().into()
}

#[test]
fn m1_three_squares_joined_at_the_middles_and_nine_men_a_side() {
    assert_eq!(points(BOARD).count(), 24);
    assert_eq!(neighbours(set("d6")), set("b6 f6 d7 d5"));
    assert_eq!(neighbours(set("b6")), set("d6 b4"));
    assert!(MILLS.iter().all(|&mill| mill.count_ones() == 3 && in_mills(mill) == mill));
    assert!(MILLS.contains(&set("a4 b4 c4")) && in_mills(set("a7 b6 c5")) == 0);
    assert_eq!(Morris::new(Variant::Box, NoOptions {}).position_text(), "........................ w 9 9");
}

#[test]
fn m2_white_starts_and_men_are_placed_in_turn() {
    let game = Morris::new(Variant::Box, NoOptions {});
    assert_eq!((game.next(), game.actions().len()), (Next::Choice(0), 24));
    let game = play(game, "a7 d7");
    assert_eq!(game.position_text(), "WB...................... w 8 8");
    assert_eq!(refusal(&game, "d7"), Refusal::Occupied);
    assert_eq!(refusal(&game, "a7-a4"), Refusal::MustPlace);
}

#[test]
fn m3_then_a_man_slides_to_an_adjacent_empty_point() {
    let game = at(Variant::Box, "a7 g7 g1 c5", "d7 g4 d5", 0);
    assert_eq!(listed(&game), "a7-a4 c5-c4 g1-d1");
    assert_eq!(refusal(&game, "a7-a1"), Refusal::NotAdjacent);
    assert_eq!(refusal(&game, "d7-d6"), Refusal::NotYourMan);
    assert_eq!(refusal(&game, "b2"), Refusal::HandEmpty);
}

#[test]
fn m4_a_mill_or_two_removes_one_man_and_may_be_closed_again() {
    let double = at(Variant::Box, "d7 g7 a4 a1", "c5 e5", 3);
    assert_eq!(refusal(&double, "a7"), Refusal::MustRemove);
    assert_eq!(refusal(&double, "b2xc5"), Refusal::NoMill);
    assert_eq!(refusal(&double, "a7xb2"), Refusal::NoEnemyThere);
    assert_eq!(play(double, "a7xc5").position().men(Side::Black), set("e5"));

    let again = play(at(Variant::Box, "a7 d7 g7", "c3 e3 b2 f2", 0), "d7-d6 b2-b4 d6-d7xf2");
    assert_eq!(again.position().men(Side::Black), set("c3 e3 b4"));
}

#[test]
fn m5_a_mill_protects_its_men_unless_all_are_in_mills() {
    assert_eq!(refusal(&at(Variant::Box, "a7 d7", "a1 d1 g1 c5", 2), "g7xa1"), Refusal::Protected);
    let opened = play(at(Variant::Box, "a7 d7", "a1 d1 g1", 2), "g7xa1");
    assert_eq!(opened.position().men(Side::Black), set("d1 g1"));
}

#[test]
fn m6_two_men_or_no_move_loses() {
    let reduced = play(at(Variant::Box, "a7 d7 g4", "a1 c3 f2", 0), "g4-g7xa1");
    assert_eq!(outcome(&reduced), Some(Outcome::win(0, Reason::TwoMen)));
    assert_eq!(outcome(&play(at(Variant::Box, "a7 d7", "a1 c3", 2), "g7xa1")), None);
    let blocked = at(Variant::Box, "a7 g7 a1 g1", "d7 a4 g4 d1", 0);
    assert_eq!(outcome(&blocked), Some(Outcome::win(1, Reason::Blocked)));
}

#[test]
fn m7_three_men_fly_only_in_tournament() {
    let three = |variant| at(variant, "a7 g7 c3", "b6 f6 b2 f2", 0);
    assert_eq!(refusal(&three(Variant::Box), "a7-e4"), Refusal::NotAdjacent);
    let flown = play(three(Variant::Tournament), "a7-e4");
    assert_eq!(refusal(&flown, "b6-d1"), Refusal::NotAdjacent);
}

#[test]
fn m8_agreement_repetition_and_fifty_moves_draw() {
    let game = at(Variant::Box, "a7 g7 c3 e5", "b6 f6 b2 g1", 0);
    let mut record = Record::new(game.clone());
    record.play_text("agree").unwrap();
    assert_eq!(record.next().outcome(), Some(Outcome::draw(Reason::Agreement)));

    let there_and_back = "a7-a4 g1-g4 a4-a7 g4-g1";
    let twice = play(game.clone(), there_and_back);
    assert_eq!(outcome(&twice), None);
    assert_eq!(outcome(&play(twice, there_and_back)), Some(Outcome::draw(Reason::Repetition)));

    let end = wander(&game, 100, &|_, after| after.position().empty().count_ones() == 16);
    assert_eq!(outcome(&end), Some(Outcome::draw(Reason::NoProgress(50))));
}

#[test]
fn a_bad_position_names_its_fault() {
    let fault = |text| Position::parse(Variant::Box, text).unwrap_err().to_string();
    assert!(fault("... w 9 9").contains("24 points, not 3"));
    assert!(fault("W....................... w 9 9").contains("more than nine"));
    assert!(fault("........................ x 9 9").contains("w or b"));
}
