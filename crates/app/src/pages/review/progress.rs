//! A review, and which turn of it is looked at.

use std::{cell::Cell, ops::Range};

use tavl_play::{Event, SessionFacts};
use tavl_protocol::{Answer, Request, Task, coach::Verdict};

use super::{
    filing,
    filter::Filter,
    verdicts,
    work::{Status, Work},
};
use crate::{platform::cache, table::Game};

/// A review as it was left, for the way back from a second try.
struct Left {
    whole: Request,
    verdicts: Vec<Verdict>,
    turn: usize,
    filter: Filter,
}

thread_local! {
    static LAST: Cell<Option<Left>> = const { Cell::new(None) };
}

pub struct Review {
    id: String,
    game: Game,
    /// The number of entries played after no turn, one turn and so on.
    ends: Vec<usize>,
    /// The turns of each game of a match, counted from 0.
    pub games: Vec<Range<usize>>,
    pub work: Work,
    /// The number of turns up to the one that is looked at.
    pub turn: usize,
    /// The entry that has been picked among the turn's decisions.
    picked: Option<usize>,
    pub filter: Filter,
    shows_numbers: bool,
}

impl Review {
    pub fn new(id: &str, game: Game) -> Self {
        let controller = game.read();
        let (state, session) = (controller.state(), controller.state().session());
        let ends: Vec<usize> =
            [0].into_iter().chain(session.turns(session.cursor()).iter().map(|it| it.end)).collect();
        let last = ends.len() - 1;
        let intervals =
            (1..last).filter(|&turn| session.is_interval_at(ends[turn]) && session.is_action(ends[turn]));
        let bounds: Vec<usize> = [0].into_iter().chain(intervals).chain([last]).collect();
        let games = bounds.windows(2).map(|pair| pair[0]..pair[1]).collect();
        // Against the computer, it is one's own mistakes that matter.
        let seat = state.people().next().filter(|_| state.people().count() == 1);
        let (work, filter) =
            (Work::new(state.request(Task::Review { from: 0 })), Filter { seat, ..Filter::default() });
        drop(controller);
        let mut review = Self {
            id: id.to_owned(),
            game,
            ends,
            games,
            work,
            turn: 0,
            picked: None,
            filter,
            shows_numbers: false,
        };
        if let Some(Left { verdicts, turn, filter, .. }) =
            LAST.take().filter(|left| left.whole == review.work.whole)
        {
            review.work.add(verdicts);
            review.turn = turn;
            review.filter = filter;
        }
        review.show();
        review
    }

    pub fn end_of(&self, turn: usize) -> usize {
        self.ends[turn]
    }

    /// The number of the game that is looked at, from 0.
    pub fn game(&self) -> usize {
        self.games.iter().position(|turns| self.turn <= turns.end).unwrap_or(0)
    }

    /// The turns before a game's opening position. A later game begins with a turn that sets it up.
    pub fn start_of(&self, game: usize) -> usize {
        self.games[game].start + usize::from(game > 0)
    }

    /// None until the whole turn has been judged.
    pub fn verdicts_on(&self, turn: usize) -> &[Verdict] {
        self.work.verdicts.get(self.end_of(turn.saturating_sub(1))..self.end_of(turn)).unwrap_or_default()
    }

    pub fn flaw_in(&self, turn: usize) -> Option<&Verdict> {
        verdicts::worst(self.verdicts_on(turn)).filter(|verdict| verdicts::is_flaw(verdict))
    }

    /// The turn's decisions that have figures: the cube, and the play.
    pub fn rated(&self) -> impl DoubleEndedIterator<Item = &Verdict> {
        self.verdicts_on(self.turn).iter().filter(|verdict| verdicts::numbers(verdict).is_some())
    }

    /// The decision that the board stands before: a flaw, or with the numbers any.
    pub fn decision(&self) -> Option<&Verdict> {
        let picked = self.verdicts_on(self.turn).iter().find(|verdict| Some(verdict.index) == self.picked);
        let decision = picked.or_else(|| self.flaw_in(self.turn)).or_else(|| self.rated().next_back());
        decision.filter(|verdict| self.shows_numbers || verdicts::is_flaw(verdict))
    }

    /// The first error after the one that is looked at.
    pub fn next_error(&self) -> Option<usize> {
        let from = self.decision().map_or(self.end_of(self.turn), |decision| decision.index + 1);
        self.work.verdicts.iter().skip(from).find(|verdict| self.filter.passes(verdict)).map(|it| it.index)
    }

    /// Goes to the turn that ends after `count` entries.
    pub fn look_at(&mut self, count: usize) {
        self.turn = self.ends.partition_point(|&end| end <= count) - 1;
        self.picked = None;
        self.show();
    }

    /// Goes to the decision in the entry with this index.
    pub fn pick(&mut self, index: usize) {
        self.turn = self.ends.partition_point(|&end| end <= index);
        self.picked = Some(index);
        self.show();
    }

    pub fn show_numbers(&mut self, are_shown: bool) {
        self.shows_numbers = are_shown;
        self.show();
    }

    fn show(&self) {
        self.game.send(Event::LookAt(self.decision().map_or(self.end_of(self.turn), |it| it.index)));
    }

    /// Takes what the cache had, and starts on the rest.
    pub fn recall(&mut self, verdicts: Vec<Verdict>) {
        if self.work.status == Status::Recalling {
            self.work.status = Status::Running;
        }
        self.work.add(verdicts);
        self.follow_work();
    }

    pub fn receive(&mut self, (_, answer): (Request, Answer)) {
        self.work.receive(answer);
        if self.work.is_complete() {
            cache::keep_review(&self.work.whole, &self.work.verdicts);
        }
        self.follow_work();
    }

    fn follow_work(&self) {
        if self.work.is_complete() {
            filing::file(&self.id, self.game.read().state(), &self.work.verdicts);
        }
        self.show();
    }
}

impl Drop for Review {
    fn drop(&mut self) {
        let (whole, verdicts) = (self.work.whole.clone(), std::mem::take(&mut self.work.verdicts));
        LAST.set(Some(Left { whole, verdicts, turn: self.turn, filter: self.filter }));
    }
}
