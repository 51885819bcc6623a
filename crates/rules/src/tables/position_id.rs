use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

use super::Board;
use crate::InvalidPosition;

const BYTES: usize = 10;

impl Board {
    /// The GNU Backgammon Position ID, with the mover on roll.
    pub fn position_id(&self) -> String {
        let (mut bits, mut used) = (0u128, 0);
        for &men in self.enemy()[1..].iter().chain(&self.own()[1..]) {
            bits |= ((1 << men) - 1) << used;
            used += men + 1;
        }
        STANDARD_NO_PAD.encode(&bits.to_le_bytes()[..BYTES])
    }

    /// Reads a GNU Backgammon Position ID.
    ///
    /// # Errors
    ///
    /// If the text is no such ID, or [`new`](Self::new) refuses its men.
    pub fn from_position_id(id: &str) -> Result<Self, InvalidPosition> {
        let bytes = STANDARD_NO_PAD.decode(id).ok().filter(|bytes| bytes.len() == BYTES);
        let bytes = bytes.ok_or_else(|| InvalidPosition::new("a Position ID is 14 Base64 characters"))?;
        let mut bits = bytes.iter().rev().fold(0u128, |bits, &byte| bits << 8 | u128::from(byte));
        let mut sides = [[0; 26]; 2];
        for men in sides.iter_mut().flat_map(|side| &mut side[1..]) {
            *men = bits.trailing_ones() as u8;
            bits >>= *men + 1;
        }
        if bits != 0 {
            return Err(InvalidPosition::new("the Position ID has men beyond its last place"));
        }
        let [enemy, own] = sides;
        Self::new(own, enemy)
    }
}
