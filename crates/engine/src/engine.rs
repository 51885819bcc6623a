use tavl_rules::{Game, Seat};

use crate::{Endgames, InvalidData, Level, Limits, Score};

/// A computer's decision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice<A> {
    /// What to play.
    pub action: A,
    /// What the position is then worth to the player, as far as the level sees.
    pub score: Score,
    /// The positions visited.
    pub nodes: u64,
    /// The last depth searched in full, in plies.
    pub depth: u8,
}

/// A computer player for one rule set of a game.
pub trait Engine<G: Game>: Sized {
    /// The name of the rule set's file in `crates/engine/weights/`.
    fn weights_file(variant: G::Variant) -> String;

    /// The contents of that file.
    #[cfg(feature = "bundled-weights")]
    fn bundled_weights(variant: G::Variant) -> &'static [u8];

    /// An engine from the bytes of the rule set's weights. Its endgame tables start empty.
    fn new(variant: G::Variant, weights: &[u8]) -> Result<Self, InvalidData>;

    /// An engine with the embedded weights.
    #[cfg(feature = "bundled-weights")]
    fn bundled(variant: G::Variant) -> Self {
        Self::new(variant, Self::bundled_weights(variant)).expect("the bundled weights are valid")
    }

    /// The action to play, or `None` if the game is over or is of another rule set.
    fn choose(&mut self, game: &G, level: Level, limits: Limits, seed: u64) -> Option<Choice<G::Action>>;

    /// Whether the computer in `seat` agrees to a draw, whoever is to move. It searches briefly.
    fn accepts_draw(&mut self, game: &G, seat: Seat) -> bool;

    /// The endgame tables, if the game has any.
    fn endgames(&mut self) -> Option<&mut dyn Endgames> {
        None
    }
}

/// Names a game's engine, for code that is generic over games.
pub trait Playable: Game {
    /// The game's computer player.
    type Engine: Engine<Self>;
}
