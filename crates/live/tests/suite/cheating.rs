//! What a changed program can send. It is refused, or the game stops with the cause, and the record stands.

use serde_json::json;
use tavl_live::{Action, Cause, Input, Pace, Room, Stage, Stop};

use crate::{
    forger::Forger,
    world::{MINUTE, SECOND, World, terms},
};

/// Morris after `a1 d1 a4`, with the forger to move at step 3.
fn morris(minutes: Option<u16>) -> (World, Forger) {
    let mut terms = terms("morris/box", json!({}), Pace::Live, 1);
    terms.setup.minutes = minutes;
    let mut world = World::new(terms, 1);
    let mut forger = Forger::seated(&mut world);
    world.plays(0, "a1");
    forger.writes(&mut world, "1 play d1\n");
    world.plays(0, "a4");
    assert_eq!(world.tokens(0), ["a1", "d1", "a4"]);
    (world, forger)
}

#[track_caller]
fn assert_stops(world: &mut World, cause: Cause, record: &[&str]) {
    for _ in 0..2 {
        assert_eq!(world.view(0).stage, Stage::Stopped(Stop { seat: 1, cause: cause.clone() }));
        assert_eq!(world.tokens(0), record);
        assert!(world.act(0, Action::Resign).is_err());
        world.open(0);
    }
}

#[test]
fn a_move_that_is_not_the_seats_to_make_stops_the_game() {
    for token in ["a1", "zz", "throw", "agree", "resign:1"] {
        let (mut world, mut forger) = morris(None);
        forger.writes(&mut world, &format!("3 play {token}\n"));
        assert_stops(&mut world, Cause::IllegalMove, &["a1", "d1", "a4"]);
    }
}

#[test]
fn another_seats_move_counts_for_nothing() {
    let (mut world, mut forger) = morris(None);
    forger.writes(&mut world, "3 play g1\n4 play g7\n");
    assert_eq!((world.tokens(0).len(), world.view(0).stage), (4, Stage::Turn(0)));
    world.plays(0, "d2");
    assert_eq!(world.tokens(0)[4], "d2");
}

#[test]
fn nobody_enacts_what_the_other_has_not_asked_for() {
    let (mut world, mut forger) = morris(None);
    forger.writes(&mut world, "3 ask draw\n3 enact draw\n");
    assert_eq!((world.tokens(0).len(), world.view(0).stage), (3, Stage::Turn(1)));
}

#[test]
fn a_log_under_a_false_signature_counts_for_nothing() {
    let (mut world, mut forger) = morris(None);
    let before = world.phones[0].stored.clone();
    let mut own = serde_json::to_value(world.device(0).room().own_log()).unwrap();
    own["text"] = json!(format!("{}3 resign\n", own["text"].as_str().unwrap()));
    let frame = forger.sealed(&json!([1, { "log": own }]));
    world.input(0, Input::Received(0, frame));
    assert_eq!((&world.phones[0].stored, world.view(0).stage), (&before, Stage::Turn(1)));
}

#[test]
fn two_histories_stop_the_game() {
    let (mut world, mut forger) = morris(None);
    forger.text = forger.text.replace("d1", "g1");
    forger.writes(&mut world, "");
    assert_stops(&mut world, Cause::TwoHistories, &["a1", "d1", "a4"]);
}

#[test]
fn two_who_are_told_different_histories_find_out() {
    let mut world = World::new(terms("myretuen/box", json!({ "players": 3 }), Pace::Live, 1), 1);
    let mut forger = Forger::seated(&mut world);
    world.join(1);
    world.wait(SECOND);
    let joined = forger.text.clone();
    for (phone, line) in ["0 ask draw\n", "0 decline draw\n"].into_iter().enumerate() {
        forger.text = format!("{joined}{line}");
        forger.tell(&mut world, phone);
    }
    world.wait(30 * SECOND);
    for phone in 0..2 {
        assert_eq!(world.view(phone).stage, Stage::Stopped(Stop { seat: 1, cause: Cause::TwoHistories }));
    }
}

