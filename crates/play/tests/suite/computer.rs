use tavl_play::{Button, Event, Mode, Notice, Options, Preferences};
use tavl_protocol::{Fault, Reply, Task};

use crate::table::{Table, coached, computer, engine_plays, save};

fn against(rules: &str, moves: &str) -> Table {
    Table::open(save(rules, moves, |setup| setup.players[1] = computer(3)))
}

#[test]
fn its_move_is_shown_step_by_step_and_stored_only_whole() {
    let mut table = against("tables/backgammon", "13");
    assert!(matches!(table.opponent.as_ref().unwrap().task, Task::Move { level: 3, .. }));
    table.send(engine_plays("8/5,6/5"));
    table.send(Event::Beat);
    assert!(matches!(table.game.mode(), Mode::Performing { steps, .. } if steps.len() == 1));
    assert!(table.stored.pending.is_empty());
    table.watch();
    assert_eq!(table.stored_moves(), "13 8/5,6/5");
}

#[test]
fn undo_withdraws_the_question_and_drops_an_answer_that_waits() {
    let mut table = against("morris/box", "a1");
    table.send(Event::Undo);
    assert_eq!(table.opponent, None);
    assert_eq!(table.send(engine_plays("d1")), []);
    table.tap("g1");
    table.send(engine_plays("d1"));
    table.send(Event::Undo);
    table.watch();
    assert_eq!(table.moves(), "");
}

#[test]
fn a_fault_is_gone_once_the_computer_has_recovered() {
    let mut table = against("morris/box", "a1");
    table.send(Event::Opponent(Err(Fault::Stopped(None))));
    assert!(matches!(table.game.mode(), Mode::Failed(_)));
    table.press(Button::TryAgain);
    table.send(engine_plays("d1"));
    table.watch();
    assert!(matches!(table.game.mode(), Mode::Entering { .. }) && table.game.notice().is_none());
}

#[test]
fn so_is_the_coachs_once_the_opponent_answers() {
    let mut table = Table::open(save("morris/box", "", |setup| setup.players = vec![coached(), computer(1)]));
    table.tap("a1");
    table.send(Event::Coach(Err(Fault::Stopped(None))));
    assert_eq!(
        (table.moves().as_str(), table.game.notice()),
        ("a1", Some(&Notice::Fault(Fault::Stopped(None))))
    );
    table.send(engine_plays("d1"));
    assert_eq!(table.game.notice(), None);
}

#[test]
fn an_illegal_answer_is_a_fault_and_changes_nothing() {
    let mut table = against("morris/box", "a1");
    table.send(engine_plays("a1"));
    assert!(matches!(table.game.mode(), Mode::Failed(Fault::Stopped(Some(_)))));
    assert_eq!(table.moves(), "a1");
}

#[test]
fn the_engine_answers_an_offer_of_a_draw() {
    let mut table = against("draughts/dam", "");
    for accepts in [false, true] {
        table.send(Event::OfferDraw);
        assert_eq!(table.game.buttons(), [Button::Cancel]);
        table.send(Event::Opponent(Ok(Reply::Draw { accepts })));
        assert_eq!(table.game.notice(), (!accepts).then_some(&Notice::DrawDeclined(1)));
    }
    assert_eq!(table.stored_moves(), "agree");
}

#[test]
fn a_forced_move_plays_itself_but_not_again_after_an_undo() {
    let game = save("draughts/dam", "", |setup| setup.start = Some("W:Wc3,a1:Bd4,a7,h8".to_owned()));
    let preferences = Preferences { forced_moves: true, ..Preferences::default() };
    let mut table = Table::with(game, Options { preferences, ..Options::default() });
    table.watch();
    assert_eq!(table.moves(), "c3xe5");
    table.send(Event::Undo);
    table.watch();
    assert_eq!(table.moves(), "");
}
