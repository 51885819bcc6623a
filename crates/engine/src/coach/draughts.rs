//! The coach of draughts.

use std::ops::Deref;

use tavl_protocol::coach::Reason;
use tavl_rules::draughts::{Draughts, Move, Position};

use super::{
    Coached, Line, Question,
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

    fn facts(&self, line: &Line<Self>, rival: Option<&Line<Self>>) -> Vec<Reason> {
        let before = self.position();
        let (course, rival) = (Course::of(*before, line), rival.map(|rival| Course::of(*before, rival)));
        let (mut facts, is_sound) = course.material_facts(rival.as_ref());
        let crowning = line.actions().step_by(2).take(CROWNING_MOVES).position(|mv| mv.crowns());
        facts.extend(crowning.map(|earlier| Reason::Crowns { moves: small(earlier + 1) }));
        if is_sound {
            let after = &course.0[1];
            facts.extend(exchange(&course));
            facts.extend(
                (passed(before).can_capture() && !after.can_capture()).then_some(Reason::StopsCapture),
            );
            facts.extend(threat(after).filter(|_| !before.can_capture()));
            facts.extend(course.cramps(rival.as_ref()));
        }
        facts
    }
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
}
