use std::{fmt, str::FromStr};

/// How well a computer plays, from 1 to 6.
///
/// Below the top, the move depends on the game and the seed alone: not on the device, the clock,
/// the endgame tables or earlier searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Full strength.
    pub const TOP: Level = Level(6);
    /// Every level, the weakest first.
    pub const ALL: [Level; 6] = [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6)];

    /// The level with this number.
    pub fn new(number: u8) -> Result<Self, InvalidLevel> {
        Self::ALL.into_iter().find(|level| level.0 == number).ok_or(InvalidLevel)
    }

    /// The place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = InvalidLevel;

    fn from_str(text: &str) -> Result<Self, InvalidLevel> {
        Self::new(text.parse().map_err(|_| InvalidLevel)?)
    }
}

/// Something that is not a number from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 6")]
pub struct InvalidLevel;
