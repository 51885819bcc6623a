//! Seats on other devices: in a room, and by link.

use serde_json::json;
use tavl_formats::Setup;
use tavl_live::{Action, Pace, Proposal, Room, Secret, Stage, Terms};
use tavl_play::{Button, Effect, Event, Mode, Options, Question};
use tavl_rules::{Random, Seed};

use crate::table::{NOON, Table, engine_plays, save};

/// A device's room, and the table that shows it.
struct Side {
    room: Room,
    table: Table,
}

impl Side {
    fn new(room: Room) -> Self {
        let options = Options { room: Some(room.view(NOON)), ..Options::default() };
        Self { table: Table::with(room.to_save(Seed::from_number(1)), options), room }
    }

    fn send(&mut self, event: Event) {
        for effect in self.table.send(event) {
            if let Effect::Act(action) = effect {
                self.room.act(action, NOON).unwrap();
            }
        }
        self.table.send(Event::Room(Box::new(self.room.view(self.table.now))));
    }

    fn plays(&mut self, token: &str) {
        self.send(Event::Play(token.into()));
    }

    fn press(&mut self, button: Button) {
        self.table.wait(1);
        assert!(self.table.game.buttons().contains(&button), "{:?}", self.table.game.mode());
        self.send(Event::Press(button));
    }

    fn watch(&mut self) {
        while std::mem::take(&mut self.table.has_beat) {
            self.send(Event::Beat);
        }
    }
}

fn exchange(sides: &mut [Side]) {
    let progress = |sides: &[Side]| sides.iter().map(|side| side.room.progress()).sum::<u64>();
    let mut before = 0;
    while std::mem::replace(&mut before, progress(sides)) != before {
        for log in sides.iter().filter_map(|side| side.room.own_log()).collect::<Vec<_>>() {
            sides.iter_mut().for_each(|side| side.room.hear(&log, NOON));
        }
    }
    sides.iter_mut().for_each(|side| side.send(Event::Time(side.table.now)));
}

fn seated<const N: usize>(rules: &str, change: impl FnOnce(&mut Setup)) -> [Side; N] {
    let mut setup = Setup::new(rules.parse().unwrap(), Vec::new());
    change(&mut setup);
    let setup = if setup.players.is_empty() { setup.seat_people().unwrap() } else { setup };
    let terms = Terms { setup, pace: Pace::Live, coach: false, relays: vec!["ws://relay.test".into()] };
    let host = Room::host(terms, vec![0], Secret::from([0; 32])).unwrap();
    let guest =
        |number: usize| Room::join(host.invitation().clone(), vec![String::new()], [number as u8; 32].into());
    let mut sides = std::array::from_fn(|number| {
        Side::new(if number == 0 { host.clone() } else { guest(number).unwrap() })
    });
    assert!(matches!(sides[0].table.game.mode(), Mode::AwaitingRemote) && !sides[0].table.game.can_resign());
    exchange(&mut sides);
    sides
}

#[test]
fn each_device_has_its_own_side_near_and_moves_only_that() {
    let mut sides = seated::<2>("morris/box", |_| ());
    assert_eq!(sides.each_ref().map(|side| side.table.game.save().view.flipped), [false, true]);
    sides[1].plays("g7");
    sides[0].plays("a1");
    sides[0].table.tap("d1");
    assert_eq!(sides[0].table.moves(), "a1");
    exchange(&mut sides);
    assert!(matches!(sides[1].table.game.mode(), Mode::Entering { .. }) && sides[1].table.moves() == "a1");
}

#[test]
fn the_coach_is_off_unless_the_invitation_allows_it() {
    let [mut host, _] = seated("morris/box", |_| ());
    host.send(Event::Coaching { seat: 0, hints: true, warnings: true });
    assert!(!host.table.game.can_hint() && !host.table.game.allows_coach());
}

#[test]
fn dice_come_when_the_other_device_has_answered() {
    let mut sides = seated::<2>("tables/toute-table", |setup| setup.start = Some("4HPwATDgc/ABMA".into()));
    sides[0].press(Button::Throw);
    assert!(matches!(sides[0].table.game.mode(), Mode::AwaitingChance) && sides[0].table.moves().is_empty());
    exchange(&mut sides);
    assert!(matches!(sides[0].table.game.mode(), Mode::Entering { .. }));
    assert!(sides[1].table.moves().parse::<tavl_rules::Dice>().is_ok());
}

#[test]
fn an_attack_is_shown_once_and_with_its_magnet() {
    let mut sides =
        seated::<2>("myretuen/box", |setup| setup.start = Some("stacks=h4:r,g4:y dice=12".into()));
    sides[0].plays("h4-g4");
    assert!(
        matches!(sides[0].table.game.mode(), Mode::AwaitingChance) && sides[0].table.game.motion().is_none()
    );
    exchange(&mut sides);
    for side in &sides {
        assert_eq!(
            (side.table.game.session().cursor(), side.table.game.motion().map(|it| it.serial)),
            (2, Some(1))
        );
    }
}

