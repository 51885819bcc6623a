use std::num::NonZeroU16;

use super::{Board, Cube, Length, Options, Phase, Score, Variant};
use crate::{InvalidPosition, Side, excerpt};

/// All that an XGID says. Its bottom player is White.
pub(super) struct Xgid {
    /// As the side on roll sees it.
    pub board: Board,
    pub on_roll: Side,
    /// `None` before the throw.
    pub phase: Option<Phase>,
    pub score: Score,
}

impl Xgid {
    /// Reads the fields that follow `XGID=`. The last, the highest cube, may be missing and is ignored.
    pub(super) fn parse(variant: Variant, text: &str) -> Result<Self, InvalidPosition> {
        let fields: Vec<&str> = text.split(':').collect();
        let ([men, cube, owner, turn, dice, white, black, flags, length]
        | [men, cube, owner, turn, dice, white, black, flags, length, _]) = fields[..]
        else {
            return Err(InvalidPosition::new("an XGID has ten fields, with colons between them"));
        };
        let on_roll = side(turn, "turn")?.ok_or_else(|| invalid("turn", turn))?;
        let doublings = number(cube, "cube", Cube::LIMIT.ilog2())?;
        let cube = Cube { value: 1 << doublings, owner: side(owner, "cube owner")? };
        let points = [number(white, "score", u32::MAX)?, number(black, "score", u32::MAX)?];
        let length = NonZeroU16::new(number(length, "match length", u16::MAX.into())? as u16);
        if length.is_some_and(|length| points.iter().any(|&points| points >= length.get().into())) {
            return Err(InvalidPosition::new("the XGID's match is already won"));
        }
        // In money play the second bit allows beavers, which these rules lack.
        let flag = number(flags, "Crawford or Jacoby flag", 3)? & 1 != 0;
        let options = Options {
            length: length.map_or(Length::Unlimited, Length::Match),
            cube: true,
            jacoby: flag && length.is_none(),
        };
        let score = Score::resumed(variant, options, points, cube, flag && length.is_some());
        let phase = match dice {
            "00" => None,
            "D" if score.may_double(on_roll) => Some(Phase::Doubled),
            _ => Some(Phase::Move(dice.parse().map_err(|_| invalid("dice", dice))?)),
        };
        let board = white_board(men)?;
        Ok(Self {
            board: if on_roll == Side::White { board } else { board.flipped() },
            on_roll,
            phase,
            score,
        })
    }
}

fn white_board(text: &str) -> Result<Board, InvalidPosition> {
    let letters: &[u8; 26] = text.as_bytes().try_into().map_err(|_| invalid("board", text))?;
    let (mut white, mut black) = ([0; 26], [0; 26]);
    for (place, &letter) in letters.iter().enumerate() {
        match letter {
            b'-' => {}
            b'A'..=b'O' if place > 0 => white[place] = letter - b'A' + 1,
            b'a'..=b'o' if place < 25 => black[25 - place] = letter - b'a' + 1,
            _ => return Err(invalid("board", text)),
        }
    }
    Board::new(white, black)
}

fn side(text: &str, field: &str) -> Result<Option<Side>, InvalidPosition> {
    match text {
        "1" => Ok(Some(Side::White)),
        "-1" => Ok(Some(Side::Black)),
        "0" => Ok(None),
        _ => Err(invalid(field, text)),
    }
}

fn number(text: &str, field: &str, most: u32) -> Result<u32, InvalidPosition> {
    text.parse().ok().filter(|&number| number <= most).ok_or_else(|| invalid(field, text))
}

fn invalid(field: &str, text: &str) -> InvalidPosition {
    InvalidPosition::new(format!("the XGID's {field} cannot be {:?}", excerpt(text)))
}
