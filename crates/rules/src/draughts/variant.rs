use super::square::{Square, rows};
use crate::Side;

/// A rule set of draughts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The Danish box game: flying kings, and a free choice among captures.
    #[default]
    Dam,
    /// The international rules on 8×8.
    Brazilian,
    /// As `Dam`, but a man is crowned in mid-capture and goes on as a king.
    Russian,
    /// American checkers: short kings, and men that capture forward only.
    English,
    /// 10×10, where the capture of the most pieces must be chosen.
    International,
}

/// All that tells one rule set from another.
struct Facts {
    name: &'static str,
    /// 8 or 10.
    size: u8,
    starter: Side,
    kings_fly: bool,
    men_capture_backward: bool,
    must_take_most: bool,
    crowns_in_passing: bool,
    is_algebraic: bool,
    draws: Draws,
}

/// The families of draw rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Draws {
    International,
    SixtyFour,
    English,
}

impl Variant {
    /// Every rule set, the default first.
    pub const ALL: &[Variant] =
        &[Self::Dam, Self::Brazilian, Self::Russian, Self::English, Self::International];

    /// It is inlined, so that asking for one fact costs a comparison.
    #[inline(always)]
    const fn facts(self) -> Facts {
        match self {
            Self::Dam => Facts {
                name: "dam",
                size: 8,
                starter: Side::White,
                kings_fly: true,
                men_capture_backward: true,
                must_take_most: false,
                crowns_in_passing: false,
                is_algebraic: true,
                draws: Draws::International,
            },
            Self::Brazilian => Facts {
                name: "brazilian",
                size: 8,
                starter: Side::White,
                kings_fly: true,
                men_capture_backward: true,
                must_take_most: true,
                crowns_in_passing: false,
                is_algebraic: true,
                draws: Draws::SixtyFour,
            },
            Self::Russian => Facts {
                name: "russian",
                size: 8,
                starter: Side::White,
                kings_fly: true,
                men_capture_backward: true,
                must_take_most: false,
                crowns_in_passing: true,
                is_algebraic: true,
                draws: Draws::SixtyFour,
            },
            Self::English => Facts {
                name: "english",
                size: 8,
                starter: Side::Black,
                kings_fly: false,
                men_capture_backward: false,
                must_take_most: false,
                crowns_in_passing: false,
                is_algebraic: false,
                draws: Draws::English,
            },
            Self::International => Facts {
                name: "international",
                size: 10,
                starter: Side::White,
                kings_fly: true,
                men_capture_backward: true,
                must_take_most: true,
                crowns_in_passing: false,
                is_algebraic: false,
                draws: Draws::International,
            },
        }
    }

    /// The name that follows `draughts/`.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// The number of rows and of columns.
    #[inline]
    pub const fn size(self) -> u8 {
        self.facts().size
    }

    /// The side that moves first.
    pub const fn starter(self) -> Side {
        self.facts().starter
    }

    /// Whether kings move and capture at a distance.
    #[inline]
    pub const fn kings_fly(self) -> bool {
        self.facts().kings_fly
    }

    /// Whether men capture backward too.
    #[inline]
    pub const fn men_capture_backward(self) -> bool {
        self.facts().men_capture_backward
    }

    /// Whether only the captures of the most pieces are legal.
    #[inline]
    pub const fn must_take_most(self) -> bool {
        self.facts().must_take_most
    }

    /// Whether a man that touches the far row in a capture goes on as a king.
    #[inline]
    pub const fn crowns_in_passing(self) -> bool {
        self.facts().crowns_in_passing
    }

    /// Whether players write squares as `c3` rather than by number.
    pub const fn is_algebraic(self) -> bool {
        self.facts().is_algebraic
    }

    #[inline]
    pub(super) const fn draws(self) -> Draws {
        self.facts().draws
    }

    /// A bitboard of all playing squares.
    #[inline]
    pub const fn board(self) -> u64 {
        if self.size() == 10 { const { rows(10, 0, 10) } } else { const { rows(8, 0, 8) } }
    }

    /// The row where `side`'s men are crowned.
    #[inline]
    pub const fn far_row(self, side: Side) -> u64 {
        let top = const { rows(10, 0, 1) };
        match side {
            Side::White => top & self.board(),
            Side::Black if self.size() == 10 => const { rows(10, 9, 10) },
            Side::Black => const { rows(8, 7, 8) },
        }
    }

    /// The squares that `side`'s men start on.
    pub const fn start_squares(self, side: Side) -> u64 {
        let size = self.size();
        match side {
            Side::White => rows(size, size / 2 + 1, size),
            Side::Black => rows(size, 0, size / 2 - 1),
        }
    }

    /// A square's number, from 1 at the top left.
    pub const fn number(self, square: Square) -> u8 {
        square.row() * (self.size() / 2) + square.column() / 2 + 1
    }

    /// The square with this number.
    pub fn numbered(self, number: u8) -> Option<Square> {
        super::squares(self.board()).nth(usize::from(number).checked_sub(1)?)
    }

    /// A square as this rule set's players write it.
    pub fn square_name(self, square: Square) -> String {
        if self.is_algebraic() {
            let file = char::from(b'a' + square.column());
            format!("{file}{}", self.size().saturating_sub(square.row()))
        } else {
            self.number(square).to_string()
        }
    }

    /// Reads a square in either notation.
    pub fn parse_square(self, text: &str) -> Option<Square> {
        let Some(file) = text.bytes().next().filter(u8::is_ascii_alphabetic) else {
            return self.numbered(text.parse().ok()?);
        };
        let row = self.size().checked_sub(text[1..].parse().ok()?)?;
        let square = Square::at(row, file.to_ascii_lowercase() - b'a')?;
        (square.bit() & self.board() != 0).then_some(square)
    }
}
