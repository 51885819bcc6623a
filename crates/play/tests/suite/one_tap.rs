//! Tables, with a tap for each man.

use tavl_play::{
    Button, Event, Gesture, Options, Preferences, Way,
    turn::{AnyTurn, Tapping},
};

use crate::table::{Table, save};

fn steps(moves: &str, taps: &str) -> String {
    let mut table = Table::of("tables/backgammon", moves);
    table.tap(taps);
    table.stored.pending.join(" ")
}

#[test]
fn a_man_plays_the_higher_die_that_he_can() {
    assert_eq!(steps("31", "8 6"), "8/5 6/5");
    // The five from 24 is closed.
    assert_eq!(steps("52", "24"), "24/22");
}

#[test]
fn a_tap_on_the_dice_swaps_them_for_this_turn_only() {
    assert_eq!([steps("31", "dice 8"), steps("31", "dice dice 8")], ["8/7", "8/5"]);
    let mut table = Table::of("tables/backgammon", "31");
    table.tap("dice 6 8 dice dice");
    assert_eq!(table.game.tapping(), Tapping::HigherDie);
}

#[test]
fn a_tap_on_an_empty_point_makes_it_or_brings_a_man() {
    assert!(["8/5 6/5", "6/5 8/5"].contains(&steps("31", "5").as_str()));
    assert_eq!(steps("31", "10"), "13/10");
    assert_eq!(steps("65", "18"), "24/18");
    assert_eq!(steps("63", "15").split(' ').count(), 2);
    assert_eq!(steps("31 8/5,6/5 roll 44", "5"), "13/9 9/5 13/9 9/5");
}

#[test]
fn two_ways_that_hit_differently_are_asked_about() {
    let mut table = Table::of("tables/backgammon", "64 24/18,24/20 roll 64");
    table.tap("3");
    assert!(table.game.buttons().contains(&Button::Way(Way::Via(vec!["7".into()]))));
}

#[test]
fn the_dice_end_a_finished_turn_and_the_board_throws() {
    let mut table = Table::of("tables/backgammon", "31");
    table.tap("5 13");
    assert_eq!(table.moves(), "31");
    table.tap("dice");
    table.send(Event::Gesture(Gesture::LetGo));
    assert_eq!(table.moves(), "31 8/5,6/5");
    table.tap("17");
    assert_eq!(table.game.session().tokens()[2..].len(), 2);
    assert_eq!(table.game.session().tokens()[2], "roll");
}

#[test]
fn no_tap_on_the_board_answers_a_double() {
    let mut table = Table::of("tables/backgammon", "31 8/5,6/5 double");
    table.tap("dice 13 0");
    assert_eq!(table.moves(), "31 8/5,6/5 double");
}

#[test]
fn tap_then_target_is_a_setting() {
    let preferences = Preferences { tap_then_target: true, ..Preferences::default() };
    let mut table =
        Table::with(save("tables/backgammon", "31", |_| ()), Options { preferences, ..Options::default() });
    table.tap("5 8");
    assert!(table.stored.pending.is_empty());
    table.tap("7");
    assert_eq!(table.stored.pending, ["8/7"]);
}

#[test]
fn a_play_is_demonstrated_by_the_taps_that_make_it() {
    let table = Table::of("tables/backgammon", "31");
    let AnyTurn::Tables(turn) = table.game.turn() else { panic!() };
    assert_eq!(turn.men_to_tap(&"6/5,8/5".into()), Some(vec![8, 6]));
    assert_eq!(turn.men_to_tap(&"24/23,23/20".into()), Some(vec![24, 21]));
}