#[test]
fn an_old_log_changes_nothing() {
    let (mut world, mut forger) = morris(None);
    let before = world.phones[0].stored.clone();
    forger.text = forger.text.replace("1 play d1\n", "");
    forger.writes(&mut world, "");
    assert_eq!((&world.phones[0].stored, world.view(0).stage), (&before, Stage::Turn(1)));
}

#[test]
fn a_line_that_cannot_be_read_stops_the_game() {
    for line in
        ["3 dance\n", "3 play\n", "0 resign\n", "3 play g1", "3 flag 9\n", "99999999999 resign\n", "\n"]
    {
        let (mut world, mut forger) = morris(None);
        forger.writes(&mut world, line);
        assert_stops(&mut world, Cause::Unreadable, &["a1", "d1", "a4"]);
    }
}

#[test]
fn a_log_has_a_limit() {
    let (mut world, mut forger) = morris(None);
    let filler = |count| "3 decline draw\n".repeat(count);
    let short = forger.text.clone();
    forger.writes(&mut world, &filler(2700));
    assert_eq!(world.view(0).stage, Stage::Turn(1));
    forger.text = short;
    forger.writes(&mut world, &filler(2650));
    assert_stops(&mut world, Cause::Full, &["a1", "d1", "a4"]);
}

#[test]
fn a_value_that_is_not_of_the_chain_stops_the_game() {
    for released in [1, 8193, 4_000_000_000] {
        let mut world = World::new(terms("tables/backgammon", json!({}), Pace::Live, 1), 1);
        let mut forger = Forger::seated(&mut world);
        forger.chain[1] = [6; 32];
        forger.released = released;
        forger.writes(&mut world, "");
        assert_stops(&mut world, Cause::WrongValue, &[]);
    }
}

#[test]
fn nobody_picks_their_own_dice() {
    let mut terms = terms("tables/toute-table", json!({}), Pace::Live, 1);
    terms.setup.start = Some("4HPwATDgc/ABMA 31".into());
    let mut world = World::new(terms, 1);
    let mut forger = Forger::seated(&mut world);
    world.plays(0, "8/5,6/5");
    forger.writes(&mut world, "1 play 66\n");
    assert_stops(&mut world, Cause::IllegalMove, &["8/5,6/5"]);
}

#[test]
fn a_claim_on_time_that_comes_too_early_stops_the_game() {
    let (mut world, mut forger) = morris(Some(5));
    forger.writes(&mut world, "3 play g1 500\n");
    world.wait(MINUTE);
    forger.writes(&mut world, "4 flag 0\n");
    assert_stops(&mut world, Cause::EarlyFlag, &["a1", "d1", "a4", "g1"]);
}

#[test]
fn thinking_long_gives_no_claim_on_the_others_time() {
    for (first, then) in
        [("3 flag 0\n", ""), ("3 play g1 500\n4 flag 0\n", ""), ("3 play g1 500\n", "4 flag 0\n")]
    {
        let (mut world, mut forger) = morris(Some(1));
        world.wait(70 * SECOND);
        forger.writes(&mut world, first);
        forger.writes(&mut world, then);
        assert_eq!(world.view(0).stage, Stage::Stopped(Stop { seat: 1, cause: Cause::EarlyFlag }), "{first}");
    }
}

#[test]
fn a_claim_to_hold_more_of_a_log_holds_its_author_up_only_briefly() {
    let (mut world, mut forger) = morris(None);
    forger.writes(&mut world, "3 play g1\n");
    let frame = forger.sealed(&json!([1, { "seen": [[9999, 0, "AAAAAAAA"]] }]));
    world.input(0, Input::Received(0, frame));
    assert_eq!(world.view(0).stage, Stage::CatchingUp);
    world.wait(16 * SECOND);
    world.plays(0, "d2");
}

