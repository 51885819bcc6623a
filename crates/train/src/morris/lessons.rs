//! Positions of the kinds that a search meets, with their exact values.

use arrayvec::ArrayVec;
use tavl_engine::morris::{Exact, Network, Node, Value, features::Features, network::OUTPUTS};
use tavl_rules::{Random, morris::Position};

use super::{perfect::scattered, solver::Solution};
use crate::learner::{Inputs, Lesson};

/// What a win is worth however far off it is, when one on the next move is worth 1.
const FAR_WIN: f32 = 0.55;
/// What the rest keeps of its worth for each ply, so that winners make progress.
const DISCOUNT: f32 = 0.975;
/// The tables of the placing phase hold no lengths, so its wins are taken to be this long.
const PLACING_PLIES: u8 = 36;
/// The most placements that a game starts with at random.
const MOST_RANDOM_PLIES: usize = 8;
/// One move in so many is played whatever it does to the value.
const BLUNDER_ODDS: usize = 25;
/// The most moves that are tried in a position, unless none of them keeps the value.
const MOST_BREADTH: usize = 10;
/// The plies of sliding after which a game is left, since a drawn one goes round in circles.
const MOST_SLIDES: usize = 16;
/// A chance that the network misjudges by this much is always learned from. Other positions are kept less often.
const SURPRISE: f32 = 0.2;
const LEAST_CHANCE: f32 = 0.08;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub position: Position,
    /// What it is worth to the side to move, from -1 to 1.
    pub result: f32,
    pub weight: f32,
}

impl Lesson<OUTPUTS> for Sample {
    #[inline]
    fn inputs(&self) -> Inputs {
        Features::of(&Node::new(self.position)).into()
    }

    fn shares(&self) -> [f32; OUTPUTS] {
        [(self.result + 1.0) / 2.0, (self.result > 0.0).into(), (self.result < 0.0).into()]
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
            _ => (Position::start(variant), self.random.below(MOST_RANDOM_PLIES + 1)),
        };
        let (breadth, mut slides) = (2 + self.random.below(MOST_BREADTH - 1), 0);
        while slides < MOST_SLIDES {
            let is_careless = random_plies > 0 || self.random.below(BLUNDER_ODDS) == 0;
            let Some(next) = self.step(&position, if is_careless { None } else { Some(breadth) }) else {
                return;
            };
            let is_sliding = position.in_hand(position.turn()) == 0;
            if !is_sliding && !is_careless && next.is_plain && self.random.below(2) == 0 {
                return;
            }
            slides += usize::from(is_sliding);
            random_plies = random_plies.saturating_sub(1);
            position = next.position;
        }
    }

    /// Tries `breadth` moves, and more until one keeps the value, and plays the best. With `None` it plays the first.
    fn step(&mut self, position: &Position, breadth: Option<usize>) -> Option<Tried> {
        let (mut moves, wanted) = (position.moves(), self.result(position));
        let mut best: Option<Tried> = None;
        while !moves.is_empty() {
            let count = if best.is_none() { breadth.unwrap_or(1).min(moves.len()) } else { 1 };
            let any = |_| position.after(moves.swap_remove(self.random.below(moves.len())));
            let afters: ArrayVec<Position, MOST_BREADTH> = (0..count).map(any).collect();
            afters.iter().for_each(|after| self.solution.prefetch(after));
            let tries = afters.into_iter().map(|after| self.consider(after));
            best = tries.chain(best).min_by(|a, b| a.worth.total_cmp(&b.worth));
            if breadth.is_none() || best.is_some_and(|best| (best.result + wanted).abs() < FAR_WIN) {
                break;
            }
        }
        best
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

    /// Compares the network with the solution, and perhaps keeps a sample.
    fn consider(&mut self, position: Position) -> Tried {
        let (outlook, result) = (self.network.outlook(&Node::new(position)), self.result(&position));
        let sample = Sample { position, result, weight: 1.0 };
        let [_, win, loss] = sample.shares();
        let miss = (outlook.win - win).abs().max((outlook.loss - loss).abs());
        let chance = (miss / SURPRISE).clamp(LEAST_CHANCE, 1.0);
        if position.out_of_men().is_none() && (self.random.below(1000) as f32) < 1000.0 * chance {
            self.samples.push(Sample { weight: 1.0 / chance, ..sample });
        }
        let worth = 2.0 * (win - loss) + outlook.value() + result / 10.0;
        Tried { position, result, worth, is_plain: result != 0.0 && chance == LEAST_CHANCE }
    }
}

/// The position after a move, as its side to move sees it.
#[derive(Clone, Copy)]
struct Tried {
    position: Position,
    result: f32,
    /// The true value comes first, and then the network's.
    worth: f32,
    /// Whether it is won or lost, and the network is sure of it.
    is_plain: bool,
}
