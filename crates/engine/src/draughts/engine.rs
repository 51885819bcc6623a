//! The levels of draughts, and how a move is chosen.

use tavl_rules::{
    Game, Seat, Side,
    draughts::{Draughts, DrawRule, Move, Position, Variant},
};

use super::{
    DraughtsTree, Tables, Value,
    network::{Evaluator, Network},
    tree::table_score,
};
use crate::{
    Choice, Endgames, Engine, InvalidData, Level, Limits, Playable, Score, playing_on,
    score::DRAW,
    search::{Searcher, Skill},
};

const SKILLS: [Skill; 6] = [
    Skill { nodes: 200, depth: 1, noise: 150, oversights: 75 },
    Skill { nodes: 400, depth: 1, noise: 100, oversights: 35 },
    Skill { nodes: 1_000, depth: 2, noise: 70, oversights: 8 },
    Skill { nodes: 3_000, depth: 4, noise: 40, oversights: 0 },
    Skill { nodes: 15_000, depth: 7, noise: 20, oversights: 0 },
    Skill { nodes: 5_000_000, depth: u8::MAX, noise: 0, oversights: 0 },
];

/// The least noise in the first moves, so that openings vary at the top level too.
const OPENING_NOISE: Score = 10;

/// The search that answers an offer of a draw.
const DRAW_OFFER_NODES: u64 = 500_000;

/// The computer player of one rule set of draughts.
#[derive(Debug)]
pub struct DraughtsEngine {
    variant: Variant,
    tree: DraughtsTree<Evaluator>,
    searcher: Searcher<DraughtsTree<Evaluator>>,
}

impl DraughtsEngine {
    /// The moves that the last search expects from `game` on, as far as it remembers them.
    pub fn expected(&self, game: &Draughts) -> impl Iterator<Item = Move> {
        let mut game = game.clone();
        std::iter::from_fn(move || {
            let mv = self.searcher.remembered(&self.tree, &DraughtsTree::<Evaluator>::root(&game).node)?;
            game.play(&mv).ok().map(|()| mv)
        })
    }

    /// As [`Engine::choose`], and no deeper than `depth` plies.
    pub fn choose_within(
        &mut self,
        game: &Draughts,
        level: Level,
        depth: u8,
        limits: Limits,
        seed: u64,
    ) -> Option<Choice<Move>> {
        let position = game.position();
        let mut root = DraughtsTree::root(game);
        if position.variant() != self.variant || root.moves.is_empty() {
            return None;
        }
        let mut skill = SKILLS[level.index()];
        skill.noise = skill.noise * noise_percent(self.variant) / 100;
        if is_opening(position) {
            skill.noise = skill.noise.max(OPENING_NOISE);
        }
        self.tree.consults_tables = level == Level::TOP;
        let tables = self.tree.tables.as_ref().filter(|_| level == Level::TOP);
        let mut known = None;
        if let Some((value, moves)) =
            tables.and_then(|tables| tables.best_moves(position, game.draw_counts()))
        {
            // The tables cannot tell these moves apart, but a search without them prefers the one
            // that keeps most, or gives the opponent most trouble.
            known = Some(value);
            root.moves = moves;
            self.tree.consults_tables = false;
            skill.depth = if value == Value::Draw { 10 } else { 6 };
        }
        skill.depth = skill.depth.min(depth);
        let choice = self.searcher.play(&mut self.tree, &root, (level, skill), &[], limits, seed)?.choice();
        Some(Choice { score: known.map_or(choice.score, table_score), ..choice })
    }

    /// The tree without the endgame tables, unless `variant` is another rule set.
    pub(crate) fn plain_tree(&mut self, variant: Variant) -> Option<&mut DraughtsTree<Evaluator>> {
        self.tree.consults_tables = false;
        (variant == self.variant).then_some(&mut self.tree)
    }
}

impl Playable for Draughts {
    type Engine = DraughtsEngine;
}

impl Engine<Draughts> for DraughtsEngine {
    fn weights_file(variant: Variant) -> String {
        format!("draughts-{}.bin", variant.name())
    }

    #[cfg(feature = "bundled-weights")]
    fn bundled_weights(variant: Variant) -> &'static [u8] {
        // The length makes a rule set without weights fail to compile.
        const WEIGHTS: [&[u8]; Variant::ALL.len()] = [
            include_bytes!("../../weights/draughts-dam.bin"),
            include_bytes!("../../weights/draughts-brazilian.bin"),
            include_bytes!("../../weights/draughts-russian.bin"),
            include_bytes!("../../weights/draughts-english.bin"),
            include_bytes!("../../weights/draughts-international.bin"),
        ];
        WEIGHTS[variant as usize]
    }

    fn new(variant: Variant, weights: &[u8]) -> Result<Self, InvalidData> {
        let mut tree = DraughtsTree::new(Network::from_bytes(variant, weights)?.into());
        tree.tables = Tables::new(variant);
        Ok(Self { variant, tree, searcher: Searcher::default() })
    }

    fn choose(&mut self, game: &Draughts, level: Level, limits: Limits, seed: u64) -> Option<Choice<Move>> {
        self.choose_within(game, level, u8::MAX, limits, seed)
    }

    fn accepts_draw(&mut self, game: &Draughts, seat: Seat) -> bool {
        const CLEARLY_WORSE: Score = -80;
        const NO_PROSPECTS: Score = 25;
        let Some(choice) = self.choose(game, Level::TOP, Limits::nodes(DRAW_OFFER_NODES), 0) else {
            return false;
        };
        let score = if game.next().seat() == Some(seat) { choice.score } else { -choice.score };
        if self.tree.table_value(game).is_some() {
            return score <= DRAW;
        }
        let (position, side) = (game.position(), Side::BOTH[seat % 2]);
        let [own, enemy] = [side, !side].map(|side| position.pieces(side).count_ones());
        let is_played_out = own + enemy <= position.variant().size().into()
            || game.draw_counts().plies(DrawRule::KingMoves) >= 10;
        // An extra piece may win further off than any search sees.
        let most = if is_played_out && own <= enemy { NO_PROSPECTS } else { CLEARLY_WORSE };
        score <= most && !playing_on::wins(self, game, seat)
    }

    fn endgames(&mut self) -> Option<&mut dyn Endgames> {
        Some(self.tree.tables.as_mut()?)
    }
}

/// These networks are better at the same depth, so their levels need more noise to be as easy.
fn noise_percent(variant: Variant) -> Score {
    match variant {
        Variant::English => 135,
        Variant::International => 120,
        _ => 100,
    }
}

/// Whether the men have hardly left their starting squares.
fn is_opening(position: &Position) -> bool {
    let left = |side| (position.variant().start_squares(side) & !position.pieces(side)).count_ones();
    left(Side::White) + left(Side::Black) <= 3
}
