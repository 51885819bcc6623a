//! Ranking moves by the search that draughts and morris share.

use tavl_protocol::coach::{Proven, Reason};
use tavl_rules::{Game, Seat};

use super::{Line, Question, between_two, played, small};
use crate::{
    Limits, Score,
    morris::Value,
    score::{WIN, is_proven, logistic},
    search::{Analysis, Request, Root, Searcher, Tree},
};

/// The plies that are followed after a move: more than are shown, to see that a gain lasts.
const SEQUEL: usize = 11;
/// The budget for a move of a sequel that the table does not hold.
const SEQUEL_NODES: u64 = 1_000;

/// The searches for one question. They share a table, which starts empty so that answers repeat.
pub(super) struct Study<'a, G, T: Tree> {
    tree: &'a mut T,
    searcher: Searcher<T>,
    root_of: fn(&G) -> Root<T>,
    /// The score that stands for log-odds of 1.
    scale: f32,
    /// What each move comes to, where the game is solved. The search then only orders equal moves.
    values: Vec<(T::Move, Value)>,
}

impl<'a, G: Game<Action = T::Move>, T: Tree> Study<'a, G, T> {
    pub fn new(tree: &'a mut T, root_of: fn(&G) -> Root<T>, scale: f32) -> Self {
        Self { tree, searcher: Searcher::default(), root_of, scale, values: Vec::new() }
    }

    pub fn knowing(self, values: Vec<(T::Move, Value)>) -> Self {
        Self { values, ..self }
    }

    fn value(&self, mv: T::Move) -> Option<Value> {
        self.values.iter().find(|(other, _)| *other == mv).map(|&(_, value)| value)
    }

    /// Finds the best move, then the best of the rest, and so on, all to one depth if the budget allows.
    pub fn rank(mut self, game: &G, question: &Question<G>) -> Option<Vec<Line<G>>> {
        let (seat, mut rest) = (game.next().seat()?, game.actions());
        let first = self.search(game, &rest, Request::best(question.limits(question.nodes)))?;
        let (best, depth) = (first.choice(), first.depth);
        let later = Request { depth, ..Request::best(question.limits(question.nodes / 2)) };
        let mut lines = vec![self.line(game, seat, best.action, best.score)];
        rest.retain(|&mv| mv != best.action);
        while lines.len() < question.count
            && let Some(next) = self.search(game, &rest, later).map(|analysis| analysis.choice())
        {
            lines.push(self.line(game, seat, next.action, next.score));
            rest.retain(|&mv| mv != next.action);
        }
        if let Some(&mv) = question.missing(lines.iter().map(|line| &line.action)) {
            let score = self.search(game, &[mv], later)?.choice().score;
            lines.push(self.line(game, seat, mv, score));
        }
        // The first search had the larger budget, so its move stays first, and no other is said to be better.
        lines[1..].sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let (worth, chances) = (lines[0].worth, lines[0].chances);
        for line in lines.iter_mut().filter(|line| line.worth > worth) {
            line.worth = worth;
            line.chances = chances;
        }
        Some(lines)
    }

    fn search(&mut self, game: &G, moves: &[T::Move], request: Request) -> Option<Analysis<T::Move>> {
        let Root { node, earlier, .. } = (self.root_of)(game);
        // The search calls any repetition a draw. A player is not blamed for the first, which is none.
        let if_twice =
            |&key: &u64| if earlier.iter().filter(|&&other| other == key).count() > 1 { key } else { 0 };
        let earlier = earlier.iter().map(if_twice).collect();
        let best = moves.iter().filter_map(|&mv| self.value(mv)).max();
        let moves: Vec<T::Move> = moves.iter().copied().filter(|&mv| self.value(mv) == best).collect();
        // The search hardly looks at a lone move, but here its score is what matters.
        let moves = moves.repeat(if moves.len() == 1 { 2 } else { 1 });
        self.searcher.analyse(self.tree, &Root { node, earlier, moves }, request)
    }

    fn line(&mut self, game: &G, seat: Seat, mv: T::Move, score: Score) -> Line<G> {
        let value = self.value(mv);
        let score = value.map_or(score, |value| value.bound(score));
        let odds = score as f32 / self.scale;
        let chance = logistic(odds);
        let moves = is_proven(score).then(|| small((WIN - score.abs() + 1) / 2).max(1));
        Line {
            odds,
            sequel: played(game, &mv).map(|after| self.sequel(after)).unwrap_or_default(),
            finding: moves.filter(|_| score > 0).map(|moves| Reason::Wins { moves }),
            lost_in: moves.filter(|_| score < 0),
            proven: value.map(Proven::from),
            ..Line::new(mv, chance, between_two(seat, chance))
        }
    }

    fn sequel(&mut self, mut game: G) -> Vec<T::Move> {
        // A searcher of its own, since small searches would overwrite what the big one found.
        let mut aside = Searcher::default();
        let next = || {
            let root = (self.root_of)(&game);
            let mv = self.searcher.remembered(self.tree, &root.node).or_else(|| {
                let request = Request::best(Limits::nodes(SEQUEL_NODES));
                Some(aside.analyse(self.tree, &root, request)?.choice().action)
            })?;
            game.play(&mv).ok().map(|()| mv)
        };
        std::iter::from_fn(next).take(SEQUEL).collect()
    }
}
