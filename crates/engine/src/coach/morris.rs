//! The coach of morris.

use std::ops::Deref;

use tavl_protocol::coach::Reason;
use tavl_rules::morris::{Morris, Move, Point, Position, neighbours, points};

use super::{
    Coached, Line, Question, Stake,
    material::{Course, Pieces},
    searched::Study,
};
use crate::morris::{MorrisEngine, MorrisTree};

/// The score that stands for log-odds of 1.
const SCALE: f32 = 100.0;

impl Coached for Morris {
    const QUICK_NODES: u64 = 80_000;
    const FULL_NODES: u64 = 400_000;

    fn rank(engine: &mut MorrisEngine, game: &Self, question: &Question<Self>) -> Option<Vec<Line<Self>>> {
        Study::new(engine.plain_tree(game.position().variant())?, MorrisTree::root, SCALE)
            .rank(game, question)
    }

    fn stake(&self, best: &Line<Self>, played: &Line<Self>) -> Option<Stake<Move>> {
        Course::stake(*self.position(), best, played)
    }

    fn facts(&self, line: &Line<Self>, rival: Option<&Line<Self>>) -> Vec<Reason> {
        let (before, side) = (self.position(), self.position().turn());
        let is_crossing = |point: Point| neighbours(point.bit()).count_ones() == 4;
        let (course, rival) = (Course::of(*before, line), rival.map(|rival| Course::of(*before, rival)));
        let (material, is_sound) = course.material_facts(rival.as_ref());
        let (after, closes) = (&course.0[1], line.action.removes.is_some());
        let keeps_threat = |&answer: &Move| after.after(answer).moves().iter().any(|mv| mv.removes.is_some());
        let is_unstoppable = !after.moves().is_empty() && after.moves().iter().all(keeps_threat);
        let stops_mill = before.threats(!side) != 0 && after.threats(!side) == 0;
        let mut facts = Vec::from_iter(closes.then_some(Reason::ClosesMill));
        facts.extend((is_unstoppable && is_sound).then_some(Reason::MillNextMove));
        facts.extend(stops_mill.then_some(Reason::StopsMill));
        facts.extend(material);
        if is_sound {
            let is_new_threat = after.threats(side) & !before.threats(side) != 0;
            facts.extend(is_new_threat.then_some(Reason::ThreatensMill));
            facts.extend(course.cramps(rival.as_ref()));
            facts.extend(is_crossing(line.action.to).then_some(Reason::Crossing));
            facts.extend(course.more_room(rival.as_ref(), room));
        }
        facts
    }
}

/// The slides of the side that has just played, unless it flies.
fn room(after: &Position) -> Option<usize> {
    let slides = |man: Point| (neighbours(man.bit()) & after.empty()).count_ones() as usize;
    (!after.flies(!after.turn())).then(|| points(after.enemy()).map(slides).sum())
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
        [self.turn(), !self.turn()].map(|side| self.total(side))
    }

    fn is_quiet(&self) -> bool {
        self.threats(self.turn()) == 0
    }
}
