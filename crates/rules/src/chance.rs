use std::fmt;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::Dice;

/// The secret from which all of one game's dice and hidden ants follow.
///
/// ```
/// use tavl_rules::Seed;
///
/// let seed = Seed([0; 32]);
/// assert_eq!(seed.throw(1).to_string(), "44");
/// assert_eq!(format!("{seed:?}"), "Seed(secret)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// A seed for tests and reproducible matches.
    pub fn from_number(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }

    /// Throw number `n`, counted from 0. Nothing else that happens in a game changes it.
    pub fn throw(&self, n: u32) -> Dice {
        let mut random = self.random(Purpose::Dice, n);
        let mut die = || random.below(6) as u8 + 1;
        Dice([die(), die()])
    }

    /// Each event has a ChaCha stream of its own, so none depends on how much another consumed.
    pub(crate) fn random(&self, purpose: Purpose, event: u32) -> Random {
        let mut generator = ChaCha8Rng::from_seed(self.0);
        generator.set_stream((purpose as u64) << 32 | u64::from(event));
        Random(generator)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Seed(secret)")
    }
}

/// Saved games depend on these numbers.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Dice = 0,
    Deal = 1,
    Shuffle = 2,
    Caller = 3,
    Fit = 4,
}

/// A generator whose output is the same on every platform and in every release.
///
/// ```
/// use tavl_rules::{Random, Seed};
///
/// let roll = || Random::new(&Seed::from_number(1)).below(1000);
/// assert_eq!(roll(), roll());
/// ```
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// A generator that tells nothing about the dice and ants of the same seed.
    pub fn new(seed: &Seed) -> Self {
        seed.random(Purpose::Caller, 0)
    }

    /// A number in `0..bound`, each equally likely. A bound of 0 gives 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let value = self.0.next_u64();
            if value < unbiased {
                return (value % bound) as usize;
            }
        }
    }

    /// One of `items`, each equally likely.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed, and how many throws have been taken from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cup {
    pub(crate) seed: Seed,
    thrown: u32,
}

impl Cup {
    pub(crate) fn new(seed: Seed) -> Self {
        Self { seed, thrown: 0 }
    }

    pub(crate) fn peek(&self) -> Dice {
        self.seed.throw(self.thrown)
    }

    pub(crate) fn advance(&mut self) {
        self.thrown += 1;
    }
}
