//! Seats, watchers, offers, clocks and rematches, between honest devices.

use serde_json::json;
use tavl_live::{Action, Emote, Input, Pace, Proposal, Refusal, Stage, Terms};

use crate::world::{MINUTE, SECOND, World, terms};

fn morris() -> Terms {
    terms("morris/box", json!({}), Pace::Live, 1)
}

fn ants(players: usize) -> Terms {
    terms("myretuen/box", json!({ "players": players, "parts": 1 }), Pace::Live, 1)
}

#[test]
fn the_game_begins_when_the_seats_are_full_and_later_guests_watch() {
    let mut world = World::new(morris(), 1);
    assert_eq!(world.view(0).stage, Stage::Lobby(vec![1]));
    assert_eq!(world.act(0, Action::Play("a1".into())), Err(Refusal::NotNow));
    let (first, second) = (world.join(1), world.join(1));
    assert!(world.view(second).is_knocking);
    world.wait(SECOND);
    assert_eq!(world.view(second).players[1].name, "Guest 1.0");
    assert_eq!([0, first, second].map(|phone| world.view(phone).away), [vec![1], vec![0], vec![0, 1]]);
    assert!(!world.view(second).is_knocking);
    assert_eq!(world.act(first, Action::Play("a1".into())), Err(Refusal::NotNow));
    assert_eq!(world.act(second, Action::Resign), Err(Refusal::NotNow));
    world.play_on(9);
    world.join(0);
    world.finish();
}

#[test]
fn a_computer_is_run_by_the_device_of_the_person_before_it() {
    let mut terms = ants(4);
    terms.setup.players[2].level = Some(3);
    let mut world = World::hosted(terms, vec![0, 3], 1);
    world.join(3);
    world.wait(SECOND);
    assert_eq!([0, 1].map(|phone| world.view(phone).away), [vec![1, 2], vec![0, 3]]);
    world.finish();
}

#[test]
fn each_sees_who_is_there_and_what_they_say() {
    let mut world = World::begun(morris(), 1);
    assert_eq!(world.device(0).status().present, [0, 1]);
    world.input(1, Input::Say(Emote::Hello));
    world.wait(SECOND);
    assert_eq!(world.device(0).status().emote, Some((1, Emote::Hello)));
    world.wait(5 * MINUTE);
    assert_eq!((world.device(0).status().present, world.device(0).status().emote), (vec![0, 1], None));
    world.input(1, Input::Here(false));
    world.wait(SECOND);
    assert_eq!(world.device(0).status().present, [0]);
    world.open(1);
    world.wait(SECOND);
    assert_eq!([0, 1].map(|phone| world.device(phone).status().present.len()), [2, 2]);
    world.close(1);
    world.wait(30 * SECOND);
    assert_eq!(world.device(0).status().present, [0]);
}

#[test]
fn a_draw_needs_both_and_an_offer_lapses_with_the_next_move() {
    let mut world = World::begun(morris(), 1);
    world.does(1, Action::Ask(Proposal::Draw));
    assert!(world.view(0).request.is_some_and(|request| request.wants_answer && request.by == 1));
    world.does(0, Action::Decline(Proposal::Draw));
    assert!(world.view(1).request.is_some_and(|request| request.declined_by == Some(0)));
    assert!(!world.view(1).may_offer_draw);
    world.plays(0, "a1");
    world.does(0, Action::Ask(Proposal::Draw));
    world.plays(1, "d1");
    assert_eq!(world.view(1).request, None);
    world.does(0, Action::Ask(Proposal::Draw));
    world.does(1, Action::Ask(Proposal::Draw));
    assert_eq!(world.tokens(1), ["a1", "d1", "agree"]);
}

#[test]
fn a_turn_is_taken_back_with_the_answer_to_it() {
    let mut world = World::begun(morris(), 1);
    assert_eq!(world.view(0).may_take_back, None);
    world.play_on(4);
    let kept = world.tokens(0)[..2].to_vec();
    assert_eq!(world.act(1, Action::Ask(Proposal::TakeBack(0))), Err(Refusal::NotNow));
    world.does(0, Action::Ask(Proposal::TakeBack(0)));
    assert!(world.save(1).room().unwrap().waits_for == tavl_formats::WaitsFor::Us);
    world.does(1, Action::Ask(Proposal::TakeBack(0)));
    assert_eq!((world.tokens(1), world.view(1).stage), (kept, Stage::Turn(0)));
    assert!(world.save(1).open().unwrap().redo_target().is_none());
}

#[test]
fn nothing_is_taken_back_across_a_throw_or_a_magnet() {
    let mut world = World::begun(ants(2), 1);
    let mut offers = 0;
    while !world.is_over() {
        let last = world.tokens(0).pop().unwrap_or_default();
        let is_chance = last.parse::<tavl_rules::Dice>().is_ok() || ["snap", "bounce"].contains(&&*last);
        let may = (0..2).any(|phone| world.view(phone).may_take_back.is_some());
        assert_eq!(may, !is_chance && !last.starts_with('p') || last == "pass", "after {last}");
        offers += usize::from(may);
        world.play_on(1);
    }
    assert!(offers > 0);
}

#[test]
fn a_game_without_undo_takes_nothing_back() {
    let mut terms = morris();
    terms.setup.undo = false;
    let mut world = World::begun(terms, 1);
    world.play_on(1);
    assert_eq!(world.view(0).may_take_back, None);
}

