//! The loop of a game with other devices.

use std::{
    any::Any,
    hash::{BuildHasher, RandomState},
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Context, Result, bail};
use serde_json::json;
use tavl_engine::Level;
use tavl_formats::with_session;
use tavl_live::{Action, Device, Input, Output, Proposal, Refusal, Request, Room, Stage, THROW, View};
use tavl_rules::{Game, Next, Seat};
use tokio::sync::mpsc::{Receiver, channel};

use super::{sockets::Sockets, terminal::Terminal};
use crate::{
    computer::{Budget, Computer, Opposed},
    diagram::Diagram,
    lines::print,
};

const TICK: Duration = Duration::from_secs(1);
/// How long a first relay is waited for, and at the end a relay's word that it keeps the last move.
const PATIENCE: Duration = Duration::from_secs(15);
/// A relay that sends faster than it is read has to wait.
const MOST_WAITING: usize = 64;

pub enum News {
    Relay(Input),
    /// A relay's socket has ended, perhaps for this reason.
    Lost(usize, Option<String>),
    /// A line of standard input, or `None` at its end.
    Typed(Option<String>),
}

pub struct RemoteTable<G: Opposed> {
    device: Device,
    sockets: Sockets,
    inbox: Receiver<News>,
    next_tick: Instant,
    /// Why a relay was last lost.
    trouble: Option<String>,
    variant: G::Variant,
    /// The level that plays the person's seat, if no person does.
    level: Option<Level>,
    budget: Budget,
    computers: Vec<(Level, Computer<G>)>,
    terminal: Option<Terminal>,
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

fn game_in<G: Game>(room: &Room) -> &G {
    let game = with_session!(room.session(), |session| session.record().game() as &dyn Any);
    game.downcast_ref().expect("the table was made for the room's rule set")
}

impl<G: Opposed + Diagram> RemoteTable<G> {
    pub fn new(variant: G::Variant, room: Room, level: Option<Level>, budget: Budget) -> Result<Self> {
        let (sender, inbox) = channel(MOST_WAITING);
        Ok(Self {
            sockets: Sockets::new(room.invitation().terms().relays.clone(), sender.clone())?,
            terminal: level.is_none().then(|| Terminal::start(sender)).transpose()?,
            device: Device::new(room, now()),
            inbox,
            next_tick: Instant::now(),
            trouble: None,
            variant,
            level,
            budget,
            computers: Vec::new(),
        })
    }

    pub fn run(mut self) -> Result<()> {
        self.update(Input::Here(true));
        if !self.wait_until(|device| device.status().relays > 0) {
            bail!("no relay answers: {}", self.trouble.as_deref().unwrap_or("all are silent"));
        }
        loop {
            let view = self.device.room().view(now());
            if let Some(terminal) = &mut self.terminal {
                terminal.show(
                    game_in::<G>(self.device.room()),
                    &view,
                    &self.device.status(),
                    self.device.room(),
                )?;
            }
            match &view.stage {
                Stage::Over => return self.finish(&view),
                Stage::Stopped(stop) => {
                    self.leave();
                    bail!("the game has stopped: the device of seat {} {}", stop.seat + 1, stop.cause)
                }
                _ => {}
            }
            match self.decide(&view)? {
                Some(action) => self.act(action)?,
                None => self.listen(),
            }
        }
    }

    fn finish(mut self, view: &View) -> Result<()> {
        let has_gone_out = self.leave();
        let winner = self.device.room().session().next().outcome().and_then(|outcome| outcome.winner);
        print(json!({ "record": view.tokens.join(" "), "winner": winner }))?;
        if !has_gone_out {
            eprintln!("warning: no relay has said that it keeps the last move");
        }
        Ok(())
    }

    fn leave(&mut self) -> bool {
        self.update(Input::Here(false));
        self.wait_until(Device::is_stored)
    }

