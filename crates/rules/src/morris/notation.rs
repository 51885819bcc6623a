use std::{fmt, str::FromStr};

use super::{Move, Point, Position, Refusal, Variant};
use crate::{InvalidPosition, Side, excerpt};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(from) = self.from {
            write!(f, "{from}-")?;
        }
        write!(f, "{}", self.to)?;
        self.removes.map_or(Ok(()), |victim| write!(f, "x{victim}"))
    }
}

impl FromStr for Move {
    type Err = Refusal;

    /// Reads `d2`, `d2xa7`, `a1-a4` or `a1-a4xg7`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let point = |name| Point::parse(name).ok_or(Refusal::Unreadable);
        let (rest, removes) = match text.split_once(['x', 'X']) {
            Some((rest, victim)) => (rest, Some(point(victim)?)),
            None => (text, None),
        };
        Ok(match rest.split_once('-') {
            Some((from, to)) => Move { from: Some(point(from)?), to: point(to)?, removes },
            None => Move { from: None, to: point(rest)?, removes },
        })
    }
}

impl Position {
    /// Reads 24 points of `W`, `B` or `.`, the side to move, and White's and Black's men in hand.
    ///
    /// # Errors
    ///
    /// If a field is missing or unreadable, or [`new`](Self::new) refuses the men.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, InvalidPosition> {
        let [board, turn, white, black] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(InvalidPosition::new(
                "expected 24 points, w or b, and the two numbers of men in hand",
            ));
        };
        if board.chars().count() != 24 {
            return Err(InvalidPosition::new(format!(
                "the board has 24 points, not {}",
                board.chars().count()
            )));
        }
        let mut men = [0; 2];
        for (point, letter) in Point::reading_order().into_iter().zip(board.chars()) {
            match letter {
                'W' => men[0] |= point.bit(),
                'B' => men[1] |= point.bit(),
                '.' => {}
                _ => return Err(InvalidPosition::new(format!("a point is W, B or a dot, not {letter:?}"))),
            }
        }
        let turn = match turn {
            "w" => Side::White,
            "b" => Side::Black,
            _ => {
                return Err(InvalidPosition::new(format!(
                    "the side to move is w or b, not {:?}",
                    excerpt(turn)
                )));
            }
        };
        let hand = |text: &str| {
            text.parse().map_err(|_| {
                InvalidPosition::new(format!("{:?} is not a number of men in hand", excerpt(text)))
            })
        };
        Self::new(variant, men, [hand(white)?, hand(black)?], turn)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for point in Point::reading_order() {
            f.write_str(self.side_at(point).map_or(".", |side| ["W", "B"][side.seat()]))?;
        }
        let [white, black] = Side::BOTH.map(|side| self.in_hand(side));
        write!(f, " {} {white} {black}", ["w", "b"][self.turn().seat()])
    }
}
