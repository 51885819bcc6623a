use serde::{Deserialize, Serialize};

use super::{Colour, Part};
use crate::Seat;

/// A rule set of Myretuen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The Danish rule text: a repelled attacker goes back.
    #[default]
    Box,
    /// The Formica edition: a repelled attacker is caught by the defender.
    Formica,
}

/// All that tells one rule set from another.
struct Facts {
    name: &'static str,
    catches_repelled: bool,
}

impl Variant {
    /// Every rule set, the default first.
    pub const ALL: &[Variant] = &[Self::Box, Self::Formica];

    #[inline(always)]
    const fn facts(self) -> Facts {
        match self {
            Self::Box => Facts { name: "box", catches_repelled: false },
            Self::Formica => Facts { name: "formica", catches_repelled: true },
        }
    }

    /// The name that follows `myretuen/`.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// Whether the defender catches an attacker that it repels. If not, the attacker goes back.
    #[inline]
    pub const fn catches_repelled(self) -> bool {
        self.facts().catches_repelled
    }
}

/// The number of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub enum Players {
    /// Red and green against yellow and blue.
    #[default]
    Two = 2,
    /// Blue stays out.
    Three = 3,
    /// A colour each.
    Four = 4,
}

impl Players {
    /// Every choice, the fewest first.
    pub const ALL: [Players; 3] = [Self::Two, Self::Three, Self::Four];

    /// The number itself.
    pub const fn count(self) -> usize {
        self as usize
    }

    /// The colours in play.
    pub fn colours(self) -> &'static [Colour] {
        if self == Self::Three { &Colour::ALL[..3] } else { &Colour::ALL }
    }

    /// The seat that plays a colour. Two colours are on one side when they have one seat.
    pub const fn seat(self, colour: Colour) -> Seat {
        if matches!(self, Self::Two) { colour.index() % 2 } else { colour.index() }
    }

    /// The colours that a seat plays.
    pub fn colours_of(self, seat: Seat) -> impl Iterator<Item = Colour> {
        self.colours().iter().copied().filter(move |&colour| self.seat(colour) == seat)
    }
}

impl TryFrom<usize> for Players {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        Self::ALL
            .into_iter()
            .find(|players| players.count() == count)
            .ok_or("Myretuen takes 2, 3 or 4 players")
    }
}

impl From<Players> for usize {
    fn from(players: Players) -> usize {
        players.count()
    }
}

/// How many of its parts complete a queen: from one to all seven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Parts(u8);

impl Parts {
    /// As the rules of the box have it.
    pub const ALL: Parts = Parts(Part::ALL.len() as u8);

    /// The number itself.
    pub const fn count(self) -> usize {
        self.0 as usize
    }

    fn is_all(&self) -> bool {
        *self == Self::ALL
    }
}

impl Default for Parts {
    fn default() -> Self {
        Self::ALL
    }
}

impl TryFrom<usize> for Parts {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        let is_possible = (1..=Self::ALL.count()).contains(&count);
        is_possible.then_some(Self(count as u8)).ok_or("a queen takes from 1 to 7 parts")
    }
}

impl From<Parts> for usize {
    fn from(parts: Parts) -> usize {
        parts.count()
    }
}

/// What the players of Myretuen choose before they start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// How many play.
    pub players: Players,
    /// Whether a side of two colours wins with one queen rather than both.
    pub one_queen: bool,
    /// Fewer than all make a quick game. All are not written, since a release without this option refuses it.
    #[serde(skip_serializing_if = "Parts::is_all")]
    pub parts: Parts,
}
