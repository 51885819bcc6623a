//! Random events at every kind of table. `TAVL_TABLES` sets the number of tables for each rule set and permission.

use tavl_formats::{Player, Save, Setup};
use tavl_play::{
    Button, Effect, Event, GameState, Gesture, Mode, Occupant, Options, Pace, Permissions, Preferences,
    Question, SessionFacts, Solution, Token, turn::Tapping,
};
use tavl_protocol::{Fault, Reply, Task, coach::Grade};
use tavl_rules::{Next, Random, RuleSet, Seed, tables::Margin};

use crate::table::{Table, coach_grades, coach_recommends, coached, computer, engine_plays, person};

const EVENTS: usize = 150;
/// More than a question, a hint, a rehearsed doublet and its confirmation take.
const MOST_DEEDS_TO_A_MOVE: usize = 40;
const STRAY_TOKENS: [&str; 11] =
    ["resign:1", "resign:2", "agree", "yield:1", "concede:1", "throw", "66", "snap", "white", "", "a1"];
const STRAY_BUTTONS: [Button; 10] = [
    Button::Accept,
    Button::Concede(Margin::Single),
    Button::EndTurn,
    Button::Face(7),
    Button::HandOver(9),
    Button::OtherDice,
    Button::PlayAnyway,
    Button::Resign,
    Button::TakeBack,
    Button::Throw,
];

struct Trial {
    table: Table,
    options: Options,
    random: Random,
}

fn one_in(odds: usize, random: &mut Random) -> bool {
    random.below(odds) == 0
}

/// A game of any mixture of players, some way in.
fn random_save(rules: RuleSet, permissions: Permissions, random: &mut Random) -> Save {
    let mut setup = Setup::new(rules, Vec::new());
    if rules.to_string().starts_with("myretuen") {
        setup.options["players"] = (2 + random.below(3)).into();
    } else if rules.to_string().starts_with("tables") && one_in(2, random) {
        setup.options["length"]["match"] = 3.into();
    }
    let mut setup = setup.seat_people().unwrap();
    let has_computers = !matches!(permissions, Permissions::Study | Permissions::Exercise);
    let kinds: &[Player] = if has_computers { &[person(), coached(), computer(2)] } else { &[person()] };
    setup.players.fill_with(|| random.pick(kinds).unwrap().clone());
    setup.undo = !one_in(4, random);
    setup.real_dice = one_in(3, random);
    setup.minutes = one_in(3, random).then_some(1);
    let mut save = Save::new(setup, Seed::from_number(random.below(1 << 30) as u64));
    let mut session = save.open().unwrap();
    for _ in 0..random.below(120) {
        if let (false, Some(token)) = (session.deal(), random.pick(&session.choices())) {
            session.play(token).unwrap();
        }
    }
    save.update(&session);
    save
}

impl Trial {
    fn new(rules: RuleSet, permissions: Permissions, number: u64) -> Self {
        let mut random = Random::new(&Seed::from_number(number));
        let mut save = random_save(rules, permissions, &mut random);
        let is_by_link = permissions == Permissions::Game && number % 4 == 3;
        save.away.extend(is_by_link.then(|| random.below(save.setup.players.len())));
        save.setup.real_dice &= !is_by_link;
        let options = Options { permissions, ..Options::default() };
        let table = match permissions {
            Permissions::Exercise => Table::exercise(save, Solution::Good),
            _ => Table::with(save, options.clone()),
        };
        Self { table, options, random }
    }

