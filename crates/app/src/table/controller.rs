//! Runs the effects of a game's state in the browser.

use gloo::timers::callback::Timeout;
use tavl_play::{Effect, Event, GameState, Options, Permissions, Timer};
use yew::Callback;

use super::tabs::{Heard, Place};
use crate::{
    library::{
        links::Arrival,
        rooms::{Attendance, Connection},
    },
    platform::{
        entropy,
        slot::Slot,
        sound, time,
        worker::{Job, WorkerClient},
    },
    text::Lang,
    widgets::settings::{Settings, Switch},
};

/// How to open a table on this device now.
pub fn options(permissions: Permissions, settings: Settings) -> Options {
    Options {
        permissions,
        preferences: settings.preferences(),
        engine_seed: entropy::number(),
        now: time::now(),
        ..Options::default()
    }
}

/// Something about the game that did not happen on its board. It is said until the next move.
#[derive(Clone, Copy)]
pub enum News {
    Link(Arrival),
    DeletedElsewhere,
}

pub struct GameController {
    state: GameState,
    /// `None` for a game that is not kept.
    place: Option<Place>,
    /// For a game with other devices. Its room stores it.
    attendance: Option<Attendance>,
    news: Option<News>,
    settings: Settings,
    /// The coach has a worker of its own, so that the opponent keeps its tables.
    opponent: WorkerClient,
    coach: WorkerClient,
    beat: Option<Timeout>,
    happenings: Option<Timeout>,
    tick: Option<Timeout>,
    on_event: Callback<Event>,
}

impl GameController {
    /// Timers and workers send their events to `on_event`.
    pub(super) fn new(
        state: GameState,
        slot: Option<Slot>,
        attendance: Option<Attendance>,
        news: Option<News>,
        on_event: Callback<Event>,
    ) -> Self {
        let (opponent, coach) = (WorkerClient::default(), WorkerClient::default());
        opponent.listen(on_event.reform(|(_, answer)| Event::Opponent(answer)));
        coach.listen(on_event.reform(|(_, answer)| Event::Coach(answer)));
        let (place, settings) = (slot.map(Place::new), Settings::plain(Lang::English));
        Self {
            state,
            place,
            attendance,
            news,
            settings,
            opponent,
            coach,
            beat: None,
            happenings: None,
            tick: None,
            on_event,
        }
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn slot(&self) -> Option<&Slot> {
        self.place.as_ref().map(Place::slot)
    }

    pub fn connection(&self) -> Option<&Connection> {
        self.attendance.as_ref().map(|attendance| &attendance.connection)
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

    pub(super) fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
    }

    /// Handles an event at the present time, and gives the effects that it has run.
    pub(super) fn handle(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = match event {
            Event::Time(_) => Vec::new(),
            _ => self.update(Event::Time(time::now())),
        };
        if let Some(connection) = self.connection().filter(|_| event.is_a_persons_deed()) {
            connection.take_charge();
            effects.extend(self.follow_room());
        }
        effects.extend(self.update(event));
        effects.extend(self.follow_room());
        effects
    }

    fn follow_room(&mut self) -> Vec<Effect> {
        let view = self.connection().map(Connection::view).filter(|view| Some(view) != self.state.room());
        view.map(|view| self.update(Event::Room(Box::new(view)))).unwrap_or_default()
    }

    /// Looks at what storage holds now. `written` is what a storage event says that another tab wrote.
    pub(super) fn look_at_storage(&mut self, written: Option<String>) {
        let place = self.place.as_mut().filter(|_| self.attendance.is_none());
        match place.and_then(|place| place.look(self.state.save(), written)) {
            Some(Heard::Moved(save)) => _ = self.update(Event::OtherTab(save)),
            Some(Heard::Deleted) => self.news = Some(News::DeletedElsewhere),
            None => {}
        }
    }

    fn update(&mut self, event: Event) -> Vec<Effect> {
        let progress = |state: &GameState| (state.session().cursor(), state.save().pending.len());
        let before = progress(&self.state);
        let effects = self.state.update(event);
        self.news.take_if(|_| progress(&self.state) != before);
        effects.iter().for_each(|effect| self.run(effect));
        effects
    }

    fn run(&mut self, effect: &Effect) {
        let on_event = self.on_event.clone();
        match *effect {
            Effect::Store(ref save) if let Some(connection) = self.connection() => connection.keep(save),
            Effect::Store(ref save) => self.place.iter_mut().for_each(|place| place.write(save)),
            Effect::Act(ref action) => {
                self.connection().into_iter().for_each(|room| room.act(action.clone()))
            }
            Effect::AskOpponent(ref request) => self.opponent.pursue(request.clone().map(Job::Game)),
            Effect::AskCoach(ref request) => self.coach.pursue(request.clone().map(Job::Game)),
            Effect::Sound(cue) => {
                if self.settings.has(Switch::Vibration) {
                    sound::vibrate(cue);
                }
                if self.settings.has(Switch::Sound) {
                    sound::play(cue);
                }
            }
            Effect::SetTimer(Timer::Beat, delay) => {
                self.beat = Some(Timeout::new(delay, move || on_event.emit(Event::Beat)))
            }
            Effect::SetTimer(Timer::Happenings, delay) => {
                self.happenings = Some(Timeout::new(delay, move || on_event.emit(Event::Shown)))
            }
            Effect::SetTimer(Timer::Clock, delay) => {
                self.tick = Some(Timeout::new(delay, move || on_event.emit(Event::Time(time::now()))));
            }
            // These are for the page, which knows its exercise and what follows a game.
            Effect::Solved(_) | Effect::Ended => {}
        }
    }
}
