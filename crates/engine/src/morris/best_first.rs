//! A best-first search for the moves that keep a position's value.
//!
//! It is Monte Carlo tree search (PUCT) with the network's chances in place of playouts. Alpha-beta backs up the
//! one leaf that the network overrates most. This takes a mean of many, in which the errors cancel.

use std::{collections::HashMap, ops::Not};

use tavl_rules::{Side, morris::Move};

use super::{MorrisTree, Node, Outlook, node::key};
use crate::{
    Limits,
    score::DRAW,
    search::{Root, Tree},
};

/// A search of this many takes about 30 MB.
const MOST_NODES: u64 = 1_000_000;
/// The most visits between two looks at the limits.
const MOST_VISITS: u32 = 512;
/// How readily it tries moves that look worse. The root's are tried more, as only they are chosen among.
const EXPLORATION: f32 = 2.0;
const ROOT_EXPLORATION: f32 = 20.0;

/// What a search is after.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    /// What a win is worth to the side to move, when a loss costs 1.
    pub win: f32,
    /// A move that is expected to give up no more than this is as good as the best.
    pub tolerance: f32,
    /// The shares of the limits after which it ends if the choice is clear, and in any case.
    pub shares: [f64; 2],
}

/// What a position or a move is thought to be worth.
#[derive(Clone, Copy, Debug)]
struct Estimate {
    /// From -1 to 1.
    value: f32,
    /// From 0, if the value is certain, to about 1.
    doubt: f32,
}

impl Estimate {
    const DRAW: Self = Self { value: 0.0, doubt: 0.0 };

    /// The mean of weighted estimates.
    fn mean(all: impl Iterator<Item = (Self, f32)>) -> Self {
        let add = |[value, doubt, total]: [f32; 3], (one, weight): (Self, f32)| {
            [value + weight * one.value, doubt + weight * one.doubt, total + weight]
        };
        let [value, doubt, total] = all.fold([0.0; 3], add);
        Self { value: value / total, doubt: doubt / total }
    }

    /// The value, with a `share` of the doubt added.
    fn leaning(self, share: f32) -> f32 {
        (self.value + share * self.doubt).clamp(-1.0, 1.0)
    }
}

impl Not for Estimate {
    type Output = Self;

    /// The estimate for the other side.
    fn not(self) -> Self {
        Self { value: -self.value, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    mv: Move,
    /// For the side that makes it.
    estimate: Estimate,
    /// Its share of its position's first visits.
    prior: f32,
    visits: u32,
}

impl Edge {
    fn urge(&self, exploration: f32) -> f32 {
        let Estimate { value, doubt } = self.estimate;
        value + exploration * self.prior * (1.0 + doubt) / (2 + 2 * self.visits) as f32
    }

    /// What it counts for in its position's mean. Sure estimates count more.
    fn weight(&self) -> f32 {
        (self.visits as f32 + self.prior) / (0.6 + self.estimate.doubt)
    }

    /// What it can be trusted to be worth.
    fn floor(&self) -> f32 {
        self.estimate.leaning(-2.0 / ((1 + self.visits) as f32).sqrt())
    }
}

/// A position whose moves have been looked at. All lines that lead to it share it.
#[derive(Clone, Copy, Debug)]
struct Vertex {
    /// The network's own estimate, which counts as one visit.
    first: Estimate,
    estimate: Estimate,
    visits: u32,
    /// The start and the end of its edges.
    edges: [u32; 2],
}

struct Search<'a> {
    tree: &'a MorrisTree,
    /// What a win is worth to each side, by its seat.
    wins: [f32; 2],
    vertices: HashMap<u64, Vertex>,
    edges: Vec<Edge>,
    /// The keys of the game's earlier positions, then of the current line.
    line: Vec<u64>,
    nodes: u64,
    budget: u64,
}

/// Leaves the moves of `root` that seem as good as the best. It returns what the best is worth, and adds to `nodes`.
pub(super) fn sift(
    tree: &MorrisTree,
    root: &mut Root<MorrisTree>,
    aim: Aim,
    limits: Limits,
    nodes: &mut u64,
) -> f32 {
    let [least, most] = aim.shares.map(|share| limits.nodes_left(share, *nodes));
    let mut search = Search {
        tree,
        wins: Side::BOTH.map(|side| if side == root.node.position().turn() { aim.win } else { 1.0 }),
        vertices: HashMap::new(),
        edges: Vec::new(),
        line: root.earlier.clone(),
        nodes: 0,
        budget: most.min(MOST_NODES),
    };
    let (mut vertex, count) = (search.expand(&root.node, &root.moves, Estimate::DRAW), root.moves.len());
    while count > 1 && search.nodes < search.budget && !limits.has_passed(aim.shares[1]) {
        if (search.nodes >= least || limits.has_passed(aim.shares[0])) && is_clear(&search.edges[..count]) {
            break;
        }
        let visits = (1 + vertex.visits / 8).min(MOST_VISITS);
        search.grow(&root.node, &mut vertex, visits, ROOT_EXPLORATION);
    }
    let edges = &search.edges[..count];
    let best = edges.iter().map(Edge::floor).fold(-1.0, f32::max);
    root.moves =
        edges.iter().filter(|edge| edge.floor() >= best - aim.tolerance).map(|edge| edge.mv).collect();
    *nodes += search.nodes;
    best
}

/// Whether no move is likely to prove much better than the present best.
fn is_clear(edges: &[Edge]) -> bool {
    edges.iter().max_by(|a, b| a.floor().total_cmp(&b.floor())).is_none_or(|best| {
        let mut rivals = edges.iter().filter(|edge| edge.mv != best.mv);
        rivals.all(|rival| rival.estimate.leaning(0.3) < best.estimate.leaning(-0.3) + 0.1)
    })
}

impl Search<'_> {
    /// The chances that the side to move wins and loses, weighed by the aim.
    fn value(&self, node: &Node, Outlook { win, loss }: Outlook) -> f32 {
        let turn = node.position().turn();
        self.wins[turn.seat()] * win - self.wins[(!turn).seat()] * loss
    }

