//! Solved endings, and how to look a position up in them.

use tavl_rules::morris::Position;

use crate::{
    Score,
    morris::{Value, index::Index},
    score::{DRAW, WIN},
};

/// The fewest men that a side plays on with.
pub const FEWEST_MEN: usize = 3;
/// The most men that a side has in a table.
pub const MOST_MEN: usize = 4;

/// The result of perfect play for the side to move, with the plies left until the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exact {
    /// The side to move wins.
    Win(u8),
    /// Neither side can force a win.
    Draw,
    /// The side to move loses.
    Loss(u8),
}

/// The cell of a draw. Any other cell is the plies left plus one; the winner makes the last move.
pub const DRAWN: u8 = 0;

impl Exact {
    /// The result in a cell of a table: zero for a draw, or else the plies left plus one.
    #[inline]
    pub fn from_cell(cell: u8) -> Self {
        match cell {
            DRAWN => Self::Draw,
            _ if cell.is_multiple_of(2) => Self::Win(cell - 1),
            _ => Self::Loss(cell - 1),
        }
    }

    /// The result for the side that has just moved into this one.
    pub fn a_move_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
        }
    }

    /// The result without its length.
    #[inline]
    pub fn value(self) -> Value {
        match self {
            Self::Win(_) => Value::Win,
            Self::Draw => Value::Draw,
            Self::Loss(_) => Value::Loss,
        }
    }

    /// The result on the search's scale.
    #[inline]
    pub fn score(self) -> Score {
        match self {
            Self::Win(plies) => WIN - Score::from(plies),
            Self::Draw => DRAW,
            Self::Loss(plies) => Score::from(plies) - WIN,
        }
    }
}

/// The positions with given numbers of men for the mover and the waiting side.
#[derive(Clone, Debug)]
pub struct Table {
    pub men: [usize; 2],
    pub index: Index,
    pub cells: Vec<u8>,
}

impl Table {
    /// A table in which everything is drawn.
    pub fn new(men: [usize; 2]) -> Self {
        let index = Index::new(men[0], men[1]);
        Self { men, index, cells: vec![DRAWN; index.slots()] }
    }
}

/// The finished tables of one rule set.
#[derive(Clone, Debug, Default)]
pub struct Solved([[Option<Table>; MOST_MEN - FEWEST_MEN + 1]; MOST_MEN - FEWEST_MEN + 1]);

impl Solved {
    pub fn extend(&mut self, tables: Vec<Table>) {
        for table in tables {
            let [movers, waiters] = table.men.map(|men| men - FEWEST_MEN);
            self.0[movers][waiters] = Some(table);
        }
    }

    #[inline]
    pub fn table(&self, men: [usize; 2]) -> Option<&Table> {
        let [movers, waiters] = men.map(|men| men.wrapping_sub(FEWEST_MEN));
        self.0.get(movers)?.get(waiters)?.as_ref()
    }

    /// The result of a position with no men in hand, if its table is here.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<Exact> {
        if position.in_hand(position.turn()) + position.in_hand(!position.turn()) > 0 {
            return None;
        }
        let men = [position.turn(), !position.turn()].map(|side| position.total(side) as usize);
        if men[0] < FEWEST_MEN {
            return Some(Exact::Loss(0));
        }
        let table = self.table(men)?;
        Some(Exact::from_cell(table.cells[table.index.slot(position.own(), position.enemy())]))
    }
}
