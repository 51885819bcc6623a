//! The morris player at each level.

use tavl_rules::{
    Game, Seat,
    morris::{Morris, Move, Position, Variant},
};

use super::{Book, Knowledge, MorrisTree, Tables, Value, pursuit::Pursuit};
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
    pub(super) tree: MorrisTree,
    pub(super) searcher: Searcher<MorrisTree>,
    pub(super) pursuit: Pursuit,
}

impl MorrisEngine {
    /// The value of a position to the side to move, if the book or a ready table has it.
    pub fn proven(&self, position: &Position) -> Option<Value> {
        self.tree.tables.probe(position).map(|exact| exact.value()).or_else(|| self.in_book(position))
    }

    pub(super) fn in_book(&self, position: &Position) -> Option<Value> {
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
        let Knowledge { network, distance, book } = Knowledge::from_bytes(variant, weights)?;
        let tree = MorrisTree { network, distance, tables: Tables::new(variant), uses_tables: false };
        Ok(Self { variant, book, tree, searcher: Searcher::default(), pursuit: Pursuit::default() })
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
