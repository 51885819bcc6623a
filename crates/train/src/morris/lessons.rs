//! Positions of the kinds that a search meets, with their exact values.

use tavl_engine::morris::{Exact, Network, Node, Value, features::Features};
use tavl_rules::{Random, morris::Position};

use super::{perfect::scattered, solver::Solution};
use crate::learner::{Inputs, Lesson};

/// What a win is worth however far off it is, when one on the next move is worth 1.
const FAR_WIN: f32 = 0.55;
/// What the rest keeps of its worth for each ply, so that winners make progress.
const DISCOUNT: f32 = 0.975;
/// The tables of the placing phase hold no lengths, so its wins are taken to be this long.
const PLACING_PLIES: u8 = 36;
/// One move in so many is played whatever it does to the value.
const BLUNDER_ODDS: usize = 30;
/// The plies of sliding after which a game is left, since a drawn one goes round in circles.
const MOST_SLIDES: usize = 24;
/// A position that the network misjudges by this share is always learned from. Others are kept less often.
const SURPRISE: f32 = 0.2;
const LEAST_CHANCE: f32 = 0.08;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub position: Position,
    pub share: f32,
    pub weight: f32,
}

impl Lesson for Sample {
    #[inline]
    fn inputs(&self) -> Inputs {
        let Features { rows, head, counts } = Features::of(&Node::new(self.position));
        Inputs { rows: rows.into_iter().collect(), head, counts }
    }

    fn share(&self) -> f32 {
        self.share
    }

    fn weight(&self) -> f32 {
        self.weight
    }
}

/// At least `count` samples, from the moves that are tried in games of nearly perfect play.
pub fn gather(solution: &Solution, network: &Network, count: usize, random: &mut Random) -> Vec<Sample> {
    let mut teacher = Teacher { solution, network, random, samples: Vec::new() };
    while teacher.samples.len() < count {
        teacher.play();
    }
    teacher.samples
}

struct Teacher<'a> {
    solution: &'a Solution,
    network: &'a Network,
    random: &'a mut Random,
    samples: Vec<Sample>,
}

impl Teacher<'_> {
    fn play(&mut self) {
        let variant = self.solution.variant();
        let (mut position, mut random_plies) = match self.random.below(5) {
            0 => (scattered(variant, self.random), 0),
            _ => (Position::start(variant), self.random.below(7)),
        };
        let (breadth, mut slides) = (2 + self.random.below(5), 0);
        while slides < MOST_SLIDES {
            let is_careless = random_plies > 0 || self.random.below(BLUNDER_ODDS) == 0;
            let Some(next) = self.step(&position, if is_careless { None } else { Some(breadth) }) else {
                return;
            };
            slides += usize::from(position.in_hand(position.turn()) == 0);
            random_plies = random_plies.saturating_sub(1);
            position = next;
        }
    }

    /// Tries `breadth` moves, and more until one keeps the value, and plays the best. With `None` it plays the first.
    fn step(&mut self, position: &Position, breadth: Option<usize>) -> Option<Position> {
        let (mut moves, wanted) = (position.moves(), self.result(position));
        let keeps = |result: f32| (result - wanted).abs() < FAR_WIN;
        let mut best: Option<((f32, f32), Position)> = None;
        for tried in 1..=moves.len() {
            let after = position.after(moves.swap_remove(self.random.below(moves.len())));
            self.solution.prefetch(&after);
            let (expected, result) = (self.network.expectation(&Node::new(after)), self.result(&after));
            self.consider(after, result, expected);
            if best.is_none_or(|(merit, _)| (-result, -expected) > merit) {
                best = Some(((-result, -expected), after));
            }
            if breadth
                .is_none_or(|breadth| tried >= breadth && best.is_some_and(|((result, _), _)| keeps(result)))
            {
                break;
            }
        }
        best.map(|(_, after)| after)
    }

    /// What a position is worth to the side to move, from -1 to 1.
    fn result(&self, position: &Position) -> f32 {
        let (value, plies) = match self.solution.exact(position) {
            Some(exact @ (Exact::Win(plies) | Exact::Loss(plies))) => (exact.value(), plies),
            Some(Exact::Draw) => (Value::Draw, 0),
            None => (self.solution.expect(position), PLACING_PLIES),
        };
        f32::from(value.sign()) * (FAR_WIN + (1.0 - FAR_WIN) * DISCOUNT.powi(plies.into()))
    }

    fn consider(&mut self, position: Position, result: f32, expected: f32) {
        let chance = ((result - expected).abs() / 2.0 / SURPRISE).clamp(LEAST_CHANCE, 1.0);
        if position.out_of_men().is_none() && (self.random.below(1000) as f32) < 1000.0 * chance {
            self.samples.push(Sample { position, share: (result + 1.0) / 2.0, weight: 1.0 / chance });
        }
    }
}
