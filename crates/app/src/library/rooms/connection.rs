//! One game with other devices: its sockets, its place in storage, and the pages that show it.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use tavl_formats::{Player, Save, SaveError};
use tavl_live::{Action, Device, Emote, Input, Output, Room, Status, View};
use yew::Callback;

use super::seats;
use crate::{
    library::saves::Unopened,
    platform::{charge, slot::Slot, socket::Socket, time},
};

#[derive(Clone)]
pub struct Connection(Rc<RefCell<State>>);

struct State {
    id: String,
    device: Device,
    save: Save,
    /// What storage held when this tab last looked or wrote.
    text: Option<String>,
    is_in_charge: bool,
    sockets: Vec<Option<Socket>>,
    on_input: Callback<Input>,
    /// The pages that show the game, and what they were last told.
    pages: Vec<Weak<Callback<()>>>,
    told: Option<(View, Status)>,
    has_rematch: bool,
    is_stopped: bool,
}

/// Keeps a game in sight for as long as it lives.
pub struct Attendance {
    pub connection: Connection,
    _on_change: Rc<Callback<()>>,
}

impl PartialEq for Connection {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Connection {
    /// Contacts nobody until the first [`tick`](Self::tick).
    pub(super) fn open(id: &str) -> Result<Self, Unopened> {
        let text = Slot::open(id).text().ok_or(Unopened::Missing)?;
        let unreadable = |error: SaveError| Unopened::Unreadable { error, text: text.clone() };
        let save = Save::parse(&text).map_err(unreadable)?;
        let room = Room::open(&save, time::now()).map_err(unreadable)?;
        Ok(Self(Rc::new_cyclic(|state: &Weak<RefCell<State>>| {
            let state = state.clone();
            RefCell::new(State {
                id: id.to_owned(),
                sockets: room.invitation().terms().relays.iter().map(|_| None).collect(),
                has_rematch: room.next_invitation().is_some(),
                device: Device::new(room, time::now()),
                save,
                text: Some(text),
                is_in_charge: true,
                on_input: Callback::from(move |input| {
                    _ = state.upgrade().map(|state| Self(state).send(input))
                }),
                pages: Vec::new(),
                told: None,
                is_stopped: false,
            })
        })))
    }

    pub fn id(&self) -> String {
        self.0.borrow().id.clone()
    }

    pub fn room(&self) -> Ref<'_, Room> {
        Ref::map(self.0.borrow(), |state| state.device.room())
    }

    pub fn save(&self) -> Save {
        let state = self.0.borrow();
        let mut save = state.save.clone();
        seats::follow(&mut save, state.device.room());
        save
    }

    /// The room's view, with the profiles and the coaching that only this device knows of.
    pub fn view(&self) -> View {
        let mut view = self.room().view(time::now());
        for (player, own) in view.players.iter_mut().zip(&self.0.borrow().save.setup.players) {
            *player = Player { name: std::mem::take(&mut player.name), level: player.level, ..own.clone() };
        }
        view
    }

    pub fn status(&self) -> Status {
        self.0.borrow().device.status()
    }

    /// `on_change` hears whenever the game or the line has changed, but not of the page's own deeds.
    pub fn attend(&self, on_change: Callback<()>) -> Attendance {
        let on_change = Rc::new(on_change);
        let mut state = self.0.borrow_mut();
        state.pages.push(Rc::downgrade(&on_change));
        state.refresh();
        Attendance { connection: self.clone(), _on_change: on_change }
    }

    /// Makes this the tab that speaks for the device, since a person is using it.
    pub fn take_charge(&self) {
        charge::take();
        self.0.borrow_mut().refresh();
    }

    /// What is refused shows in the next [`view`](Self::view).
    pub fn act(&self, action: Action) {
        self.take_charge();
        let mut state = self.0.borrow_mut();
        let outputs = state.device.act(action, time::now()).unwrap_or_default();
        state.run(outputs);
    }

    /// Lets go of the relays and the storage for good.
    pub(super) fn stop(&self) {
        let mut state = self.0.borrow_mut();
        state.sockets.fill_with(|| None);
        state.is_stopped = true;
    }

