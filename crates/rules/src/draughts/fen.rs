use std::fmt;

use super::{Position, Variant, squares};
use crate::{InvalidPosition, Side, excerpt};

impl Position {
    /// Reads a PDN FEN such as `W:W21,22,K30:B1-4`. Squares may be algebraic too.
    ///
    /// # Errors
    ///
    /// If the text is no FEN of this board, or [`new`](Self::new) refuses its pieces.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, InvalidPosition> {
        let fields: Vec<&str> = fen.trim().trim_end_matches('.').split(':').map(str::trim).collect();
        let [turn, first, second] = fields[..] else {
            return Err(InvalidPosition::new("a FEN has three fields, such as W:W21,K30:B1,2"));
        };
        let (turn, "") = split_side(turn)? else {
            return Err(InvalidPosition::new("the side to move is W or B"));
        };
        let lists = [split_side(first)?, split_side(second)?];
        if lists[0].0 == lists[1].0 {
            return Err(InvalidPosition::new("a FEN lists each side once"));
        }
        let (mut pieces, mut kings) = ([0; 2], 0);
        for (side, list) in lists {
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                let invalid = |fault| InvalidPosition::new(format!("{:?} {fault}", excerpt(item)));
                let crowned = item.strip_prefix(['K', 'k']);
                let bits = parse_range(variant, crowned.unwrap_or(item))
                    .ok_or_else(|| invalid("is not a square of this board"))?;
                if bits & (pieces[0] | pieces[1]) != 0 {
                    return Err(invalid("repeats a square"));
                }
                pieces[side.seat()] |= bits;
                kings |= if crowned.is_some() { bits } else { 0 };
            }
        }
        Self::new(variant, pieces, kings, turn)
    }
}

fn split_side(field: &str) -> Result<(Side, &str), InvalidPosition> {
    let white = field.strip_prefix(['W', 'w']).map(|rest| (Side::White, rest));
    let black = field.strip_prefix(['B', 'b']).map(|rest| (Side::Black, rest));
    white.or(black).ok_or_else(|| InvalidPosition::new("each field of a FEN starts with W or B"))
}

fn parse_range(variant: Variant, text: &str) -> Option<u64> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (variant.parse_square(first)?, variant.parse_square(last)?);
    (first <= last).then(|| (2 * last.bit() - first.bit()) & variant.board())
}

/// Writes the numeric FEN, each list in ascending order.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |side| if side == Side::White { "W" } else { "B" };
        f.write_str(letter(self.turn()))?;
        for side in Side::BOTH {
            write!(f, ":{}", letter(side))?;
            for (index, square) in squares(self.pieces(side)).enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let crown = if self.kings() & square.bit() == 0 { "" } else { "K" };
                write!(f, "{comma}{crown}{}", self.variant().number(square))?;
            }
        }
        Ok(())
    }
}
