//! Play goes on by itself through all that befalls relays, phones and tabs.

use serde_json::json;
use tavl_formats::Save;
use tavl_live::{Action, Input, Pace, Stage};

use crate::world::{MINUTE, SECOND, World, terms};

fn backgammon(relays: usize) -> World {
    let mut world = World::begun(terms("tables/backgammon", json!({ "cube": false }), Pace::Live, relays), 4);
    world.play_on(6);
    world
}

fn morris() -> World {
    World::begun(terms("morris/box", json!({}), Pace::Turns, 1), 1)
}

#[test]
fn one_of_two_relays_dies() {
    let mut world = backgammon(2);
    world.kill_relay(0);
    assert_eq!(world.play_on(20), 20 * SECOND);
    assert_eq!((world.device(0).status().relays, world.device(0).status().is_offline), (1, false));
    world.finish();
}

#[test]
fn both_relays_restart_empty() {
    let mut world = backgammon(2);
    (0..2).for_each(|relay| world.kill_relay(relay));
    let mover = (0..2).find(|&phone| world.take_turn(phone)).unwrap();
    world.wait(10 * MINUTE);
    let status = world.device(mover).status();
    assert!(status.is_offline && !status.is_delivered && status.present.len() == 1);
    world.relays[1].is_down = false;
    world.wait(20 * SECOND);
    assert!(world.device(mover).status().is_delivered);
    world.finish();
}

#[test]
fn a_relay_that_was_down_at_first_is_tried_again() {
    let mut world = World::new(terms("morris/box", json!({}), Pace::Live, 1), 1);
    world.kill_relay(0);
    world.join(1);
    world.wait(MINUTE);
    world.relays[0].is_down = false;
    world.finish();
}

#[test]
fn a_line_that_dies_unseen_is_found_out() {
    let mut world = backgammon(1);
    world.cut_lines(1);
    assert!(world.play_on(6) < MINUTE);
    world.finish();
}

#[test]
fn a_phone_sleeps() {
    let mut world = backgammon(1);
    world.phones[1].is_asleep = true;
    world.cut_lines(1);
    while world.take_turn(0) {}
    world.wait(60 * MINUTE);
    world.phones[1].is_asleep = false;
    assert!(world.play_on(6) < 30 * SECOND);
    world.finish();
}

#[test]
fn a_clock_is_ten_minutes_off_and_is_put_right() {
    let mut world = morris();
    for offset in [10, -10, 0] {
        world.phones[1].offset = offset * MINUTE as i64;
        for _ in 0..2 {
            for phone in 0..2 {
                world.close(1 - phone);
                world.open(phone);
                world.wait(SECOND);
                assert!(world.take_turn(phone));
                world.wait(2 * SECOND);
            }
        }
    }
    assert_eq!((world.tokens(1).len(), world.relays[0].refusals), (12, 0));
}

#[test]
fn three_relays_that_store_six_events_a_minute_hold_nothing_up() {
    for refuses_quick in [false, true] {
        let mut world = World::new(terms("draughts/international", json!({}), Pace::Live, 3), 4);
        for relay in &mut world.relays {
            (relay.stored_per_minute, relay.refuses_quick) = (Some(6), refuses_quick);
        }
        world.join(1);
        world.wait(MINUTE);
        // Relays that pass on nothing else can carry six moves a minute at the most.
        let pause = if refuses_quick { 15 * SECOND } else { 2 * SECOND };
        for _ in 0..60 {
            assert_eq!(world.play_on(1), SECOND);
            world.wait(pause);
        }
        world.finish();
    }
}

#[test]
fn a_move_is_stored_at_once_for_one_who_is_away() {
    let mut world = morris();
    world.input(1, Input::Here(false));
    world.wait(SECOND);
    world.close(1);
    world.act(0, Action::Play("a1".into())).unwrap();
    assert!(!world.device(0).status().is_delivered);
    world.wait(100);
    assert!(world.device(0).status().is_delivered);
    world.close(0);
    world.open(1);
    world.wait(SECOND);
    assert!(
        world.tokens(1) == ["a1"] && world.save(1).room().unwrap().waits_for == tavl_formats::WaitsFor::Us
    );
}

#[test]
fn a_device_that_goes_stores_what_it_has_only_announced() {
    let mut world = morris();
    world.wait(2 * SECOND);
    world.close(1);
    world.plays(0, "a1");
    assert!(!world.device(0).is_stored());
    world.input(0, Input::Here(false));
    world.wait(100);
    assert!(world.device(0).is_stored());
}

#[test]
fn one_device_refills_an_empty_relay_for_all() {
    let mut world = World::begun(terms("myretuen/box", json!({ "players": 3 }), Pace::Turns, 1), 1);
    world.play_on(30);
    (0..3).for_each(|phone| world.close(phone));
    world.kill_relay(0);
    world.relays[0].is_down = false;
    world.open(2);
    world.wait(5 * SECOND);
    world.close(2);
    world.join(0);
    world.wait(SECOND);
    world.assert_equal_records();
}

#[test]
fn a_relay_learns_no_name_move_or_rule_set() {
    let mut world = morris();
    world.play_on(4);
    world.wait(MINUTE);
    let contents = world.relays[0].contents();
    assert!(
        contents.contains("30078")
            && !["Guest", "morris", "play", "admit"].iter().any(|word| contents.contains(word))
    );
}

fn restored(stored: &str) -> String {
    let mut save = Save::parse(stored).unwrap();
    save.set_room(save.room().cloned().map(|room| tavl_formats::Room { restored: true, ..room }));
    save.to_text()
}

#[test]
fn an_old_backup_waits_for_its_own_later_moves_though_the_relay_has_lost_them() {
    let mut world = morris();
    let backup = world.phones[0].stored.clone();
    world.play_on(6);
    (0..2).for_each(|phone| world.close(phone));
    world.kill_relay(0);
    world.relays[0].is_down = false;
    world.phones[0].stored = restored(&backup);
    world.open(0);
    world.wait(MINUTE);
    assert_eq!(world.view(0).stage, Stage::CatchingUp);
    assert!(!world.take_turn(0));
    world.open(1);
    world.wait(5 * SECOND);
    assert!(world.tokens(0).len() == 6 && !world.save(0).room().unwrap().restored);
    world.finish();
}

#[test]
fn two_tabs_take_turns_with_one_log() {
    let mut world = backgammon(1);
    let tab = world.add_stored(world.phones[0].stored.clone());
    for round in 0..21 {
        let (active, passive) = if round % 2 == 0 { (0, tab) } else { (tab, 0) };
        world.input(passive, Input::InCharge(false));
        world.input(active, Input::OtherTab(Box::new(world.save(passive))));
        world.input(active, Input::InCharge(true));
        for _ in 0..3 {
            world.wait(SECOND);
            assert!(world.take_turn(active) || world.take_turn(1));
        }
        world.wait(SECOND);
        assert_eq!(world.tokens(passive), world.tokens(1));
    }
    world.finish();
}

/// With an action every four seconds, and the heartbeats between them.
#[test]
fn a_game_sends_a_relay_about_two_kilobytes_for_each_action() {
    for rules in ["draughts/dam", "tables/toute-table", "myretuen/box"] {
        let mut world = World::begun(terms(rules, json!({}), Pace::Live, 1), 1);
        let mut actions = 0;
        while !world.is_over() {
            world.play_on(1);
            world.wait(3 * SECOND);
            actions += 1;
        }
        let bytes = world.relays[0].bytes;
        println!("{rules}: {actions} actions, {} kB from both devices together", bytes / 1000);
        assert!(bytes < 3000 * actions);
    }
}
