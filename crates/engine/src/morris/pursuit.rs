//! The search for the quickest way to a win, once all men are placed.
//!
//! Alpha-beta can circle for ever round a position that only looks near to the win. This search keeps a graph in which
//! each position is one ply further off than its best move, so a circle's distance grows until a way out is shorter.

use std::collections::HashMap;

use tavl_rules::{
    Side,
    morris::{Morris, Move, Position},
};

use super::{MorrisTree, Node, Symmetry, node::key};
use crate::{
    Limits,
    score::{DRAW, WIN},
    search::{Root, Tree},
};

/// The distance of a position that is not won.
const NEVER: f32 = 300.0;
/// A distance below this is taken for a win.
const IN_SIGHT: f32 = 150.0;
/// The plies that are added each time that the chance of a win falls by a factor of e.
const DOUBT: f32 = 25.0;
/// How many plies worse a move may look and still be tried. It shrinks with the move's visits.
const EXPLORATION: f32 = 25.0;
/// The same margin counts against the move that is to be played.
const CAUTION: f32 = 30.0;
/// The visits from which a position's distance is kept for the next move.
const WELL_VISITED: u32 = 4;
/// The share of the limits after which it ends.
const SHARE: f64 = 0.95;
/// A graph of this many takes about 40 MB.
const MOST_POSITIONS: usize = 400_000;
/// The longest line, which bounds the stack.
const MOST_DEPTH: usize = 200;
/// The most visits between two looks at the limits.
const MOST_VISITS: u32 = 512;

/// What the last search learned: the distances of the positions that it visited most.
#[derive(Debug, Default)]
pub(super) struct Pursuit(HashMap<Image, f32>);

/// The winner's and the loser's men on the least image of the board, and whether the winner is to move.
type Image = ([u32; 2], bool);

fn image(position: &Position, winner: Side) -> Image {
    (Symmetry::least(position.men(winner), position.men(!winner)), position.turn() == winner)
}

#[derive(Clone, Copy, Debug)]
struct Vertex {
    position: Position,
    /// To the win, with some added for the doubt that it is one.
    plies: f32,
    visits: u32,
    /// The start and the end of its edges.
    edges: [u32; 2],
    /// Whether a visit ends here, since it has a verdict or is on the current line.
    is_closed: bool,
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    to: u32,
    visits: u32,
}

impl Edge {
    fn uncertainty(&self) -> f32 {
        ((1 + self.visits) as f32).sqrt().recip()
    }
}

/// The first vertex is the root, and the first edges are its moves.
struct Graph<'a> {
    tree: &'a MorrisTree,
    learned: &'a HashMap<Image, f32>,
    winner: Side,
    places: HashMap<Image, u32>,
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    nodes: u64,
    budget: u64,
}

impl Pursuit {
    /// Whether the last search saw a win for the side to move.
    pub(super) fn foresaw(&self, position: &Position) -> bool {
        self.0.get(&image(position, position.turn())).is_some_and(|&plies| plies < IN_SIGHT)
    }

    /// The move that seems to win soonest, unless none seems to win or there was no time to look. It adds to `nodes`.
    pub(super) fn choose(
        &mut self,
        tree: &MorrisTree,
        root: &Root<MorrisTree>,
        limits: Limits,
        nodes: &mut u64,
    ) -> Option<Move> {
        let position = root.node.position();
        let mut graph = Graph {
            tree,
            learned: &self.0,
            winner: position.turn(),
            places: HashMap::new(),
            vertices: Vec::new(),
            edges: Vec::new(),
            nodes: 0,
            budget: limits.nodes_left(SHARE, *nodes),
        };
        let moves: Vec<Move> = root.moves.iter().copied().filter(|&mv| !allows_draw(root, mv)).collect();
        graph.place(*position);
        graph.expand(0, &moves);
        while !moves.is_empty() && graph.may_grow() && !limits.has_passed(SHARE) {
            graph.visit(0, (1 + graph.vertices[0].visits / 8).min(MOST_VISITS), 0);
        }
        *nodes += graph.nodes;
        if graph.edges.iter().all(|edge| edge.visits == 0) {
            return None;
        }
        let trusted = |edge: &Edge| graph.plies(edge) + CAUTION * edge.uncertainty();
        let best = graph.edges.iter().map(trusted).zip(moves).min_by(|a, b| a.0.total_cmp(&b.0));
        let visited = graph.vertices.iter().filter(|vertex| vertex.visits >= WELL_VISITED);
        self.0 = visited.map(|vertex| (image(&vertex.position, graph.winner), vertex.plies)).collect();
        best.filter(|&(plies, _)| plies < IN_SIGHT).map(|(_, mv)| mv)
    }
}

/// Whether a move, or an answer to it, ends the game by a draw rule. The graph knows nothing of the game's past.
fn allows_draw(root: &Root<MorrisTree>, mv: Move) -> bool {
    let is_drawn = |node: &Node| {
        let key = key(node.position());
        node.reversible_plies() >= 2 * Morris::MOVES_TO_DRAW && !node.position().is_blocked()
            || root.earlier.iter().filter(|&&earlier| earlier == key).count() >= 2
    };
    let after = root.node.after(mv);
    is_drawn(&after) || after.position().moves().into_iter().any(|answer| is_drawn(&after.after(answer)))
}

