//! Rooms as the first release of the protocol stored them. Every later release must find the same games in their logs.

use serde_json::json;
use tavl_formats::Save;
use tavl_live::{Pace, Room, Stage};

use crate::world::{World, terms};

#[test]
fn stored_logs_give_the_records_that_they_gave() {
    let saves = include_str!("../data/saves-2.jsonl").lines().map(|text| Save::parse(text).unwrap());
    let games = saves.map(|save| {
        let room = Room::open(&save, 0).unwrap();
        assert_eq!(room.stage(), Stage::Over);
        assert!(save.tokens().eq(room.session().tokens()), "{}", save.setup.rules);
    });
    assert_eq!(games.count(), 6);
}

#[test]
fn only_a_save_with_a_room_has_the_second_version() {
    let mut world = World::begun(terms("morris/box", json!({}), Pace::Live, 1), 1);
    let earlier = world.save(0);
    world.play_on(3);
    let mut save = world.save(0);
    assert!(save.holds(&earlier) && !earlier.holds(&save));
    assert!(save.to_text().starts_with(r#"{"version":2,"#));
    save.set_room(None);
    assert!(save.to_text().starts_with(r#"{"version":1,"#));
    assert_eq!(save.open().unwrap().cursor(), 3);
}
