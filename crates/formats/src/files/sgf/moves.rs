//! The properties that set up and play one game.

use tavl_rules::{
    Dice, Side,
    tables::{BAR, Board, OFF, Step},
};

use super::lexer::{Property, Tree};
use crate::{
    cause::Cause,
    files::{
        matches::{Kind, SetUp, Sheet, steps_text},
        text,
    },
};

pub(super) fn side(letter: &str) -> Option<Side> {
    match letter {
        "W" | "w" => Some(Side::White),
        "B" | "b" => Some(Side::Black),
        _ => None,
    }
}

/// `a` to `x` are White's points 1 to 24, whoever moves.
fn place(letter: u8, side: Side) -> Option<u8> {
    match (letter.to_ascii_lowercase(), side) {
        (letter @ b'a'..=b'x', Side::White) => Some(letter - b'a' + 1),
        (letter @ b'a'..=b'x', Side::Black) => Some(b'x' - letter + 1),
        (b'y', _) => Some(BAR),
        (b'z', _) => Some(OFF),
        _ => None,
    }
}

/// `31hefe` as `31: 8/5 6/5`.
fn throw_text(value: &str, side: Side) -> Option<String> {
    let (dice, letters) = value.split_at_checked(2)?;
    let (pairs @ ([] | [_] | [_, _] | [_, _, _] | [_, _, _, _]), []) = letters.as_bytes().as_chunks() else {
        return None;
    };
    let step = |&[from, to]: &[u8; 2]| Some(Step { from: place(from, side)?, to: place(to, side)? });
    let steps: Vec<Step> = pairs.iter().map(step).collect::<Option<_>>()?;
    Some(steps_text(dice.parse().ok()?, steps.into_iter()))
}

struct Draft {
    sheet: Sheet<'static>,
    /// What the set-up properties have said so far.
    set_up: SetUp,
    /// Each side's men by its own places, and their line, while they are being set up.
    men: Option<([[u8; 26]; 2], usize)>,
    /// Dice that have no play yet, and their line.
    thrown: Option<(Dice, usize)>,
}

pub(super) fn read(tree: &Tree) -> Sheet<'static> {
    let sheet = Sheet { line: tree.line, ..Sheet::default() };
    let mut draft = Draft { sheet, set_up: SetUp::USUAL, men: None, thrown: None };
    tree.properties.iter().for_each(|&property| draft.add(property));
    draft.finish_set_up();
    if let Some((dice, line)) = draft.thrown {
        draft.sheet.push(Kind::Throw, format!("{dice}: ????"), draft.set_up.on_roll, line);
    }
    draft.sheet
}

impl Draft {
    fn add(&mut self, property: Property) {
        let Property { name, line, .. } = property;
        if let Some(side) = side(name) {
            return self.add_move(&property.text(), side, line);
        }
        match name.to_ascii_uppercase().as_str() {
            "C" => self.sheet.push(Kind::Comment, property.text(), Side::White, line),
            "PL" => self.set_up.on_roll = side(&property.text()).unwrap_or(self.set_up.on_roll),
            "DI" => self.thrown = property.text().parse().ok().map(|dice| (dice, line)),
            // GNU Backgammon always empties the whole board.
            "AE" => self.men = Some(([[0; 26]; 2], line)),
            "AW" => self.add_men(property, Side::White),
            "AB" => self.add_men(property, Side::Black),
            "CV" | "CP" if self.sheet.has_moves() => self.stop(Cause::Edited, line),
            "CV" => {
                self.set_up.doublings = property.text().parse().ok().and_then(u32::checked_ilog2).unwrap_or(0)
            }
            "CP" => self.set_up.cube_owner = side(&property.text()),
            _ => {}
        }
    }

    fn stop(&mut self, cause: Cause, line: usize) {
        self.sheet.push(Kind::stop(cause), "", Side::White, line);
    }

    fn add_men(&mut self, property: Property, side: Side) {
        let (men, _) = self.men.get_or_insert(([[0; 26]; 2], property.line));
        for place in property.values().filter_map(|value| place(*value.as_bytes().first()?, side)) {
            let pile = &mut men[side.seat()][usize::from(place)];
            *pile = pile.saturating_add(1);
        }
    }

    fn finish_set_up(&mut self) {
        let has_moves = self.sheet.has_moves();
        if let Some(([white, black], line)) = self.men.take() {
            match Board::new(white, black) {
                Ok(board) if has_moves => self.sheet.push(Kind::Board(board.into()), "", Side::White, line),
                Ok(board) => self.set_up.board = board,
                Err(why) => self.stop(Cause::of_position(&why, "AW AB"), line),
            }
        }
        if !has_moves {
            self.sheet.set_up = self.set_up.if_unusual();
        }
    }

    fn add_move(&mut self, value: &str, side: Side, line: usize) {
        self.finish_set_up();
        self.thrown = None;
        let value = text::plain(value);
        let (kind, text) = match &*value {
            "double" => (Kind::Double, "Doubles".to_owned()),
            "take" => (Kind::Take, "Takes".to_owned()),
            "drop" => (Kind::Drop, "Drops".to_owned()),
            _ => match throw_text(&value, side) {
                Some(text) => (Kind::Throw, text),
                None => (Kind::stop(Cause::Unreadable), text::excerpt(&value)),
            },
        };
        self.sheet.push(kind, text, side, line);
    }
}
