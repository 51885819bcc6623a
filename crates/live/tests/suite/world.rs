//! Phones and relays on a simulated network, with a simulated clock.

use std::collections::BTreeMap;

use serde_json::Value;
use tavl_formats::{Save, Setup};
use tavl_live::{
    Action, Device, Input, Invitation, Output, Pace, Refusal, Room, Secret, Stage, THROW, Terms, View,
};
use tavl_rules::{Random, Seed};

use crate::mailbox::{Mailbox, Socket};

pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
const EPOCH: u64 = 1_800_000_000_000;

pub fn terms(rules: &str, options: Value, pace: Pace, relays: usize) -> Terms {
    let setup = Setup { options, ..Setup::new(rules.parse().unwrap(), Vec::new()) }.seat_people().unwrap();
    Terms {
        setup,
        pace,
        coach: false,
        relays: (0..relays).map(|relay| format!("ws://relay{relay}.test")).collect(),
    }
}

/// What befalls each frame, in hundredths.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub drops: usize,
    pub repeats: usize,
    /// Each frame takes up to so many milliseconds, so they overtake each other.
    pub delay: usize,
}

pub struct Phone {
    /// `None` while the app is closed.
    pub device: Option<Device>,
    /// The save as it lies in storage.
    pub stored: String,
    /// How far its clock is ahead.
    pub offset: i64,
    pub is_asleep: bool,
    sockets: BTreeMap<usize, Socket>,
}

enum Packet {
    Connect,
    Up(String),
    Down(Input),
}

pub struct World {
    pub time: u64,
    pub phones: Vec<Phone>,
    pub relays: Vec<Mailbox>,
    pub weather: Weather,
    pub random: Random,
    /// Each token that a phone has played, with its index in the record.
    pub played: Vec<(usize, String)>,
    seed: u64,
    /// Each socket's phone and relay.
    sockets: Vec<(usize, usize)>,
    under_way: BTreeMap<(u64, u64), (Socket, Packet)>,
    packets: u64,
}

impl World {
    /// A host in the first seat, with the game in sight.
    pub fn new(terms: Terms, seed: u64) -> Self {
        Self::hosted(terms, vec![0], seed)
    }

    pub fn hosted(terms: Terms, seats: Vec<usize>, seed: u64) -> Self {
        let mut world = Self {
            time: 0,
            phones: Vec::new(),
            relays: terms.relays.iter().map(|_| Mailbox::default()).collect(),
            weather: Weather::default(),
            random: Random::new(&Seed::from_number(seed)),
            played: Vec::new(),
            seed,
            sockets: Vec::new(),
            under_way: BTreeMap::new(),
            packets: 0,
        };
        world.add(Room::host(terms, seats, world.secret(0).into()).unwrap());
        world
    }

    /// The same with a guest in every open seat, a second later.
    pub fn begun(terms: Terms, seed: u64) -> Self {
        let mut world = Self::new(terms, seed);
        for _ in world.invitation().open_seats() {
            world.join(1);
            world.wait(SECOND);
        }
        world
    }

    pub fn secret(&self, phone: usize) -> [u8; 32] {
        let mut bytes = Seed::from_number(self.seed).0;
        bytes[31] = phone as u8;
        bytes
    }

    pub fn invitation(&self) -> Invitation {
        Room::open(&self.save(0), 0).unwrap().invitation().clone()
    }

    pub fn join(&mut self, people: usize) -> usize {
        let phone = self.phones.len();
        let invitation = Invitation::parse(&self.invitation().address("https://tavl.test/")).unwrap();
        let names = (0..people).map(|person| format!("Guest {phone}.{person}")).collect();
        self.add(Room::join(invitation, names, Secret::from(self.secret(phone))).unwrap())
    }

    pub fn add(&mut self, room: Room) -> usize {
        self.add_stored(room.to_save(Seed::from_number(0)).to_text())
    }

    pub fn add_stored(&mut self, stored: String) -> usize {
        self.phones.push(Phone {
            device: None,
            stored,
            offset: 0,
            is_asleep: false,
            sockets: BTreeMap::new(),
        });
        self.open(self.phones.len() - 1);
        self.phones.len() - 1
    }

    pub fn save(&self, phone: usize) -> Save {
        Save::parse(&self.phones[phone].stored).unwrap()
    }

    pub fn now(&self, phone: usize) -> u64 {
        (EPOCH + self.time).strict_add_signed(self.phones[phone].offset)
    }

    pub fn device(&self, phone: usize) -> &Device {
        self.phones[phone].device.as_ref().unwrap()
    }

    pub fn view(&self, phone: usize) -> View {
        self.device(phone).room().view(self.now(phone))
    }

    /// Starts the app from what it has stored.
    pub fn open(&mut self, phone: usize) {
        self.close(phone);
        let now = self.now(phone);
        self.phones[phone].device = Some(Device::new(Room::open(&self.save(phone), now).unwrap(), now));
        self.input(phone, Input::Here(true));
        self.input(phone, Input::Tick);
    }

    /// Ends the app without a word.
    pub fn close(&mut self, phone: usize) {
        self.phones[phone].device = None;
        self.cut_lines(phone);
    }

    /// Ends a phone's connections, and does not tell it.
    pub fn cut_lines(&mut self, phone: usize) {
        for (relay, socket) in std::mem::take(&mut self.phones[phone].sockets) {
            self.relays[relay].close(socket);
        }
    }

    pub fn kill_relay(&mut self, relay: usize) {
        self.relays[relay].is_down = true;
        self.relays[relay].forget();
        for phone in 0..self.phones.len() {
            if self.phones[phone].sockets.remove(&relay).is_some() {
                self.input(phone, Input::Closed(relay));
            }
        }
    }

