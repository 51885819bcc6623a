use std::{fmt, str::FromStr};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::Game;

/// The secret from which all of one game's dice and hidden ants follow.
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

/// Two dice, in the order thrown. Written as two digits, such as `31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice([u8; 2]);

impl Dice {
    /// The dice showing these faces, if both are from 1 to 6.
    pub fn new(first: u8, second: u8) -> Option<Self> {
        let faces = [first, second];
        faces.iter().all(|face| (1..=6).contains(face)).then_some(Self(faces))
    }

    /// All 36 throws, which are equally likely.
    pub fn all() -> impl Iterator<Item = Dice> {
        (1..=6).flat_map(|first| (1..=6).map(move |second| Dice([first, second])))
    }

    /// The 21 different throws, the higher die first.
    pub fn distinct() -> impl Iterator<Item = Dice> {
        Self::all().filter(|dice| dice.0[0] >= dice.0[1])
    }

    /// The two faces, in the order thrown.
    pub fn faces(self) -> [u8; 2] {
        self.0
    }

    /// The higher face.
    pub fn high(self) -> u8 {
        self.0[0].max(self.0[1])
    }

    /// The lower face.
    pub fn low(self) -> u8 {
        self.0[0].min(self.0[1])
    }

    /// Both faces together.
    pub fn sum(self) -> u8 {
        self.0[0] + self.0[1]
    }

    /// Whether both dice show the same.
    pub fn is_doublet(self) -> bool {
        self.0[0] == self.0[1]
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}

/// Text that is not two digits from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("dice are two digits from 1 to 6, such as 31")]
pub struct InvalidDice;

impl FromStr for Dice {
    type Err = InvalidDice;

    fn from_str(text: &str) -> Result<Self, InvalidDice> {
        match *text.as_bytes() {
            [first, second] => Self::new(first.wrapping_sub(b'0'), second.wrapping_sub(b'0')),
            _ => None,
        }
        .ok_or(InvalidDice)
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

/// Follows a game and decides its chance actions from a [`Seed`].
pub trait Dealer<G: Game>: Clone + fmt::Debug {
    /// The dealer of a game that begins at `start`.
    fn new(seed: Seed, start: &G) -> Self;

    /// What chance does next in `game`, or `None` if it is not chance's turn.
    fn deal(&self, game: &G) -> Option<G::Action>;

    /// Takes note of a legal action that is about to be played in `game`. If the secrets
    /// contradict it, they change to fit.
    fn observe(&mut self, game: &G, action: &G::Action);

    /// Whether a legal action agrees with what is hidden. Dice always do: they may be real ones.
    fn agrees(&self, _game: &G, _action: &G::Action) -> bool {
        true
    }
}

/// The dealer of a game without chance.
#[derive(Clone, Copy, Debug)]
pub struct NoChance;

impl<G: Game> Dealer<G> for NoChance {
    fn new(_: Seed, _: &G) -> Self {
        Self
    }

    fn deal(&self, _: &G) -> Option<G::Action> {
        None
    }

    fn observe(&mut self, _: &G, _: &G::Action) {}
}
