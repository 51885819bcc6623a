use std::fmt;

use super::{Action, Ant, Colour, FieldKind, Myretuen, Origin, Part, Phase, fitting};
use crate::{
    Dealer, Game, Random, Seed,
    chance::{Cup, Purpose},
    game::Sealed,
};

#[derive(Clone, Copy)]
pub(super) struct Secret {
    pub part: Part,
    pub north_up: bool,
}

/// The part and the pole of every ant, and the dice.
#[derive(Clone)]
pub struct Deal {
    cup: Cup,
    secrets: [Secret; Ant::COUNT],
    /// Counted by colour, so that what one colour does never changes what another draws.
    shuffles: [u32; 4],
    /// How often the secrets have been dealt anew, to fit a record from elsewhere.
    fits: u32,
}

impl Deal {
    /// Mixes the secrets of ants that nobody can tell apart.
    fn shuffle(&mut self, colour: Colour, ants: impl Iterator<Item = Ant>) {
        let count = &mut self.shuffles[colour.index()];
        let random = self.cup.seed.random(Purpose::Shuffle, 4 * *count + colour.index() as u32);
        *count += 1;
        self.mix(ants, random);
    }

    fn mix(&mut self, ants: impl Iterator<Item = Ant>, mut random: Random) {
        let ants: Vec<Ant> = ants.collect();
        let mut secrets: Vec<Secret> = ants.iter().map(|ant| self.secrets[ant.index()]).collect();
        random.shuffle(&mut secrets);
        for (ant, secret) in ants.iter().zip(secrets) {
            self.secrets[ant.index()] = secret;
        }
    }

    /// Gives the ants that already lie in queens the parts that they show.
    fn fit_queens(&mut self, start: &Myretuen) {
        let mut fitted = 0;
        for (part, ant) in
            Colour::ALL.iter().flat_map(|&queen| Part::ALL.into_iter().zip(start.ants.queen(queen)))
        {
            let Some(ant) = ant else { continue };
            let mut candidates = Ant::each(ant.colour().ants() & !fitted);
            if let Some(holder) = candidates.find(|other| self.secrets[other.index()].part == part) {
                self.secrets.swap(ant.index(), holder.index());
            }
            fitted |= ant.bit();
        }
    }
}

impl Sealed for Deal {}

impl Dealer<Myretuen> for Deal {
    fn new(seed: Seed, start: &Myretuen) -> Self {
        let secrets =
            std::array::from_fn(|ant| Secret { part: Part::ALL[ant / 2 % 7], north_up: ant % 2 == 0 });
        let mut deal = Self { cup: Cup::new(seed), secrets, shuffles: [0; 4], fits: 0 };
        for colour in Colour::ALL {
            deal.mix(Ant::each(colour.ants()), seed.random(Purpose::Deal, colour.index() as u32));
        }
        deal.fit_queens(start);
        deal
    }

    fn deal(&self, game: &Myretuen) -> Option<Action> {
        let secret = |ant: Ant| self.secrets[ant.index()];
        match game.phase {
            Phase::Opening(_) | Phase::Throw => Some(Action::Throw(self.cup.peek())),
            Phase::Attack(..) => {
                let (attacker, defender) = game.opponents()?;
                Some(Action::Magnet { attracted: secret(attacker).north_up == secret(defender).north_up })
            }
            Phase::Turning(_) => {
                game.ants.captives().next().map(|captive| Action::Part(secret(captive).part))
            }
            Phase::Move(_) | Phase::Won(_) => None,
        }
    }

    fn observe(&mut self, game: &Myretuen, action: &Action) {
        match action {
            Action::Throw(_) => self.cup.advance(),
            Action::Leg(leg) => match leg.from {
                Origin::Nest => self.shuffle(game.colour, game.ants.ready(game.colour)),
                Origin::Field(field) => {
                    if let FieldKind::Prison(cell) = field.kind() {
                        self.shuffle(cell, game.ants.cell(cell));
                    }
                }
            },
            _ if !self.agrees(game, action) => {
                let mut after = game.clone();
                if after.play(action).is_ok() {
                    self.secrets =
                        fitting::secrets(&after, &mut self.cup.seed.random(Purpose::Fit, self.fits));
                    self.fits += 1;
                }
            }
            _ => {}
        }
    }

    fn agrees(&self, game: &Myretuen, action: &Action) -> bool {
        match (game.phase, action) {
            (Phase::Attack(..), Action::Magnet { .. }) | (Phase::Turning(_), Action::Part(_)) => {
                self.deal(game) == Some(*action)
            }
            _ => true,
        }
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Deal(secret)")
    }
}
