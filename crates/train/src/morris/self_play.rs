//! Games of the engine against itself, and what each position in them turned out to be worth.

use tavl_engine::{
    Limits, Score,
    morris::MorrisTree,
    score::{WIN, is_proven},
    search::{Request, Searcher},
};
use tavl_rules::{
    Game, Random, Side,
    morris::{BOARD, Morris, Position, Variant, points},
};

use super::model::expectation;
use crate::duel::random_opening;

/// What a result keeps of its worth for each ply that it is put off, so that winners make progress.
const DISCOUNT: f32 = 0.995;
/// The weight of the rest of the game in a position's value, against the position's own search.
const HINDSIGHT: f32 = 0.75;
/// Random moves show the network the positions that good players avoid.
const RANDOM_MOVE_PERCENT: usize = 5;
const SCATTERED_START_PERCENT: usize = 25;
const MOST_RANDOM_PLACEMENTS: usize = 10;
/// A game that shuffles for this many plies has little more to teach.
const MOST_IDLE_PLIES: usize = 24;
const MOST_DEPTH: u8 = 16;

/// A position to learn from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub position: Position,
    /// From -1, lost for the side to move, to 1.
    pub value: f32,
}

/// Plays games until they hold at least `positions`.
pub fn play(
    tree: &mut MorrisTree,
    variant: Variant,
    positions: usize,
    nodes: u64,
    random: &mut Random,
) -> Vec<Sample> {
    let mut searcher = Searcher::default();
    searcher.reserve(64 * nodes);
    let mut samples = Vec::new();
    while samples.len() < positions {
        let mut game = if random.below(100) < SCATTERED_START_PERCENT {
            Morris::from(scattered(variant, random))
        } else {
            random_opening(&Position::start(variant).into(), random.below(MOST_RANDOM_PLACEMENTS + 1), random)
        };
        let mut line = Vec::new();
        while game.earlier_positions().len() < MOST_IDLE_PLIES {
            // Without the game's history, a score depends on the position alone.
            let mut root = MorrisTree::root(&Morris::from(*game.position()));
            random.shuffle(&mut root.moves);
            let request = Request { depth: MOST_DEPTH, ..Request::best(Limits::nodes(nodes)) };
            let Some(analysis) = searcher.analyse(tree, &root, request) else { break };
            let best = analysis.choice();
            let strays = random.below(100) < RANDOM_MOVE_PERCENT;
            let mv = if strays { root.moves[0] } else { best.action };
            line.push((Sample { position: *game.position(), value: value(best.score) }, mv == best.action));
            if game.play(&mv).is_err() || game.earlier_positions().contains(game.position()) {
                break;
            }
        }
        samples.extend(in_hindsight(line));
    }
    samples
}

/// Any numbers of men on any points, with none in hand.
fn scattered(variant: Variant, random: &mut Random) -> Position {
    let mut free: Vec<_> = points(BOARD).collect();
    random.shuffle(&mut free);
    let own = 3 + random.below(7);
    let enemy = (own + random.below(5)).saturating_sub(2).clamp(3, 9);
    let men = [&free[..own], &free[own..own + enemy]].map(|men| men.iter().map(|point| point.bit()).sum());
    Position::new_unchecked(variant, men, [0; 2], Side::White)
}

fn value(score: Score) -> f32 {
    if is_proven(score) {
        score.signum() as f32 * DISCOUNT.powi(WIN - score.abs())
    } else {
        expectation(score as f32)
    }
}

/// Blends each search's value with what followed, as far as the best moves were played: TD(λ).
fn in_hindsight(line: Vec<(Sample, bool)>) -> impl Iterator<Item = Sample> {
    line.into_iter().rev().scan(None, |later: &mut Option<f32>, (mut sample, played_best)| {
        if let Some(later) = later.filter(|_| played_best) {
            sample.value += HINDSIGHT * (-DISCOUNT * later - sample.value);
        }
        *later = Some(sample.value);
        Some(sample)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_flows_back_through_best_moves_but_not_through_a_random_one() {
        let sample = |value| Sample { position: Position::start(Variant::Box), value };
        let line = vec![(sample(0.25), false), (sample(0.0), true), (sample(1.0), true)];
        let values: Vec<f32> = in_hindsight(line).map(|sample| sample.value).collect();
        assert_eq!(values, [1.0, -HINDSIGHT * DISCOUNT, 0.25]);
    }
}
