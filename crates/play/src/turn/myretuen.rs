//! Myretuen has no steps: every leg is committed at once, since it may reveal something.

use tavl_rules::{
    Game,
    myretuen::{self, Action, Colour, Field, Myretuen, Origin, Phase},
};

pub use super::outing::{Happening, Outing};
use super::{Act, Audible, Input, Moment, Offer};
use crate::{Button, Cue, Refusal, Spot, Token, Way};

/// The spot of the barricades that are not on the board.
pub const SPARE: &str = "spare";
/// The spot of the nest of the colour to move, as in the notation.
pub const NEST: &str = "nest";

/// The spot of a colour's nest.
pub fn nest_spot(game: &Myretuen, colour: Colour) -> Spot {
    if colour == game.colour() { NEST.into() } else { Spot::new(format_args!("{NEST}-{}", colour.letter())) }
}

/// The spot of a colour's prison cell.
pub fn cell_spot(colour: Colour) -> Spot {
    Spot::new(format_args!("cell-{}", colour.letter()))
}

fn origin(spot: &Spot) -> Option<Origin> {
    Field::parse(spot).map(Origin::Field).or((**spot == *NEST).then_some(Origin::Nest))
}

/// A leg or a barricade being entered.
#[derive(Clone, Debug)]
pub struct Turn<'a> {
    moment: Moment<'a, Myretuen>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(moment: Moment<'a, Myretuen>) -> Self {
        Self { moment }
    }

    pub(super) fn step(&mut self, _: &str) -> Option<()> {
        None
    }

    /// Where in the game it is.
    pub fn moment(&self) -> Moment<'a, Myretuen> {
        self.moment
    }

    /// The game as it stands.
    pub fn game(&self) -> &'a Myretuen {
        self.moment.game()
    }

    /// The leg that led here, if that is the last thing that a player did.
    pub fn outing(&self) -> Option<Outing<'a>> {
        Outing::before(self.moment)
    }

    /// Whether a barricade may be put or moved now.
    pub fn may_block(&self) -> bool {
        self.game().check_barricade_right().is_ok()
    }

    /// Whether a barricade lies on the spot.
    pub fn is_barricade(&self, spot: &Spot) -> bool {
        **spot == *SPARE
            || Field::parse(spot).is_some_and(|field| self.game().barricades() & field.bit() != 0)
    }

    fn act(&self, action: &Action) -> Act {
        Act::Play(Token::new(self.game().action_text(action)))
    }
}

impl Input for Turn<'_> {
    fn offers(&self) -> Vec<Offer> {
        let offer = |action: &Action| {
            let (from, to, way) = match *action {
                Action::Leg(leg) => (Spot::new(leg.from), leg.to, Way::Count(leg.steps)),
                Action::Barricade { from, to } => {
                    (from.map_or(SPARE.into(), Spot::new), to, Way::Via(Vec::new()))
                }
                _ => return None,
            };
            Some(Offer { from: Some(from), to: Spot::new(to), act: self.act(action), way })
        };
        self.game().actions().iter().filter_map(offer).collect()
    }

    fn refusal(&self, selected: Option<&Spot>, spot: &Spot) -> Option<Refusal> {
        let game = self.game();
        if game.phase() == Phase::Throw {
            return (selected.is_none() && **spot == *NEST).then_some(Refusal::ThrowFirst);
        }
        let refusal = match (selected, origin(spot)) {
            (Some(from), Some(Origin::Field(_))) if self.is_barricade(from) => myretuen::Refusal::FieldTaken,
            (Some(from), Some(Origin::Field(to))) => game.leg_between(origin(from)?, to).err()?,
            _ if self.is_barricade(spot) => game.check_barricade_right().err()?,
            (_, from) => match (from?, game.check_origin(from?)) {
                (_, Ok(())) => return Some(Refusal::Blocked),
                // An empty field says nothing, and somebody else's stack is only being looked at.
                (Origin::Field(field), _) if game.ants().stack(field).count() != 1 => return None,
                (_, Err(refusal)) => refusal,
            },
        };
        Some(Refusal::Myretuen(refusal))
    }

    fn buttons(&self) -> Vec<(Button, Act)> {
        let game = self.game();
        if game.phase() == Phase::Throw {
            return vec![(Button::Throw, Act::Throw)];
        }
        let pass = game.legs().is_empty().then(|| (Button::EndTurn, self.act(&Action::Pass)));
        let has_spare = game.barricades().count_ones() < Myretuen::BARRICADES;
        let block =
            (self.may_block() && has_spare).then(|| (Button::PutBarricade, Act::Select(SPARE.into())));
        pass.into_iter().chain(block).collect()
    }
}

impl Audible for Turn<'_> {
    fn cue(&self, _: usize) -> Cue {
        match self.moment.last().map(|(_, action)| action) {
            Some(Action::Throw(_)) => Cue::Dice,
            Some(Action::Magnet { attracted: true }) => Cue::Snap,
            Some(Action::Magnet { attracted: false }) => Cue::Bounce,
            Some(Action::Part(_)) => Cue::Chime,
            _ => Cue::Move,
        }
    }
}
