//! What is given time to be seen.

use tavl_play::{Button, Cue, Effect, Event, Gesture, Options, Pace, Preferences};

use crate::table::{Table, computer, engine_plays, save};

fn against(level: u8, pace: Option<Pace>) -> Table {
    let game = save("morris/box", "", |setup| setup.players[1] = computer(level));
    Table::with(
        game,
        Options { preferences: Preferences { pace, ..Preferences::default() }, ..Options::default() },
    )
}

#[test]
fn the_first_two_computers_go_slowly_unless_a_pace_is_chosen() {
    assert_eq!(
        [1, 2, 3].map(|level| against(level, None).game.pace()),
        [Pace::Slow, Pace::Slow, Pace::Usual]
    );
    assert_eq!(against(1, Some(Pace::Fast)).game.pace(), Pace::Fast);
}

/// Red, a computer, has run this leg with the 2, and has chosen what to do with the 1.
fn after_leg(leg: &str) -> Table {
    let mut table = Table::open(save("myretuen/box", "", |setup| {
        setup.players[0] = computer(3);
        setup.start = Some("players=2 turn=r stacks=f12:ryb,d7:r dice=31".to_owned());
    }));
    table.send(engine_plays(leg));
    table.watch();
    table.send(engine_plays("nest-e13"));
    table
}

#[test]
fn the_computer_waits_for_a_homecoming_to_be_seen_unless_a_tap_skips_it() {
    let (plain, mut home) = (after_leg("d7-d10"), after_leg("f12-d13"));
    let motion = home.game.motion().unwrap();
    assert!(home.wait > 3 * motion.stride + 2 * motion.happening && plain.wait < motion.happening);
    assert_eq!((home.game.suspense(), plain.game.suspense()), (Some(1), None));
    home.send(Event::Gesture(Gesture::LetGo));
    assert!(home.game.suspense().is_none() && home.wait < plain.wait);
}

#[test]
fn the_end_is_told_once_it_has_been_seen_and_not_after_an_undo() {
    let resigned = || {
        let mut table = against(3, None);
        table.tap("a1");
        table.send(Event::AskToResign);
        assert!(table.press(Button::Resign).contains(&Effect::Sound(Cue::Defeat)));
        table
    };
    assert_eq!(resigned().send(Event::Beat), [Effect::Ended]);
    let mut table = resigned();
    table.send(Event::Undo);
    assert!(!table.send(Event::Beat).contains(&Effect::Ended));
}
