//! The proven values of every position that the first placements can lead to.

use tavl_rules::morris::Position;

use super::{Part, Symmetry, Value};

/// The opening book of one rule set.
#[derive(Clone, Debug)]
pub struct Book {
    /// A table of [`Value`]s for each part.
    tables: Vec<(Part, Vec<u8>)>,
}

impl Book {
    /// The placements after which a position is still in the book.
    pub const PLIES: usize = 7;

    /// A book that knows nothing.
    pub fn blank() -> Self {
        let of_ply = |ply: usize| {
            let placed = [ply / 2, ply.div_ceil(2)];
            let hands = placed.map(|placed| usize::from(Position::MEN) - placed);
            // A side removes nothing before its third placement.
            let left = move |side: usize| placed[side] - placed[1 - side].saturating_sub(2)..=placed[side];
            left(0).flat_map(move |movers| left(1).map(move |waiters| Part { hands, men: [movers, waiters] }))
        };
        Self {
            tables: (0..=Self::PLIES).flat_map(of_ply).map(|part| (part, vec![0; part.bytes()])).collect(),
        }
    }

    /// The value of a position, if the book has it.
    pub fn value(&self, position: &Position) -> Option<Value> {
        let (table, slot) = self.locate(position)?;
        Value::read(&self.tables[table].1, slot)
    }

    /// Notes the value of a position and of its images. It tells whether the position is new to the book.
    pub fn insert(&mut self, position: &Position, value: Value) -> bool {
        let Some((table, slot)) = self.locate(position) else { return false };
        let is_new = Value::read(&self.tables[table].1, slot).is_none();
        value.write(&mut self.tables[table].1, slot);
        is_new
    }

    /// The bytes in the order of a file.
    pub(super) fn bytes(&mut self) -> impl Iterator<Item = &mut u8> {
        self.tables.iter_mut().flat_map(|(_, table)| table)
    }

    /// Of the slots that a symmetric position has, only one is filled. The gaps compress well.
    fn locate(&self, position: &Position) -> Option<(usize, usize)> {
        let part = Part::of(position);
        let table = self.tables.iter().position(|(other, _)| *other == part)?;
        let [own, enemy] = Symmetry::least(position.own(), position.enemy());
        Some((table, part.index().slot(own, enemy)))
    }
}
