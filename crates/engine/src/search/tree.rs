use std::ops::Deref;

use crate::Score;

/// A game as the search sees it. The sides take turns, and a side with no move has lost.
pub trait Tree {
    /// A position, with whatever the draw counts need.
    type Node: Copy;
    /// A whole turn.
    type Move: Copy + PartialEq;
    /// Room for the moves of one position.
    type Moves: Default + Deref<Target = [Self::Move]>;

    /// One more than the highest [`slot`](Self::slot).
    const SLOTS: usize;
    /// Shallower searches skip the transposition table, where they cost less than a cache miss.
    const LEAST_TABLE_DEPTH: i32 = 1;
    /// Whether to ask early for the table entries of all moves, which pays if keys are cheap.
    const PREFETCHES: bool = false;

    /// How boldly to prune.
    fn pruning(&self) -> Pruning;

    /// Replaces the contents of `moves` with the legal moves, always in the same order.
    fn generate(&self, node: &Self::Node, moves: &mut Self::Moves);

    /// The position after a legal move.
    fn after(&self, node: &Self::Node, mv: Self::Move) -> Self::Node;

    /// A hash of the position and the side to move, with all 64 bits well mixed. See [`mix`].
    fn key(&self, node: &Self::Node) -> u64;

    /// The plies since the last move that cannot be taken back.
    fn reversible_plies(&self, node: &Self::Node) -> usize;

    /// The exact score, if a rule or a table gives it without search. A loss now is `-WIN`.
    fn verdict(&self, node: &Self::Node) -> Option<Score>;

    /// How far the evaluation can be trusted here.
    fn tension(&self, node: &Self::Node) -> Tension;

    /// An estimate for the side to move. It must depend on `node` alone; `self` may be a cache.
    fn evaluate(&mut self, node: &Self::Node) -> Score;

    /// What a beginner sees at a glance, which is mostly material.
    fn glance(&self, node: &Self::Node) -> Score;

    /// A number that is the same for like moves by the same side, to remember good ones by.
    fn slot(&self, node: &Self::Node, mv: Self::Move) -> usize;

    /// Zero for a quiet move. Others, up to 100, are tried highest first and are never reduced.
    fn urgency(&self, node: &Self::Node, mv: Self::Move) -> i32;
}

/// What is going on in a position at the search's horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tension {
    /// Nothing: the evaluation stands.
    Quiet,
    /// The opponent threatens something. Once in a line, every answer is searched.
    Threatened,
    /// The evaluation means nothing, so every move is searched. This must not go on for ever.
    Forced,
}

/// The margins and rates of the selective search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pruning {
    /// Per ply: a shallow search that beats beta by this much stands in for a deep one.
    pub probcut_margin: Score,
    /// Per ply: near the horizon, an evaluation that beats beta by this much ends the search.
    pub futility_margin: Score,
    /// The greatest depth at which that is done. Zero turns it off.
    pub futility_depth: i32,
    /// How many moves of a position are searched without reduction.
    pub full_moves: usize,
    /// Later ones lose about `log2(depth) × log2(place) × reduction / 64` plies, and at least one.
    pub reduction: i32,
}

/// Scrambles a number so that every bit of it affects every bit of the result.
#[inline]
pub fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits ^ bits >> 32
}
