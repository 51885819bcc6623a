//! The computer's part in a sitting: when it is asked, and the pace at which its move is shown.

use std::collections::VecDeque;

use gloo::timers::callback::Timeout;
use tavl_protocol::{Reply, Request, Task};
use yew::Callback;

use super::sitting::{Question, Sitting};
use crate::{
    computer::{Computer, Fault, Signal},
    entropy,
    game::Effect,
};

/// The least time between a person's move and the answer, and the time between two hops.
const PAUSE_MS: f64 = 700.0;
const HOP_MS: u32 = 550;
/// Between two computers, this is all the time that the worker has for its tables.
const REST_MS: f64 = 200.0;

pub enum Event {
    Worker(Signal),
    Beat,
}

pub struct Opponent {
    computer: Computer,
    on_beat: Callback<()>,
    seed: u32,
    /// What the sitting needs, and since when.
    wanted: Option<Request>,
    since: f64,
    /// The answer to `wanted`, as effects still to be shown.
    performance: VecDeque<Effect>,
    beat: Option<Timeout>,
    pub fault: Option<Fault>,
}

impl Opponent {
    pub fn new(on_event: Callback<Event>) -> Self {
        Self {
            computer: Computer::new(on_event.reform(Event::Worker)),
            on_beat: on_event.reform(|()| Event::Beat),
            seed: entropy::number(),
            wanted: None,
            since: 0.0,
            performance: VecDeque::new(),
            beat: None,
            fault: None,
        }
    }

    /// Asks what the sitting now needs, and drops all work on anything else.
    pub fn follow(&mut self, sitting: &mut Sitting) {
        let wanted = self.request(sitting);
        if wanted != self.wanted {
            (self.wanted, self.since) = (wanted, js_sys::Date::now());
            (self.performance, self.beat, self.fault) = (VecDeque::new(), None, None);
            if !sitting.is_persons_turn() {
                sitting.steps.clear();
            }
        }
        self.computer.pursue(self.wanted.clone().filter(|_| self.beat.is_none() && self.fault.is_none()));
    }

    pub fn handle(&mut self, event: Event, sitting: &mut Sitting) {
        match event {
            Event::Worker(signal) => match self.computer.receive(signal) {
                Some(Ok(Reply::Move { token, .. })) => {
                    let steps = sitting.read(|input| input.rehearsal(&token));
                    self.performance =
                        steps.into_iter().map(Effect::Steps).chain([Effect::Play(token)]).collect();
                    self.wait((self.since + PAUSE_MS - js_sys::Date::now()).clamp(REST_MS, PAUSE_MS) as u32);
                }
                Some(Ok(Reply::Draw { accepts: true })) => sitting.apply(&Effect::Play("agree".to_owned())),
                Some(Ok(Reply::Draw { accepts: false })) => {
                    let computer = sitting.speaker().map_or(0, |person| 1 - person);
                    sitting.refusal = Some(sitting.lang.draw_declined(&sitting.names()[computer]));
                    sitting.question = None;
                }
                Some(Err(fault)) => self.fault = Some(fault),
                Some(Ok(_)) | None => {}
            },
            Event::Beat => {
                self.beat = None;
                let Some(effect) = self.performance.pop_front() else { return };
                let before = sitting.cursor();
                sitting.apply(&effect);
                if !self.performance.is_empty() {
                    self.wait(HOP_MS);
                } else if sitting.cursor() == before {
                    self.fault = Some(Fault::Stopped(None));
                }
            }
        }
    }

    fn wait(&mut self, milliseconds: u32) {
        let on_beat = self.on_beat.clone();
        self.beat = Some(Timeout::new(milliseconds, move || on_beat.emit(())));
    }

    /// The computer waits while a question is open, and while an earlier position is looked at.
    fn request(&self, sitting: &Sitting) -> Option<Request> {
        let to_act = sitting.table.next().seat().filter(|_| sitting.looking_at.is_none())?;
        let task = match sitting.question {
            Some(Question::Draw) => Task::Draw { seat: (0..2).find(|&seat| sitting.level(seat).is_some())? },
            Some(_) => return None,
            None if sitting.paused => return None,
            None => Task::Move {
                level: sitting.level(to_act)?,
                seed: self.seed.wrapping_add(sitting.cursor() as u32),
            },
        };
        let setup = &sitting.save().setup;
        Some(Request {
            rules: setup.rules.to_string(),
            options: Some(setup.options.to_string()),
            start: setup.start.clone(),
            moves: sitting.table.tokens().to_vec(),
            task,
        })
    }
}
