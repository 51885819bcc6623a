//! A position as the search carries it.

use tavl_rules::morris::{Morris, Move, Position};

use crate::search::mix;

/// A position, with its draw count and the threats that are asked for again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    position: Position,
    threats: [u32; 2],
    reversible_plies: u8,
}

impl Node {
    /// A position that follows a placement or a removal.
    #[inline(always)]
    pub fn new(position: Position) -> Self {
        let threats = [position.threats(position.turn()), position.threats(!position.turn())];
        Self { position, threats, reversible_plies: 0 }
    }

    /// The position of a game.
    pub fn of(game: &Morris) -> Self {
        let reversible_plies = game.earlier_positions().len().try_into().unwrap_or(u8::MAX);
        Self { reversible_plies, ..Self::new(*game.position()) }
    }

    /// The board.
    #[inline(always)]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The men of the mover and of the opponent, on the board and in hand together.
    #[inline(always)]
    pub fn men(&self) -> [u32; 2] {
        [self.position.total(self.position.turn()), self.position.total(!self.position.turn())]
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
        let reversible_plies = if mv.is_reversible() { self.reversible_plies.saturating_add(1) } else { 0 };
        Self { reversible_plies, ..Self::new(self.position.after(mv)) }
    }
}

/// A hash of a position. Colours are left out, as they change nothing.
#[inline(always)]
pub fn key(position: &Position) -> u64 {
    let side = |men: u32, side| u64::from(men | u32::from(position.in_hand(side)) << 24);
    mix(side(position.own(), position.turn()) << 32 | side(position.enemy(), !position.turn()))
}
