//! A room and its relays. This file has the device's fields and its one way in.

mod budget;
mod hearing;
mod message;
mod nostr;
mod relay;
mod sending;
mod status;

use std::collections::VecDeque;

use tavl_formats::Save;
use tavl_rules::Seat;

use self::{
    budget::Budget,
    message::Seen,
    relay::{Line, Relay},
};
pub use self::{message::Emote, status::Status};
use crate::{Action, Hash, Key, Refusal, Room, log::Mark};

/// A device must have been on a relay for so many milliseconds before it takes silence for a fallen flag.
const LISTENING_BEFORE_CLAIM: u64 = 30_000;
/// After a gap of so many milliseconds between two inputs, what comes next may have lain waiting.
const DOZE: u64 = 3000;
/// A longer gap between two inputs means that the device slept, and its lines may have died unseen.
const LONGEST_GAP: u64 = 90_000;

/// What happens to a device. A relay goes by its place in the invitation.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A socket has opened.
    Opened(usize),
    /// It has closed, or could not be opened.
    Closed(usize),
    /// A text has come on it.
    Received(usize, String),
    /// Time has passed. Send it at the start, and then about once a second.
    Tick,
    /// The network is back, or the page has come into sight: all relays are tried at once.
    Wake,
    /// The page is about to be hidden or closed: what has not been stored goes now.
    Flush,
    /// Whether somebody has the game in sight.
    Here(bool),
    /// Whether this copy speaks for the device. Of several tabs one does, and the others listen.
    InCharge(bool),
    /// Another tab has stored this.
    OtherTab(Box<Save>),
    /// A person says something.
    Say(Emote),
}

/// What a device asks of its owner. Do these in order: a move is stored before anybody hears of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// The room has changed: see [`Room::write_to`].
    Store,
    /// Open a socket to this relay, in place of any earlier one. That one must report nothing more.
    Connect(usize),
    /// Send this on the relay's socket.
    Send(usize, String),
}

/// What a device knows of another member.
#[derive(Clone, Debug, Default)]
struct Peer {
    /// What it last said that it holds.
    seen: Vec<Seen>,
    /// When it last said that it has the game in sight.
    here_at: Option<u64>,
    /// Whether it has said something that should be answered.
    wants_answer: bool,
    budget: Budget,
}

/// An event that has been dealt with, and whose log it holds how much of.
type Known = (Hash, Option<(Key, Mark)>);

/// One device in one game. Every call takes the time, in milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct Device {
    room: Room,
    relays: Vec<Relay>,
    /// By the members' places.
    peers: [Peer; 4],
    /// What strangers may cost, all together.
    strangers: Budget,
    /// The same event comes by every relay.
    known: VecDeque<Known>,
    now: u64,
    /// Milliseconds since the start, on a clock that never goes back.
    time: u64,
    woke_at: u64,
    /// The latest `created_at` of the device's own stored events.
    stamp: u64,
    is_here: bool,
    /// Whether the room came from a backup, and has not been compared with the others' since.
    is_restored: bool,
    /// Since when another device has said that it holds more of this one's log.
    behind_since: Option<u64>,
    /// How much of its log the device has announced, and when it last spoke.
    announced: Mark,
    spoke_at: u64,
    /// When it last answered another device.
    answered_at: Option<u64>,
    /// How much of its log is known to have gone out.
    delivered: Mark,
    /// The latest emote, whose it is, and when it came.
    emote: Option<(Seat, Emote, u64)>,
    /// What had been stored, and whom the subscriptions covered, when the last call ended.
    stored: (u64, bool),
    members: usize,
    outbox: Vec<Output>,
}

impl Device {
    /// Contacts nobody until the first [`Input::Tick`].
    pub fn new(room: Room, now: u64) -> Self {
        Self {
            relays: vec![Relay::new(); room.invitation().terms().relays.len()],
            peers: Default::default(),
            strangers: Budget::default(),
            known: VecDeque::new(),
            now,
            time: 0,
            woke_at: 0,
            stamp: 0,
            is_here: false,
            is_restored: room.is_behind(),
            behind_since: None,
            announced: room.log(room.key()).map(|log| log.mark()).unwrap_or_default(),
            spoke_at: 0,
            answered_at: None,
            delivered: Mark::default(),
            emote: None,
            stored: (room.progress(), room.is_behind()),
            members: room.logs().len(),
            outbox: Vec::new(),
            room,
        }
    }

