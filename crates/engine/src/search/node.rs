//! The search below the root.

use super::{
    Pruning, Tension, Tree,
    cache::Cache,
    ordering::{History, Queue},
    table::{Bound, Table},
};
use crate::{
    Limits, Score,
    score::{DRAW, WIN, delayed, is_proven},
};

pub(super) const MAX_PLY: usize = 120;
const NODES_BETWEEN_POLLS: u64 = 1024;

/// What the search keeps for one ply of the current line.
#[derive(Debug, Default)]
pub(super) struct Frame<M> {
    moves: M,
    queue: Queue,
    /// The slot of the move being searched.
    pub(super) slot: usize,
}

/// One search in progress.
pub(super) struct Walk<'a, T: Tree> {
    pub(super) tree: &'a mut T,
    pub(super) table: &'a mut Table,
    pub(super) cache: &'a mut Cache,
    pub(super) history: &'a mut History,
    pub(super) frames: &'a mut [Frame<T::Moves>],
    /// The keys of the game's earlier positions, then of the current line from `root_place` on.
    pub(super) keys: Vec<u64>,
    pub(super) root_place: usize,
    pub(super) pruning: Pruning,
    /// Whether the horizon is judged at a glance, with no quiescence search.
    pub(super) glancing: bool,
    pub(super) limits: Limits<'a>,
    pub(super) nodes: u64,
    pub(super) next_poll: u64,
    /// Once set, scores mean nothing and nothing more is stored.
    pub(super) stopped: bool,
}

