//! What has been found out about one decision by looking deeper and by rolling out.

use std::collections::BTreeMap;

use tavl_protocol::{
    Answer, Fault, Reply, Task,
    coach::{Figures, Subject, Trials},
};

/// The batches of games that one press adds.
const BATCHES: u32 = 20;
/// One seed for all makes a rollout repeat, and gives its subjects the same dice.
const SEED: u32 = 1;

/// The best that is known of a subject.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Known {
    pub figures: Figures,
    pub trials: Option<Trials>,
}

impl Known {
    /// Figures are compared with others of their kind, the surest kind first.
    pub fn sureness(&self) -> u8 {
        if self.trials.is_some() { Figures::DEEPEST + 1 } else { self.figures.depth }
    }
}

#[derive(Default)]
pub struct Inquiry {
    deeper: BTreeMap<Subject, Figures>,
    rolled: BTreeMap<Subject, BTreeMap<u32, Trials>>,
    /// What is left to do, and how much there was.
    pub tasks: Vec<Task>,
    pub planned: usize,
    pub fault: Option<Fault>,
}

impl Inquiry {
    /// `first` is what the coach said at first.
    pub fn known(&self, subject: &Subject, first: Figures) -> Known {
        let trials =
            self.rolled.get(subject).map(|batches| batches.values().fold(Trials::default(), Trials::and));
        let looked = self.deeper.get(subject).copied().unwrap_or(first);
        Known { figures: trials.map_or(looked, |trials| trials.figures()), trials }
    }

    /// What brings the subjects to one depth, or else all of them one throw further.
    pub fn deepening(&self, subjects: &[(Subject, Figures)]) -> Vec<Task> {
        let depths = || subjects.iter().map(|(subject, first)| self.known(subject, *first).sureness());
        let depth = depths().max().unwrap_or(0) + u8::from(depths().min() == depths().max());
        let shallow =
            subjects.iter().zip(depths()).filter(|&(_, known)| known < depth && depth <= Figures::DEEPEST);
        shallow.map(|((subject, _), _)| Task::Deepen { subject: subject.clone(), depth }).collect()
    }

    /// What brings each subject to the next round number of games. They take turns, so that a stop leaves them level.
    pub fn rollout(&self, subjects: &[(Subject, Figures)]) -> Vec<Task> {
        let has =
            |subject: &Subject, batch| self.rolled.get(subject).is_some_and(|done| done.contains_key(&batch));
        let whole = (0..).take_while(|&batch| subjects.iter().all(|(subject, _)| has(subject, batch)));
        let end = (whole.count() as u32 / BATCHES + 1) * BATCHES;
        let all = (0..end).flat_map(|batch| subjects.iter().map(move |(subject, _)| (subject, batch)));
        all.filter(|&(subject, batch)| !has(subject, batch))
            .map(|(subject, batch)| Task::RollOut { subject: subject.clone(), batch, seed: SEED })
            .collect()
    }

    pub fn plan(&mut self, tasks: Vec<Task>) {
        self.planned = tasks.len();
        self.tasks = tasks;
        self.fault = None;
    }

    pub fn receive(&mut self, task: Task, answer: Answer) {
        self.tasks.retain(|other| *other != task);
        match (task, answer) {
            (Task::Deepen { subject, .. }, Ok(Reply::Figures(figures))) => {
                _ = self.deeper.insert(subject, figures)
            }
            (Task::RollOut { subject, batch, .. }, Ok(Reply::Trials(trials))) => {
                self.rolled.entry(subject).or_default().insert(batch, trials);
            }
            (_, other) => {
                self.tasks.clear();
                self.fault = Some(other.err().unwrap_or(Fault::Stopped(None)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_depth(depth: u8) -> Figures {
        Figures { equity: 0.0, endings: [0.0; 6], depth }
    }

    #[test]
    fn subjects_are_first_brought_to_one_depth_and_go_no_further_than_the_deepest() {
        let plan = |depths: [u8; 2]| {
            Inquiry::default()
                .deepening(&[(Subject::NoDouble, at_depth(depths[0])), (Subject::Take, at_depth(depths[1]))])
        };
        assert_eq!(plan([2, 0]), [Task::Deepen { subject: Subject::Take, depth: 2 }]);
        assert_eq!([plan([2, 2]).len(), plan([3, 3]).len()], [2, 0]);
    }

    #[test]
    fn a_stopped_rollout_goes_on_where_it_was_and_a_finished_one_grows() {
        let (mut inquiry, subjects) = (Inquiry::default(), [(Subject::Take, at_depth(1))]);
        let batch = || Ok(Reply::Trials(Trials { count: 18, sum: 9.0, ..Trials::default() }));
        let all = inquiry.rollout(&subjects);
        inquiry.receive(all[1].clone(), batch());
        assert_eq!(inquiry.rollout(&subjects), [&all[..1], &all[2..]].concat());
        all.iter().for_each(|task| inquiry.receive(task.clone(), batch()));
        let known = inquiry.known(&Subject::Take, at_depth(1));
        assert_eq!((known.figures.equity, known.trials.unwrap().count), (0.5, 360));
        assert!(matches!(inquiry.rollout(&subjects)[0], Task::RollOut { batch: 20, .. }));
    }
}
