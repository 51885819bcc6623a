//! The coach of morris.

use std::ops::Deref;

use tavl_protocol::coach::{Idea, Measure, Reason};
use tavl_rules::{
    Side,
    morris::{MILLS, Morris, Move, Point, Position, in_mills, neighbours, points},
};

use super::{
    Coached, Line, Question, Stake, is_stopped,
    material::{Count, Course, Pieces, safe_replies},
    searched::Study,
};
use crate::{
    Engine, Progress,
    morris::{MorrisEngine, MorrisTree, Tables, network::SCORE_UNIT},
};

/// After so many plies without a removal, the 50-move rule could cut short a win of the endgame tables.
const MOST_IDLE_PLIES: usize = 30;

/// The most telling first, each with the least difference that is worth a word.
const MEASURES: &[(Measure, Count<Position>, u32)] = &[
    (Measure::BlockedMen, |position, is_to_move| stuck(position, side(position, !is_to_move)), 1),
    (Measure::StuckMen, |position, is_to_move| stuck(position, side(position, is_to_move)), 1),
    (Measure::SafeReplies, safe_replies, 2),
    (Measure::EnemySteps, |position, is_to_move| steps(position, side(position, !is_to_move)), 1),
    (Measure::OpenLines, |position, is_to_move| Some(open_lines(position, side(position, is_to_move))), 1),
    (Measure::EnemyLines, |position, is_to_move| Some(open_lines(position, side(position, !is_to_move))), 1),
    (Measure::OwnSteps, |position, is_to_move| steps(position, side(position, is_to_move)), 1),
    (Measure::SafeReplies, safe_replies, 1),
];

impl Coached for Morris {
    const QUICK_NODES: u64 = 30_000;
    const FULL_NODES: u64 = 150_000;

    fn rank(engine: &mut MorrisEngine, game: &Self, question: &Question<Self>) -> Option<Vec<Line<Self>>> {
        let (position, is_ending) = (game.position(), is_solved_ending(game));
        while is_ending && engine.proven(position).is_none() {
            if is_stopped(question.stop) || engine.endgames()?.build_slice() == Progress::Complete {
                return None;
            }
        }
        let is_solved = is_ending || position.in_hand(position.turn()) > 0;
        let value = |mv| Some((mv, !engine.proven(&position.after(mv))?)).filter(|_| is_solved);
        let values = position.moves().into_iter().map(value).collect::<Option<_>>().unwrap_or_default();
        let tree = engine.tree(position.variant(), is_ending)?;
        Study::new(tree, MorrisTree::root, SCORE_UNIT as f32).knowing(values).rank(game, question)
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
        let mut facts =
            Vec::from_iter((is_sound && starts_running(before, after)).then_some(Reason::RunningMill));
        facts.extend(closes.then_some(Reason::ClosesMill));
        facts.extend((is_unstoppable && is_sound && is_double(after)).then_some(Reason::DoubleMill));
        facts.extend((is_unstoppable && is_sound).then_some(Reason::MillNextMove));
        facts.extend(stops_mill.then_some(Reason::StopsMill));
        facts.extend(material);
        facts.extend(course.expected_gain(rival.as_ref()));
        if is_sound {
            let is_new_threat = after.threats(side) & !before.threats(side) != 0;
            facts.extend(is_new_threat.then_some(Reason::ThreatensMill));
            facts.extend(course.cramps(rival.as_ref()));
            facts.extend(is_crossing(line.action.to).then_some(Reason::Crossing));
            facts.extend(course.more_room(rival.as_ref(), room));
        }
        facts.extend(course.comparisons(rival.as_ref(), MEASURES));
        facts
    }
}

/// Whether the endgame tables hold a game, and no draw rule is near enough to change what they say.
fn is_solved_ending(game: &Morris) -> bool {
    let (position, earlier) = (game.position(), game.earlier_positions());
    let is_small = |side| position.in_hand(side) == 0 && position.total(side) <= Tables::MOST_MEN;
    let comes_again =
        |(place, other): (usize, &Position)| other == position || earlier[..place].contains(other);
    Side::BOTH.into_iter().all(is_small)
        && earlier.len() <= MOST_IDLE_PLIES
        && !earlier.iter().enumerate().any(comes_again)
}

fn side(position: &Position, is_to_move: bool) -> Side {
    if is_to_move { position.turn() } else { !position.turn() }
}

/// How many ways each man of a side can slide, unless it flies.
fn slides(position: &Position, side: Side) -> Option<impl Iterator<Item = u32>> {
    let ways = |man: Point| (neighbours(man.bit()) & position.empty()).count_ones();
    (!position.flies(side)).then(|| points(position.men(side)).map(ways))
}

fn steps(position: &Position, side: Side) -> Option<u32> {
    slides(position, side).map(Iterator::sum)
}

/// The steps of the side that has just played.
fn room(after: &Position) -> Option<usize> {
    steps(after, !after.turn()).map(|steps| steps as usize)
}

fn stuck(position: &Position, side: Side) -> Option<u32> {
    Some(slides(position, side)?.filter(|&ways| ways == 0).count() as u32)
}

fn open_lines(position: &Position, side: Side) -> u32 {
    MILLS.iter().filter(|&&line| line & position.men(side) != 0 && line & position.men(!side) == 0).count()
        as u32
}

/// Whether the side that has just played threatens a mill on two points.
fn is_double(after: &Position) -> bool {
    after.threats(!after.turn()).count_ones() > 1
}

/// Whether a man of `side` stands in a mill, and closes another by one step.
fn has_running_mill(position: &Position, side: Side) -> bool {
    let men = position.men(side);
    let runs = |man: Point| {
        points(neighbours(man.bit()) & position.empty())
            .any(|to| in_mills(men ^ man.bit() | to.bit()) & to.bit() != 0)
    };
    position.in_hand(side) == 0 && points(in_mills(men)).any(runs)
}

fn starts_running(before: &Position, after: &Position) -> bool {
    has_running_mill(after, before.turn()) && !has_running_mill(before, before.turn())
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

    fn idea(positions: &[Self]) -> Option<Idea> {
        let [before, after, ..] = positions else { return None };
        let takes_at_once = !before.is_quiet() && after.total(after.turn()) < before.total(after.turn());
        if positions.iter().any(|later| starts_running(before, later)) {
            Some(Idea::RunningMill)
        } else if takes_at_once {
            Some(Idea::Plain)
        } else {
            positions.iter().skip(1).step_by(2).any(is_double).then_some(Idea::DoubleMill)
        }
    }
}