    pub fn input(&mut self, phone: usize, input: Input) {
        let now = self.now(phone);
        let Phone { device: Some(device), is_asleep: false, .. } = &mut self.phones[phone] else { return };
        let outputs = device.update(input, now);
        self.run(phone, outputs);
    }

    pub fn act(&mut self, phone: usize, action: Action) -> Result<(), Refusal> {
        let now = self.now(phone);
        let outputs = self.phones[phone].device.as_mut().unwrap().act(action, now)?;
        self.run(phone, outputs);
        Ok(())
    }

    /// Acts, and gives the others a second to hear of it.
    pub fn does(&mut self, phone: usize, action: Action) {
        self.act(phone, action).unwrap();
        self.wait(SECOND);
    }

    pub fn plays(&mut self, phone: usize, token: &str) {
        self.does(phone, Action::Play(token.into()));
    }

    fn run(&mut self, phone: usize, outputs: Vec<Output>) {
        for output in outputs {
            match output {
                Output::Store => {
                    let mut save = self.save(phone);
                    self.device(phone).room().write_to(&mut save);
                    self.phones[phone].stored = save.to_text();
                }
                Output::Connect(relay) => {
                    let socket = self.sockets.len() as Socket;
                    self.sockets.push((phone, relay));
                    if let Some(old) = self.phones[phone].sockets.insert(relay, socket) {
                        self.relays[relay].close(old);
                    }
                    self.post(socket, Packet::Connect);
                }
                Output::Send(relay, text) => {
                    if let Some(&socket) = self.phones[phone].sockets.get(&relay) {
                        self.post_frame(socket, || Packet::Up(text.clone()));
                    }
                }
            }
        }
    }

    fn post(&mut self, socket: Socket, packet: Packet) {
        self.packets += 1;
        let arrival = self.time + 20 + self.random.below(self.weather.delay) as u64;
        self.under_way.insert((arrival, self.packets), (socket, packet));
    }

    fn post_frame(&mut self, socket: Socket, packet: impl Fn() -> Packet) {
        if self.random.below(100) >= self.weather.drops {
            self.post(socket, packet());
        }
        if self.random.below(100) < self.weather.repeats {
            self.post(socket, packet());
        }
    }

    fn arrive(&mut self, socket: Socket, packet: Packet) {
        let (phone, relay) = self.sockets[socket as usize];
        if self.phones[phone].sockets.get(&relay) != Some(&socket) {
            return;
        }
        match packet {
            Packet::Connect if self.relays[relay].is_down => {
                self.post(socket, Packet::Down(Input::Closed(relay)))
            }
            Packet::Connect => self.post(socket, Packet::Down(Input::Opened(relay))),
            Packet::Up(_) if self.relays[relay].is_down => {}
            Packet::Up(frame) => {
                for (socket, text) in self.relays[relay].take(socket, &frame, self.time) {
                    self.post_frame(socket, || Packet::Down(Input::Received(relay, text.clone())));
                }
            }
            Packet::Down(input) => self.input(phone, input),
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.time + milliseconds;
        while self.time < end {
            let tick = (self.time / SECOND + 1) * SECOND;
            let until = tick.min(end);
            while let Some(next) = self.under_way.first_entry().filter(|next| next.key().0 <= until) {
                let ((time, _), (socket, packet)) = next.remove_entry();
                self.time = time;
                self.arrive(socket, packet);
            }
            self.time = until;
            (0..self.phones.len()).filter(|_| until == tick).for_each(|phone| self.input(phone, Input::Tick));
        }
    }

    pub fn is_to_act(&self, phone: usize) -> bool {
        let Phone { device: Some(device), is_asleep: false, .. } = &self.phones[phone] else { return false };
        matches!(device.room().stage(), Stage::Turn(seat) if !self.view(phone).away.contains(&seat))
    }

    /// Plays something if it is the phone's turn, and tells whether it was.
    pub fn take_turn(&mut self, phone: usize) -> bool {
        if !self.is_to_act(phone) {
            return false;
        }
        let session = self.phones[phone].device.as_ref().unwrap().room().session();
        let (index, token) = (session.cursor(), crate::sampler::eager_choice(session, &mut self.random));
        self.played.extend(token.clone().map(|token| (index, token)));
        self.act(phone, Action::Play(token.unwrap_or(THROW.to_owned()))).unwrap();
        true
    }

    pub fn is_over(&self) -> bool {
        self.phones
            .iter()
            .all(|phone| phone.device.as_ref().is_some_and(|it| it.room().stage() == Stage::Over))
    }

    /// Lets whoever is to act do so, once a second, until `count` have. Tells how long that took.
    pub fn play_on(&mut self, count: usize) -> u64 {
        let (began, mut left) = (self.time, count);
        while left > 0 && !self.is_over() {
            assert!(
                self.time - began < 10 * MINUTE + count.min(5000) as u64 * SECOND,
                "the game has stalled"
            );
            left -= usize::from((0..self.phones.len()).any(|phone| self.take_turn(phone)));
            self.wait(SECOND);
        }
        self.time - began
    }

    pub fn finish(&mut self) {
        self.play_on(usize::MAX);
        self.assert_equal_records();
        self.assert_no_move_is_lost();
    }

    pub fn tokens(&self, phone: usize) -> Vec<String> {
        self.save(phone).tokens().map(str::to_owned).collect()
    }

    pub fn assert_equal_records(&self) {
        for phone in 1..self.phones.len() {
            assert_eq!(self.tokens(phone), self.tokens(0), "phone {phone} with seed {}", self.seed);
        }
    }

    pub fn assert_no_move_is_lost(&self) {
        let record = self.tokens(0);
        for (index, token) in &self.played {
            assert_eq!(record.get(*index), Some(token), "seed {}", self.seed);
        }
    }
}
