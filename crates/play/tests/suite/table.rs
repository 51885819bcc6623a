//! A table to test, with the world around it reduced to what its effects have asked for.

use tavl_formats::{Player, Save, Setup};
use tavl_play::{Button, Effect, Event, GameState, Gesture, Options, Permissions, Solution, Timer};
use tavl_protocol::{
    Reply, Request,
    coach::{Analysis, Candidate, Grade, Judgement, Reason, Verdict},
};
use tavl_rules::Seed;

/// The time at which every table is opened.
pub const NOON: u64 = 1_800_000_000_000;

pub fn person() -> Player {
    Player::default()
}

pub fn computer(level: u8) -> Player {
    Player { level: Some(level), ..person() }
}

pub fn coached() -> Player {
    Player { hints: true, warnings: true, ..person() }
}

/// A game between people. `change` may seat others.
pub fn save(rules: &str, moves: &str, change: impl FnOnce(&mut Setup)) -> Save {
    let mut setup = Setup::new(rules.parse().unwrap(), vec![person(), person()]);
    change(&mut setup);
    let mut save = Save::new(setup, Seed::from_number(7));
    save.set_tokens(&moves.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
    save.update(&save.open().unwrap());
    save
}

pub struct Table {
    pub game: GameState,
    /// What storage holds.
    pub stored: Save,
    pub opponent: Option<Request>,
    pub coach: Option<Request>,
    pub has_beat: bool,
    /// The milliseconds that the beat was last set to.
    pub wait: u32,
    pub now: u64,
}

impl Table {
    pub fn of(rules: &str, moves: &str) -> Self {
        Self::open(save(rules, moves, |_| ()))
    }

    pub fn open(save: Save) -> Self {
        Self::with(save, Options::default())
    }

    pub fn allowing(save: Save, permissions: Permissions) -> Self {
        Self::with(save, Options { permissions, ..Options::default() })
    }

    pub fn with(save: Save, options: Options) -> Self {
        Self::around(GameState::open(save.clone(), Options { now: NOON, ..options }).unwrap(), save)
    }

    pub fn exercise(save: Save, solution: Solution) -> Self {
        Self::around(GameState::exercise(save.clone(), solution).unwrap(), save)
    }

    fn around(game: GameState, stored: Save) -> Self {
        let mut table =
            Self { game, stored, opponent: None, coach: None, has_beat: false, wait: 0, now: NOON };
        table.wait(0);
        table
    }

    /// The page is loaded anew.
    pub fn reload(&self) -> Self {
        Self::open(Save::parse(&self.stored.to_text()).unwrap())
    }

    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.game.update(event);
        for effect in effects.clone() {
            match effect {
                Effect::Store(save) => self.stored = *save,
                Effect::AskOpponent(request) => self.opponent = request,
                Effect::AskCoach(request) => self.coach = request,
                Effect::SetTimer(Timer::Beat, wait) => {
                    self.has_beat = true;
                    self.wait = wait;
                }
                _ => {}
            }
        }
        effects
    }

    pub fn tap(&mut self, spots: &str) {
        for spot in spots.split(' ') {
            self.send(Event::Gesture(Gesture::Tap(spot.into())));
        }
    }

    #[track_caller]
    pub fn press(&mut self, button: Button) -> Vec<Effect> {
        assert!(self.game.buttons().contains(&button), "{button:?} is not among {:?}", self.game.buttons());
        self.send(Event::Press(button))
    }

    pub fn play(&mut self, token: &str) -> Vec<Effect> {
        self.send(Event::Play(token.into()))
    }

    /// Lets time pass, a second at a time.
    pub fn wait(&mut self, seconds: u64) {
        self.send(Event::Time(self.now));
        for _ in 0..seconds {
            self.now += 1000;
            self.send(Event::Time(self.now));
        }
    }

    /// Rings the timer for as long as it is set again.
    pub fn watch(&mut self) {
        while std::mem::take(&mut self.has_beat) {
            self.send(Event::Beat);
        }
    }

    pub fn moves(&self) -> String {
        self.game.session().tokens().join(" ")
    }

    pub fn stored_moves(&self) -> String {
        self.stored.tokens().collect::<Vec<_>>().join(" ")
    }
}

pub fn engine_plays(token: &str) -> Event {
    Event::Opponent(Ok(Reply::Move { token: token.to_owned(), nodes: 1.0, ms: 1.0 }))
}

pub fn coach_grades(grade: Grade, best: &str) -> Event {
    let judgement = Judgement::Choice {
        seat: 0,
        grade,
        loss: 0.0,
        best: best.to_owned(),
        reason: Reason::Judgement,
        line: Vec::new(),
        punishment: vec!["b2".to_owned()],
        proven: None,
        rated: None,
    };
    Event::Coach(Ok(Reply::Review(vec![Verdict { index: 0, chances: Vec::new(), judgement }])))
}

pub fn coach_recommends(token: &str) -> Event {
    let best = Candidate {
        token: token.to_owned(),
        chances: 0.5,
        loss: 0.0,
        reason: Reason::Judgement,
        line: Vec::new(),
        proven: None,
    };
    Event::Coach(Ok(Reply::Analysis(Analysis { chances: Vec::new(), candidates: vec![best], numbers: None })))
}
