//! Iterative deepening over the moves of the position to be played.

use std::{cmp::Reverse, fmt};

use super::{
    Tree,
    cache::Cache,
    node::{Frame, MAX_PLY, Walk},
    ordering::History,
    table::Table,
};
use crate::{
    Choice, Limits, Score,
    score::{WIN, is_proven},
};

const INFINITY: Score = WIN + 1;
const MAX_DEPTH: u8 = 63;
/// A new depth that starts later than this seldom gets through its first move.
const LAST_START: f64 = 0.75;

/// The position to be played.
#[derive(Debug)]
pub struct Root<T: Tree> {
    /// The position itself.
    pub node: T::Node,
    /// The keys of the positions since the last irreversible move, oldest first, without this one.
    pub earlier: Vec<u64>,
    /// The moves to choose among: all legal ones, or those that the caller has left in.
    pub moves: Vec<T::Move>,
}

/// How to search.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// When to stop.
    pub limits: Limits<'a>,
    /// The greatest depth.
    pub depth: u8,
    /// Moves less than this below the best get exact scores. Zero is fastest; `2 * WIN` gives all.
    pub margin: Score,
    /// What to add to the score of each of the root's moves when choosing. May be empty.
    pub bonuses: &'a [Score],
    /// Whether to judge the horizon by [`Tree::glance`], with no quiescence search.
    pub glancing: bool,
}

impl<'a> Request<'a> {
    /// The best move that can be found within `limits`.
    pub fn best(limits: Limits<'a>) -> Self {
        Self { limits, depth: MAX_DEPTH, margin: 0, bonuses: &[], glancing: false }
    }
}

/// A move of the root and its worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RootMove<M> {
    /// The move.
    pub mv: M,
    /// Its score, without the bonus.
    pub score: Score,
    /// Whether `score` is exact, rather than the most that the move can be worth.
    pub exact: bool,
    bonus: Score,
}

impl<M> RootMove<M> {
    /// No bonus may put off a win.
    fn appeal(&self) -> Score {
        if is_proven(self.score) { self.score } else { self.score + self.bonus }
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<M> {
    /// Every move of the root, the one to play first. Never empty.
    pub moves: Vec<RootMove<M>>,
    /// The positions visited.
    pub nodes: u64,
    /// The last depth searched in full.
    pub depth: u8,
}

impl<M: Copy> Analysis<M> {
    /// The decision to play the first move.
    pub fn choice(&self) -> Choice<M> {
        Choice { action: self.moves[0].mv, score: self.moves[0].score, nodes: self.nodes, depth: self.depth }
    }
}

/// The memory that searches share. It grows with their budgets, to about 16 MB.
pub struct Searcher<T: Tree> {
    table: Table,
    cache: Cache,
    history: History,
    frames: Vec<Frame<T::Moves>>,
}

impl<T: Tree> Default for Searcher<T> {
    fn default() -> Self {
        Self {
            table: Table::default(),
            cache: Cache::default(),
            history: History::default(),
            frames: Vec::new(),
        }
    }
}

impl<T: Tree> fmt::Debug for Searcher<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

impl<T: Tree> Searcher<T> {
    /// Sizes the table for searches that add up to `nodes`, when many small ones share it.
    pub fn reserve(&mut self, nodes: u64) {
        self.table.prepare(nodes);
        self.cache.prepare(nodes);
    }

    /// Searches ever deeper until a limit is met. `None` if the root has no moves.
    pub fn analyse(&mut self, tree: &mut T, root: &Root<T>, request: Request) -> Option<Analysis<T::Move>> {
        let unsearched = |(place, &mv)| {
            let bonus = request.bonuses.get(place).copied().unwrap_or(0);
            RootMove { mv, score: -tree.glance(&tree.after(&root.node, mv)), exact: false, bonus }
        };
        let mut moves: Vec<_> = root.moves.iter().enumerate().map(unsearched).collect();
        moves.sort_by_key(|root_move| Reverse(root_move.appeal()));
        // A forced move is searched only far enough to have a score.
        let depths = match moves.len() {
            0 => return None,
            1 => request.depth.clamp(1, 4),
            _ => request.depth.clamp(1, MAX_DEPTH),
        };
        let mut walk = self.walk(tree, root, &request);
        let mut finished = 0;
        for depth in 1..=depths {
            walk.deepen(&root.node, &mut moves, depth.into(), request.margin);
            if walk.stopped {
                break;
            }
            finished = depth;
            let is_settled = is_proven(moves[0].score) && WIN - moves[0].score.abs() + 4 <= depth.into();
            if is_settled || request.limits.has_passed(LAST_START) {
                break;
            }
        }
        Some(Analysis { moves, nodes: walk.nodes, depth: finished })
    }

    /// The move that the last search found best in `node`, if the table still holds it.
    pub(crate) fn remembered(&self, tree: &T, node: &T::Node) -> Option<T::Move> {
        let mut moves = T::Moves::default();
        tree.generate(node, &mut moves);
        moves.get(self.table.get(tree.key(node))?.best()?).copied()
    }

    fn walk<'a>(&'a mut self, tree: &'a mut T, root: &Root<T>, request: &Request<'a>) -> Walk<'a, T> {
        self.reserve(request.limits.nodes.unwrap_or(u64::MAX));
        self.history.prepare(T::SLOTS);
        self.frames.resize_with(MAX_PLY + 1, Frame::default);
        let mut keys = root.earlier.clone();
        keys.resize(root.earlier.len() + MAX_PLY + 1, tree.key(&root.node));
        Walk {
            pruning: tree.pruning(),
            tree,
            table: &mut self.table,
            cache: &mut self.cache,
            history: &mut self.history,
            frames: &mut self.frames,
            keys,
            root_place: root.earlier.len(),
            glancing: request.glancing,
            limits: request.limits,
            nodes: 0,
            next_poll: request.limits.nodes.unwrap_or(u64::MAX).min(1024),
            stopped: false,
        }
    }
}