impl Graph<'_> {
    /// A near win needs few nodes.
    fn may_grow(&self) -> bool {
        let enough = 1_000.0 * 1.7_f32.powf(self.vertices[0].plies);
        self.nodes < self.budget.min(enough as u64) && self.vertices.len() < MOST_POSITIONS
    }

    fn plies(&self, edge: &Edge) -> f32 {
        self.vertices[edge.to as usize].plies
    }

    /// The networks' distance. A chance of losing counts against that of winning.
    fn guess(&self, node: &Node) -> f32 {
        let value = self.tree.network.outlook(node).value();
        let chance = if node.position().turn() == self.winner { value } else { -value }.max(0.0);
        (self.tree.distance.plies(node, self.winner) - DOUBT * chance.ln()).min(NEVER)
    }

    /// The number of a position's vertex, which is added if it is new.
    fn place(&mut self, position: Position) -> u32 {
        let (image, next) = (image(&position, self.winner), self.vertices.len() as u32);
        let place = *self.places.entry(image).or_insert(next);
        if place == next {
            let node = Node::new(position);
            let verdict = self.tree.verdict(&node);
            let sign = if position.turn() == self.winner { 1 } else { -1 };
            let plies = match verdict.map(|score| sign * score) {
                Some(score) if score > DRAW => (WIN - score) as f32,
                Some(_) => NEVER,
                None => self.learned.get(&image).copied().unwrap_or_else(|| self.guess(&node)),
            };
            self.vertices.push(Vertex {
                position,
                plies,
                visits: 0,
                edges: [0; 2],
                is_closed: verdict.is_some(),
            });
        }
        place
    }

    fn expand(&mut self, place: usize, moves: &[Move]) {
        let (position, start) = (self.vertices[place].position, self.edges.len());
        for &mv in moves {
            let to = self.place(position.after(mv));
            self.edges.push(Edge { to, visits: 0 });
        }
        self.nodes += moves.len() as u64;
        self.vertices[place].edges = [start, self.edges.len()].map(|end| end as u32);
        self.vertices[place].visits = 1;
    }

    /// Deals visits out among a position's moves, and then takes its distance from the best of them.
    fn visit(&mut self, place: usize, mut visits: u32, depth: usize) {
        let Vertex { position, is_closed, .. } = self.vertices[place];
        self.nodes += 1;
        if is_closed || depth == MOST_DEPTH {
            return;
        }
        if self.vertices[place].visits == 0 {
            self.expand(place, &position.moves());
            visits -= 1;
        }
        let [start, end] = self.vertices[place].edges.map(|end| end as usize);
        // The winner wants few plies, and the loser many.
        let sign = if position.turn() == self.winner { 1.0 } else { -1.0 };
        self.vertices[place].is_closed = true;
        while visits > 0 && self.nodes < self.budget {
            let exploration = EXPLORATION * ((1 + self.vertices[place].visits) as f32).ln().sqrt();
            let cost = |edge: &Edge| sign * self.plies(edge) - exploration * edge.uncertainty();
            let costs = self.edges[start..end].iter().map(cost).zip(start..);
            let (_, next) =
                costs.fold((f32::MAX, start), |best, next| if next.0 < best.0 { next } else { best });
            let dealt = visits.min(1 + self.edges[next].visits / 8);
            self.visit(self.edges[next].to as usize, dealt, depth + 1);
            self.edges[next].visits += dealt;
            self.vertices[place].visits += dealt;
            visits -= dealt;
        }
        let best = self.edges[start..end].iter().map(|edge| sign * self.plies(edge)).fold(f32::MAX, f32::min);
        let vertex = &mut self.vertices[place];
        vertex.plies = (1.0 + sign * best).min(NEVER);
        vertex.is_closed = false;
    }
}

#[cfg(test)]
mod tests {
    use tavl_rules::{
        Game,
        morris::{Point, Variant},
    };

    use super::*;

    fn game(white: &str, black: &str, moves: &str) -> Morris {
        let men =
            [white, black].map(|men| men.split(' ').map(|name| Point::parse(name).unwrap().bit()).sum());
        let mut game = Morris::from(Position::new(Variant::Box, men, [0; 2], Side::White).unwrap());
        for token in moves.split_whitespace() {
            game.play(&game.parse_action(token).unwrap()).unwrap();
        }
        game
    }

    fn pursue(pursuit: &mut Pursuit, game: &Morris) -> Option<Move> {
        pursuit.choose(
            &MorrisTree::blank(Variant::Box),
            &MorrisTree::root(game),
            Limits::nodes(20_000),
            &mut 0,
        )
    }

    #[test]
    fn it_finds_a_mill_two_moves_off_and_remembers_the_way() {
        let (mut game, mut pursuit) = (game("c3 e3 d1", "a7 g4 d6", ""), Pursuit::default());
        assert!(!pursuit.foresaw(game.position()));
        let mv = pursue(&mut pursuit, &game).unwrap();
        assert_eq!(mv.to_string(), "d1-d2");
        game.play(&mv).unwrap();
        game.play(&game.parse_action("a7-a4").unwrap()).unwrap();
        assert!(pursuit.foresaw(game.position()));
    }

    #[test]
    fn it_names_no_move_in_a_lost_game_or_when_stopped_at_once() {
        let (won, stopped) =
            (game("c3 e3 d2", "a7 g7 f6", ""), Limits { stop: Some(&|| true), ..Limits::default() });
        let tree = MorrisTree::blank(Variant::Box);
        assert_eq!(Pursuit::default().choose(&tree, &MorrisTree::root(&won), stopped, &mut 0), None);
        assert_eq!(pursue(&mut Pursuit::default(), &game("a7 g7 f6", "c3 e3 d2", "")), None);
    }

    #[test]
    fn a_second_time_is_allowed_and_a_third_is_a_draw() {
        let allows = |moves: &str| {
            let game = game("c3 e3 d1", "a7 g7 d6", moves);
            allows_draw(&MorrisTree::root(&game), game.parse_action("d2-d1").unwrap())
        };
        assert!(!allows("d1-d2 a7-a4"));
        assert!(allows("d1-d2 a7-a4 d2-d1 a4-a7 d1-d2 a7-a4"));
    }
}
