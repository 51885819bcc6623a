//! A sitting with all that acts on it over time: its storage slot, its computer, its coach, its clocks and the keyboard.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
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
    clock: Clock,
    /// Whether another tab has played since anything was done in this one. It then runs the clock.
    is_following: bool,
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
            clock: Clock::new(on_tick),
            is_following: false,
            _listeners: listeners,
        };
        desk.follow();
        desk
    }

    /// Handles a message, and gives back a command that is for the page around the desk.
    pub fn update(&mut self, message: Message) -> Option<Command> {
        self.is_following &= !matches!(message, Message::Intent(_) | Message::Command(_));
        if let Message::Stored(event) = &message {
            // Clearing storage names no key.
            if self.slot.as_ref().is_some_and(|slot| event.key().is_none_or(|key| key == slot.key())) {
                self.follow_other_tab(event.new_value());
            }
            return None;
        }
        self.change(|desk| match message {
            Message::Intent(intent) => {
                desk.sitting.handle(intent);
                None
            }
            Message::Command(command) => desk.obey(command),
            Message::Opponent(event) => {
                desk.opponent.handle(event, &mut desk.sitting);
                None
            }
            Message::Coach(signal) => {
                desk.coach.handle(signal, &mut desk.sitting);
                None
            }
            Message::Stored(_) | Message::Tick => None,
        })
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.change(|desk| desk.sitting.set_settings(settings));
    }

    /// Makes a change, then stores it, sounds it and lets the computer and the clock go on from it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.sitting.save.clone();
        self.clock.charge(&mut self.sitting);
        let answer = change(self);
        self.finish_change(&before);
        answer
    }

    fn finish_change(&mut self, before: &Save) {
        if let Some(slot) = self.slot.as_mut().filter(|_| self.sitting.save != *before) {
            slot.write(self.sitting.save.clone());
        }
        if let Some(cue) = self.sitting.cue.take_if(|_| !self.is_quiet) {
            let settings = self.sitting.settings();
            host::cue(cue.name(), settings.has(Switch::Sound), settings.has(Switch::Vibration));
        }
        self.follow();
    }

    fn follow(&mut self) {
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

    /// Takes over what another tab has played. If that cannot be read, it is left alone.
    fn follow_other_tab(&mut self, written: Option<String>) {
        let Some(own) = self.slot.as_ref().filter(|slot| slot.is_saved()) else { return };
        let mut slot = Slot::open(own.id());
        if slot.text().is_none() {
            return self.sitting.notice = own.text().map(|_| self.sitting.lang().deleted_elsewhere());
        }
        if let Some(text) = own.text().filter(|text| slot.text().as_ref() == Some(text)) {
            // Storage has no lock. If this tab has written over a move made at the same moment, it makes way.
            let lost = written
                .and_then(|text| Save::parse(&text).ok())
                .filter(|save| !self.sitting.save.holds(save));
            if let Some(lost) = lost {
                self.slot = Some(Slot::put_back("", text));
                slot.write(lost);
            }
            return;
        }
        let open = |text: String| Sitting::open(Save::parse(&text).ok()?, self.sitting.settings()).ok();
        let Some(mut sitting) = slot.text().and_then(open) else { return };
        // The other tab runs the computer. If both did, the game would fork.
        (sitting.paused, sitting.by_hand, sitting.readonly) =
            (!sitting.is_persons_turn(), true, self.sitting.readonly);
        self.clock.stop();
        (self.slot, self.sitting, self.is_following) = (Some(slot), sitting, true);
        self.follow();
    }
}
