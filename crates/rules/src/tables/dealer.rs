use super::{Action, Phase, Tables};
use crate::{Dealer, Seed, Side, chance::Cup, game::Sealed};

/// Draws the starter and throws the dice.
#[derive(Clone, Debug)]
pub struct TablesDealer(Cup);

impl Sealed for TablesDealer {}

impl Dealer<Tables> for TablesDealer {
    fn new(seed: Seed, _: &Tables) -> Self {
        Self(Cup::new(seed))
    }

    fn deal(&self, game: &Tables) -> Option<Action> {
        let dice = self.0.peek();
        match game.phase() {
            // The lot uses up a throw, so that it tells nothing about the next one.
            Phase::Opening if game.variant().starts_by_lot() => {
                Some(Action::Lot(if dice.faces()[0] % 2 == 1 { Side::White } else { Side::Black }))
            }
            Phase::Opening | Phase::Throw => Some(Action::Throw(dice)),
            _ => None,
        }
    }

    fn observe(&mut self, _: &Tables, action: &Action) {
        if matches!(action, Action::Lot(_) | Action::Throw(_)) {
            self.0.advance();
        }
    }
}