impl<T: Tree> Walk<'_, T> {
    /// The score of `node` for its side to move. Outside `alpha..beta` it is only a bound.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        node: &T::Node,
        alpha: Score,
        beta: Score,
        depth: i32,
        ply: usize,
    ) -> Score {
        if let Some(score) = self.enter(node, ply) {
            score
        } else if depth > 0 {
            self.expand(node, alpha, beta, depth, ply, true)
        } else if self.glancing {
            self.tree.glance(node)
        } else {
            self.quiesce(node, alpha, beta, ply, true)
        }
    }

    /// Counts a node, and gives its score if that needs no search.
    #[inline(always)]
    fn enter(&mut self, node: &T::Node, ply: usize) -> Option<Score> {
        self.nodes += 1;
        let (key, place) = (self.tree.key(node), self.root_place + ply);
        self.keys[place] = key;
        let reach = self.tree.reversible_plies(node).min(place);
        if reach >= 4 && (2..=reach / 2).any(|moves| self.keys[place - 2 * moves] == key) {
            return Some(DRAW);
        }
        if let Some(score) = self.tree.verdict(node) {
            return Some(delayed(score, ply as i32));
        }
        (ply >= MAX_PLY).then(|| self.tree.glance(node))
    }

    #[inline(always)]
    fn evaluate(&mut self, node: &T::Node, ply: usize) -> Score {
        self.cache.score(self.keys[self.root_place + ply], || self.tree.evaluate(node))
    }

    #[cold]
    fn poll(&mut self) {
        let budget = self.limits.nodes.unwrap_or(u64::MAX);
        self.stopped |= self.nodes >= budget || self.limits.has_passed(1.0);
        self.next_poll = budget.min(self.nodes + NODES_BETWEEN_POLLS);
    }

    fn expand(
        &mut self,
        node: &T::Node,
        alpha: Score,
        beta: Score,
        depth: i32,
        ply: usize,
        may_cut: bool,
    ) -> Score {
        if self.nodes >= self.next_poll {
            self.poll();
        }
        if self.stopped {
            return DRAW;
        }
        let fastest_win = WIN - ply as Score - 1;
        if fastest_win <= alpha {
            return fastest_win;
        }
        let is_scout = beta - alpha == 1;
        let key = self.keys[self.root_place + ply];
        let is_tabled = depth >= T::LEAST_TABLE_DEPTH;
        let mut entry = if is_tabled { self.table.get(key) } else { None };
        if let Some(entry) = entry.filter(|entry| is_scout && entry.depth() >= depth) {
            let score = delayed(entry.score(), ply as i32);
            if entry.is(if score >= beta { Bound::Lower } else { Bound::Upper }) {
                return score;
            }
        }

        if is_scout && may_cut && !is_proven(beta) {
            if depth <= self.pruning.futility_depth && self.tree.tension(node) == Tension::Quiet {
                let floor = self.evaluate(node, ply) - self.pruning.futility_margin * depth;
                if floor >= beta {
                    return floor;
                }
            }
            if depth >= 3 {
                let margin = self.pruning.probcut_margin * depth;
                let score = self.expand(node, beta + margin - 1, beta + margin, depth * 2 / 5, ply, false);
                if score >= beta + margin {
                    return if is_proven(score) { score } else { score - margin };
                }
                entry = self.table.get(key);
            }
        }

        let favourite = entry.and_then(|entry| entry.best());
        let (score, best) = self.try_moves(node, alpha, beta, depth, ply, favourite);
        if is_tabled && !self.stopped {
            let bound = Bound::of(score, alpha, beta);
            self.table.put(key, depth, delayed(score, -(ply as i32)), bound, best);
        }
        score
    }

    /// The best score, and the place of its move if it beat `alpha`.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &T::Node,
        mut alpha: Score,
        beta: Score,
        depth: i32,
        ply: usize,
        favourite: Option<usize>,
    ) -> (Score, Option<usize>) {
        let previous = self.frames[ply - 1].slot;
        let Frame { moves, queue, .. } = &mut self.frames[ply];
        self.tree.generate(node, moves);
        if T::PREFETCHES && depth > T::LEAST_TABLE_DEPTH {
            moves.iter().for_each(|&mv| self.table.prefetch(self.tree.key(&self.tree.after(node, mv))));
        }
        let count = moves.len().min(Queue::CAPACITY);
        queue.fill(moves.iter().enumerate().map(|(place, &mv)| {
            let rank = self.history.rank(previous, self.tree.slot(node, mv), self.tree.urgency(node, mv));
            if favourite == Some(place) { Queue::FIRST } else { rank }
        }));
        // A forced move costs no depth.
        let next_depth = if count == 1 && !self.glancing { depth } else { depth - 1 };
        let is_scout = beta - alpha == 1;
        let (mut best_score, mut best) = (ply as Score - WIN, None);
        for turn in 0..count {
            let frame = &mut self.frames[ply];
            let place = frame.queue.select(turn);
            let mv = frame.moves[place];
            frame.slot = self.tree.slot(node, mv);
            let child = self.tree.after(node, mv);
            let reduction =
                if self.tree.urgency(node, mv) == 0 { self.reduction(depth, turn, is_scout) } else { 0 };
            let score = self.search_move(&child, (alpha, beta), next_depth, reduction, turn == 0, ply + 1);
            if self.stopped {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(place);
                if score >= beta {
                    if count > 1 {
                        self.learn_from_cut(node, ply, turn, depth);
                    }
                    break;
                }
            }
        }
        (best_score, best)
    }

    /// Searches a move cheaply first, and again in earnest while it looks like the best.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        child: &T::Node,
        (alpha, beta): (Score, Score),
        depth: i32,
        mut reduction: i32,
        is_first: bool,
        ply: usize,
    ) -> Score {
        let mut ceiling = if is_first { beta } else { alpha + 1 };
        loop {
            let score = -self.search(child, -ceiling, -alpha, depth - reduction, ply);
            if score > alpha && reduction > 0 {
                reduction = 0;
            } else if score > alpha && score < beta && ceiling < beta {
                ceiling = beta;
            } else {
                return score;
            }
        }
    }

    #[inline(always)]
    pub(super) fn reduction(&self, depth: i32, turn: usize, is_scout: bool) -> i32 {
        let full_moves = self.pruning.full_moves.saturating_add(if is_scout { 0 } else { 2 });
        if depth < 2 || turn < full_moves {
            return 0;
        }
        let lateness = LOGS[depth as usize % 64] * LOGS[turn.min(62) + 1];
        (lateness * self.pruning.reduction / (64 * 64) - i32::from(!is_scout)).clamp(1, depth - 1)
    }

    fn learn_from_cut(&mut self, node: &T::Node, ply: usize, turn: usize, depth: i32) {
        let frame = &self.frames[ply];
        self.history.reward(self.frames[ply - 1].slot, frame.slot, depth);
        for earlier in 0..turn {
            self.history.punish(self.tree.slot(node, frame.moves[frame.queue.place(earlier)]), depth);
        }
    }

    /// Plays on past the horizon until the evaluation can be trusted.
    fn quiesce(
        &mut self,
        node: &T::Node,
        alpha: Score,
        beta: Score,
        ply: usize,
        mut heed_threat: bool,
    ) -> Score {
        let mut best = ply as Score - WIN;
        match self.tree.tension(node) {
            Tension::Forced => self.tree.generate(node, &mut self.frames[ply].moves),
            Tension::Threatened if heed_threat => {
                heed_threat = false;
                self.tree.generate(node, &mut self.frames[ply].moves);
            }
            Tension::Quiet | Tension::Threatened => return self.evaluate(node, ply),
        }
        for place in 0..self.frames[ply].moves.len() {
            let child = self.tree.after(node, self.frames[ply].moves[place]);
            let score = match self.enter(&child, ply + 1) {
                Some(score) => score,
                None => self.quiesce(&child, -beta, -alpha.max(best), ply + 1, heed_threat),
            };
            best = best.max(-score);
            // Composed positions can hold more captures than any budget.
            if self.nodes >= self.next_poll {
                self.poll();
            }
            if best >= beta || self.stopped {
                break;
            }
        }
        best
    }
}

/// `8 × log2(n)`, rounded down. Integers keep the search the same on every device.
const LOGS: [i32; 64] = {
    let mut logs = [0; 64];
    let mut n = 1;
    while n < 64 {
        logs[n] = (n as u64).pow(8).ilog2() as i32;
        n += 1;
    }
    logs
};
