//! The proven values of every position of the first placements.
//!
//! The network guesses most of them right, so the book lists only those that it gets wrong.

use tavl_rules::{
    Side,
    morris::{Position, Variant, in_mills},
};

use super::{Network, Node, Part, Value};

/// In a file, a byte of this value adds to the gap that the next byte ends.
const LONG_GAP: u8 = u8::MAX;

/// The opening book of one network. The default knows nothing.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// The parts that it has, each with the number of its first position.
    parts: Vec<(Part, u32)>,
    /// In rising order: twice a position's number, plus the place of its value among the [`others`].
    corrections: Vec<u32>,
}

impl Book {
    /// The placements after which a position is still in the shipped book. The eighth adds 300 kB, and `box` needs it more.
    pub fn plies(variant: Variant) -> usize {
        match variant {
            Variant::Box => 8,
            _ => 7,
        }
    }

    /// Tries `network` on every position of up to `plies` placements, and notes where `truth` differs.
    pub fn new(
        variant: Variant,
        network: &Network,
        plies: usize,
        truth: impl Fn(&Position) -> Value,
    ) -> Self {
        let (parts, mut corrections) = (numbered((0..=plies).flat_map(parts_of_ply)), Vec::new());
        for &(part, first) in &parts {
            let index = part.index();
            let positions = (0..index.slots()).map(|slot| (slot, position(variant, part, index.men(slot))));
            for (slot, position) in positions.filter(|(_, position)| may_arise(position)) {
                let value = truth(&position);
                let place = others(network.guess(&Node::new(position))).iter().position(|&it| it == value);
                corrections.extend(place.map(|place| 2 * (first + slot as u32) + place as u32));
            }
        }
        Self { parts, corrections }
    }

    /// The value of a position, if the book has it. `network` must be the one that it was written for.
    pub fn value(&self, network: &Network, position: &Position) -> Option<Value> {
        let part = Part::of(position);
        let (_, first) =
            self.parts.iter().find(|(other, _)| *other == part).filter(|_| may_arise(position))?;
        let number = first + part.index().slot(position.own(), position.enemy()) as u32;
        let guess = network.guess(&Node::new(*position));
        Some(match self.corrections.binary_search_by_key(&number, |correction| correction / 2) {
            Ok(place) => others(guess)[self.corrections[place] as usize % 2],
            Err(_) => guess,
        })
    }

    /// The number of its parts, then the gaps between the corrections.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut last, long) = (vec![self.parts.len() as u8], 0, u32::from(LONG_GAP));
        for &correction in &self.corrections {
            let gap = correction - std::mem::replace(&mut last, correction);
            bytes.extend((0..gap / long).map(|_| LONG_GAP).chain([(gap % long) as u8]));
        }
        bytes
    }

    pub(super) fn from_bytes(variant: Variant, bytes: &[u8]) -> Option<Self> {
        let ((&parts, gaps), mut last) = (bytes.split_first()?, 0_u32);
        let correction = |&gap: &u8| {
            last = last.saturating_add(gap.into());
            (gap != LONG_GAP).then_some(last)
        };
        Some(Self {
            parts: numbered((0..=Self::plies(variant)).flat_map(parts_of_ply).take(parts.into())),
            corrections: gaps.iter().filter_map(correction).collect(),
        })
    }
}

/// A side that alone has lost men must face a mill. The book leaves out other positions, as no game reaches them.
fn may_arise(position: &Position) -> bool {
    let has_lost = |side| position.total(side) < Position::MEN.into();
    Side::BOTH
        .into_iter()
        .all(|side| !has_lost(side) || has_lost(!side) || in_mills(position.men(!side)) != 0)
}

/// The two values that a guess is not, the likelier first.
fn others(guess: Value) -> [Value; 2] {
    match guess {
        Value::Draw => [Value::Win, Value::Loss],
        _ => [Value::Draw, !guess],
    }
}

fn parts_of_ply(ply: usize) -> impl Iterator<Item = Part> {
    let placed = [ply / 2, ply.div_ceil(2)];
    let hands = placed.map(|placed| usize::from(Position::MEN) - placed);
    // A side removes nothing before its third placement.
    let left = move |side: usize| placed[side] - placed[1 - side].saturating_sub(2)..=placed[side];
    left(0).flat_map(move |movers| left(1).map(move |waiters| Part { hands, men: [movers, waiters] }))
}

fn numbered(parts: impl Iterator<Item = Part>) -> Vec<(Part, u32)> {
    let number = |next: &mut u32, part: Part| {
        Some((part, std::mem::replace(next, *next + part.index().slots() as u32)))
    };
    parts.scan(0, number).collect()
}

fn position(variant: Variant, part: Part, (mover, waiter): (u32, u32)) -> Position {
    Position::new_unchecked(variant, [mover, waiter], part.hands.map(|hand| hand as u8), Side::White)
}
