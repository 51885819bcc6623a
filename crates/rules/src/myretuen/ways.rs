//! The ways that an ant can run across an empty board.

use super::{Colour, Field, FieldKind, fields};

/// Where a leg begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The mover's nest.
    Nest,
    /// A field of the board.
    Field(Field),
}

/// The set of fields where a leg of `colour` can end, with no ants about.
pub fn reach(colour: Colour, from: Origin, steps: u8, barricades: u64) -> u64 {
    let mut ends = 0;
    walk(colour, from, steps, barricades, &mut |end, _| {
        let foreign_goal = matches!(end.kind(), FieldKind::Goal(owner) if owner != colour);
        ends |= if foreign_goal { 0 } else { end.bit() };
    });
    ends
}

/// Calls `arrive` with the end of every way of exactly `steps`, and the field before that end.
pub(super) fn walk(
    colour: Colour,
    from: Origin,
    steps: u8,
    blocked: u64,
    arrive: &mut impl FnMut(Field, Field),
) {
    match from {
        _ if steps == 0 => {}
        Origin::Field(field) => walk_on(field, field, steps, blocked, arrive),
        Origin::Nest => {
            for start in fields(Field::starts(colour) & !blocked) {
                // The ant heads away from the goal, as if it had come from there.
                for goal in fields(start.neighbours()).filter(|next| next.kind() == FieldKind::Goal(colour)) {
                    walk_on(goal, start, steps - 1, blocked, arrive);
                }
            }
        }
    }
}

fn walk_on(previous: Field, at: Field, steps: u8, blocked: u64, arrive: &mut impl FnMut(Field, Field)) {
    if steps == 0 {
        return arrive(at, previous);
    }
    for next in fields(at.neighbours() & !blocked & !previous.bit()) {
        walk_on(at, next, steps - 1, blocked, arrive);
    }
}
