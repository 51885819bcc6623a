//! Positions and moves as the protocol writes them.

use anyhow::{Context, Result, bail, ensure};
use tavl_rules::{
    Game, Side,
    draughts::{Draughts, Move, Position, Square, Variant, squares},
    excerpt,
};

/// How the squares of a move are numbered. Those of a position are always numbered from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// As in a position.
    Plain,
    /// As pydraughts does: backwards in `english`, and from a1 in `russian` and `brazilian`.
    Pydraughts,
}

impl Numbering {
    /// The game after `moves`, from a position or else from the start.
    pub fn game(self, variant: Variant, start: Option<&str>, moves: Option<&str>) -> Result<Draughts> {
        let start = start.map_or_else(|| Ok(self.start(variant)), |text| position(variant, text))?;
        let mut game = Draughts::from(start);
        for text in moves.unwrap_or_default().split_whitespace() {
            let illegal = || format!("{} is not a legal move", excerpt(text));
            let mv = self.find_move(game.position(), text).with_context(illegal)?;
            // The client is the referee, and may play on where our draw rules would stop.
            let after = game.position().after(mv);
            if game.play(&mv).is_err() || game.next().outcome().is_some() {
                game = after.into();
            }
        }
        Ok(game)
    }

    pub fn move_text(self, variant: Variant, mv: Move) -> String {
        let numbers: Vec<String> = self.numbers(variant, mv).iter().map(u8::to_string).collect();
        numbers.join(if mv.captured() == 0 { "-" } else { "x" })
    }

    /// To pydraughts, whoever starts is White.
    pub fn start(self, variant: Variant) -> Position {
        let turn = if self == Self::Pydraughts { Side::White } else { variant.starter() };
        Position::new_unchecked(variant, Side::BOTH.map(|side| variant.start_squares(side)), 0, turn)
    }

    fn find_move(self, position: &Position, text: &str) -> Option<Move> {
        let mut wanted =
            text.split(['-', 'x']).map(|number| number.parse().ok()).collect::<Option<Vec<u8>>>()?;
        wanted.get_mut(2..)?.sort_unstable();
        position.moves().into_iter().find(|&mv| self.numbers(position.variant(), mv) == wanted)
    }

    /// The start, the end, and the pieces taken in rising order.
    fn numbers(self, variant: Variant, mv: Move) -> Vec<u8> {
        let all = [mv.from(), mv.to()].into_iter().chain(squares(mv.captured()));
        let mut numbers: Vec<u8> = all.map(|square| self.number(variant, square)).collect();
        numbers[2..].sort_unstable();
        numbers
    }

    fn number(self, variant: Variant, square: Square) -> u8 {
        match (self, variant) {
            (Self::Pydraughts, Variant::English) => 33 - variant.number(square),
            (Self::Pydraughts, Variant::Russian | Variant::Brazilian) => {
                4 * (7 - square.row()) + square.column() / 2 + 1
            }
            _ => variant.number(square),
        }
    }
}

/// The side to move, then a letter for each square: `w` or `b` for a man, `W` or `B` for a king, or `e`.
fn position(variant: Variant, text: &str) -> Result<Position> {
    let count = variant.board().count_ones() as usize;
    let (turn, letters) = match text.split_at_checked(1) {
        Some(("W", letters)) => (Side::White, letters),
        Some(("B", letters)) => (Side::Black, letters),
        _ => bail!("a position begins with W or B"),
    };
    ensure!(letters.len() == count, "a position of {} has {count} squares", variant.name());
    let (mut pieces, mut kings) = ([0; 2], 0);
    for square in squares(variant.board()) {
        let letter = letters.as_bytes()[usize::from(variant.number(square)) - 1];
        match letter {
            b'w' | b'W' => pieces[Side::White.seat()] |= square.bit(),
            b'b' | b'B' => pieces[Side::Black.seat()] |= square.bit(),
            _ => ensure!(letter == b'e', "a square holds one of w, b, W, B and e"),
        }
        kings |= if letter.is_ascii_uppercase() { square.bit() } else { 0 };
    }
    Ok(Position::new(variant, pieces, kings, turn)?)
}
