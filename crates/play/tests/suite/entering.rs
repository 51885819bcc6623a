//! Moves by taps, drags and buttons, and the way back.

use tavl_formats::SaveError;
use tavl_play::{
    Button, Cue, Effect, Event, GameState, Gesture, Mode, Notice, Options, Permissions, Refusal, Way,
};
use tavl_rules::{draughts, tables::Margin};

use crate::table::{Table, save};

fn from(rules: &str, position: &str) -> Table {
    Table::open(save(rules, "", |setup| setup.start = Some(position.to_owned())))
}

#[test]
fn a_move_is_stored_before_it_is_heard() {
    let mut table = Table::of("draughts/dam", "");
    table.tap("c3");
    assert_eq!(table.game.marks().targets.len(), 2);
    let effects = table.send(Event::Gesture(Gesture::Tap("d4".into())));
    assert!(matches!(effects[..], [Effect::Store(_), Effect::Sound(Cue::Move)]));
    assert_eq!(table.stored_moves(), "c3-d4");
}

#[test]
fn a_refused_tap_says_why_until_the_next_deed() {
    let mut table = Table::of("draughts/dam", "c3-d4 f6-e5");
    table.tap("a3");
    assert_eq!(
        table.game.notice(),
        Some(&Notice::Refused(Refusal::Draughts(draughts::Refusal::MustCapture)))
    );
    table.tap("d4");
    assert_eq!(table.game.notice(), None);
}

#[test]
fn a_chain_is_kept_in_its_middle_and_undo_takes_back_one_hop() {
    let mut table = from("draughts/dam", "W:Wc3,a1:Bd4,f6,a7");
    table.tap("c3 e5");
    let mut table = table.reload();
    assert_eq!(table.game.selected(), Some("e5".into()));
    table.send(Event::Undo);
    assert!(table.stored.pending.is_empty() && !table.stored.is_aided(0));
    table.tap("c3 e5 g7");
    assert_eq!(table.stored_moves(), "c3xg7");
}

#[test]
fn two_routes_with_the_same_ends_are_asked_about() {
    let mut table = from("draughts/english", "W:W26:B22,14,23,15");
    table.tap("26 10");
    assert_eq!(table.game.buttons().len(), 3);
    table.press(Button::Way(Way::Via(vec!["19".into()])));
    assert_eq!(table.moves(), "26x19x10");
}

#[test]
fn a_dragged_piece_does_not_walk_and_ending_a_turn_moves_nothing() {
    let mut table = Table::of("tables/backgammon", "31");
    table.send(Event::Gesture(Gesture::Lift("8".into())));
    table.send(Event::Gesture(Gesture::Drop("5".into())));
    assert!(!table.game.motion().unwrap().walks);
    table.tap("6");
    assert!(table.game.motion().unwrap().walks);
    assert!(matches!(table.press(Button::EndTurn)[..], [Effect::Store(_)]));
    assert_eq!((table.moves().as_str(), table.game.motion()), ("31 8/5,6/5", None));
}

#[test]
fn a_button_of_the_moment_before_does_nothing() {
    let mut table = Table::of("tables/backgammon", "31 8/5,6/5");
    table.press(Button::Double);
    assert_eq!(table.send(Event::Press(Button::Double)), []);
    assert_eq!(table.send(Event::Press(Button::Concede(Margin::Single))), []);
    assert_eq!(table.moves(), "31 8/5,6/5 double");
}

#[test]
fn steps_outlast_looking_back_and_a_question() {
    let mut table = Table::of("tables/backgammon", "31");
    table.tap("8");
    table.send(Event::LookAt(0));
    table.tap("6");
    table.send(Event::LookAt(1));
    table.send(Event::AskToResign);
    table.press(Button::Cancel);
    assert_eq!(table.stored.pending, ["8/5"]);
    assert!(matches!(table.game.mode(), Mode::Entering { .. }));
}

#[test]
fn undo_marks_the_seat_that_gets_its_move_back_and_no_other() {
    let mut table = Table::of("morris/box", "a1 d1");
    table.send(Event::Undo);
    assert_eq!([0, 1].map(|seat| table.stored.is_aided(seat)), [false, true]);
    let mut table = table.reload();
    table.send(Event::Redo);
    assert_eq!(table.stored_moves(), "a1 d1");
}

#[test]
fn impossible_steps_keep_a_save_from_opening() {
    let mut damaged = save("morris/box", "a1 d1", |_| ());
    damaged.pending = vec!["g7".to_owned()];
    assert!(matches!(GameState::open(damaged, Options::default()), Err(SaveError::Damaged(_))));
}

#[test]
fn a_study_goes_on_from_where_it_looks_and_its_dice_stand() {
    let game = save("tables/toute-table", "white 31 8/5,6/5 64 24/18,18/14", |setup| setup.real_dice = true);
    let mut table = Table::allowing(game.clone(), Permissions::Study);
    table.send(Event::LookAt(3));
    assert_eq!(table.moves(), "white 31 8/5,6/5 64");
    table.press(Button::OtherDice);
    table.press(Button::Face(6));
    table.press(Button::Face(1));
    assert_eq!(table.moves(), "white 31 8/5,6/5 61");
    table.send(Event::SetLine { tokens: game.tokens().map(str::to_owned).collect(), cursor: 1 });
    assert_eq!((table.moves().as_str(), table.game.session().history().len()), ("white 31", 5));
    assert_eq!(table.stored, game);
}
