//! The computer's part in a sitting: when it is asked, and the pace at which its move is shown.

use std::collections::VecDeque;

use gloo::timers::callback::Timeout;
use tavl_protocol::{Reply, Request, Task};
use yew::Callback;

use super::{command::Question, sitting::Sitting};
use crate::{
    computer::{Computer, Fault, Signal},
    entropy,
    game::{Cue, Effect},
    settings::Switch,
};

/// The least time between a person's move and the answer, and the time between two hops.
const PAUSE_MS: f64 = 700.0;
const HOP_MS: f64 = 550.0;
/// Between two computers, this is all the time that the worker has for its tables.
const REST_MS: f64 = 200.0;
/// What the fast pace leaves of each wait.
const FAST: f64 = 0.25;
/// Bearing off for a person needs no look-ahead, since the bear-off table is exact.
const ROUTINE_LEVEL: u8 = 5;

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
        let wanted = self.task(sitting).map(|task| request(sitting, task));
        if wanted != self.wanted {
            (self.wanted, self.since) = (wanted, js_sys::Date::now());
            (self.performance, self.beat, self.fault) = (VecDeque::new(), None, None);
            let is_to_move = matches!(self.wanted, Some(Request { task: Task::Move { .. }, .. }));
            if is_to_move || !sitting.is_persons_turn() {
                sitting.steps.clear();
            }
            if let Some(effect) = sitting.forced().filter(|_| is_to_move) {
                self.perform(effect, sitting);
            }
        }
        self.computer.pursue(self.wanted.clone().filter(|_| self.beat.is_none() && self.fault.is_none()));
    }

    pub fn handle(&mut self, event: Event, sitting: &mut Sitting) {
        match event {
            Event::Worker(signal) => match self.computer.receive(signal) {
                Some(Ok(Reply::Move { token, .. })) => self.perform(Effect::Play(token), sitting),
                Some(Ok(Reply::Draw { accepts: true })) => sitting.apply(&Effect::Play("agree".to_owned())),
                Some(Ok(Reply::Draw { accepts: false })) => {
                    let computer = sitting.seats().find(|&seat| sitting.level(seat).is_some()).unwrap_or(0);
                    sitting.refusal = Some(sitting.lang().draw_declined(&sitting.names()[computer]));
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
                    self.wait(HOP_MS * pace(sitting));
                } else if sitting.cursor() == before {
                    self.fault = Some(Fault::Stopped(None));
                }
            }
        }
    }

    fn perform(&mut self, effect: Effect, sitting: &Sitting) {
        let (steps, cue) = sitting.read(|input| {
            (if let Effect::Play(token) = &effect { input.rehearsal(token) } else { Vec::new() }, input.cue())
        });
        self.performance = steps.into_iter().map(Effect::Steps).chain([effect]).collect();
        // Some events come with words to read.
        let has_news = matches!(cue, Cue::Snap | Cue::Bounce | Cue::Chime) || sitting.table.is_interval();
        let pause = PAUSE_MS * pace(sitting) * if has_news { 2.2 } else { 1.0 };
        self.wait((self.since + pause - js_sys::Date::now()).min(pause).max(REST_MS * pace(sitting)));
    }

    fn wait(&mut self, milliseconds: f64) {
        let on_beat = self.on_beat.clone();
        self.beat = Some(Timeout::new(milliseconds as u32, move || on_beat.emit(())));
    }

    /// The computer waits while a question is open, and while an earlier position is looked at.
    fn task(&self, sitting: &Sitting) -> Option<Task> {
        let actor = sitting.actor().filter(|_| sitting.looking_at.is_none())?;
        match sitting.question {
            Some(Question::Draw) if sitting.only_computers_listen() => {
                Some(Task::Draw { seat: sitting.seats().find(|&seat| sitting.level(seat).is_some())? })
            }
            Some(_) => None,
            None if sitting.paused || sitting.table.traits().awaits_dice => None,
            None => Some(Task::Move {
                level: sitting.level(actor).or_else(|| sitting.is_automatic().then_some(ROUTINE_LEVEL))?,
                seed: self.seed.wrapping_add(sitting.cursor() as u32),
            }),
        }
    }
}

fn pace(sitting: &Sitting) -> f64 {
    if sitting.settings().has(Switch::FastPace) { FAST } else { 1.0 }
}

/// A question about the game as it stands.
pub fn request(sitting: &Sitting, task: Task) -> Request {
    let setup = &sitting.save.setup;
    Request {
        rules: setup.rules.to_string(),
        options: Some(setup.options.to_string()),
        start: setup.start.clone(),
        moves: sitting.table.tokens().to_vec(),
        task,
    }
}
