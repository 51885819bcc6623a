use super::{Move, Position, Square, Variant, variant::Draws};
use crate::{Reason, Side};

/// A rule that draws a game when a count runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawRule {
    /// Five moves against a lone king.
    ShortEnding,
    /// Fifteen or sixteen moves against a lone king.
    LongEnding,
    /// No capture and no crowning, with few pieces left.
    SameMaterial,
    /// No capture, and only kings moving.
    KingMoves,
}

impl DrawRule {
    /// Every rule.
    pub const ALL: [DrawRule; 4] = [Self::ShortEnding, Self::LongEnding, Self::SameMaterial, Self::KingMoves];

    /// The plies that the rule allows, if it applies to `position`.
    #[inline(always)]
    pub fn limit(self, position: &Position) -> Option<u8> {
        let moves = match self {
            Self::ShortEnding => ending_limits(position)[0],
            Self::LongEnding => ending_limits(position)[1],
            Self::SameMaterial => same_material_limit(position),
            Self::KingMoves => Some(king_move_limit(position.variant())),
        };
        moves.map(|moves| 2 * moves)
    }

    /// Whether the count goes on, rather than starts over, when `mv` leads from `before` to `after`.
    #[inline(always)]
    pub fn goes_on(self, before: &Position, mv: Move, after: &Position) -> bool {
        match self {
            Self::ShortEnding | Self::LongEnding => {
                self.limit(before).is_some() && self.limit(after).is_some()
            }
            Self::SameMaterial => mv.captured() == 0 && !mv.crowns(),
            Self::KingMoves => before.is_reversible(mv),
        }
    }
}

/// The running counts of the draw rules. Repetition is not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawCounts([u8; DrawRule::ALL.len()]);

impl DrawCounts {
    /// The plies that a rule has counted.
    #[inline]
    pub fn plies(self, rule: DrawRule) -> u8 {
        self.0[rule as usize]
    }

    /// The counts after `mv` has led from `before` to `after`.
    #[inline(always)]
    #[must_use]
    pub fn after(mut self, before: &Position, mv: Move, after: &Position) -> Self {
        // Most positions in a search have no king, and so only one count.
        if after.kings() == 0 {
            let goes_on = DrawRule::SameMaterial.goes_on(before, mv, after);
            let plies = if goes_on { self.plies(DrawRule::SameMaterial).saturating_add(1) } else { 0 };
            return Self([0, 0, plies, 0]);
        }
        for (plies, rule) in self.0.iter_mut().zip(DrawRule::ALL) {
            *plies = if rule.goes_on(before, mv, after) { plies.saturating_add(1) } else { 0 };
        }
        self
    }

    /// The rule that makes `position` a draw, if a count has run out.
    #[inline]
    pub fn reached(self, position: &Position) -> Option<Reason> {
        const SHORTEST_LIMIT: u8 = 10;
        DrawRule::ALL.into_iter().filter(|&rule| self.plies(rule) >= SHORTEST_LIMIT).find_map(|rule| {
            let moves = rule.limit(position).filter(|&limit| self.plies(rule) >= limit)? / 2;
            Some(if rule == DrawRule::KingMoves {
                Reason::NoProgress(moves)
            } else {
                Reason::EndgameLimit(moves)
            })
        })
    }
}

#[inline]
fn king_move_limit(variant: Variant) -> u8 {
    match variant.draws() {
        Draws::International => 25,
        Draws::SixtyFour => 15,
        Draws::English => 40,
    }
}

#[inline]
fn both_have_kings(position: &Position) -> bool {
    position.own() & position.kings() != 0 && position.enemy() & position.kings() != 0
}

#[inline]
fn same_material_limit(position: &Position) -> Option<u8> {
    if position.variant().draws() != Draws::SixtyFour || !both_have_kings(position) {
        return None;
    }
    match (position.own() | position.enemy()).count_ones() {
        4 | 5 => Some(30),
        6 | 7 => Some(60),
        _ => None,
    }
}

/// The short and the long limit against a lone king, in moves each. Both can apply at once.
#[inline(always)]
fn ending_limits(position: &Position) -> [Option<u8>; 2] {
    if !both_have_kings(position) {
        return [None; 2];
    }
    let Some(weak) = Side::BOTH.into_iter().find(|&side| position.pieces(side).is_power_of_two()) else {
        return [None; 2];
    };
    let strong = position.pieces(!weak);
    let (pieces, kings) = (strong.count_ones(), (strong & position.kings()).count_ones());
    match position.variant().draws() {
        Draws::English => [None; 2],
        Draws::International => [(pieces <= 2).then_some(5), (pieces == 3).then_some(16)],
        Draws::SixtyFour => {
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
