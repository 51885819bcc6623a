//! Games against itself, from which the network gets its lessons.

use tavl_engine::{
    Limits, Score,
    draughts::{
        DraughtsTree, Value,
        network::{Evaluator, SCORE_UNIT},
    },
    score::is_proven,
    score::logistic,
    search::{Request, Searcher},
};
use tavl_rules::{
    Game, Random,
    draughts::{Draughts, DrawRule, Position},
};

use super::sample::Sample;

/// How much of a label comes from later in the game, rather than from the position's own search.
const LAMBDA: f32 = 0.875;
/// One move in so many is random, since a search mostly judges positions that good play avoids.
const RANDOM_MOVE_ODDS: usize = 24;
/// What a win in the tables loses for each ply that it takes, so that levels without tables make progress.
const DELAY: f32 = 0.002;
/// Endings with kings are searched so many times longer: a short search cannot win them, and would learn them as draws.
const ENDING_EFFORT: u64 = 3;

fn share(score: Score) -> f32 {
    logistic(score as f32 / SCORE_UNIT as f32)
}

fn table_share(value: Value) -> f32 {
    match value {
        Value::Win(plies) => 0.99 - DELAY * f32::from(plies),
        Value::Draw => 0.5,
        Value::Loss(plies) => 0.01 + DELAY * f32::from(plies),
    }
}

/// Plays games at `nodes` a move until they have given at least `count` samples.
pub fn play(
    start: impl Fn(&mut Random) -> Draughts,
    tree: &mut DraughtsTree<Evaluator>,
    nodes: u64,
    count: usize,
    random: &mut Random,
) -> Vec<Sample> {
    let mut searcher = Searcher::default();
    searcher.reserve(32 * nodes);
    let mut samples = Vec::new();
    while samples.len() < count {
        let (mut game, mut turns) = (start(random), Vec::new());
        let variant = game.position().variant();
        // Kings that have shuffled for so many plies teach nothing more. Short ones need longer to close in.
        let most_king_moves = if variant.kings_fly() { 16 } else { 32 };
        let last_share = loop {
            if let Some(value) = tree.table_value(&game) {
                break table_share(value);
            }
            let position = *game.position();
            let pieces = (position.own() | position.enemy()).count_ones();
            let is_ending = position.kings() != 0 && pieces <= variant.size().into();
            let limits = Limits::nodes(if is_ending { ENDING_EFFORT * nodes } else { nodes });
            let root = DraughtsTree::root(&game);
            let (mut action, mut verdict) = (root.moves.first().copied(), None);
            if root.moves.len() > 1 || !position.can_capture() {
                let Some(analysis) = searcher.analyse(tree, &root, Request::best(limits)) else {
                    break if position.can_move() { 0.5 } else { 0.0 };
                };
                let choice = analysis.choice();
                if is_proven(choice.score) {
                    break share(choice.score);
                } else if game.draw_counts().plies(DrawRule::KingMoves) >= most_king_moves {
                    break share(choice.score * 2 / 3);
                }
                action = Some(choice.action);
                verdict = Some(share(choice.score));
            }
            let is_random = verdict.is_some() && random.below(RANDOM_MOVE_ODDS) == 0;
            let Some(action) = (if is_random { random.pick(&root.moves).copied() } else { action }) else {
                break 0.5;
            };
            turns.push(Turn { position, verdict, is_random });
            game.play(&action).expect("the move is legal");
        };
        if game.position().can_move() && !game.position().can_capture() {
            samples.push(Sample::new(game.position(), last_share));
        }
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
            samples.push(Sample::new(&turn.position, share));
        }
    }
}

#[cfg(test)]
mod tests {
    use tavl_rules::draughts::Variant;

    use super::*;
    use crate::learner::Lesson;

    #[test]
    fn a_result_flows_back_as_far_as_a_random_move() {
        let turn =
            |is_random| Turn { position: Position::start(Variant::Dam), verdict: Some(0.5), is_random };
        let mut samples = Vec::new();
        label(&[turn(true), turn(false), turn(false)], 0.0, &mut samples);
        let shares: Vec<f32> = samples.iter().flat_map(Lesson::shares).collect();
        assert_eq!(shares, [0.5 + LAMBDA / 2.0, 0.5 - LAMBDA * LAMBDA / 2.0, 0.5]);
    }
}
