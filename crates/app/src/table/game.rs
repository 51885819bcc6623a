//! The handle by which components, timers and workers all reach one controller.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use tavl_play::{Effect, Event, GameState};
use yew::Callback;

use super::controller::{GameController, News};
use crate::{
    library::rooms::Connection,
    platform::{slot::Slot, time},
    widgets::settings::Settings,
};

/// The game's timers and workers end with the last clone.
#[derive(Clone)]
pub struct Game(Rc<Shared>);

struct Shared {
    controller: RefCell<GameController>,
    on_event: Callback<Event>,
    on_change: RefCell<Callback<Change>>,
}

/// A game that has handled an event, and the effects of that.
pub type Change = (Game, Vec<Effect>);

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Game {
    /// A game that is not kept.
    pub fn new(state: GameState) -> Self {
        Self::kept(state, None, None)
    }

    pub fn kept(state: GameState, slot: Option<Slot>, news: Option<News>) -> Self {
        Self::made(state, slot, news, None)
    }

    /// A game with other devices.
    pub fn in_room(state: GameState, connection: &Connection) -> Self {
        Self::made(state, Some(Slot::open(&connection.id())), None, Some(connection))
    }

    fn made(
        state: GameState,
        slot: Option<Slot>,
        news: Option<News>,
        connection: Option<&Connection>,
    ) -> Self {
        Self(Rc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = shared.clone();
            let on_event =
                Callback::from(move |event| _ = shared.upgrade().map(|shared| Self(shared).send(event)));
            // The controller follows the room after every event.
            let attendance =
                connection.map(|room| room.attend(on_event.reform(|()| Event::Time(time::now()))));
            let controller = GameController::new(state, slot, attendance, news, on_event.clone());
            Shared { controller: controller.into(), on_event, on_change: RefCell::default() }
        }))
    }

    pub fn read(&self) -> Ref<'_, GameController> {
        self.0.controller.borrow()
    }

    /// The event is handled, and the game stored, before this returns.
    pub fn send(&self, event: Event) {
        let effects = self.0.controller.borrow_mut().handle(event);
        self.report(effects);
    }

    /// Handles an event that the next drawing should show, from within that drawing.
    pub fn prepare(&self, event: Event) {
        self.0.controller.borrow_mut().handle(event);
    }

    /// [`send`](Self::send) as a callback, which is always the same one.
    pub fn on_event(&self) -> &Callback<Event> {
        &self.0.on_event
    }

    /// A callback that sends this event.
    pub fn sender(&self, event: Event) -> Callback<()> {
        self.on_event().reform(move |()| event.clone())
    }

    pub(super) fn look_at_storage(&self, written: Option<String>) {
        self.0.controller.borrow_mut().look_at_storage(written);
        self.report(Vec::new());
    }

    pub(super) fn connect(&self, settings: Settings, on_change: Callback<Change>) {
        self.0.controller.borrow_mut().set_settings(settings);
        self.0.on_change.replace(on_change);
    }

    fn report(&self, effects: Vec<Effect>) {
        let on_change = self.0.on_change.borrow().clone();
        on_change.emit((self.clone(), effects));
    }
}
