//! A position as the search carries it.

use tavl_rules::morris::{Morris, Move, Position, Variant, completing, completing_by_slide};

use crate::search::mix;

/// A position, with the counts and threats that are asked for again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    position: Position,
    threats: [u32; 2],
    men: [u8; 2],
    reversible_plies: u8,
}

impl Node {
    /// A position that follows a placement or a removal.
    pub fn new(position: Position) -> Self {
        let men = [position.turn(), !position.turn()].map(|side| position.total(side) as u8);
        Self::with_counts(position, men, 0)
    }

    /// The position of a game.
    pub fn of(game: &Morris) -> Self {
        let reversible_plies = game.earlier_positions().len().try_into().unwrap_or(u8::MAX);
        Self { reversible_plies, ..Self::new(*game.position()) }
    }

    #[inline(always)]
    fn with_counts(position: Position, men: [u8; 2], reversible_plies: u8) -> Self {
        let threats = |side, men| {
            let places_freely =
                position.in_hand(side) > 0 || men == 3 && position.variant() == Variant::Tournament;
            let own = position.men(side);
            position.empty() & if places_freely { completing(own) } else { completing_by_slide(own) }
        };
        let threats = [threats(position.turn(), men[0]), threats(!position.turn(), men[1])];
        Self { position, threats, men, reversible_plies }
    }

    /// The board.
    #[inline(always)]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The men of the mover and of the opponent, on the board and in hand together.
    #[inline(always)]
    pub fn men(&self) -> [u8; 2] {
        self.men
    }

    /// The points where the mover, and the opponent, could close a mill with one move.
    #[inline(always)]
    pub fn threats(&self) -> [u32; 2] {
        self.threats
    }

    /// The plies since the last placement or removal.
    #[inline(always)]
    pub fn reversible_plies(&self) -> u8 {
        self.reversible_plies
    }

    /// The node after a legal move.
    #[inline(always)]
    pub fn after(&self, mv: Move) -> Self {
        let men = [self.men[1].wrapping_sub(mv.removes.is_some().into()), self.men[0]];
        let reversible_plies = if mv.is_reversible() { self.reversible_plies.saturating_add(1) } else { 0 };
        Self::with_counts(self.position.after(mv), men, reversible_plies)
    }
}

/// A hash of a position. Colours are left out, as they change nothing.
#[inline(always)]
pub fn key(position: &Position) -> u64 {
    let side = |men: u32, side| u64::from(men | u32::from(position.in_hand(side)) << 24);
    mix(side(position.own(), position.turn()) << 32 | side(position.enemy(), !position.turn()))
}
