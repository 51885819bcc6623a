//! Draughts as the search sees it.

use tavl_rules::{
    Game, Side,
    draughts::{Draughts, DrawCounts, DrawRule, Move, MoveList, Position},
};

use super::{Tables, Value};
use crate::{
    Score,
    score::{DRAW, WIN},
    search::{Pruning, Root, Tension, Tree, mix},
};

/// A judge of positions in which the side to move has no capture.
pub trait Evaluate {
    /// The worth of `position` to the side to move.
    fn evaluate(&mut self, position: &Position) -> Score;
}

/// A position and its draw counts.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub(super) position: Position,
    pub(super) counts: DrawCounts,
}

impl Node {
    #[inline(always)]
    pub(super) fn after(&self, mv: Move) -> Self {
        let position = self.position.after(mv);
        Self { position, counts: self.counts.after(&self.position, mv, &position) }
    }
}

/// The game tree under one evaluation.
#[derive(Debug)]
pub struct DraughtsTree<E> {
    evaluator: E,
    /// How boldly to prune.
    pub pruning: Pruning,
    pub(super) tables: Option<Tables>,
    pub(super) consults_tables: bool,
}

impl<E: Evaluate> DraughtsTree<E> {
    /// A tree without endgame tables.
    pub fn new(evaluator: E) -> Self {
        let pruning = Pruning {
            probcut_margin: 10,
            futility_margin: 40,
            futility_depth: 2,
            full_moves: 2,
            reduction: 20,
        };
        Self { evaluator, pruning, tables: None, consults_tables: false }
    }

    /// The same tree, looking positions up in `tables`.
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { tables: Some(tables), consults_tables: true, ..self }
    }

    /// Judges by `evaluator` from now on.
    pub fn set_evaluator(&mut self, evaluator: E) {
        self.evaluator = evaluator;
    }

    /// What the tables say of `game`.
    pub fn table_value(&self, game: &Draughts) -> Option<Value> {
        self.tables.as_ref()?.probe(game.position(), game.draw_counts())
    }

    /// The position to be played in `game`, with all its legal moves.
    pub fn root(game: &Draughts) -> Root<Self> {
        Root {
            node: Node { position: *game.position(), counts: game.draw_counts() },
            earlier: game.earlier_positions().iter().map(key).collect(),
            moves: game.actions(),
        }
    }
}

#[inline(always)]
fn key(position: &Position) -> u64 {
    let turn = (position.turn().seat() as u64) << 63;
    mix(mix(position.own() | turn) ^ position.enemy() ^ position.kings().wrapping_mul(0xD6E8_FEB8_6659_FD93))
}

/// The balance of the pieces for the side to move, with a man at 100.
pub fn material(position: &Position) -> Score {
    let crown = if position.variant().kings_fly() { 200 } else { 40 };
    let worth = |pieces: u64| 100 * pieces.count_ones() + crown * (pieces & position.kings()).count_ones();
    worth(position.own()) as Score - worth(position.enemy()) as Score
}

/// A table's win ranks below one whose end the search has seen.
pub(super) fn table_score(value: Value) -> Score {
    const TABLE_WIN: Score = WIN - 1000;
    match value {
        Value::Win(plies) => TABLE_WIN - Score::from(plies),
        Value::Draw => DRAW,
        Value::Loss(0) => -WIN,
        Value::Loss(plies) => Score::from(plies) - TABLE_WIN,
    }
}

/// The position if the side to move could pass.
#[inline(always)]
pub(crate) fn passed(position: &Position) -> Position {
    let pieces = Side::BOTH.map(|side| position.pieces(side));
    Position::new_unchecked(position.variant(), pieces, position.kings(), !position.turn())
}

impl<E: Evaluate> Tree for DraughtsTree<E> {
    type Node = Node;
    type Move = Move;
    type Moves = MoveList;

    const SLOTS: usize = 2 * 64 * 64;
    const PREFETCHES: bool = true;

    fn pruning(&self) -> Pruning {
        self.pruning
    }

    #[inline]
    fn generate(&self, node: &Node, moves: &mut MoveList) {
        node.position.generate(moves);
    }

    #[inline(always)]
    fn after(&self, node: &Node, mv: Move) -> Node {
        node.after(mv)
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> u64 {
        key(&node.position)
    }

    #[inline(always)]
    fn reversible_plies(&self, node: &Node) -> usize {
        node.counts.plies(DrawRule::KingMoves).into()
    }

    #[inline(always)]
    fn verdict(&self, Node { position, counts }: &Node) -> Option<Score> {
        if self.consults_tables
            && let Some(value) = self.tables.as_ref().and_then(|tables| tables.probe(position, *counts))
        {
            return Some(table_score(value));
        }
        (position.kings() != 0 && counts.reached(position).is_some() && position.can_move()).then_some(DRAW)
    }

    #[inline(always)]
    fn tension(&self, Node { position, .. }: &Node) -> Tension {
        if position.can_capture() || !position.can_move() {
            Tension::Forced
        } else if passed(position).can_capture() {
            Tension::Threatened
        } else {
            Tension::Quiet
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> Score {
        self.evaluator.evaluate(&node.position)
    }

    fn glance(&self, node: &Node) -> Score {
        material(&node.position)
    }

    #[inline(always)]
    fn slot(&self, node: &Node, mv: Move) -> usize {
        (node.position.turn().seat() * 64 + mv.from().index()) * 64 + mv.to().index()
    }

    #[inline(always)]
    fn urgency(&self, _: &Node, mv: Move) -> i32 {
        let captured = mv.captured();
        i32::from(mv.crowns()) + if captured == 0 { 0 } else { captured.count_ones() as i32 }
    }
}