    fn any<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        self.random.pick(items).cloned()
    }

    fn any_choice(&mut self) -> String {
        self.any(&self.table.game.session().choices()).unwrap_or_default()
    }

    /// What a willing player or a sound engine would do next. `None` if the table offers nothing.
    fn fitting_event(&mut self) -> Option<Event> {
        let game = &self.table.game;
        let (marks, session) = (game.marks(), game.session());
        let is_way_back =
            |button: &Button| matches!(button, Button::TakeBack | Button::OtherDice | Button::PutBarricade);
        let buttons: Vec<Button> = game.buttons().into_iter().filter(|button| !is_way_back(button)).collect();
        if let Some(request) = &self.table.opponent {
            return Some(match request.task {
                Task::Draw { .. } => {
                    Event::Opponent(Ok(Reply::Draw { accepts: one_in(8, &mut self.random) }))
                }
                _ => engine_plays(&self.any_choice()),
            });
        }
        if let Some(request) = &self.table.coach {
            return Some(match request.task {
                Task::Review { .. } => {
                    coach_grades(self.any(&[Grade::Fine, Grade::Fine, Grade::Blunder])?, &self.any_choice())
                }
                _ => coach_recommends(&self.any_choice()),
            });
        }
        match game.mode() {
            Mode::Performing { .. } => std::mem::take(&mut self.table.has_beat).then_some(Event::Beat),
            Mode::Browsing(_) => Some(Event::LookAt(session.cursor())),
            Mode::AwaitingRemote => Some(Event::SitDown),
            // Few games would get far if every question to stop were answered with yes.
            Mode::Asking(Question::Resign | Question::Draw | Question::Leave)
                if !one_in(6, &mut self.random) =>
            {
                buttons.last().cloned().map(Event::Press)
            }
            _ if !buttons.is_empty() => self.any(&buttons).map(Event::Press),
            _ => {
                let spots = if marks.targets.is_empty() { marks.movable } else { marks.targets };
                self.any(&spots).map(|spot| Event::Gesture(Gesture::Tap(spot)))
            }
        }
    }

    fn stray_event(&mut self) -> Event {
        let (marks, tokens) = (self.table.game.marks(), self.table.game.session().history().to_vec());
        let spot = self
            .any(
                &[
                    marks.movable,
                    marks.targets,
                    marks.shortcuts,
                    vec!["nest".into(), "d4".into(), "13".into()],
                ]
                .concat(),
            )
            .unwrap();
        let token = Token::new(if one_in(2, &mut self.random) {
            self.any_choice()
        } else {
            self.any(&STRAY_TOKENS).unwrap().into()
        });
        let (seat, count, flag) =
            (self.random.below(5), self.random.below(tokens.len() + 2), one_in(2, &mut self.random));
        let events = [
            Event::Gesture(Gesture::Tap(spot.clone())),
            Event::Gesture(Gesture::Lift(spot.clone())),
            Event::Gesture(Gesture::Drop(spot)),
            Event::Gesture(Gesture::LetGo),
            Event::Press(self.any(&STRAY_BUTTONS).unwrap()),
            Event::Play(token.clone()),
            Event::Undo,
            Event::Undo,
            Event::Redo,
            Event::Hint,
            Event::AskToResign,
            Event::OfferDraw,
            Event::AskToLeave,
            Event::LookAt(count),
            Event::Flip,
            Event::Mirror,
            Event::Coaching { seat, hints: flag, warnings: flag },
            Event::Share("name".to_owned()),
            Event::SetLine { tokens: tokens[..count.min(tokens.len())].to_vec(), cursor: seat },
            Event::Prefer(Preferences {
                pace: flag.then_some(Pace::Fast),
                tap_then_target: flag,
                forced_moves: flag,
                bear_off: flag,
            }),
            Event::Time(self.table.now + 4000),
            Event::Beat,
            Event::Shown,
            Event::Skip,
            Event::Visible(flag),
            Event::Opponent(Err(Fault::Stopped(None))),
            Event::Coach(Err(Fault::OldBrowser)),
            coach_grades(Grade::Fine, &token),
            Event::AskToReplace,
            Event::OtherTab(Box::new(self.table.game.save().clone())),
        ];
        self.any(&events).unwrap()
    }

    /// Sends an event, and checks all that must hold after any.
    fn send(&mut self, event: Event) {
        if let Event::Time(now) = event {
            self.table.now = now;
        }
        let before = self.table.game.clone();
        let effects = self.table.send(event.clone());
        let after = &self.table.game;
        if self.options.permissions != Permissions::Game {
            assert!(!effects.iter().any(|effect| matches!(effect, Effect::Store(_))), "{event:?} is stored");
        }
        if !self.options.permissions.plays() {
            assert_eq!(
                (&effects, after.session().tokens()),
                (&Vec::new(), before.session().tokens()),
                "{event:?}"
            );
        }
        if self.options.permissions == Permissions::Readonly {
            assert_eq!(after.save(), before.save(), "{event:?}");
        }
        assert_acts_for_itself(&event, &before, after);
        let buttons = after.buttons();
        assert!((1..buttons.len()).all(|index| !buttons[..index].contains(&buttons[index])), "{buttons:?}");
        if effects.iter().any(|effect| matches!(effect, Effect::Store(_))) {
            assert_eq!(self.table.stored, *after.save());
            self.assert_reopens();
        } else if !matches!(event, Event::OtherTab(_)) && self.options.permissions == Permissions::Game {
            assert_eq!(after.save(), before.save(), "{event:?} is not stored");
        }
    }

    fn assert_reopens(&self) {
        let (game, stored) = (&self.table.game, Save::parse(&self.table.stored.to_text()).unwrap());
        let preferences =
            Preferences { tap_then_target: game.tapping() == Tapping::PicksUp, ..self.options.preferences };
        let reopened = GameState::open(stored, Options { preferences, ..self.options.clone() }).unwrap();
        assert_eq!(reopened.save(), game.save());
        assert_eq!((reopened.actor(), reopened.ending()), (game.actor(), game.ending()));
        if matches!(game.mode(), Mode::Entering { selected: None, .. }) {
            assert_eq!((reopened.marks(), reopened.buttons()), (game.marks(), game.buttons()));
        }
    }

    /// Doing what the table offers gets a move played.
    fn assert_goes_on(&mut self) {
        let cursor = self.table.game.session().cursor();
        for _ in 0..MOST_DEEDS_TO_A_MOVE {
            let game = &self.table.game;
            if game.session().cursor() != cursor
                || matches!(game.mode(), Mode::Over | Mode::Still | Mode::Solved { .. })
            {
                return;
            }
            let mode = format!("{:?}", game.buttons());
            let event = self.fitting_event().unwrap_or_else(|| panic!("nothing is offered but {mode}"));
            self.send(event);
        }
        panic!("the turn is stuck after {}", self.table.moves());
    }
}