    /// The logs and the game.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Takes an input, and tells what must be done about it.
    pub fn update(&mut self, input: Input, now: u64) -> Vec<Output> {
        self.pass_time(now);
        let has_relay = |relay: usize| relay < self.relays.len();
        match input {
            Input::Opened(relay) if has_relay(relay) => self.subscribe(relay),
            Input::Closed(relay) if has_relay(relay) => self.relays[relay].lose(self.time),
            Input::Received(relay, text) if has_relay(relay) => self.receive(relay, &text),
            Input::Opened(_) | Input::Closed(_) | Input::Received(..) => {}
            Input::Tick => self.tick(),
            Input::Wake => self.wake(),
            Input::Flush => self.relays.iter_mut().for_each(Relay::hurry),
            Input::Here(is_here) => self.set_here(is_here),
            Input::InCharge(is_in_charge) => self.set_in_charge(is_in_charge),
            Input::OtherTab(save) => self.room.merge(&save, now),
            Input::Say(emote) => self.say(emote),
        }
        self.finish()
    }

    /// As [`Room::act`], and tells what must be done about it.
    ///
    /// # Errors
    ///
    /// If the other devices would not accept the action.
    pub fn act(&mut self, action: Action, now: u64) -> Result<Vec<Output>, Refusal> {
        self.pass_time(now);
        self.room.act(action, now)?;
        Ok(self.finish())
    }

    fn pass_time(&mut self, now: u64) {
        let passed = now.saturating_sub(self.now);
        self.now = now;
        self.time += passed;
        if passed > DOZE {
            self.woke_at = self.time;
        }
        if passed > LONGEST_GAP {
            self.relays.iter_mut().for_each(|relay| relay.connected_since = None);
            self.wake();
        }
    }

    fn tick(&mut self) {
        for index in 0..self.relays.len() {
            let (relay, time) = (&mut self.relays[index], self.time);
            if relay.is_dead(time) {
                relay.lose(time);
            }
            let is_doubtful = relay.is_doubtful(time);
            relay.forget_unanswered(time);
            match relay.line {
                Line::Down(until) if until <= time => self.connect(index),
                _ if is_doubtful => self.subscribe(index),
                _ => {}
            }
        }
        self.check_if_behind();
        self.room.go_on(self.now);
        let mut connections =
            self.relays.iter().filter(|relay| relay.is_ready()).filter_map(|relay| relay.connected_since);
        if self.is_delivered() && connections.any(|since| self.time - since > LISTENING_BEFORE_CLAIM) {
            self.room.claim_on_time(self.now);
        }
        self.keep_in_touch();
    }

    fn wake(&mut self) {
        for index in 0..self.relays.len() {
            match self.relays[index].line {
                Line::Down(_) => self.connect(index),
                Line::Ready(_) => self.subscribe(index),
                Line::Opening(_) | Line::Asked(_) => {}
            }
        }
    }

    fn connect(&mut self, relay: usize) {
        self.relays[relay].line = Line::Opening(self.time);
        self.outbox.push(Output::Connect(relay));
    }

    fn set_in_charge(&mut self, is_in_charge: bool) {
        let has_taken_over = is_in_charge && !self.room.is_in_charge();
        self.room.set_in_charge(is_in_charge);
        if has_taken_over {
            self.room.go_on(self.now);
            // Guests who knocked while another tab was to let them in are heard again.
            self.known.clear();
            self.wake();
        }
    }

    /// Sends what is new, after it has been stored.
    fn finish(&mut self) -> Vec<Output> {
        if self.members != self.room.logs().len() {
            // A new member's log may have come before the host's word that it is one.
            self.members = self.room.logs().len();
            self.known.clear();
            (0..self.relays.len()).for_each(|relay| self.subscribe_if_open(relay));
        }
        self.announce();
        self.store_logs();
        let has_clock_started = self.is_delivered() && self.room.note_delivery(self.now);
        let stored = (self.room.progress(), self.room.is_behind());
        let has_changed = std::mem::replace(&mut self.stored, stored) != stored;
        let store = (has_changed || has_clock_started && self.room.is_in_charge()).then_some(Output::Store);
        store.into_iter().chain(self.outbox.drain(..)).collect()
    }

    fn subscribe_if_open(&mut self, relay: usize) {
        if self.relays[relay].is_open() {
            self.subscribe(relay);
        }
    }

    fn own_mark(&self) -> Option<Mark> {
        self.room.log(self.room.key()).map(|log| log.mark())
    }

    /// The places of the other devices that play.
    fn others(&self) -> impl Iterator<Item = usize> {
        self.room.game().seating.active().filter(|&member| Some(member) != self.room.me())
    }
}
