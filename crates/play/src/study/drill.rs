//! A chapter as an exercise. The pupil plays one side, and the main line answers.

use tavl_formats::AnySession;
use tavl_rules::{Next, Seat, Tree, tree::Node};

use super::{OpenStudy, Step};
use crate::Attempt;

/// How far an exercise has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The pupil is to move.
    Finding,
    /// The line goes on at the next [`beat`](Drill::beat).
    Answering,
    /// The pupil has played something else.
    Wrong {
        /// The tokens on the board. The study stays before the move.
        tokens: Vec<String>,
        /// The author's variation with that move.
        known: Option<Node>,
    },
    /// The line has ended.
    Solved,
}

/// One pupil's way through an exercise. It changes nothing in the study but the place.
#[derive(Clone, Debug)]
pub struct Drill {
    pupil: Seat,
    stage: Stage,
    attempt: Attempt,
    /// Whether there had been a miss before the latest.
    had_missed: bool,
    /// The number of moves before the pupil's latest.
    found_after: Option<usize>,
}

impl Drill {
    /// `None` if the chapter is no exercise.
    pub fn start(open: &mut OpenStudy) -> Option<Self> {
        let pupil = open.chapter().exercise?;
        let mut drill = Self {
            pupil,
            stage: Stage::Finding,
            attempt: Attempt::default(),
            had_missed: false,
            found_after: None,
        };
        open.step(Step::Start);
        drill.settle(open);
        Some(drill)
    }

    /// The pupil's seat.
    pub fn pupil(&self) -> Seat {
        self.pupil
    }

    /// How far it has come.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Whether a wrong move has been tried, or a move been shown.
    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    /// Whether the pupil has found a move yet.
    pub fn has_begun(&self) -> bool {
        self.found_after.is_some()
    }

    /// What the author says now: the task, or else what stands with the pupil's latest move and the answer to it.
    pub fn comments<'a>(&self, open: &'a OpenStudy) -> Vec<&'a str> {
        let tree = open.tree();
        let nodes = match (&self.stage, self.found_after) {
            (Stage::Wrong { known, .. }, _) => Vec::from_iter(*known),
            (_, Some(count)) => tree.path(open.at()).split_off(count),
            (_, None) => [vec![Tree::ROOT], tree.path(open.at())].concat(),
        };
        let texts = nodes.into_iter().flat_map(|node| [&tree.notes(node).preface, &tree.notes(node).comment]);
        texts.map(String::as_str).filter(|text| !text.is_empty()).collect()
    }

    fn settle(&mut self, open: &mut OpenStudy) {
        let tree = &open.study.chapters[open.chapter].tree;
        self.stage = match open.walker.go(tree, open.at).map(AnySession::next) {
            _ if tree.children(open.at).is_empty() => Stage::Solved,
            Ok(Next::Choice(seat)) if seat == self.pupil => Stage::Finding,
            _ => Stage::Answering,
        };
    }

    /// Judges what has been played at the table. A variation that is marked `!` or `!!` is right too.
    pub fn hear(&mut self, open: &mut OpenStudy, session: &AnySession) {
        let (at, index) = (open.at(), open.tree().path(open.at()).len());
        if self.stage != Stage::Finding || session.cursor() <= index || open.is_shown_by(session) {
            return;
        }
        let known = open.twin(at, session, index);
        let tree = open.tree();
        // The marks of an attack stand with its magnet.
        let is_praised = |node: Node| {
            let own = [node].into_iter().chain(tree.onward(node)).take(session.cursor() - index);
            own.flat_map(|node| &tree.notes(node).marks).any(|mark| mark.is_praise())
        };
        match known.filter(|&node| tree.children(at).first() == Some(&node) || is_praised(node)) {
            Some(right) => self.go_on(open, right),
            None => {
                let said = known
                    .map(|node| tree.onward(node).take(session.cursor() - index - 1).last().unwrap_or(node));
                self.stage = Stage::Wrong { tokens: session.tokens().to_vec(), known: said };
                self.had_missed = std::mem::replace(&mut self.attempt.has_missed, true);
            }
        }
    }

    fn go_on(&mut self, open: &mut OpenStudy, right: Node) {
        self.found_after = Some(open.tree().path(open.at()).len());
        open.go(right);
        self.settle(open);
    }

    /// Plays the next move of the line, if that is not the pupil's.
    pub fn beat(&mut self, open: &mut OpenStudy) {
        if self.stage == Stage::Answering {
            let at = open.at();
            open.step(Step::Forward);
            self.settle(open);
            if open.at() == at {
                self.stage = Stage::Solved;
            }
        }
    }

    /// Does not count the move on the board as a miss, since it has turned out to be a good one.
    pub fn forgive(&mut self, _: &mut OpenStudy) {
        if matches!(self.stage, Stage::Wrong { .. }) {
            self.attempt.has_missed = self.had_missed;
        }
    }

    /// Takes a wrong move back.
    pub fn try_again(&mut self, open: &mut OpenStudy) {
        self.settle(open);
    }

    /// Plays the move that the pupil should find.
    pub fn show_move(&mut self, open: &mut OpenStudy) {
        let right = open.tree().children(open.at()).first().copied();
        if let Some(right) = right.filter(|_| matches!(self.stage, Stage::Finding | Stage::Wrong { .. })) {
            self.attempt.has_peeked = true;
            self.go_on(open, right);
        }
    }
}
