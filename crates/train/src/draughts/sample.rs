//! A labelled position, in a form that can be kept on disk.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use tavl_engine::draughts::network::{self, BIAS_ROW};
use tavl_rules::{
    Side,
    draughts::{Position, Variant, squares},
};

use crate::learner::{Inputs, Lesson};

/// A position without a capture to play, and the share of the points that its mover can expect.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    pieces: [u64; 2],
    kings: u64,
    variant: u16,
    turn: u16,
    share: f32,
}

impl Sample {
    pub fn new(position: &Position, share: f32) -> Self {
        Self {
            pieces: Side::BOTH.map(|side| position.pieces(side)),
            kings: position.kings(),
            variant: position.variant() as u16,
            turn: position.turn().seat() as u16,
            share,
        }
    }

    pub fn position(&self) -> Position {
        let (variant, turn) = (Variant::ALL[usize::from(self.variant)], Side::BOTH[usize::from(self.turn)]);
        Position::new_unchecked(variant, self.pieces, self.kings, turn)
    }
}

impl Lesson for Sample {
    #[inline]
    fn inputs(&self) -> Inputs {
        let position = self.position();
        let (kinds, mut rows) = (network::kinds(&position), ArrayVec::from_iter([BIAS_ROW as u16]));
        for (kind, pieces) in kinds.into_iter().enumerate() {
            rows.extend(squares(pieces).map(|square| network::row(&position, kind, square.index()) as u16));
        }
        Inputs { rows, head: network::stage(&position), counts: kinds.map(u64::count_ones) }
    }

    fn shares(&self) -> [f32; 1] {
        [self.share]
    }
}
