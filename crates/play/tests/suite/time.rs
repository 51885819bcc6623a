//! Clocks, and other tabs.

use tavl_play::{Ending, Event, Mode};

use crate::table::{Table, computer, save};

fn timed(moves: &str) -> Table {
    Table::open(save("morris/box", moves, |setup| setup.minutes = Some(1)))
}

fn seconds(table: &Table) -> [u32; 2] {
    [0, 1].map(|seat| table.game.time_left(seat).unwrap() / 1000)
}

#[test]
fn a_clock_runs_from_the_second_turn_while_the_game_is_in_sight() {
    let mut table = timed("");
    table.wait(5);
    table.tap("a1");
    table.wait(20);
    table.send(Event::Visible(false));
    table.wait(5);
    assert_eq!(seconds(&table.reload()), [60, 40]);
}

#[test]
fn a_device_that_sleeps_loses_little_time() {
    let mut table = timed("a1");
    table.send(Event::Time(table.now + 3_600_000));
    assert_eq!(seconds(&table), [60, 55]);
}

/// Opening the sheet is no event. The page asks before it sends a timed game.
#[test]
fn only_sending_the_game_stops_its_clocks() {
    let mut table = timed("a1");
    table.send(Event::Flip);
    table.wait(10);
    assert!(table.game.is_timed());
    table.send(Event::Share("name".to_owned()));
    table.wait(10);
    assert_eq!((seconds(&table), table.game.is_timed()), ([60, 50], false));
}

#[test]
fn a_loss_on_time_is_told_as_one_and_cannot_be_undone() {
    let mut table = timed("a1");
    table.wait(60);
    for mut table in [table.reload(), table] {
        assert_eq!(table.game.ending(), Some(Ending::OnTime { loser: 1 }));
        assert!(!table.game.can_undo());
        assert_eq!(table.send(Event::Undo), []);
        assert!(!table.stored.is_aided(0) && !table.stored.is_aided(1));
    }
}

#[test]
fn a_tab_that_follows_another_leaves_it_the_clock() {
    let (mut table, mut other) = (timed("a1"), timed("a1"));
    other.tap("d1");
    assert_eq!(table.send(Event::OtherTab(Box::new(other.stored))), []);
    table.wait(10);
    assert_eq!((table.moves().as_str(), seconds(&table)), ("a1 d1", [60, 60]));
    table.tap("g1");
    table.wait(10);
    assert_eq!(seconds(&table), [60, 50]);
}

#[test]
fn and_the_computer_too_even_after_a_look_back() {
    let game = save("morris/box", "", |setup| setup.players[1] = computer(1));
    let (mut table, mut other) = (Table::open(game.clone()), Table::open(game));
    other.tap("a1");
    table.send(Event::OtherTab(Box::new(other.stored)));
    table.send(Event::LookAt(0));
    table.send(Event::LookAt(1));
    assert!(matches!(table.game.mode(), Mode::Paused) && table.opponent.is_none());
}
