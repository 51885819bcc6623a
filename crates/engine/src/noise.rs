//! The misjudgements of the lower levels in the dice games.

use tavl_rules::{Game, Random, Seed};

/// Errors of judgement that depend on the seed and the position alone.
#[derive(Clone, Debug)]
pub(crate) struct Noise {
    random: Random,
    width: f32,
}

impl Noise {
    /// The position is mixed in, so that one seed can serve a whole game.
    pub fn new(game: &impl Game, seed: u64, width: f32) -> Self {
        let position = if width == 0.0 { 0 } else { crc32fast::hash(game.position_text().as_bytes()) };
        Self { random: Random::new(&Seed::from_number(seed ^ u64::from(position) << 32)), width }
    }

    /// One of the `items`, each equally likely.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        self.random.pick(items)
    }

    /// An error within half the width of zero. So nothing is chosen that is a whole width worse than the best.
    pub fn next(&mut self) -> f32 {
        if self.width == 0.0 { 0.0 } else { self.width * (self.random.below(1001) as f32 / 1000.0 - 0.5) }
    }
}