    /// The value that a rule or a table gives.
    fn verdict(&self, node: &Node) -> Option<Estimate> {
        let score = self.tree.verdict(node)?;
        let outlook = Outlook { win: (score > DRAW).into(), loss: (score < DRAW).into() };
        Some(Estimate { value: self.value(node, outlook), doubt: 0.0 })
    }

    /// The network's estimate, which is never quite as good as a verdict.
    fn guess(&self, node: &Node) -> Estimate {
        let outlook @ Outlook { win, loss } = self.tree.network.outlook(node);
        let variance = win * (1.0 - win) + loss * (1.0 - loss);
        Estimate { value: 0.99 * self.value(node, outlook), doubt: 2.0 * variance.sqrt() }
    }

    /// Gives each move of a position its first estimate.
    #[inline(never)]
    fn expand(&mut self, node: &Node, moves: &[Move], first: Estimate) -> Vertex {
        let start = self.edges.len();
        for &mv in moves {
            let after = node.after(mv);
            let known =
                self.verdict(&after).or_else(|| Some(self.vertices.get(&key(after.position()))?.estimate));
            let estimate = !known.unwrap_or_else(|| self.guess(&after));
            let odds = (1.001 + estimate.value) / (1.001 - estimate.value);
            self.edges.push(Edge { mv, estimate, prior: odds.sqrt(), visits: 0 });
        }
        let total: f32 = self.edges[start..].iter().map(|edge| edge.prior).sum();
        self.edges[start..].iter_mut().for_each(|edge| edge.prior /= total);
        self.nodes += moves.len() as u64;
        Vertex { first, estimate: first, visits: 1, edges: [start, self.edges.len()].map(|end| end as u32) }
    }

    /// Spends some visits on a position that was thought to be worth `guess`, and tells what it is worth now.
    fn visit(&mut self, node: &Node, guess: Estimate, visits: u32) -> Estimate {
        let key = key(node.position());
        let repeats = self.line.iter().rev().take(node.reversible_plies().into()).any(|&other| other == key);
        if let Some(estimate) = self.verdict(node).or(repeats.then_some(Estimate::DRAW)) {
            self.nodes += u64::from(visits);
            return estimate;
        }
        let (mut vertex, visits) = match self.vertices.get(&key) {
            Some(&vertex) => (vertex, visits),
            None => (self.expand(node, &node.position().moves(), guess), visits - 1),
        };
        self.grow(node, &mut vertex, visits, EXPLORATION);
        self.vertices.insert(key, vertex);
        vertex.estimate
    }