#[test]
fn a_resignation_that_crosses_a_move_stands() {
    let mut world = World::begun(morris(), 1);
    world.act(1, Action::Resign).unwrap();
    world.plays(0, "a1");
    assert_eq!([world.tokens(0), world.tokens(1)], [["resign:2"]; 2]);
}

#[test]
fn the_others_can_give_the_seat_of_one_who_has_left_to_the_computer() {
    let mut world = World::begun(ants(3), 1);
    world.play_on(10);
    world.close(1);
    while world.take_turn(0) || world.take_turn(2) || world.view(0).awaited != Some(1) {
        world.wait(SECOND);
    }
    let proposal = Proposal::HandOver { seat: 1, level: 4 };
    world.does(2, Action::Ask(proposal));
    assert_eq!(world.view(2).players[1].level, None);
    world.does(0, Action::Ask(proposal));
    assert_eq!((world.view(2).players[1].level, world.view(0).away), (Some(4), vec![2]));
    world.play_on(20);
    world.open(1);
    world.wait(SECOND);
    assert_eq!(world.view(1).away, [0, 1, 2]);
    world.finish();
}

#[test]
fn one_who_leaves_in_turn_needs_nobodys_word() {
    let mut world = World::begun(ants(3), 1);
    while !world.is_to_act(0) {
        world.play_on(1);
    }
    world.does(0, Action::Ask(Proposal::HandOver { seat: 0, level: 2 }));
    assert_eq!(world.view(2).away, [1]);
    world.finish();
}

/// Two minutes each, with the guest to make its second move.
fn timed() -> World {
    let mut terms = morris();
    terms.setup.minutes = Some(2);
    let mut world = World::begun(terms, 1);
    world.phones[1].offset = -10 * MINUTE as i64;
    world.open(1);
    for (phone, token) in [(0, "g7"), (1, "a7")] {
        world.wait(5 * MINUTE);
        world.plays(phone, token);
    }
    world.plays(0, "a1");
    world
}

fn seconds_used(world: &World, phone: usize) -> Vec<u32> {
    world.view(phone).used.iter().map(|used| (used + 500) / 1000).collect()
}

#[test]
fn both_see_the_same_clocks_and_each_first_move_is_free() {
    let mut world = timed();
    world.wait(20 * SECOND);
    world.plays(1, "d1");
    assert_eq!([0, 1].map(|phone| seconds_used(&world, phone)), [[2, 21]; 2]);
    world.wait(2 * MINUTE);
    assert_eq!((world.tokens(1).pop().unwrap(), world.view(1).used[0]), ("resign:1".to_owned(), 120_000));
}

#[test]
fn a_clock_has_run_for_one_who_comes_back() {
    let mut world = timed();
    world.plays(1, "d1");
    world.close(1);
    world.plays(0, "b2");
    world.wait(50 * SECOND);
    world.open(1);
    world.wait(SECOND);
    assert_eq!([0, 1].map(|phone| seconds_used(&world, phone)[1]), [53; 2]);
}

#[test]
fn one_who_has_gone_loses_on_time_and_agrees_on_coming_back() {
    let mut world = timed();
    world.plays(1, "d1");
    world.close(1);
    world.plays(0, "b2");
    world.wait(2 * MINUTE);
    assert_eq!(world.view(0).stage, Stage::Turn(1));
    world.wait(20 * SECOND);
    world.open(1);
    world.wait(SECOND);
    assert_eq!([0, 1].map(|phone| world.tokens(phone).pop().unwrap()), ["resign:2"; 2]);
}

#[test]
fn a_move_that_was_made_in_time_counts_after_an_outage() {
    let mut world = timed();
    world.kill_relay(0);
    world.plays(1, "d1");
    world.wait(4 * MINUTE);
    world.relays[0].is_down = false;
    world.wait(MINUTE);
    assert_eq!(world.tokens(0).pop().unwrap(), "d1");
}

#[test]
fn nobody_loses_on_time_in_a_draw_that_both_want() {
    let mut world = timed();
    world.does(1, Action::Ask(Proposal::Draw));
    world.close(1);
    world.does(0, Action::Ask(Proposal::Draw));
    world.wait(10 * MINUTE);
    assert!(world.view(0).request.is_some_and(|request| request.is_agreed));
    world.open(1);
    world.wait(SECOND);
    world.assert_equal_records();
    assert_eq!(world.tokens(0).pop().unwrap(), "agree");
}

#[test]
fn a_watcher_has_the_game_with_the_next_word_from_its_players() {
    let mut world = World::begun(morris(), 1);
    world.play_on(5);
    world.join(0);
    world.wait(11 * SECOND);
    world.assert_equal_records();
}

#[test]
fn a_rematch_needs_both_and_changes_sides() {
    let mut world = World::begun(morris(), 1);
    world.join(0);
    assert_eq!(world.act(0, Action::Rematch), Err(Refusal::NotNow));
    world.does(0, Action::Resign);
    world.does(1, Action::Rematch);
    assert_eq!(world.view(0).rematch, Some(vec![1]));
    assert!(world.device(0).room().rematch().is_none());
    world.does(0, Action::Rematch);
    let rooms: Vec<_> = (0..3).map(|phone| world.device(phone).room().rematch().unwrap()).collect();
    (0..3).for_each(|phone| world.close(phone));
    world.phones.clear();
    rooms.into_iter().for_each(|room| _ = world.add(room));
    assert_eq!((world.view(0).away, world.view(0).players[0].name.as_str()), (vec![0], "Guest 1.0"));
    world.finish();
}