/// If the event added a move, it was a move of the seat that the event speaks for.
fn assert_acts_for_itself(event: &Event, before: &GameState, after: &GameState) {
    let (session, index) = (after.session(), before.session().cursor());
    if session.cursor() <= index || matches!(event, Event::Redo | Event::LookAt(_) | Event::SetLine { .. }) {
        return;
    }
    let token = &session.tokens()[index];
    assert!(!token.starts_with("yield"), "{event:?}");
    let is_chance = !token.starts_with("concede") && !matches!(session.next_at(index), Next::Choice(_));
    let Some(seat) = session.mover(index..index + 1) else {
        return assert!(is_chance || matches!(before.mode(), Mode::Asking(Question::Draw)), "{event:?}");
    };
    let occupant = before.occupant(seat);
    let is_own = match event {
        Event::Beat => matches!(before.mode(), Mode::Performing { .. }) && occupant != Occupant::Remote,
        // People enter the computer's real dice, and start the next game of a match for it.
        _ if is_chance && session.is_action(index) && before.save().setup.real_dice => {
            occupant != Occupant::Remote
        }
        _ if token == "next" => occupant != Occupant::Remote,
        _ => occupant == Occupant::Local,
    };
    assert!(is_own, "{event:?} played {token} for {occupant:?}");
}

fn try_tables(permissions: Permissions) {
    let tables = std::env::var("TAVL_TABLES").map_or(8, |count| count.parse().unwrap());
    let (mut unfinished, mut changed) = (0, 0);
    for (rules, first) in RuleSet::all().zip((0..).step_by(1 << 20)) {
        for number in first..first + tables {
            println!("{rules}, table {number}");
            let mut trial = Trial::new(rules, permissions, number);
            let start = trial.table.moves();
            unfinished += usize::from(trial.table.game.ending().is_none());
            for count in 1..=EVENTS {
                let fitting = one_in(2, &mut trial.random).then(|| trial.fitting_event()).flatten();
                let event = fitting.unwrap_or_else(|| trial.stray_event());
                trial.send(event);
                if count % 30 == 0 {
                    trial.assert_goes_on();
                }
            }
            changed += usize::from(trial.table.moves() != start);
        }
    }
    // The events must really play where they may.
    assert!(unfinished > 5 * tables as usize);
    assert_eq!(
        10 * changed > 8 * unfinished,
        permissions.plays(),
        "{changed} of {unfinished} tables changed"
    );
}

#[test]
fn at_a_game() {
    try_tables(Permissions::Game);
}

#[test]
fn at_a_study() {
    try_tables(Permissions::Study);
}

#[test]
fn at_an_exercise() {
    try_tables(Permissions::Exercise);
}

#[test]
fn at_a_replay() {
    try_tables(Permissions::Replay);
}

#[test]
fn at_a_readonly_table() {
    try_tables(Permissions::Readonly);
}
