use super::{Move, Position, Square, Variant};
use crate::{Reason, Side};

/// The running counts of the draw rules, in plies. Repetition is not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawCounts {
    king_moves: u8,
    same_material: u8,
    /// For each of [`ending_limits`], the plies played while it has applied without a break.
    endings: [u8; 2],
}

impl DrawCounts {
    /// The counts after `mv` has led from `before` to `after`.
    #[inline]
    #[must_use]
    pub fn after(self, before: &Position, mv: Move, after: &Position) -> Self {
        let count = |plies: u8, goes_on: bool| if goes_on { plies.saturating_add(1) } else { 0 };
        let (old, new) = (ending_limits(before), ending_limits(after));
        Self {
            king_moves: count(self.king_moves, before.is_reversible(mv)),
            same_material: count(self.same_material, mv.captured() == 0 && !mv.crowns()),
            endings: [0, 1].map(|rule| count(self.endings[rule], old[rule].and(new[rule]).is_some())),
        }
    }

    /// The rule that makes `position` a draw, if a count has run out.
    #[inline]
    pub fn reached(self, position: &Position) -> Option<Reason> {
        let expired = |limit: Option<u8>, plies: u8| limit.filter(|moves| plies >= 2 * moves);
        let [short, long] = ending_limits(position);
        expired(short, self.endings[0])
            .or(expired(long, self.endings[1]))
            .or(expired(same_material_limit(position), self.same_material))
            .map(Reason::EndgameLimit)
            .or(expired(Some(king_move_limit(position.variant())), self.king_moves).map(Reason::NoProgress))
    }
}

fn king_move_limit(variant: Variant) -> u8 {
    match variant {
        Variant::Dam | Variant::International => 25,
        Variant::Russian | Variant::Brazilian => 15,
        Variant::English => 40,
    }
}

fn both_have_kings(position: &Position) -> bool {
    position.own() & position.kings() != 0 && position.enemy() & position.kings() != 0
}

#[inline]
fn same_material_limit(position: &Position) -> Option<u8> {
    if !matches!(position.variant(), Variant::Russian | Variant::Brazilian) || !both_have_kings(position) {
        return None;
    }
    match (position.own() | position.enemy()).count_ones() {
        4 | 5 => Some(30),
        6 | 7 => Some(60),
        _ => None,
    }
}

/// The short and the long limit against a lone king, in moves each. Both can apply at once.
#[inline]
fn ending_limits(position: &Position) -> [Option<u8>; 2] {
    if !both_have_kings(position) {
        return [None; 2];
    }
    let Some(weak) = Side::BOTH.into_iter().find(|&side| position.pieces(side).is_power_of_two()) else {
        return [None; 2];
    };
    let strong = position.pieces(!weak);
    let (pieces, kings) = (strong.count_ones(), (strong & position.kings()).count_ones());
    match position.variant() {
        Variant::English => [None; 2],
        Variant::Dam | Variant::International => [(pieces <= 2).then_some(5), (pieces == 3).then_some(16)],
        Variant::Russian | Variant::Brazilian => {
            let holds_diagonal = position.pieces(weak) & LONG_DIAGONAL != 0 && strong & LONG_DIAGONAL == 0;
            [(pieces <= 2 || pieces == 3 && holds_diagonal).then_some(5), (kings >= 3).then_some(15)]
        }
    }
}

/// From a1 to h8.
const LONG_DIAGONAL: u64 = {
    let (mut bits, mut row) = (0, 0);
    while row < 8 {
        bits |= Square::at(row, 7 - row).expect("a dark square").bit();
        row += 1;
    }
    bits
};