impl<T: Tree> Walk<'_, T> {
    /// Searches every move to `depth`. The best so far is always first, even if stopped midway.
    fn deepen(&mut self, node: &T::Node, moves: &mut [RootMove<T::Move>], depth: i32, margin: Score) {
        for turn in 0..moves.len() {
            let RootMove { mv, bonus, score: guess, .. } = moves[turn];
            self.frames[0].slot = self.tree.slot(node, mv);
            let child = self.tree.after(node, mv);
            let (mut alpha, best) = (-INFINITY, moves[0].appeal());
            let score = if turn == 0 {
                self.aspire(&child, guess, depth - 1)
            } else {
                alpha = alpha.max(best - margin - if is_proven(best) { 0 } else { bonus });
                let may_reduce = margin == 0 && self.tree.urgency(node, mv) == 0;
                let reduction = if may_reduce { self.reduction(depth, turn, false) } else { 0 };
                self.search_move(&child, (alpha, INFINITY), depth - 1, reduction, false, 1)
            };
            if self.stopped {
                return;
            }
            moves[turn] = RootMove { mv, score, exact: score > alpha, bonus };
            if score > alpha && moves[turn].appeal() > best {
                moves[..=turn].rotate_right(1);
            }
        }
        if margin > 0 {
            moves[1..].sort_by_key(|root_move| Reverse(root_move.appeal()));
        }
    }

    /// An exact score, from a narrow window around `guess` that widens until the score is inside.
    fn aspire(&mut self, child: &T::Node, guess: Score, depth: i32) -> Score {
        let mut width = if depth < 4 || is_proven(guess) { 2 * INFINITY } else { 12 };
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            alpha = alpha.max(-INFINITY);
            beta = beta.min(INFINITY);
            let score = self.search_move(child, (alpha, beta), depth, 0, true, 1);
            width *= 3;
            if self.stopped || alpha < score && score < beta {
                return score;
            } else if score <= alpha {
                alpha = score - width;
            } else {
                beta = score + width;
            }
        }
    }
}