    pub fn say(&self, emote: Emote) {
        self.take_charge();
        self.send(Input::Say(emote));
    }

    /// Stores what a table has changed beside the record.
    pub fn keep(&self, table: &Save) {
        let mut state = self.0.borrow_mut();
        state.look_at_storage();
        seats::take_over(&mut state.save, table);
        state.store();
    }

    pub(super) fn send(&self, input: Input) {
        self.0.borrow_mut().update(input);
        self.tell_pages();
    }

    pub(super) fn tick(&self) {
        self.0.borrow_mut().refresh();
        self.send(Input::Tick);
    }

    pub(super) fn is_due(&self) -> bool {
        self.0.borrow().told.as_ref().is_some_and(|(view, _)| view.is_due)
    }

    /// Whether it is shown, or else is still stored and worth keeping in touch for.
    pub(super) fn is_wanted(&self) -> bool {
        let state = self.0.borrow();
        state.is_attended() || state.text.is_some() && super::is_watched(&state.save)
    }

    fn tell_pages(&self) {
        let (news, was_due) = (Some((self.view(), self.status())), self.is_due());
        let mut state = self.0.borrow_mut();
        if state.told == news {
            return;
        }
        state.told = news;
        let pages: Vec<_> = state.pages.iter().filter_map(Weak::upgrade).collect();
        drop(state);
        pages.iter().for_each(|on_change| on_change.emit(()));
        if self.is_due() != was_due {
            super::call_for_attention();
        }
    }
}

impl State {
    fn is_attended(&self) -> bool {
        self.pages.iter().any(|page| page.strong_count() > 0)
    }

    /// Catches up with the other tabs, and with what this one shows.
    fn refresh(&mut self) {
        self.pages.retain(|page| page.strong_count() > 0);
        let is_in_charge = charge::is_ours();
        self.is_in_charge &= is_in_charge;
        if !is_in_charge {
            self.update(Input::InCharge(false));
        }
        self.look_at_storage();
        self.is_in_charge = is_in_charge;
        self.update(Input::InCharge(is_in_charge));
        self.update(Input::Here(self.is_attended() && !gloo::utils::document().hidden()));
        // Storage has no lock, so the tab that was in charge may have written over a move of this one's.
        if self.save.room().is_some_and(|stored| stored.progress < self.device.room().progress()) {
            self.store();
        }
    }

    fn look_at_storage(&mut self) {
        let text = Slot::open(&self.id).text();
        if text == self.text {
            return;
        }
        self.text = text;
        if let Some(Ok(save)) = self.text.as_deref().map(Save::parse) {
            self.save = save.clone();
            self.update(Input::OtherTab(Box::new(save)));
        }
    }

    fn update(&mut self, input: Input) {
        let outputs = self.device.update(input, time::now());
        self.run(outputs);
    }

    fn run(&mut self, outputs: Vec<Output>) {
        for output in outputs {
            match output {
                Output::Store => self.store(),
                Output::Connect(relay) => {
                    let address = &self.device.room().invitation().terms().relays[relay];
                    self.sockets[relay] = Some(Socket::open(relay, address, self.on_input.clone()));
                }
                Output::Send(relay, text) => self.sockets[relay].iter().for_each(|socket| socket.send(&text)),
            }
        }
    }

    /// A game that has been deleted comes back only if somebody is playing it. What cannot be read is left alone.
    fn store(&mut self) {
        let mut slot = Slot::open(&self.id);
        let may_write = slot.text().map_or(self.is_attended(), |text| {
            Some(&text) == self.text.as_ref() || Save::parse(&text).is_ok()
        });
        if !self.is_in_charge || !may_write || self.is_stopped {
            return;
        }
        let (before, room) = (self.save.clone(), self.device.room());
        seats::follow(&mut self.save, room);
        if !before.tokens().eq(self.save.tokens()) || before.away != self.save.away {
            self.save.updated = time::now();
        }
        slot.write(self.save.to_text());
        self.text = slot.text();
        if !self.has_rematch && room.next_invitation().is_some() {
            self.has_rematch = true;
            super::begin_rematch(room, &self.save);
        }
        super::tell_lists();
    }
}