    /// Deals visits out among a position's moves. A move that has had many gets several at once, which saves descents.
    fn grow(&mut self, node: &Node, vertex: &mut Vertex, mut visits: u32, exploration: f32) {
        let [start, end] = vertex.edges.map(|end| end as usize);
        self.line.push(key(node.position()));
        while visits > 0 && self.nodes < self.budget {
            let exploration = exploration * (vertex.visits as f32).sqrt();
            let urges = self.edges[start..end].iter().map(|edge| edge.urge(exploration)).zip(start..);
            let (_, place) =
                urges.fold((f32::MIN, start), |best, next| if next.0 > best.0 { next } else { best });
            let edge = self.edges[place];
            let dealt = visits.min(1 + edge.visits / 8);
            let estimate = !self.visit(&node.after(edge.mv), !edge.estimate, dealt);
            self.edges[place] = Edge { estimate, visits: edge.visits + dealt, ..edge };
            vertex.visits += dealt;
            visits -= dealt;
        }
        self.line.pop();
        let moves = Estimate::mean(self.edges[start..end].iter().map(|edge| (edge.estimate, edge.weight())));
        vertex.estimate = Estimate::mean([(vertex.first, 1.0), (moves, vertex.visits as f32)].into_iter());
    }
}

#[cfg(test)]
mod tests {
    use tavl_rules::{
        Game,
        morris::{Morris, Point, Position, Variant},
    };

    use super::*;

    const AIM: Aim = Aim { win: 1.0, tolerance: 0.05, shares: [1.0, 1.0] };

    fn game(white: &str, black: &str) -> Morris {
        let men =
            [white, black].map(|men| men.split(' ').map(|name| Point::parse(name).unwrap().bit()).sum());
        Position::new(Variant::Box, men, [0; 2], Side::White).unwrap().into()
    }

    /// With a network that knows nothing, so all that it finds is by search.
    fn sifted(game: &Morris, aim: Aim, limits: Limits) -> (Vec<String>, f32, u64) {
        let tree = MorrisTree::blank(Variant::Box);
        let (mut root, mut nodes) = (MorrisTree::root(game), 0);
        let worth = sift(&tree, &mut root, aim, limits, &mut nodes);
        (root.moves.iter().map(Move::to_string).collect(), worth, nodes)
    }

    #[test]
    fn it_finds_the_only_defence() {
        // Black threatens b4-a4, which would leave White two men. White must take b4 first.
        let (moves, ..) = sifted(&game("c3 e3 d2", "a1 a7 b4 f6"), AIM, Limits::nodes(5_000));
        assert!(moves.iter().all(|mv| mv.starts_with("d2-d3x")), "{moves:?}");
        // Here it can only stand in the way.
        let (moves, ..) = sifted(&game("d3 e5 c5", "b2 f2 d1"), AIM, Limits::nodes(2_000));
        assert_eq!(moves, ["d3-d2"]);
    }

    #[test]
    fn a_win_is_worth_what_the_aim_says_and_a_clear_choice_ends_the_search() {
        let won = game("c3 e3 d2", "a1 g7 f6");
        let (moves, worth, nodes) = sifted(&won, Aim { shares: [0.1, 1.0], ..AIM }, Limits::nodes(50_000));
        assert!(moves.iter().any(|mv| mv.starts_with("d2-d3x")) && worth == 1.0, "{moves:?} {worth}");
        assert!((5_000..10_000).contains(&nodes), "{nodes}");
        assert_eq!(sifted(&won, Aim { win: 0.25, ..AIM }, Limits::nodes(5_000)).1, 0.25);
    }

    #[test]
    fn it_keeps_to_its_share_of_the_nodes_and_leaves_a_move_when_stopped() {
        let start = Morris::from(Position::start(Variant::Box));
        let (.., nodes) = sifted(&start, Aim { shares: [0.5, 0.5], ..AIM }, Limits::nodes(10_000));
        assert!((5_000..5_100).contains(&nodes), "{nodes}");
        let (moves, _, nodes) = sifted(&start, AIM, Limits { stop: Some(&|| true), ..Limits::default() });
        assert_eq!((moves.len(), nodes), (start.actions().len(), 24));
    }
}
