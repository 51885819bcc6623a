//! What a table says of a position, and how that follows from its moves.

use tavl_rules::draughts::{DrawRule, Position};

/// The result of best play, for the side to move.
///
/// The number is the plies until the game ends or the count that presses it starts over. A winner
/// who keeps lowering it wins within the draw counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The side to move wins.
    Win(u8),
    /// Neither side can force a win in time.
    Draw,
    /// The side to move loses.
    Loss(u8),
}

impl Value {
    const LOSS_BIT: u8 = 0x80;

    #[inline]
    pub(super) fn from_byte(byte: u8) -> Self {
        match byte {
            0 => Self::Draw,
            1..Self::LOSS_BIT => Self::Win(byte),
            _ => Self::Loss(byte - Self::LOSS_BIT),
        }
    }

    #[inline]
    pub(super) fn to_byte(self) -> u8 {
        match self {
            Self::Draw => 0,
            Self::Win(plies) => plies,
            Self::Loss(plies) => plies | Self::LOSS_BIT,
        }
    }

    /// Higher is better: a quick win, a slow win, a draw, a slow loss, a quick loss.
    #[inline]
    pub(super) fn merit(self) -> i32 {
        match self {
            Self::Win(plies) => 256 - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::from(plies) - 256,
        }
    }

    /// The value when only `left` plies remain of the count.
    #[inline]
    pub(super) fn within(self, left: u8) -> Self {
        match self {
            Self::Win(plies) | Self::Loss(plies) if plies > left => Self::Draw,
            value => value,
        }
    }

    /// The value of the move that leads here, for the side that makes it.
    #[inline]
    pub(super) fn before(self, count_goes_on: bool) -> Self {
        let earlier = |plies: u8| if count_goes_on { plies + 1 } else { 1 };
        match self {
            Self::Win(plies) => Self::Loss(earlier(plies)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(earlier(plies)),
        }
    }
}

/// The draw rules as they bear on a position in the tables.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pressure {
    /// The rule whose count a [`Value`] measures.
    pub(super) rule: DrawRule,
    pub(super) limit: u8,
    /// Whether a lone king holds the long diagonal against three. The short count then runs as
    /// well, and starts over whenever the hold is broken.
    pub(super) is_held: bool,
}

impl Pressure {
    /// The plies that the short count allows.
    pub(super) const SHORT_LIMIT: u8 = 10;

    #[inline]
    pub(super) fn on(position: &Position) -> Self {
        let is_short = DrawRule::ShortEnding.limit(position).is_some();
        let is_held = is_short && (position.own() | position.enemy()).count_ones() == 4;
        let rule = if is_short && !is_held {
            DrawRule::ShortEnding
        } else if DrawRule::LongEnding.limit(position).is_some() {
            DrawRule::LongEnding
        } else {
            DrawRule::KingMoves
        };
        Self { rule, limit: rule.limit(position).unwrap_or(0), is_held }
    }
}
