//! The morris player at each level.

use tavl_rules::{
    Game, Random, Seat, Seed,
    morris::{Morris, Move, Position, Variant},
};

use super::{
    Book, Knowledge, MorrisTree, Node, Tables, Value,
    best_first::{Aim, sift},
    node::key,
};
use crate::{
    Choice, Endgames, Engine, InvalidData, Level, Limits, Playable, Score, playing_on,
    search::{Request, Searcher, Skill},
};

const SKILLS: [Skill; 6] = [
    // Closing every mill is enough to beat random play nearly always, so level 1 notices about half.
    Skill { nodes: 200, depth: 1, noise: 2_000, oversights: 100 },
    Skill { nodes: 200, depth: 1, noise: 250, oversights: 80 },
    Skill { nodes: 500, depth: 2, noise: 120, oversights: 30 },
    Skill { nodes: 2_000, depth: 3, noise: 60, oversights: 6 },
    Skill { nodes: 10_000, depth: 6, noise: 25, oversights: 0 },
    Skill { nodes: 5_000_000, depth: u8::MAX, noise: 0, oversights: 0 },
];

/// The least noise while a side places its first two men, so that openings vary.
const OPENING_NOISE: Score = 10;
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
const DRAW_OFFER_NODES: u64 = 200_000;
/// An advantage too small to play on for.
const LEVEL: Score = 30;
/// A disadvantage at which any draw is welcome.
const HOPELESS: Score = 100;

/// The computer player of one rule set of morris.
#[derive(Debug)]
pub struct MorrisEngine {
    variant: Variant,
    book: Book,
    tree: MorrisTree,
    searcher: Searcher<MorrisTree>,
}

impl MorrisEngine {
    /// The value of a position to the side to move, if the book or a ready table has it.
    pub fn proven(&self, position: &Position) -> Option<Value> {
        self.tree.tables.probe(position).map(|exact| exact.value()).or_else(|| self.in_book(position))
    }

    fn in_book(&self, position: &Position) -> Option<Value> {
        self.book.value(&self.tree.network, position).filter(|_| position.variant() == self.variant)
    }

    /// The tree with or without the endgame tables, unless `variant` is another rule set.
    pub(crate) fn tree(&mut self, variant: Variant, uses_tables: bool) -> Option<&mut MorrisTree> {
        self.tree.uses_tables = uses_tables;
        (variant == self.variant).then_some(&mut self.tree)
    }

    fn can_play(&self, game: &Morris) -> bool {
        game.position().variant() == self.variant && game.next().outcome().is_none()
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

    /// The book or the best-first search says which moves keep the value. Alpha-beta picks one that presses and makes progress.
    fn top_choice(&mut self, game: &Morris, skill: Skill, limits: Limits, seed: u64) -> Option<Choice<Move>> {
        if let Some(choice) = self.table_choice(game, seed) {
            return Some(choice);
        }
        let (mut root, limits, mut spent) = (MorrisTree::root(game), skill.top_limits(limits), 0);
        let (known, worth) = match self.book_moves(game.position()) {
            Some((value, moves)) => {
                root.moves = moves;
                (Some(value), value.sign().into())
            }
            None => (None, sift(&self.tree, &mut root, VALUE, limits, &mut spent)),
        };
        if worth.abs() < DECIDED {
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
}

impl Engine<Morris> for MorrisEngine {
    fn weights_file(variant: Variant) -> String {
        format!("morris-{}.bin", variant.name())
    }

    #[cfg(feature = "bundled-weights")]
    fn bundled_weights(variant: Variant) -> &'static [u8] {
        // The length makes a rule set without weights fail to compile.
        const WEIGHTS: [&[u8]; Variant::ALL.len()] = [
            include_bytes!("../../weights/morris-box.bin"),
            include_bytes!("../../weights/morris-tournament.bin"),
        ];
        WEIGHTS[variant as usize]
    }

    fn new(variant: Variant, weights: &[u8]) -> Result<Self, InvalidData> {
        let Knowledge { network, book } = Knowledge::from_bytes(variant, weights)?;
        let tree = MorrisTree { network, tables: Tables::new(variant), uses_tables: false };
        Ok(Self { variant, book, tree, searcher: Searcher::default() })
    }

    fn choose(&mut self, game: &Morris, level: Level, limits: Limits, seed: u64) -> Option<Choice<Move>> {
        if !self.can_play(game) {
            return None;
        }
        self.tree.uses_tables = level == Level::TOP;
        let mut skill = SKILLS[level.index()];
        if game.position().in_hand(game.position().turn()) > Position::MEN - 2 {
            skill.noise = skill.noise.max(OPENING_NOISE);
        }
        if level == Level::TOP {
            return self.top_choice(game, skill, limits, seed);
        }
        let root = MorrisTree::root(game);
        Some(self.searcher.play(&mut self.tree, &root, (level, skill), &[], limits, seed)?.choice())
    }

    fn accepts_draw(&mut self, game: &Morris, seat: Seat) -> bool {
        if !self.can_play(game) {
            return false;
        }
        self.tree.uses_tables = true;
        let request = Request::best(Limits::nodes(DRAW_OFFER_NODES));
        let Some(analysis) = self.searcher.analyse(&mut self.tree, &MorrisTree::root(game), request) else {
            return false;
        };
        let position = game.position();
        let score = analysis.choice().score;
        let score = self.proven(position).map_or(score, |value| value.bound(score));
        let score = score * if position.turn().seat() == seat { 1 } else { -1 };
        // Nothing is dead while men are being placed. Later, hope fades with every idle move.
        let idle_plies = game.earlier_positions().len() as Score;
        let most = if position.in_hand(position.turn()) > 0 { -HOPELESS } else { LEVEL + idle_plies };
        score < most && !playing_on::wins(self, game, seat)
    }

    fn endgames(&mut self) -> Option<&mut dyn Endgames> {
        Some(&mut self.tree.tables)
    }
}

impl Playable for Morris {
    type Engine = MorrisEngine;
}
