//! Seats on other devices, and chance that those devices decide.

use tavl_play::{Button, Effect, Event, Mode, Options};

use crate::table::{Table, save};

fn with_remote_black(rules: &str, moves: &str) -> Table {
    Table::with(save(rules, moves, |_| ()), Options { remote: vec![1], ..Options::default() })
}

fn remote(seat: usize, token: &str) -> Event {
    Event::Remote { seat, token: token.into() }
}

#[test]
fn a_move_is_stored_before_it_is_published_and_then_the_table_waits() {
    let mut table = with_remote_black("morris/box", "");
    let effects = table.play("a1");
    assert!(matches!(&effects[..2], [Effect::Store(_), Effect::Publish(token)] if **token == *"a1"));
    table.tap("d1");
    assert!(matches!(table.game.mode(), Mode::AwaitingRemote) && !table.game.can_undo());
    assert!(!table.send(remote(1, "d1")).iter().any(|effect| matches!(effect, Effect::Publish(_))));
    assert_eq!(table.stored_moves(), "a1 d1");
}

#[test]
fn another_device_acts_only_for_its_own_seat() {
    let mut table = with_remote_black("morris/box", "");
    for event in
        [remote(0, "a1"), remote(1, "a1"), remote(1, "resign:1"), remote(1, "agree"), remote(7, "a1")]
    {
        assert_eq!(table.send(event), []);
    }
    table.send(remote(1, "resign:2"));
    assert_eq!(table.stored.winner, Some(0));
}

#[test]
fn chance_is_asked_for_and_answered_later() {
    let mut table = with_remote_black("tables/toute-table", "");
    assert!(matches!(table.game.mode(), Mode::AwaitingChance));
    table.send(Event::Chance("white".into()));
    assert_eq!(table.press(Button::Throw), [Effect::AskChance(1)]);
    assert_eq!(table.send(Event::Chance("concede:1".into())), []);
    table.send(Event::Chance("31".into()));
    assert_eq!(table.send(Event::Chance("66".into())), []);
    assert!(table.play("8/5,6/5").contains(&Effect::AskChance(3)));
}

#[test]
fn nobody_answers_for_the_seed() {
    assert_eq!(Table::of("tables/toute-table", "white").send(Event::Chance("66".into())), []);
}
