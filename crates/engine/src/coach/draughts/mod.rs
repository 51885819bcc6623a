//! The coach of draughts.

mod ideas;
mod measures;

use std::ops::Deref;

use tavl_protocol::coach::{Idea, Reason};
use tavl_rules::draughts::{Draughts, Move, Position, Square};

use super::{
    Coached, Line, Question, Stake,
    material::{Course, Pieces},
    searched::Study,
    small,
};
use crate::draughts::{DraughtsEngine, DraughtsTree, passed};

/// The score that stands for log-odds of 1.
const SCALE: f32 = 64.0;
/// The moves within which a crowning is worth telling.
const CROWNING_MOVES: usize = 3;

impl Coached for Draughts {
    const QUICK_NODES: u64 = 60_000;
    const FULL_NODES: u64 = 300_000;

    fn rank(engine: &mut DraughtsEngine, game: &Self, question: &Question<Self>) -> Option<Vec<Line<Self>>> {
        Study::new(engine.plain_tree(game.position().variant())?, DraughtsTree::root, SCALE)
            .rank(game, question)
    }

    fn stake(&self, best: &Line<Self>, played: &Line<Self>) -> Option<Stake<Move>> {
        Course::stake(*self.position(), best, played)
    }

    fn facts(&self, line: &Line<Self>, rival: Option<&Line<Self>>) -> Vec<Reason> {
        let before = self.position();
        let back_row = before.variant().far_row(!before.turn()) & !before.kings();
        let leaves_home = |line: &Line<Self>| line.action.from().bit() & back_row != 0;
        let guards = rival.is_some_and(leaves_home) && !leaves_home(line);
        let (course, rival) = (Course::of(*before, line), rival.map(|rival| Course::of(*before, rival)));
        let (mut facts, is_sound) = course.material_facts(rival.as_ref());
        facts.extend(ideas::breakthroughs(&course, rival.as_ref()));
        facts.extend(course.expected_gain(rival.as_ref()));
        let crowning = line.actions().step_by(2).take(CROWNING_MOVES).position(|mv| mv.crowns());
        facts.extend(crowning.map(|earlier| Reason::Crowns { moves: small(earlier + 1) }));
        if is_sound {
            let after = &course.0[1];
            facts.extend(ideas::opposition(&course, rival.as_ref()));
            facts.extend(exchange(&course));
            facts.extend(
                (passed(before).can_capture() && !after.can_capture()).then_some(Reason::StopsCapture),
            );
            facts.extend(threat(after).filter(|_| !before.can_capture()));
            facts.extend(course.cramps(rival.as_ref()));
            let [was_central, is_central] =
                [line.action.from(), line.action.to()].map(|square| is_central(before, square));
            let is_man = before.kings() & line.action.from().bit() == 0;
            facts
                .extend((is_man && is_central && !was_central && after.is_quiet()).then_some(Reason::Centre));
            facts.extend(course.more_room(rival.as_ref(), room));
            facts.extend(guards.then_some(Reason::Guards));
        }
        facts.extend(course.comparisons(rival.as_ref(), measures::ALL));
        facts
    }
}

fn is_central(position: &Position, square: Square) -> bool {
    let half = position.variant().size() / 2;
    (half - 1..=half).contains(&square.row()) && (half - 2..=half + 1).contains(&square.column())
}

/// The moves of the side that has just played, if neither side has a capture.
fn room(after: &Position) -> Option<usize> {
    (after.is_quiet() && passed(after).is_quiet()).then(|| passed(after).moves().len())
}

fn exchange(course: &Course<Position>) -> Option<Reason> {
    // Only as far as every line is shown.
    let plies = (1..course.0.len()).take(1 + super::SHOWN).find(|&plies| course.0[plies].is_quiet())?;
    let [won, lost] = course.taken(plies);
    (won == lost && won > 0).then_some(Reason::Exchanges { men: won })
}

fn threat(after: &Position) -> Option<Reason> {
    let men = passed(after).moves().iter().map(|mv| mv.captured().count_ones()).max()?;
    (men > 0 && after.is_quiet()).then(|| Reason::ThreatensCapture { men: small(men) })
}

impl Pieces for Position {
    type Move = Move;

    fn legal_moves(&self) -> impl Deref<Target = [Move]> {
        self.moves()
    }

    fn after_move(&self, mv: Move) -> Self {
        self.after(mv)
    }

    fn counts(&self) -> [u32; 2] {
        [self.own(), self.enemy()].map(u64::count_ones)
    }

    fn is_quiet(&self) -> bool {
        !self.can_capture()
    }

    fn idea(positions: &[Self]) -> Option<Idea> {
        ideas::of_gain(positions)
    }
}
