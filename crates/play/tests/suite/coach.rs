use tavl_play::{Button, Event, Mode, Question};
use tavl_protocol::coach::Grade;

use crate::table::{Table, coach_grades, coach_recommends, coached, save};

fn watched(rules: &str, start: Option<&str>) -> Table {
    Table::open(save(rules, "", |setup| {
        setup.players[0] = coached();
        setup.start = start.map(str::to_owned);
    }))
}

#[test]
fn a_hint_counts_as_help_for_its_own_seat_alone() {
    let mut table = watched("morris/box", None);
    table.send(Event::Hint);
    table.send(coach_recommends("d2"));
    assert_eq!(table.game.hint().unwrap().token, "d2".into());
    assert_eq!([0, 1].map(|seat| table.stored.is_aided(seat)), [true, false]);
}

#[test]
fn redo_has_no_blunder_to_play_during_a_warning_or_after_a_reload() {
    let mut table = watched("morris/box", None);
    table.tap("a1");
    assert!(!table.game.can_redo() && !table.reload().game.can_redo());
    table.send(coach_grades(Grade::Blunder, "d2"));
    assert!(
        matches!(table.game.mode(), Mode::Asking(Question::Blunder { punishment, .. }) if *punishment == ["b2".into()])
    );
    for mut table in [table.reload(), table] {
        assert!(!table.game.can_redo());
        table.send(Event::Redo);
        assert!(table.game.session().history().is_empty());
    }
}

#[test]
fn a_blunder_stands_on_its_players_word() {
    let mut table = watched("morris/box", None);
    table.tap("a1");
    table.send(coach_grades(Grade::Blunder, "d2"));
    table.press(Button::PlayAnyway);
    assert_eq!(table.stored_moves(), "a1");
}

#[test]
fn a_mistake_stands_unasked_and_is_no_help() {
    let mut table = watched("morris/box", None);
    table.tap("a1");
    table.send(coach_grades(Grade::Mistake, "d2"));
    assert_eq!((table.stored_moves().as_str(), table.stored.is_aided(0)), ("a1", false));
}

#[test]
fn an_attack_is_judged_before_its_magnets_act() {
    let mut table = watched("myretuen/box", Some("players=2 turn=r stacks=f10:r,g10:y dice=61"));
    table.tap("f10 g10");
    assert_eq!(table.coach.as_ref().unwrap().moves, ["f10-g10"]);
    assert_eq!(table.stored_moves(), "");
    table.send(coach_grades(Grade::Fine, "f10-g10"));
    assert!(["f10-g10 snap", "f10-g10 bounce"].contains(&table.stored_moves().as_str()));
}
