use std::fmt;

use crate::{Game, Seed, game::Sealed};

/// Follows a game and decides its chance actions from a [`Seed`].
///
/// Only this crate can implement the trait, so that it can gain methods.
///
/// ```
/// use tavl_rules::{Dealer, Game, Seed, tables::{Action, Options, Tables, TablesDealer, Variant}};
///
/// let seed = Seed::from_number(3);
/// let game = Tables::new(Variant::Backgammon, Options::default());
/// assert_eq!(TablesDealer::new(seed, &game).deal(&game), Some(Action::Throw(seed.throw(0))));
/// ```
pub trait Dealer<G: Game>: Sealed + Clone + fmt::Debug {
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

impl Sealed for NoChance {}

impl<G: Game> Dealer<G> for NoChance {
    fn new(_: Seed, _: &G) -> Self {
        Self
    }

    fn deal(&self, _: &G) -> Option<G::Action> {
        None
    }

    fn observe(&mut self, _: &G, _: &G::Action) {}
}
