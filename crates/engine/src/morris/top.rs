//! How the top level chooses: from the tables, or by several searches that each narrow the moves down.

use tavl_rules::{
    Random, Seed,
    morris::{Morris, Move, Position},
};

use super::{
    MorrisEngine, MorrisTree, Node, Value,
    best_first::{Aim, sift},
    node::key,
};
use crate::{Choice, Level, Limits, Score, search::Skill};

/// What the top level adds to a move that every answer loses to. It only tips the balance between equal moves.
const TRAP_BONUS: f32 = 16.0;
/// The same among moves that the book proves to be equal. With no limit it would go for draws that it cannot hold later.
const PROVEN_TRAP_BONUS: f32 = 60.0;
/// The top level first looks for the moves that keep the value.
const VALUE: Aim = Aim { win: 1.0, tolerance: 0.04, shares: [0.3, 0.6] };
/// Of those that draw, it keeps the ones after which it is surest not to lose.
const SAFETY: Aim = Aim { win: 0.05, tolerance: 0.02, shares: [0.5, 0.9] };
/// A position that is worth this much to either side is taken to be no draw.
const DECIDED: f32 = 0.5;
/// From this worth on, a win is looked for.
const PROMISING: f32 = 0.05;

impl MorrisEngine {
    /// The book or the best-first search says which moves keep the value, and alpha-beta picks one that presses.
    /// Where a win is in sight, the pursuit picks.
    pub(super) fn top_choice(
        &mut self,
        game: &Morris,
        skill: Skill,
        limits: Limits,
        seed: u64,
    ) -> Option<Choice<Move>> {
        if let Some(choice) = self.table_choice(game, seed) {
            return Some(choice);
        }
        let (mut root, limits, mut spent) = (MorrisTree::root(game), skill.top_limits(limits), 0);
        let position = game.position();
        let (known, worth) = match self.book_moves(position) {
            Some((value, moves)) => {
                root.moves = moves;
                (Some(value), value.sign().into())
            }
            None => (None, sift(&self.tree, &mut root, VALUE, limits, &mut spent)),
        };
        if self.is_worth_pursuing(position, worth) {
            // It gets every move, since the way to a win often looks riskier than waiting.
            if let Some(mv) = self.pursuit.choose(&self.tree, &MorrisTree::root(game), limits, &mut spent) {
                root.moves = vec![mv];
            }
        } else if worth.abs() < DECIDED {
            sift(&self.tree, &mut root, SAFETY, limits, &mut spent);
        }
        let bonus = if known.is_some() { PROVEN_TRAP_BONUS } else { TRAP_BONUS };
        let traps = |&mv: &Move| (bonus * self.against_any_answer(&root.node.after(mv))) as Score;
        let likings: Vec<Score> = root.moves.iter().map(traps).collect();
        let rest = Limits { nodes: limits.nodes.map(|nodes| nodes.saturating_sub(spent)), ..limits };
        let choice =
            self.searcher.play(&mut self.tree, &root, (Level::TOP, skill), &likings, rest, seed)?.choice();
        let score = known.map_or(choice.score, |value| value.bound(choice.score));
        Some(Choice { score, nodes: spent + choice.nodes, ..choice })
    }

    /// A win that goes through an earlier position is a draw to the best-first search, so the last pursuit is asked too.
    fn is_worth_pursuing(&self, position: &Position, worth: f32) -> bool {
        position.in_hand(position.turn()) == 0
            && (worth >= PROMISING || worth >= 0.0 && self.pursuit.foresaw(position))
    }

    fn table_choice(&self, game: &Morris, seed: u64) -> Option<Choice<Move>> {
        let (result, moves) = self.tree.tables.best_moves(game)?;
        let action = *Random::new(&Seed::from_number(seed ^ key(game.position()))).pick(&moves)?;
        Some(Choice { action, score: result.score(), nodes: game.position().moves().len() as u64, depth: 1 })
    }

    /// The value of a position in the book, and the moves that keep it.
    fn book_moves(&self, position: &Position) -> Option<(Value, Vec<Move>)> {
        let value = self.in_book(position)?;
        let keeps = |&mv: &Move| self.in_book(&position.after(mv)) == Some(!value);
        let moves: Vec<Move> = position.moves().into_iter().filter(keeps).collect();
        (!moves.is_empty()).then_some((value, moves))
    }

    /// What the side that has moved into `node` can expect of a random answer, from -1 to 1.
    fn against_any_answer(&self, node: &Node) -> f32 {
        let result = |&answer: &Move| {
            let after = node.after(answer);
            let proven = self.proven(after.position()).map(|value| value.sign().into());
            proven.unwrap_or_else(|| self.tree.network.expectation(&after))
        };
        let answers = node.position().moves();
        answers.iter().map(result).sum::<f32>() / answers.len().max(1) as f32
    }
}
