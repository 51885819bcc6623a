use super::{Length, Options, Variant};
use crate::{Reason, Side};

/// The size of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Margin {
    /// The loser has borne off a man.
    Single = 1,
    /// The loser has borne off nothing.
    Gammon = 2,
    /// The loser also has a man on the bar or in the winner's home.
    Backgammon = 3,
}

impl Margin {
    /// From the smallest to the biggest.
    pub const ALL: [Margin; 3] = [Self::Single, Self::Gammon, Self::Backgammon];
}

/// The doubling cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cube {
    /// What a single win is worth.
    pub value: u32,
    /// The side that took the last double, and alone may make the next.
    pub owner: Option<Side>,
}

impl Cube {
    const CENTRED: Cube = Cube { value: 1, owner: None };
    /// The highest value that the cube can be turned to.
    pub const LIMIT: u32 = 4096;
}

/// How one game of a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameResult {
    /// The side that scores.
    pub winner: Side,
    /// The size of the win, as far as the rules count it.
    pub margin: Margin,
    /// The margin times the cube.
    pub points: u32,
    /// Borne off, a refused double, or a resignation.
    pub reason: Reason,
}

/// The stakes: points, the cube, and the rules that govern them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub(super) variant: Variant,
    pub(super) options: Options,
    points: [u32; 2],
    cube: Cube,
    crawford: bool,
    had_crawford: bool,
}

impl Score {
    pub(super) fn new(variant: Variant, options: Options) -> Self {
        Self { variant, options, points: [0; 2], cube: Cube::CENTRED, crawford: false, had_crawford: false }
    }

    /// The score in the middle of a game. With a side one point short, this game is the Crawford
    /// game or a later one.
    pub(super) fn resumed(
        variant: Variant,
        options: Options,
        points: [u32; 2],
        cube: Cube,
        crawford: bool,
    ) -> Self {
        let mut score = Self { points, ..Self::new(variant, options) };
        score.cube = score.cube().map_or(Cube::CENTRED, |_| cube);
        score.had_crawford = Side::BOTH.iter().any(|&side| score.needs(side) == Some(1));
        score.crawford = crawford && score.had_crawford;
        score
    }

    /// The rules being played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The points that `side` has won.
    pub fn points(&self, side: Side) -> u32 {
        self.points[side.seat()]
    }

    /// The cube, if these rules have one.
    pub fn cube(&self) -> Option<Cube> {
        (self.variant.has_cube() && self.options.cube).then_some(self.cube)
    }

    /// Whether this is the one game without doubling after a side first comes within a point of the match.
    pub fn is_crawford(&self) -> bool {
        self.crawford && self.cube().is_some()
    }

    /// The points that `side` still needs, in a match.
    pub fn needs(&self, side: Side) -> Option<u32> {
        let Length::Match(length) = self.options.length else { return None };
        Some(u32::from(length.get()).saturating_sub(self.points(side)))
    }

    /// Whether `side` may double before it throws. A cube that already wins it the match is dead.
    pub fn may_double(&self, side: Side) -> bool {
        self.cube().is_some_and(|cube| {
            let alive = self.needs(side).is_none_or(|needed| needed > cube.value);
            alive && !self.crawford && cube.owner != Some(!side) && cube.value < Cube::LIMIT
        })
    }

    /// What a win by `margin` counts as just now.
    pub fn counted(&self, margin: Margin) -> Margin {
        let jacoby = self.options.jacoby && self.options.length == Length::Unlimited;
        let unturned = self.cube().is_some_and(|cube| cube.owner.is_none());
        margin.min(if jacoby && unturned { Margin::Single } else { self.variant.widest_margin() })
    }

    pub(super) fn take(&mut self, taker: Side) {
        self.cube = Cube { value: 2 * self.cube.value, owner: Some(taker) };
    }

    pub(super) fn award(&mut self, winner: Side, margin: Margin, reason: Reason) -> GameResult {
        let margin = self.counted(margin);
        let points = margin as u32 * self.cube.value;
        self.points[winner.seat()] = self.points(winner).saturating_add(points);
        GameResult { winner, margin, points, reason }
    }

    pub(super) fn begin_game(&mut self) {
        self.cube = Cube::CENTRED;
        self.crawford = !self.had_crawford && Side::BOTH.iter().any(|&side| self.needs(side) == Some(1));
        self.had_crawford |= self.crawford;
    }
}
