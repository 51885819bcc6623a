//! Win, draw or loss with perfect play, and tables of them at two bits each.

use std::ops::Not;

use tavl_protocol::coach::Proven;
use tavl_rules::morris::Position;

use super::index::Index;
use crate::Score;

/// The result of perfect play for the side to move, if no draw rule cuts a win short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// The side to move loses.
    Loss = 1,
    /// Neither side can force a win.
    Draw,
    /// The side to move wins.
    Win,
}

impl Not for Value {
    type Output = Self;

    /// The result for the other side.
    fn not(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl From<Value> for Proven {
    fn from(value: Value) -> Self {
        match value {
            Value::Loss => Self::Loss,
            Value::Draw => Self::Draw,
            Value::Win => Self::Win,
        }
    }
}

impl Value {
    /// The values in a byte of a table.
    pub const PER_BYTE: usize = 4;

    /// The value in a slot, unless the table leaves it out.
    #[inline]
    pub fn read(table: &[u8], slot: usize) -> Option<Self> {
        let bits = table[slot / Self::PER_BYTE] >> (2 * (slot % Self::PER_BYTE)) & 3;
        [None, Some(Self::Loss), Some(Self::Draw), Some(Self::Win)][usize::from(bits)]
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn sign(self) -> i8 {
        self as i8 - Self::Draw as i8
    }

    /// The nearest score to a search's that agrees with the value.
    pub fn bound(self, score: Score) -> Score {
        const DECIDED: Score = 150;
        const LEVEL: Score = 8;
        match self {
            Self::Loss => score.min(-DECIDED),
            Self::Draw => score.clamp(-LEVEL, LEVEL),
            Self::Win => score.max(DECIDED),
        }
    }

    /// A table from its values as numbers, a byte each.
    pub fn pack(slots: &[u8]) -> Vec<u8> {
        let byte = |four: &[u8]| four.iter().rev().fold(0, |byte, bits| byte << 2 | bits);
        let (whole, rest) = slots.as_chunks::<{ Self::PER_BYTE }>();
        whole.iter().map(|four| byte(four)).chain((!rest.is_empty()).then(|| byte(rest))).collect()
    }
}

/// The positions that one table holds. Each pair is the mover's number, then the waiting side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// The men in hand.
    pub hands: [usize; 2],
    /// The men on the board.
    pub men: [usize; 2],
}

impl Part {
    /// The part that holds a position.
    #[inline]
    pub fn of(position: &Position) -> Self {
        let sides = [position.turn(), !position.turn()];
        Self {
            hands: sides.map(|side| position.in_hand(side).into()),
            men: sides.map(|side| position.men(side).count_ones() as usize),
        }
    }

    /// The numbering of its positions.
    #[inline]
    pub fn index(self) -> Index {
        Index::new(self.men[0], self.men[1])
    }

    /// The size of its table of values.
    pub fn bytes(self) -> usize {
        self.index().slots().div_ceil(Value::PER_BYTE)
    }
}
