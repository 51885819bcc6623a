//! The morris player at each level.

use tavl_rules::{
    Game, Random, RuleSet, Seat, Seed,
    morris::{Morris, Move, Position, Variant},
};

use super::{MorrisTree, Network, Tables, features::STAGES, network::STAGE_WEIGHTS, node::key};
use crate::{
    Choice, Endgames, Engine, InvalidData, Level, Limits, Playable, Score,
    sealed::{seal_weights, unseal_weights},
    search::{Request, Searcher, Skill},
};

const SKILLS: [Skill; 6] = [
    // Closing every mill is enough to beat random play nearly always, so level 1 notices about half.
    Skill { nodes: 200, depth: 1, noise: 2_000, oversights: 100 },
    Skill { nodes: 200, depth: 1, noise: 280, oversights: 80 },
    Skill { nodes: 500, depth: 2, noise: 120, oversights: 30 },
    Skill { nodes: 2_000, depth: 3, noise: 60, oversights: 6 },
    Skill { nodes: 10_000, depth: 6, noise: 20, oversights: 0 },
    Skill { nodes: 5_000_000, depth: u8::MAX, noise: 0, oversights: 0 },
];

/// The least noise while a side places its first two men, so that openings vary.
const OPENING_NOISE: Score = 10;
const DRAW_OFFER_NODES: u64 = 50_000;
/// An advantage too small to play on for.
const LEVEL: Score = 15;
/// A disadvantage at which any draw is welcome.
const HOPELESS: Score = 100;

/// The computer player of one rule set of morris.
#[derive(Debug)]
pub struct MorrisEngine {
    variant: Variant,
    tree: MorrisTree,
    searcher: Searcher<MorrisTree>,
}

impl MorrisEngine {
    /// The contents of a weights file, from the numbers that [`Network::new`] takes.
    pub fn weights_bytes(variant: Variant, weights: &[i16]) -> Vec<u8> {
        seal_weights(&label(variant), weights.iter().copied())
    }

    /// The inverse of [`weights_bytes`](Self::weights_bytes).
    pub fn read_weights(variant: Variant, bytes: &[u8]) -> Result<Vec<i16>, InvalidData> {
        unseal_weights(&label(variant), bytes, STAGES * STAGE_WEIGHTS)
    }

    /// The tree without the endgame tables, unless `variant` is another rule set.
    pub(crate) fn plain_tree(&mut self, variant: Variant) -> Option<&mut MorrisTree> {
        self.tree.uses_tables = false;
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
}

fn label(variant: Variant) -> String {
    format!("{} weights v2", RuleSet::Morris(variant))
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
        let network = Network::new(&Self::read_weights(variant, weights)?)
            .ok_or_else(|| InvalidData::new(label(variant)))?;
        let tree = MorrisTree { network, tables: Tables::new(variant), uses_tables: false };
        Ok(Self { variant, tree, searcher: Searcher::default() })
    }

    fn choose(&mut self, game: &Morris, level: Level, limits: Limits, seed: u64) -> Option<Choice<Move>> {
        if !self.can_play(game) {
            return None;
        }
        self.tree.uses_tables = level == Level::TOP;
        if self.tree.uses_tables
            && let Some(choice) = self.table_choice(game, seed)
        {
            return Some(choice);
        }
        let mut skill = SKILLS[level.index()];
        if game.position().in_hand(game.position().turn()) > Position::MEN - 2 {
            skill.noise = skill.noise.max(OPENING_NOISE);
        }
        let root = MorrisTree::root(game);
        Some(self.searcher.play(&mut self.tree, &root, (level, skill), limits, seed)?.choice())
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
        let score = analysis.choice().score * if position.turn().seat() == seat { 1 } else { -1 };
        // Nothing is dead while men are being placed. Later, hope fades with every idle move.
        let idle_plies = game.earlier_positions().len() as Score;
        score < if position.in_hand(position.turn()) > 0 { -HOPELESS } else { LEVEL + idle_plies }
    }

    fn endgames(&mut self) -> Option<&mut dyn Endgames> {
        Some(&mut self.tree.tables)
    }
}

impl Playable for Morris {
    type Engine = MorrisEngine;
}
