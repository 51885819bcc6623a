//! Morris as the shared search sees it.

use tavl_rules::morris::{Morris, Move, MoveList, Point, neighbours};

use super::{Distance, Network, Node, Tables, node::key};
use crate::{
    Score,
    score::{DRAW, WIN},
    search::{Pruning, Root, Tension, Tree},
};

const MAN: Score = 100;
/// To the network one draw is as good as another. But the side with more men and more room is the
/// one that wins if either errs, so each man and each empty point next to one adds this much.
const PRESSURE_MAN: Score = 20;
const PRESSURE_ROOM: Score = 3;
/// Where a man comes from: one of the points, or the hand.
const ORIGINS: usize = 25;

/// The game tree under one evaluation.
#[derive(Clone, Debug)]
pub struct MorrisTree {
    /// The evaluation.
    pub network: Network,
    /// The guide in won positions.
    pub distance: Distance,
    /// The endgame tables, as far as they are ready.
    pub tables: Tables,
    /// Whether the search may look in them.
    pub uses_tables: bool,
}

impl MorrisTree {
    /// With networks that know nothing and no tables, so that all that is found is found by search.
    #[cfg(test)]
    pub(super) fn blank(variant: tavl_rules::morris::Variant) -> Self {
        Self {
            network: Network::blank(),
            distance: Distance::blank(),
            tables: Tables::new(variant),
            uses_tables: false,
        }
    }

    /// The position of a game, with every legal move.
    pub fn root(game: &Morris) -> Root<Self> {
        let earlier = game.earlier_positions().iter().map(key).collect();
        Root { node: Node::of(game), earlier, moves: tavl_rules::Game::actions(game) }
    }
}

impl Tree for MorrisTree {
    type Node = Node;
    type Move = Move;
    type Moves = MoveList;

    const SLOTS: usize = 2 * 2 * ORIGINS * 24;
    const LEAST_TABLE_DEPTH: i32 = 2;
    const PREFETCHES: bool = true;

    fn pruning(&self) -> Pruning {
        Pruning { probcut_margin: 10, futility_margin: 0, futility_depth: 0, full_moves: 3, reduction: 22 }
    }

    #[inline(always)]
    fn generate(&self, node: &Node, moves: &mut MoveList) {
        node.position().generate(moves);
    }

    #[inline(always)]
    fn after(&self, node: &Node, mv: Move) -> Node {
        node.after(mv)
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> u64 {
        key(node.position())
    }

    #[inline(always)]
    fn reversible_plies(&self, node: &Node) -> usize {
        node.reversible_plies().into()
    }

    #[inline(always)]
    fn verdict(&self, node: &Node) -> Option<Score> {
        let [own, enemy] = node.men();
        if own < 3 || node.position().is_blocked() {
            Some(-WIN)
        } else if node.reversible_plies() >= 2 * Morris::MOVES_TO_DRAW {
            Some(DRAW)
        } else if own.max(enemy) <= Tables::MOST_MEN && self.uses_tables {
            self.tables.probe(node.position()).map(|exact| exact.score())
        } else {
            None
        }
    }

    /// The network is told of open mills, and playing them out as well made it no stronger.
    #[inline(always)]
    fn tension(&self, _: &Node) -> Tension {
        Tension::Quiet
    }

    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> Score {
        let (position, [own, enemy]) = (node.position(), node.men().map(|men| men as Score));
        let room = |men| (neighbours(men) & position.empty()).count_ones() as Score;
        self.network.evaluate(node)
            + PRESSURE_MAN * (own - enemy)
            + PRESSURE_ROOM * (room(position.own()) - room(position.enemy()))
    }

    fn glance(&self, node: &Node) -> Score {
        let [own, enemy] = node.men().map(|men| men as Score);
        MAN * (own - enemy)
    }

    #[inline(always)]
    fn slot(&self, node: &Node, mv: Move) -> usize {
        // What matters about a removal is the man that it takes.
        let (kind, other) = if mv.removes.is_some() { (2, mv.removes) } else { (0, mv.from) };
        ((kind + node.position().turn().seat()) * ORIGINS + other.map_or(24, Point::index)) * 24
            + mv.to.index()
    }

    #[inline(always)]
    fn urgency(&self, node: &Node, mv: Move) -> i32 {
        let stops_threat = (mv.to.bit() & node.threats()[1] != 0).into();
        if mv.removes.is_some() { 2 } else { stops_threat }
    }
}
