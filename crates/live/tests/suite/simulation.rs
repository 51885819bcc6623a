//! Whole games on a network that drops, delays, repeats and reorders, between phones that restart at any moment.

use serde_json::json;
use tavl_live::{Action, Pace, Proposal, Stage};

use crate::world::{MINUTE, SECOND, Weather, World, terms};

fn world(seed: u64) -> World {
    let quick = |players: u64| json!({ "players": players, "parts": 1, "one_queen": true });
    let (rules, options) = match seed % 8 {
        0 => ("draughts/dam", json!({})),
        1 => ("morris/box", json!({})),
        2 => ("tables/toute-table", json!({})),
        3 => ("tables/backgammon", json!({ "length": { "match": 2 } })),
        4 => ("myretuen/box", quick(2)),
        5 => ("myretuen/formica", quick(3)),
        _ => ("myretuen/box", quick(4)),
    };
    let pace = if (seed / 8).is_multiple_of(2) { Pace::Live } else { Pace::Turns };
    let mut terms = terms(rules, options, pace, 1 + (seed / 16 % 2) as usize);
    // One table in eight has a computer, and two people who share a phone.
    let is_mixed = seed % 8 == 7;
    if is_mixed {
        terms.setup.players[2].level = Some(1);
    }
    let mut world = World::new(terms, seed);
    let mut below = |most| world.random.below(most);
    world.weather = Weather { drops: below(15), repeats: below(15), delay: 1 + below(1500) };
    while world.phones.len() <= if is_mixed { 1 } else { world.invitation().open_seats().len() } {
        let phone = world.join(if is_mixed { 2 } else { 1 });
        world.phones[phone].offset = (world.random.below(21) as i64 - 10) * MINUTE as i64;
        world.open(phone);
    }
    world
}

/// Runs until every phone has seen the end, with a chance of `deed` for each phone at each moment.
fn run(world: &mut World, seed: u64, mut deed: impl FnMut(&mut World, usize)) {
    while !world.is_over() {
        assert!(world.time < 24 * 60 * MINUTE, "seed {seed} has stalled");
        for phone in 0..world.phones.len() {
            match world.random.below(400) {
                0 => world.close(phone),
                1 => world.open(phone),
                _ if world.phones[phone].device.is_some() => deed(world, phone),
                2..60 => world.open(phone),
                _ => {}
            }
            let stage = world.phones[phone].device.as_ref().map(|device| device.room().stage());
            assert!(!matches!(stage, Some(Stage::Stopped(_))), "seed {seed}: {stage:?}");
        }
        let (relay, pause) = (world.random.below(world.relays.len()), world.random.below(2000));
        match world.random.below(500) {
            0 => world.kill_relay(relay),
            1..100 => world.relays[relay].is_down = false,
            _ => {}
        }
        world.wait(pause as u64);
    }
}

fn games(seeds: impl Iterator<Item = u64>) {
    for seed in seeds {
        let mut world = world(seed);
        run(&mut world, seed, |world, phone| _ = world.take_turn(phone));
        world.assert_equal_records();
        world.assert_no_move_is_lost();
    }
}

/// The players also offer, take back, vote and resign, whatever else is under way.
fn unruly_games(seeds: impl Iterator<Item = u64>) {
    for seed in seeds {
        let mut world = world(seed);
        run(&mut world, seed, |world, phone| {
            let (view, seat) = (world.view(phone), world.random.below(4));
            let action = match (world.random.below(600), view.request.filter(|request| request.wants_answer))
            {
                (..100, Some(request)) => Action::Decline(request.proposal),
                (..400, Some(request)) => Action::Ask(request.proposal),
                (0..2, _) => Action::Resign,
                (2..5, _) => Action::Ask(Proposal::Draw),
                (5..15, _) => Action::Ask(Proposal::HandOver { seat, level: 2 }),
                (15..150, _) => Action::Ask(Proposal::TakeBack(seat)),
                _ => {
                    world.take_turn(phone);
                    return;
                }
            };
            _ = world.act(phone, action);
        });
        // Two who resign at once each see an end before they hear of the other's.
        world.relays.iter_mut().for_each(|relay| relay.is_down = false);
        world.weather = Weather::default();
        world.wait(150 * SECOND);
        world.assert_equal_records();
    }
}

#[test]
fn games_end_with_equal_records_and_no_move_lost() {
    games(0..32);
}

#[test]
fn unruly_games_end_with_equal_records() {
    unruly_games(100..132);
}

#[test]
#[ignore = "takes half an hour"]
fn ten_thousand_games_do() {
    games(0..10_000);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_unruly_games_do() {
    unruly_games(0..1000);
}
