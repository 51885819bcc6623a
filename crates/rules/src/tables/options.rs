use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::Margin;

/// A rule set of tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The old French game: the starter is drawn by lot, and there is no cube and no triple win.
    #[default]
    TouteTable,
    /// The modern game.
    Backgammon,
}

/// All that tells one rule set from another.
struct Facts {
    name: &'static str,
    starts_by_lot: bool,
    has_cube: bool,
    widest_margin: Margin,
}

impl Variant {
    /// Every rule set, the default first.
    pub const ALL: &[Variant] = &[Self::TouteTable, Self::Backgammon];

    #[inline(always)]
    const fn facts(self) -> Facts {
        match self {
            Self::TouteTable => Facts {
                name: "toute-table",
                starts_by_lot: true,
                has_cube: false,
                widest_margin: Margin::Gammon,
            },
            Self::Backgammon => Facts {
                name: "backgammon",
                starts_by_lot: false,
                has_cube: true,
                widest_margin: Margin::Backgammon,
            },
        }
    }

    /// The name that follows `tables/`.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// Whether the starter is drawn by lot. If not, each side throws one die.
    #[inline]
    pub const fn starts_by_lot(self) -> bool {
        self.facts().starts_by_lot
    }

    /// Whether the game can be played with the doubling cube. [`Options::cube`] says whether it is.
    #[inline]
    pub const fn has_cube(self) -> bool {
        self.facts().has_cube
    }

    /// The biggest win that counts.
    #[inline]
    pub const fn widest_margin(self) -> Margin {
        self.facts().widest_margin
    }
}

/// How long the players go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Length {
    /// One game, scored in full.
    #[default]
    Single,
    /// Until a side has this many points.
    Match(NonZeroU16),
    /// Until the players agree to stop.
    Unlimited,
}

/// What the players of tables choose before they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// How long they go on.
    pub length: Length,
    /// Whether backgammon is played with the doubling cube.
    pub cube: bool,
    /// Whether, in unlimited play with the cube, every win is single until the cube is turned.
    pub jacoby: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { length: Length::Single, cube: true, jacoby: false }
    }
}
