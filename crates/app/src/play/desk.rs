//! A sitting with all that acts on it over time: its storage slot, its computer, its coach, its clocks and the keyboard.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use js_sys::Function;
use tavl_formats::Save;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, StorageEvent};
use yew::Callback;

use super::{
    clock::Clock,
    coach::Coach,
    command::{Command, Topic},
    keys,
    opponent::{self, Opponent},
    sitting::Sitting,
};
use crate::{
    board::Intent,
    computer::Signal,
    entropy, host,
    settings::{Settings, Switch},
    storage::Slot,
};

pub enum Message {
    Intent(Intent),
    Command(Command),
    Opponent(opponent::Event),
    Coach(Signal),
    /// Another tab changed storage.
    Stored(StorageEvent),
    Tick,
    /// The board has been painted, and the rest may follow.
    Painted,
}

pub struct Desk {
    pub sitting: Sitting,
    /// `None` for a game that is not kept.
    pub slot: Option<Slot>,
    pub opponent: Opponent,
    pub coach: Coach,
    pub topic: Option<Topic>,
    pub on_intent: Callback<Intent>,
    pub on_command: Callback<Command>,
    /// Keeps sounds waiting until a later change.
    pub is_quiet: bool,
    /// Whether a gesture that changes the board gets a frame with nothing else in it.
    puts_board_first: bool,
    /// Whether that frame is next.
    pub is_hurried: bool,
    on_painted: Function,
    pub(super) clock: Clock,
    /// Whether another tab has played since anything was done in this one. It then runs the clock.
    pub(super) is_following: bool,
    /// Whether this tab has written the game since it last took it over from another.
    pub(super) has_written: bool,
    _listeners: [EventListener; 3],
}

impl Desk {
    pub fn new(sitting: Sitting, slot: Option<Slot>, send: Callback<Message>) -> Self {
        let (on_command, on_tick) = (send.reform(Message::Command), send.reform(|()| Message::Tick));
        let (on_stored, on_key, on_sight) =
            (send.reform(Message::Stored), on_command.clone(), on_tick.clone());
        let listeners = [
            EventListener::new(&window(), "storage", move |event| {
                on_stored.emit(event.clone().unchecked_into())
            }),
            EventListener::new(&document(), "visibilitychange", move |_| on_sight.emit(())),
            EventListener::new_with_options(
                &document(),
                "keydown",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    event
                        .dyn_ref::<KeyboardEvent>()
                        .and_then(keys::command)
                        .inspect(|command| on_key.emit(command.clone()));
                },
            ),
        ];
        let mut desk = Self {
            sitting,
            slot,
            opponent: Opponent::new(send.reform(Message::Opponent)),
            coach: Coach::new(send.reform(Message::Coach)),
            topic: None,
            on_intent: send.reform(Message::Intent),
            on_command,
            is_quiet: false,
            puts_board_first: false,
            is_hurried: false,
            on_painted: host::function(send.reform(|_| Message::Painted)),
            clock: Clock::new(on_tick),
            is_following: false,
            has_written: false,
            _listeners: listeners,
        };
        desk.follow();
        desk
    }

    /// The desk of a whole table, which `view::table` draws.
    pub fn of_table(sitting: Sitting, slot: Option<Slot>, send: Callback<Message>) -> Self {
        Self { puts_board_first: true, ..Self::new(sitting, slot, send) }
    }

    /// Handles a message, and gives back a command that is for the page around the desk.
    pub fn update(&mut self, message: Message) -> Option<Command> {
        let was_hurried = std::mem::take(&mut self.is_hurried);
        self.is_following &= !matches!(message, Message::Intent(_) | Message::Command(_));
        match message {
            // That button was left over from the moment before.
            Message::Command(Command::Apply(_)) if was_hurried => {}
            Message::Command(command @ Command::Apply(_)) => self.gesture(|desk| _ = desk.obey(command)),
            Message::Command(command) => return self.change(|desk| desk.obey(command)),
            Message::Intent(intent) => self.gesture(|desk| desk.sitting.handle(intent)),
            Message::Opponent(event) => self.change(|desk| desk.opponent.handle(event, &mut desk.sitting)),
            Message::Coach(signal) => self.change(|desk| desk.coach.handle(signal, &mut desk.sitting)),
            // Clearing storage names no key.
            Message::Stored(event) => {
                if self.slot.as_ref().is_some_and(|slot| event.key().is_none_or(|key| key == slot.key())) {
                    self.follow_other_tab(event.new_value());
                }
            }
            // A page that comes back from the browser's history may have missed those events.
            Message::Tick => {
                self.follow_other_tab(None);
                self.change(|_| ());
            }
            Message::Painted => {}
        }
        None
    }

    fn gesture(&mut self, change: impl FnOnce(&mut Self)) {
        let look = |sitting: &Sitting| (sitting.cursor(), sitting.motion, sitting.selected.clone());
        let before = look(&self.sitting);
        self.change(change);
        if self.puts_board_first && look(&self.sitting) != before {
            self.is_hurried = true;
            host::after_paint(&self.on_painted);
        }
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.change(|desk| desk.sitting.set_settings(settings));
    }

    /// Makes a change, then stores it, sounds it and lets the computer and the clock go on from it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.begin_change();
        let answer = change(self);
        self.finish_change(&before);
        answer
    }

    fn begin_change(&mut self) -> Save {
        let before = self.sitting.save.clone();
        self.is_hurried = false;
        self.clock.charge(&mut self.sitting);
        before
    }

    fn finish_change(&mut self, before: &Save) {
        if let Some(slot) = self.slot.as_mut().filter(|_| self.sitting.save != *before) {
            slot.write(self.sitting.save.clone());
            self.has_written = true;
        }
        if let Some(cue) = self.sitting.cue.take_if(|_| !self.is_quiet) {
            let settings = self.sitting.settings();
            host::cue(cue.name(), settings.has(Switch::Sound), settings.has(Switch::Vibration));
        }
        self.follow();
    }

    pub(super) fn follow(&mut self) {
        self.opponent.follow(&mut self.sitting);
        self.coach.follow(&self.sitting);
        if !self.is_following {
            self.clock.follow(&self.sitting);
        }
    }

    fn obey(&mut self, command: Command) -> Option<Command> {
        self.topic.take_if(|_| !matches!(command, Command::Coaching(..)));
        match command {
            Command::Resume if self.opponent.fault.take().is_some() => None,
            Command::Show(topic) => {
                if topic == Some(Topic::Send) {
                    self.sitting.save.shared.get_or_insert_with(entropy::game_id);
                }
                self.topic = topic;
                None
            }
            Command::Go(route) => {
                route.go();
                None
            }
            // The clock may just have ended the game that a move was meant for.
            Command::Apply(_) if self.sitting.table.next().outcome().is_some() => None,
            _ => self.sitting.obey(command),
        }
    }
}
