//! What a table that is only looked at refuses, and what can never be undone.

use tavl_play::{Button, Event, Mode, Permissions};
use tavl_rules::tables::Margin;

use crate::table::{NOON, Table, computer, save};

#[test]
fn undo_takes_nothing_from_a_readonly_table() {
    let mut table = Table::allowing(save("morris/box", "a1 d1", |_| ()), Permissions::Readonly);
    assert_eq!(table.send(Event::Undo), []);
    assert_eq!(table.moves(), "a1 d1");
}

#[test]
fn no_computer_moves_at_a_readonly_table() {
    let table = Table::allowing(
        save("morris/box", "", |setup| setup.players[0] = computer(1)),
        Permissions::Readonly,
    );
    assert!(matches!(table.game.mode(), Mode::Still) && table.opponent.is_none());
}

#[test]
fn a_replay_is_neither_reopened_nor_stored() {
    let won = save("morris/box", "a1 resign:2", |_| ());
    let mut table = Table::allowing(won.clone(), Permissions::Replay);
    for event in [Event::Undo, Event::Flip, Event::LookAt(0), Event::Undo, Event::Share("name".to_owned())] {
        assert_eq!(table.send(event), []);
    }
    assert!(table.game.save().view.flipped && table.game.save().finished && !table.game.save().is_aided(0));
    assert_eq!(table.stored, won);
}

#[test]
fn only_play_dates_a_game() {
    let mut table = Table::of("morris/box", "a1");
    table.send(Event::Flip);
    table.send(Event::Coaching { seat: 0, hints: true, warnings: false });
    assert!(table.stored.view.flipped && table.stored.setup.players[0].hints);
    assert_eq!(table.stored.updated, 0);
    table.tap("d1");
    assert_eq!(table.stored.updated, NOON);
}

#[test]
fn a_game_whose_seed_is_shown_cannot_be_reopened() {
    let mut table = Table::of("tables/toute-table", "white 31");
    table.send(Event::AskToResign);
    table.press(Button::Concede(Margin::Single));
    table.press(Button::Accept);
    for mut table in [table.reload(), table] {
        assert!(table.stored.finished && table.game.has_sealed_dice() && !table.game.can_undo());
        assert_eq!(table.send(Event::Undo), []);
    }
}

#[test]
fn a_game_without_secrets_can_be() {
    let mut table = Table::of("morris/box", "a1 resign:2");
    table.send(Event::Undo);
    assert_eq!(table.stored_moves(), "a1");
}