#[test]
fn moves_that_come_together_are_shown_one_by_one_and_many_are_skipped() {
    let [host, guest, watcher] = seated("morris/box", |_| ());
    let (mut players, mut random) = ([host, guest], Random::new(&Seed::from_number(1)));
    let mut watcher = watcher;
    for (moves, at_once) in [(3, 1), (20, 12)] {
        for _ in 0..moves {
            let mover = players.iter_mut().find(|side| side.table.game.is_local_turn()).unwrap();
            mover.plays(&random.pick(&mover.room.session().choices()).unwrap().clone());
            exchange(&mut players);
        }
        players.iter().for_each(|side| watcher.room.hear(&side.room.own_log().unwrap(), NOON));
        watcher.table.wait(5);
        watcher.send(Event::Time(watcher.table.now));
        assert_eq!(watcher.table.game.session().cursor(), at_once);
        watcher.watch();
        assert_eq!(watcher.table.moves(), players[0].table.moves());
    }
}

#[test]
fn undo_and_a_draw_are_asked_for() {
    let mut sides = seated::<2>("morris/box", |_| ());
    sides[0].plays("a1");
    sides[0].send(Event::Undo);
    assert!(sides[0].table.moves() == "a1" && !sides[0].table.game.can_undo());
    exchange(&mut sides);
    sides[1].press(Button::Accept);
    exchange(&mut sides);
    assert!(sides.iter().all(|side| side.table.moves().is_empty() && !side.table.game.can_redo()));

    sides[1].send(Event::OfferDraw);
    exchange(&mut sides);
    assert!(
        matches!(sides[0].table.game.mode(), Mode::Asking(Question::Request(it)) if it.proposal == Proposal::Draw)
    );
    assert_eq!(sides[0].table.game.buttons(), [], "a tap that was meant for the turn must not answer");
    sides[0].press(Button::Decline);
    assert!(matches!(sides[0].table.game.mode(), Mode::Entering { .. }));
}

#[test]
fn backgammon_can_be_given_up_while_the_other_is_away() {
    let mut sides =
        seated::<2>("tables/backgammon", |setup| setup.options = json!({ "length": { "match": 5 } }));
    let waiting = sides.iter_mut().find(|side| !side.table.game.is_local_turn()).unwrap();
    waiting.send(Event::AskToResign);
    waiting.press(Button::ResignMatch);
    assert!(waiting.table.game.is_defeat());
}

#[test]
fn a_seat_that_is_handed_over_is_played_by_the_device_before_it() {
    let mut sides =
        seated::<3>("myretuen/box", |setup| setup.start = Some("players=3 turn=y dice=12".into()));
    assert_eq!(sides[2].table.game.replaceable(), None);
    sides[2].table.wait(60);
    sides[2].send(Event::Skip);
    sides[2].send(Event::AskToReplace);
    sides[2].press(Button::HandOver(4));
    exchange(&mut sides);
    sides[0].press(Button::Accept);
    assert!(sides[0].table.opponent.is_some());
    let token = sides[0].room.session().choices()[0].clone();
    sides[0].send(engine_plays(&token));
    sides[0].watch();
    exchange(&mut sides);
    assert!(sides[2].table.moves() == token && sides[2].table.opponent.is_none());
    assert_eq!(sides[1].table.game.people().count(), 0);
}

/// Whatever is pressed, every action is one that the room takes, and the tables end with the room's record.
#[test]
fn careless_players_get_through_every_game() {
    let games = [
        ("draughts/dam", json!({})),
        ("tables/backgammon", json!({ "length": { "match": 3 } })),
        ("myretuen/box", json!({ "parts": 1 })),
    ];
    for ((rules, options), number) in games.iter().cycle().zip(0..6) {
        let mut sides = seated::<2>(rules, |setup| setup.options = options.clone());
        let mut random = Random::new(&Seed::from_number(number));
        for _ in 0..1500 {
            let side = &mut sides[random.below(2)];
            side.table.wait(1);
            let (moves, buttons) = (side.table.game.legal_moves(), side.table.game.buttons());
            let event = match random.below(40) {
                0 => Some(Event::Undo),
                1 => Some(Event::LookAt(random.below(200))),
                2 => Some(Event::Skip),
                3..8 => random.pick(&buttons).cloned().map(Event::Press),
                8..16 => std::mem::take(&mut side.table.has_beat).then_some(Event::Beat),
                _ => random.pick(&moves).map(|token| Event::Play(token.as_str().into())),
            };
            event.into_iter().for_each(|event| side.send(event));
            if random.below(3) == 0 {
                exchange(&mut sides);
            }
        }
        exchange(&mut sides);
        for side in &mut sides {
            side.watch();
            let view = side.room.view(NOON);
            assert!(view.tokens.len() > 10 && !matches!(view.stage, Stage::Stopped(_)));
            assert_eq!(side.table.game.session().tokens(), view.tokens);
        }
    }
}

#[test]
fn what_the_room_refuses_leaves_the_board() {
    let [mut host, _] = seated("morris/box", |_| ());
    assert!(host.table.play("a1").contains(&Effect::Act(Action::Play("a1".into()))));
    host.send(Event::Time(NOON));
    assert!(host.table.moves().is_empty() && matches!(host.table.game.mode(), Mode::Entering { .. }));
}

#[test]
fn by_link_a_device_moves_only_its_own_seat_until_it_takes_the_other() {
    let mut save = save("morris/box", "", |_| ());
    save.away = vec![1];
    let mut table = Table::open(save);
    table.tap("a1 d1");
    assert!(table.game.awaits_link() && table.stored_moves() == "a1");
    table.send(Event::SitDown);
    table.tap("d1");
    assert_eq!(table.stored_moves(), "a1 d1");
}
