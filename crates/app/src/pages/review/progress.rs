//! How far a review has come, and which turn of it is looked at.

use std::cell::Cell;

use tavl_play::{Event, Occupant};
use tavl_protocol::{
    Answer, Fault, Reply, Request, Task,
    coach::{Grade, Judgement, Verdict},
};

use super::verdicts;
use crate::{
    library::progress::{self, Mistake},
    platform::worker::Job,
    table::Game,
};

thread_local! {
    /// The last review and the turn that it showed, for the way back from a second try.
    static LAST: Cell<Option<(Request, Vec<Verdict>, usize)>> = const { Cell::new(None) };
}

pub enum Work {
    Running,
    Stopped,
    Failed(Fault),
}

pub struct Review {
    id: String,
    game: Game,
    /// The number of entries played after no turn, one turn and so on.
    ends: Vec<usize>,
    pub verdicts: Vec<Verdict>,
    /// The number of turns up to the one that is looked at.
    pub turn: usize,
    pub work: Work,
}

impl Review {
    pub fn new(id: &str, game: Game) -> Self {
        let turns = {
            let controller = game.read();
            let session = controller.state().session();
            session.turns(session.cursor())
        };
        let ends = [0].into_iter().chain(turns.into_iter().map(|turn| turn.end)).collect();
        let mut review =
            Self { id: id.to_owned(), game, ends, verdicts: Vec::new(), turn: 0, work: Work::Running };
        if let Some((_, verdicts, turn)) = LAST.take().filter(|(last, ..)| *last == review.request(0)) {
            review.verdicts = verdicts;
            review.turn = turn;
        }
        review.show();
        review
    }

    fn request(&self, from: usize) -> Request {
        self.game.read().state().request(Task::Review { from })
    }

    pub fn job(&self) -> Option<Job> {
        (matches!(self.work, Work::Running) && !self.is_complete())
            .then(|| Job::Game(self.request(self.verdicts.len())))
    }

    pub fn is_complete(&self) -> bool {
        self.ends.last().is_some_and(|&end| self.verdicts.len() >= end)
    }

    pub fn end_of(&self, turn: usize) -> usize {
        self.ends[turn]
    }

    /// None until the whole turn has been judged.
    pub fn verdicts_on(&self, turn: usize) -> &[Verdict] {
        self.verdicts.get(self.end_of(turn.saturating_sub(1))..self.end_of(turn)).unwrap_or_default()
    }

    pub fn flaw_in(&self, turn: usize) -> Option<&Verdict> {
        verdicts::worst(self.verdicts_on(turn)).filter(|verdict| verdicts::is_flaw(verdict))
    }

    /// Goes to the turn that ends after `count` entries.
    pub fn look_at(&mut self, count: usize) {
        self.turn = self.ends.partition_point(|&end| end <= count) - 1;
        self.show();
    }

    /// A flawed turn is shown before it was played.
    fn show(&self) {
        self.game
            .send(Event::LookAt(self.flaw_in(self.turn).map_or(self.end_of(self.turn), |flaw| flaw.index)));
    }

    pub fn receive(&mut self, answer: Answer) {
        match answer {
            Ok(Reply::Review(verdicts)) if !verdicts.is_empty() => self.verdicts.extend(verdicts),
            other => self.work = Work::Failed(other.err().unwrap_or(Fault::Stopped(None))),
        }
        if self.is_complete() {
            self.file_mistakes();
        }
        self.show();
    }

    /// An imported game is mostly other people's. Its mistakes are filed only when they are tried again.
    fn file_mistakes(&self) {
        let controller = self.game.read();
        let state = controller.state();
        let mistake = |&Verdict { index, ref judgement, .. }: &Verdict| match *judgement {
            Judgement::Choice { seat, grade, .. }
                if grade >= Grade::Mistake && state.occupant(seat) == Occupant::Local =>
            {
                Some(Mistake { game: self.id.clone(), index, token: state.session().tokens()[index].clone() })
            }
            _ => None,
        };
        if state.save().source.is_none() {
            progress::found(&self.verdicts.iter().filter_map(mistake).collect::<Vec<_>>());
        }
    }
}

impl Drop for Review {
    fn drop(&mut self) {
        LAST.set(Some((self.request(0), std::mem::take(&mut self.verdicts), self.turn)));
    }
}
