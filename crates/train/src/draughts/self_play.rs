//! Games against itself, from which the network gets its lessons.

use tavl_engine::{
    Limits, Score,
    draughts::{
        DraughtsTree,
        network::{Evaluator, SCORE_UNIT},
    },
    score::is_proven,
    search::{Request, Searcher},
};
use tavl_rules::{
    Game, Random,
    draughts::{Draughts, DrawRule, Position, Variant},
};

use crate::duel::random_opening;

/// How much of a label comes from later in the game, rather than from the position's own search.
const LAMBDA: f32 = 0.75;
/// One move in so many is random, since a search mostly judges positions that good play avoids.
const RANDOM_MOVE_ODDS: usize = 24;
/// Kings that have shuffled for so many plies teach nothing more.
const MOST_KING_MOVES: u8 = 16;

/// A position without a capture to play, and the share of the points that its mover can expect.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub position: Position,
    pub share: f32,
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn share(score: Score) -> f32 {
    logistic(score as f32 / SCORE_UNIT as f32)
}

/// Plays games at `nodes` a move until they have given at least `count` samples.
pub fn play(
    variant: Variant,
    evaluator: Evaluator,
    nodes: u64,
    count: usize,
    random: &mut Random,
) -> Vec<Sample> {
    let mut tree = DraughtsTree::new(evaluator);
    let mut searcher = Searcher::default();
    searcher.reserve(32 * nodes);
    let start = Draughts::new(variant, Default::default());
    let mut samples = Vec::new();
    while samples.len() < count {
        let mut game = random_opening(&start, 2 + random.below(variant.size().into()), random);
        let mut turns = Vec::new();
        let last_share = loop {
            let (root, request) = (DraughtsTree::root(&game), Request::best(Limits::nodes(nodes)));
            let (mut action, mut verdict) = (root.moves.first().copied(), None);
            if root.moves.len() > 1 || !game.position().can_capture() {
                let Some(analysis) = searcher.analyse(&mut tree, &root, request) else {
                    break if game.position().can_move() { 0.5 } else { 0.0 };
                };
                let choice = analysis.choice();
                if is_proven(choice.score) {
                    break share(choice.score);
                } else if game.draw_counts().plies(DrawRule::KingMoves) >= MOST_KING_MOVES {
                    break share(choice.score * 2 / 3);
                }
                action = Some(choice.action);
                verdict = Some(share(choice.score));
            }
            let is_random = verdict.is_some() && random.below(RANDOM_MOVE_ODDS) == 0;
            let Some(action) = (if is_random { random.pick(&root.moves).copied() } else { action }) else {
                break 0.5;
            };
            turns.push(Turn { position: *game.position(), verdict, is_random });
            game.play(&action).expect("the move is legal");
        };
        label(&turns, last_share, &mut samples);
    }
    samples
}

struct Turn {
    position: Position,
    /// The share that the search expected. Forced captures are not searched.
    verdict: Option<f32>,
    is_random: bool,
}

/// TD(λ): works back from the share of the side to move after the last turn.
fn label(turns: &[Turn], mut share: f32, samples: &mut Vec<Sample>) {
    for turn in turns.iter().rev() {
        share = 1.0 - share;
        if let Some(verdict) = turn.verdict {
            // What follows a random move says nothing about the position before it.
            share = if turn.is_random { verdict } else { verdict + LAMBDA * (share - verdict) };
        }
        if !turn.position.can_capture() {
            samples.push(Sample { position: turn.position, share });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_flows_back_as_far_as_a_random_move() {
        let turn =
            |is_random| Turn { position: Position::start(Variant::Dam), verdict: Some(0.5), is_random };
        let mut samples = Vec::new();
        label(&[turn(true), turn(false), turn(false)], 0.0, &mut samples);
        let shares: Vec<f32> = samples.iter().map(|sample| sample.share).collect();
        assert_eq!(shares, [0.5 + LAMBDA / 2.0, 0.5 - LAMBDA * LAMBDA / 2.0, 0.5]);
    }
}