#[test]
fn a_later_version_stops_the_game_until_the_app_is_updated() {
    let (mut world, mut forger) = morris(None);
    let later = json!([2, { "anything": [] }]);
    world.input(0, Input::Received(0, Forger::new(&world, 8).sealed(&later)));
    assert_eq!(world.view(0).stage, Stage::Turn(1), "a stranger stops nothing");
    world.input(0, Input::Received(0, forger.sealed(&later)));
    assert_eq!(world.view(0).stage, Stage::Stopped(Stop { seat: 1, cause: Cause::Newer }));
    world.open(0);
    assert_eq!(world.view(0).stage, Stage::Turn(1));
}

#[test]
fn junk_changes_nothing() {
    let (mut world, mut forger) = morris(None);
    let before = world.phones[0].stored.clone();
    forger.text += "3 play g1\n";
    let (good, log) = (forger.sealed(&json!([1, { "log": forger.log() }])), forger.log());
    let mut frames: Vec<String> =
        ["", "[]", "{}", "[\"EVENT\"]", "[\"OK\",\"zz\",true]", "[\"EOSE\"]"].map(String::from).into();
    frames.extend([
        "[".repeat(60_000),
        "x".repeat(10_000_000),
        forger.frame(""),
        forger.frame("!"),
        forger.frame("AAAA"),
    ]);
    frames.push(good.replace("\"created_at\":1", "\"created_at\":2"));
    frames.extend((0..good.len()).step_by(7).map(|end| good[..end].to_owned()));
    for (field, value) in
        [("from", json!(u64::MAX)), ("from", json!(3)), ("released", json!(-1)), ("key", json!("é"))]
    {
        let mut log = log.clone();
        log[field] = value;
        frames.push(forger.sealed(&json!([1, { "log": log }])));
    }
    frames
        .extend([json!(null), json!([0, {}]), json!([1, { "emote": "rude" }])].map(|it| forger.sealed(&it)));
    frames.into_iter().for_each(|frame| world.input(0, Input::Received(0, frame)));
    assert_eq!((&world.phones[0].stored, world.view(0).stage), (&before, Stage::Turn(1)));
    world.input(0, Input::Received(0, good));
    assert_eq!(world.tokens(0).len(), 4);
}

#[test]
fn a_flood_is_read_only_in_part_and_answered_seldom() {
    let (mut world, mut forger) = morris(None);
    let (size, sent) = (format!("{:?}", world.device(0)).len(), world.relays[0].bytes);
    for _ in 0..600 {
        let frame =
            forger.sealed(&json!([1, { "hello": true, "seen": vec![json!([9, 9, "AAAAAAAA"]); 50] }]));
        world.input(0, Input::Received(0, frame));
    }
    forger.writes(&mut world, "3 play g1\n");
    assert_eq!(world.tokens(0).len(), 3, "what comes in the flood is not read");
    assert!(world.relays[0].bytes - sent < 10_000);
    assert!(format!("{:?}", world.device(0)).len() - size < 10_000);
    forger.writes(&mut world, "");
    assert_eq!(world.tokens(0).len(), 4);
}

#[test]
fn a_stranger_takes_no_seat_and_no_room_once_the_game_has_begun() {
    let (mut world, _) = morris(None);
    let before = world.phones[0].stored.clone();
    (10..60).for_each(|number| Forger::new(&world, number).tell(&mut world, 0));
    assert_eq!(world.phones[0].stored, before);
}

#[test]
fn a_damaged_room_is_refused() {
    let (world, _) = morris(None);
    let stored = &world.phones[0].stored;
    for (old, new) in [
        ("1 play", "1 ploy"),
        ("\"released\":0", "\"released\":5"),
        ("\"secret\":\"", "\"secret\":\"A"),
        ("\"from\":0", "\"from\":2"),
    ] {
        assert!(stored.contains(old));
        let save = tavl_formats::Save::parse(&stored.replace(old, new)).unwrap();
        assert!(Room::open(&save, 0).unwrap_err().to_string().starts_with("the room cannot be read"));
    }
}
