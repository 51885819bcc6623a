//! Who knows a throw when, at each pace.

use serde_json::json;
use tavl_live::{Action, Pace, Proposal, Stage};
use tavl_rules::Seed;

use crate::{
    forger::{Forger, hash},
    world::{MINUTE, SECOND, World, terms},
};

/// Toute-table with the host to throw.
fn tables(pace: Pace) -> World {
    let mut terms = terms("tables/toute-table", json!({}), pace, 1);
    terms.setup.start = Some("4HPwATDgc/ABMA".into());
    World::new(terms, 3)
}

fn released(world: &World, phone: usize) -> usize {
    world.device(phone).room().own_log().unwrap().released
}

#[test]
fn a_throw_is_the_hash_of_both_values() {
    let mut world = tables(Pace::Live);
    let mut forger = Forger::seated(&mut world);
    world.plays(0, "throw");
    assert_eq!((world.view(0).stage, world.view(0).awaited), (Stage::Chance, Some(1)));
    forger.released = 1;
    forger.writes(&mut world, "");
    let movers = world.device(0).room().own_log().unwrap().value;
    let seed = Seed(hash("chance", &[&forger.game, &[0; 4], &movers.0, &forger.chain[1]]));
    assert_eq!(world.tokens(0), [seed.throw(0).to_string()]);
}

#[test]
fn live_no_value_is_released_before_the_throw_is_asked_for() {
    let mut world = tables(Pace::Live);
    world.join(1);
    world.wait(SECOND);
    for throws in 0..6 {
        assert_eq!([released(&world, 0), released(&world, 1)], [throws; 2]);
        world.play_on(2);
    }
}

#[test]
fn by_turns_each_plays_while_the_other_is_away_for_days() {
    for (rules, options) in [
        ("tables/backgammon", json!({ "length": { "match": 2 } })),
        ("tables/toute-table", json!({})),
        ("myretuen/box", json!({ "players": 3, "parts": 1 })),
    ] {
        let mut world = World::new(terms(rules, options, Pace::Turns, 1), 2);
        world.wait(SECOND);
        world.close(0);
        for _ in world.invitation().open_seats() {
            let guest = world.join(1);
            world.wait(2 * SECOND);
            world.close(guest);
        }
        for visit in 0.. {
            let phone = visit % world.phones.len();
            world.phones.iter_mut().for_each(|phone| phone.offset += 24 * 60 * MINUTE as i64);
            world.open(phone);
            world.wait(SECOND);
            while world.take_turn(phone) {
                assert_ne!(world.view(phone).stage, Stage::Chance, "{rules} waits for one who is away");
            }
            world.wait(2 * SECOND);
            assert!(visit < 3000 && world.device(phone).is_stored());
            if world.view(phone).stage == Stage::Over {
                break;
            }
            world.close(phone);
        }
        (0..world.phones.len()).for_each(|phone| world.open(phone));
        world.finish();
    }
}

#[test]
fn by_turns_whoever_wins_the_lot_throws_though_the_other_never_saw_it() {
    for seed in 0..4 {
        let mut world = World::begun(terms("tables/toute-table", json!({}), Pace::Turns, 1), seed);
        assert_eq!([released(&world, 0), released(&world, 1)], [1; 2]);
        let starter = usize::from(world.is_to_act(1));
        world.close(1 - starter);
        world.plays(starter, "throw");
        assert_eq!(world.tokens(starter).len(), 2);
    }
}

#[test]
fn by_turns_a_device_releases_nothing_for_its_own_next_throw() {
    let mut world = tables(Pace::Turns);
    world.join(1);
    world.wait(SECOND);
    world.play_on(2);
    for round in 2..8 {
        let mover = (round + 1) % 2;
        assert_eq!([released(&world, mover), released(&world, 1 - mover)], [round - 1, round]);
        world.play_on(2);
    }
}

#[test]
fn neither_an_old_copy_nor_another_move_gives_other_dice() {
    let mut world = tables(Pace::Turns);
    world.join(1);
    world.wait(SECOND);
    world.play_on(2);
    world.close(0);
    world.kill_relay(0);
    let before = world.phones[1].stored.clone();
    world.plays(1, "throw");
    let thrown = world.tokens(1).pop();

    world.phones[1].stored = before;
    world.open(1);
    world.relays[0].is_down = false;
    world.open(0);
    world.wait(5 * SECOND);
    world.does(0, Action::Ask(Proposal::TakeBack(0)));
    world.does(1, Action::Ask(Proposal::TakeBack(0)));
    let other =
        world.device(0).room().session().choices().into_iter().find(|token| *token != world.played[0].1);
    world.plays(0, &other.unwrap());
    world.plays(1, "throw");
    assert_eq!((world.tokens(1).len(), world.tokens(1).pop()), (3, thrown));
}
