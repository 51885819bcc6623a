//! The state machine. This file has its fields and its one way in; each other file has one kind of event.

mod buttons;
mod chance;
mod clock;
mod coach;
mod computer;
mod flow;
mod gestures;
mod history;
mod pace;
mod questions;
mod room;
mod screen;
mod seats;

use tavl_formats::{AnySession, Save, SaveError};
use tavl_protocol::{Request, Task};

pub(crate) use self::chance::is_chance_due;
use self::{clock::Clock, room::Room};
pub use self::{
    room::face_own_side,
    screen::{Ending, Marks, Motion},
    seats::Occupant,
};
use crate::{
    Attempt, Effect, Event, Hint, Mode, Notice, Options, Permissions, Preferences, Solution, Spot,
    turn::AnyTurn,
};

/// One game at one table.
#[derive(Clone, Debug)]
pub struct GameState {
    /// The game as it should be stored. Its pending steps are a person's.
    save: Save,
    session: AnySession,
    mode: Mode,
    permissions: Permissions,
    preferences: Preferences,
    room: Option<Room>,
    engine_seed: u32,
    clock: Clock,
    exercise: Option<(Solution, Attempt)>,
    /// Holds the computer back until a person has acted. It would at once repeat what was undone, or what another tab plays.
    by_hand: bool,
    hint: Option<Hint>,
    notice: Option<Notice>,
    inspected: Option<Spot>,
    /// Tables: whether a tap plays the lower die first.
    are_dice_swapped: bool,
    motion: Option<Motion>,
    motions: usize,
    asked: Asked,
    /// The effects that the next update will return.
    outbox: Vec<Effect>,
}

/// What a mode waits for. Effects tell of each change in it, so that no answer comes to a question that is over.
#[derive(Clone, Debug, Default, PartialEq)]
struct Asked {
    opponent: Option<Request>,
    coach: Option<Request>,
}

impl GameState {
    /// Replays a save. What the table needs in order to go on comes with the first [`update`](Self::update).
    ///
    /// # Errors
    ///
    /// If the save's moves or pending steps are not possible.
    pub fn open(save: Save, options: Options) -> Result<Self, SaveError> {
        let Options { permissions, preferences, room, engine_seed, now } = options;
        let mut state = Self {
            session: save.open()?,
            save,
            mode: Mode::Still,
            permissions,
            preferences,
            room: room.map(Room::new),
            engine_seed,
            clock: Clock::new(now),
            exercise: None,
            by_hand: false,
            hint: None,
            notice: None,
            inspected: None,
            are_dice_swapped: false,
            motion: None,
            motions: 0,
            asked: Asked::default(),
            outbox: Vec::new(),
        };
        state.reveal();
        state.check_pending()?;
        state.settle();
        Ok(state)
    }

    /// Opens a save as a move to find, seen from the side that is to find it.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open).
    pub fn exercise(save: Save, solution: Solution) -> Result<Self, SaveError> {
        let mut state =
            Self::open(save, Options { permissions: Permissions::Exercise, ..Options::default() })?;
        state.exercise = Some((solution, Attempt::default()));
        Ok(state.facing_the_mover())
    }

    /// Turns a board for two so that the seat to act is near.
    #[must_use]
    pub fn facing_the_mover(mut self) -> Self {
        self.save.view.flipped = self.seats().len() == 2 && self.session.next().seat() == Some(1);
        self
    }

    /// Takes an event, and tells what must be done about it. One that does not fit the table or the moment does nothing.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let event = self.take_back_first(event);
        if !self.permissions.allow(&event) {
            return Vec::new();
        }
        let is_stored_elsewhere = matches!(event, Event::OtherTab(_) | Event::Room(_));
        let before = self.save.clone();
        self.handle(event);
        let store = if is_stored_elsewhere { None } else { self.store_if_changed(&before) };
        self.ask();
        self.wind_clock();
        store.into_iter().chain(self.outbox.drain(..)).collect()
    }

    fn handle(&mut self, event: Event) {
        if event.is_a_persons_deed() {
            self.notice = None;
            self.clock.take_over();
        }
        match event {
            Event::Gesture(gesture) => self.gesture(gesture),
            Event::Press(button) => self.press(&button),
            Event::Play(token) => self.play_text(&token),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Hint => self.ask_for_hint(),
            Event::AskToResign => self.ask_to_resign(),
            Event::OfferDraw => self.offer_draw(),
            Event::AskToLeave => self.ask_to_leave(),
            Event::AskToReplace => self.ask_to_replace(),
            Event::SitDown => self.sit_down(),
            Event::LookAt(count) => self.look_at(count),
            Event::Flip => self.turn_board(|view| view.flipped = !view.flipped),
            Event::Mirror => self.turn_board(|view| view.mirrored = !view.mirrored),
            Event::Coaching { seat, hints, warnings } => self.set_coaching(seat, hints, warnings),
            Event::Share(name) => _ = self.save.shared.get_or_insert(name),
            Event::SetLine { tokens, cursor } => self.set_line(&tokens, cursor),
            Event::Prefer(preferences) => self.prefer(preferences),
            Event::Time(now) => self.pass_time(now),
            Event::Beat => self.beat(),
            Event::Shown => self.end_happenings(),
            Event::Skip => self.skip(),
            Event::Visible(is_visible) => self.clock.set_visible(is_visible),
            Event::Opponent(answer) => self.hear_opponent(answer),
            Event::Coach(answer) => self.hear_coach(answer),
            Event::Room(view) => self.hear_room(*view),
            Event::OtherTab(save) => self.follow_other_tab(*save),
        }
    }

    fn store_if_changed(&mut self, before: &Save) -> Option<Effect> {
        if self.permissions != Permissions::Game || self.save == *before {
            return None;
        }
        // Lists and winning streaks go by the date, so only play may change it.
        if self.save.pending != before.pending || !self.save.tokens().eq(before.tokens()) {
            self.save.updated = self.clock.now();
        }
        Some(Effect::Store(Box::new(self.save.clone())))
    }

    fn ask(&mut self) {
        let wanted = Asked { opponent: self.opponent_request(), coach: self.coach_request() };
        if wanted.opponent != self.asked.opponent {
            self.outbox.push(Effect::AskOpponent(wanted.opponent.clone()));
        }
        if wanted.coach != self.asked.coach {
            self.outbox.push(Effect::AskCoach(wanted.coach.clone()));
        }
        self.asked = wanted;
    }

    fn check_pending(&self) -> Result<(), SaveError> {
        let steps = &self.save.pending;
        let fits = || {
            self.is_local_turn() && AnyTurn::at(&self.session, self.session.cursor()).after(steps).is_some()
        };
        if steps.is_empty() || fits() {
            return Ok(());
        }
        Err(SaveError::Damaged("the pending steps are not possible".to_owned()))
    }

    /// A question to the engine about the record on the screen. It holds no secret.
    pub fn request(&self, task: Task) -> Request {
        let setup = &self.save.setup;
        Request {
            rules: setup.rules.to_string(),
            options: Some(setup.options.clone()),
            start: setup.start.clone(),
            moves: self.shown_session().tokens().to_vec(),
            task,
        }
    }

    /// The game as it should be stored.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The record, with its secrets.
    pub fn session(&self) -> &AnySession {
        &self.session
    }

    /// What the table is doing.
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// What the table is for.
    pub fn permissions(&self) -> Permissions {
        self.permissions
    }
}
