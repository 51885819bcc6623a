//! The verdicts of a review as they come in. Several workers each take a stretch of the record.

use std::collections::BTreeMap;

use tavl_protocol::{Answer, Fault, Reply, Request, Task, coach::Verdict};

/// The entries in a stretch. It takes a worker about as long as it works before it reports.
const STRETCH: usize = 12;

#[derive(Clone, PartialEq)]
pub enum Status {
    /// The cache is being asked.
    Recalling,
    Running,
    Stopped,
    Failed(Fault),
}

pub struct Work {
    /// With the whole record.
    pub whole: Request,
    pub status: Status,
    /// Those on the first entries, without a gap.
    pub verdicts: Vec<Verdict>,
    ahead: BTreeMap<usize, Verdict>,
}

impl Work {
    pub fn new(whole: Request) -> Self {
        Self { whole, status: Status::Recalling, verdicts: Vec::new(), ahead: BTreeMap::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() >= self.whole.moves.len()
    }

    /// What is left of each stretch, the first first.
    pub fn requests(&self) -> impl Iterator<Item = Request> {
        let all = if self.status == Status::Running { self.whole.moves.len() } else { 0 };
        (0..all).step_by(STRETCH).filter_map(move |start| {
            let end = all.min(start + STRETCH);
            let from = (start.max(self.verdicts.len())..end).find(|index| !self.ahead.contains_key(index))?;
            Some(Request {
                moves: self.whole.moves[..end].to_vec(),
                task: Task::Review { from },
                ..self.whole.clone()
            })
        })
    }

    pub fn receive(&mut self, answer: Answer) {
        match answer {
            Ok(Reply::Review(verdicts)) if !verdicts.is_empty() => self.add(verdicts),
            other => self.status = Status::Failed(other.err().unwrap_or(Fault::Stopped(None))),
        }
    }

    pub fn add(&mut self, verdicts: Vec<Verdict>) {
        let wanted = self.verdicts.len()..self.whole.moves.len();
        self.ahead
            .extend(verdicts.into_iter().filter(|it| wanted.contains(&it.index)).map(|it| (it.index, it)));
        while let Some(next) = self.ahead.remove(&self.verdicts.len()) {
            self.verdicts.push(next);
        }
    }
}

#[test]
fn verdicts_that_come_out_of_order_or_twice_end_up_in_order() {
    use tavl_protocol::coach::Judgement;
    let moves = vec![String::new(); 30];
    let mut work = Work::new(Request {
        rules: String::new(),
        options: None,
        start: None,
        moves,
        task: Task::Review { from: 0 },
    });
    work.status = Status::Running;
    let mut answer = |indexes: std::ops::Range<usize>| {
        let verdict = |index| Verdict { index, chances: Vec::new(), judgement: Judgement::Unjudged };
        work.receive(Ok(Reply::Review(indexes.map(verdict).collect())));
        (work.verdicts.len(), work.requests().map(|it| (it.task, it.moves.len())).collect::<Vec<_>>())
    };
    let from = |from| Task::Review { from };
    assert_eq!(answer(12..17), (0, vec![(from(0), 12), (from(17), 24), (from(24), 30)]));
    assert_eq!(answer(0..12), (17, vec![(from(17), 24), (from(24), 30)]));
    assert_eq!(answer(10..30), (30, vec![]));
    assert!(work.is_complete() && work.verdicts.iter().map(|it| it.index).eq(0..30));
}