    fn wait_until(&mut self, is_done: impl Fn(&Device) -> bool) -> bool {
        let began = Instant::now();
        while !is_done(&self.device) && began.elapsed() < PATIENCE {
            self.listen();
        }
        is_done(&self.device)
    }

    fn listen(&mut self) {
        if Instant::now() >= self.next_tick {
            self.next_tick = Instant::now() + TICK;
            return self.update(Input::Tick);
        }
        let next = async { tokio::time::timeout_at(self.next_tick.into(), self.inbox.recv()).await };
        match self.sockets.runtime.block_on(next) {
            Ok(Some(News::Relay(input))) => self.update(input),
            Ok(Some(News::Lost(relay, cause))) => {
                self.trouble = cause;
                self.update(Input::Closed(relay));
            }
            Ok(Some(News::Typed(line))) => {
                self.terminal.iter_mut().for_each(|terminal| terminal.hear(line.clone()))
            }
            Ok(None) | Err(_) => {}
        }
    }

    fn update(&mut self, input: Input) {
        let outputs = self.device.update(input, now());
        self.send(outputs);
    }

    fn act(&mut self, action: Action) -> Result<()> {
        match (self.device.act(action, now()), &self.terminal) {
            (Ok(outputs), _) => self.send(outputs),
            (Err(refusal), Some(_)) => print(format_args!("No: {refusal}."))?,
            // The computer's time has run out as it thought.
            (Err(Refusal::NotNow), None) => {}
            (Err(refusal), None) => return Err(refusal).context("the computer's move was refused"),
        }
        Ok(())
    }

    fn send(&mut self, outputs: Vec<Output>) {
        for output in outputs {
            match output {
                Output::Connect(relay) => self.sockets.connect(relay),
                Output::Send(relay, frame) => self.sockets.send(relay, frame),
                Output::Store => {}
            }
        }
    }

    /// What this device does next, if anything.
    fn decide(&mut self, view: &View) -> Result<Option<Action>> {
        let own_turn = match view.stage {
            Stage::Turn(seat) if !view.away.contains(&seat) => Some(seat),
            _ => None,
        };
        if let Some((request, level)) = view.request.filter(|request| request.wants_answer).zip(self.level) {
            return Ok(Some(self.answer(request, level, view)));
        }
        let level =
            |seat: Seat| view.players[seat].level.and_then(|level| Level::new(level).ok()).or(self.level);
        match (own_turn.and_then(level), self.device.room().session().next(), &mut self.terminal) {
            (Some(_), Next::Throw(_), _) => Ok(Some(Action::Play(THROW.to_owned()))),
            (Some(level), ..) => {
                let game = game_in::<G>(self.device.room()).clone();
                let choice = self.computer(level).choose(&game, RandomState::new().hash_one(0));
                Ok(Some(Action::Play(
                    game.action_text(&choice.context("the computer found no move")?.0.action),
                )))
            }
            (None, _, Some(terminal)) => terminal.decide(view, own_turn.is_some(), self.device.room()),
            (None, _, None) => Ok(None),
        }
    }

    /// A computer lets a turn be taken back, and gives a seat away only if its player has gone.
    fn answer(&mut self, Request { proposal, .. }: Request, level: Level, view: &View) -> Action {
        let consents = match proposal {
            Proposal::Draw => {
                let seat = (0..view.players.len()).find(|seat| !view.away.contains(seat)).unwrap_or(0);
                let game = game_in::<G>(self.device.room()).clone();
                self.computer(level).accepts_draw(&game, seat)
            }
            Proposal::TakeBack(_) => true,
            Proposal::HandOver { seat, .. } => !self.device.status().present.contains(&seat),
        };
        if consents { Action::Ask(proposal) } else { Action::Decline(proposal) }
    }

    fn computer(&mut self, level: Level) -> &mut Computer<G> {
        let index = self.computers.iter().position(|(known, _)| *known == level).unwrap_or_else(|| {
            self.computers.push((level, Computer::new(self.variant, level, self.budget)));
            self.computers.len() - 1
        });
        &mut self.computers[index].1
    }
}
