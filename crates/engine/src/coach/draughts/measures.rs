//! What a pupil can count on the board, where nothing tactical tells two moves apart.

use tavl_protocol::coach::Measure;
use tavl_rules::{
    Side,
    draughts::{Position, Square, squares},
};

use crate::{
    coach::material::{Count, safe_replies},
    draughts::passed,
};

/// With more pieces on the board, the foremost man is no runner.
const ENDING_PIECES: u32 = 10;

/// The most telling first, each with the least difference that is worth a word.
pub(super) const ALL: &[(Measure, Count<Position>, u32)] = &[
    (Measure::SafeReplies, safe_replies, 2),
    (Measure::RowsToCrown, |position, is_to_move| Army::of(position, is_to_move).rows_to_crown(), 1),
    (Measure::EdgeMen, |position, is_to_move| Some(Army::of(position, is_to_move).on_edges()), 1),
    (Measure::LooseMen, |position, is_to_move| Some(Army::of(position, is_to_move).loose()), 1),
    (Measure::CentreMen, |position, is_to_move| Some(Army::of(position, is_to_move).in_centre()), 1),
    (Measure::BackedMen, |position, is_to_move| Some(Army::of(position, is_to_move).backed()), 1),
    (Measure::WingGap, |position, is_to_move| Some(Army::of(position, is_to_move).wing_gap()), 2),
    (Measure::SafeMoves, safe_moves, 1),
    (Measure::SafeReplies, safe_replies, 1),
];

/// The moves that would give nothing away, were it the side's turn.
fn safe_moves(position: &Position, is_to_move: bool) -> Option<u32> {
    let own_turn = if is_to_move { *position } else { passed(position) };
    safe_replies(&own_turn, false).filter(|_| !own_turn.can_capture())
}

/// One side's pieces.
struct Army<'a> {
    position: &'a Position,
    side: Side,
    /// The last row and column.
    last: u8,
}

impl<'a> Army<'a> {
    fn of(position: &'a Position, is_to_move: bool) -> Self {
        let side = if is_to_move { position.turn() } else { !position.turn() };
        Self { position, side, last: position.variant().size() - 1 }
    }

    fn pieces(&self) -> impl Iterator<Item = Square> {
        squares(self.position.pieces(self.side))
    }

    fn men(&self) -> impl Iterator<Item = Square> {
        squares(self.position.pieces(self.side) & !self.position.kings())
    }

    fn count_men(&self, test: impl Fn(&Square) -> bool) -> u32 {
        self.men().filter(test).count() as u32
    }

    fn rows_ahead(&self, square: Square) -> u8 {
        if self.side == Side::White { square.row() } else { self.last - square.row() }
    }

    fn neighbours(&self, man: Square) -> impl Iterator<Item = Square> {
        self.pieces().filter(move |other| {
            other.row().abs_diff(man.row()) == 1 && other.column().abs_diff(man.column()) == 1
        })
    }

    fn rows_to_crown(&self) -> Option<u32> {
        let is_ending = (self.position.own() | self.position.enemy()).count_ones() <= ENDING_PIECES;
        self.men().map(|man| self.rows_ahead(man).into()).min().filter(|_| is_ending)
    }

    fn on_edges(&self) -> u32 {
        self.count_men(|man| man.column() == 0 || man.column() == self.last)
    }

    fn loose(&self) -> u32 {
        self.count_men(|&man| self.neighbours(man).next().is_none())
    }

    fn in_centre(&self) -> u32 {
        let (files, rows) = (self.last / 2 - 1..=self.last / 2 + 2, 2..=self.last - 2);
        self.pieces().filter(|piece| files.contains(&piece.column()) && rows.contains(&piece.row())).count()
            as u32
    }

    fn backed(&self) -> u32 {
        self.count_men(|&man| self.neighbours(man).any(|other| self.rows_ahead(other) > self.rows_ahead(man)))
    }

    fn wing_gap(&self) -> u32 {
        let left = self.count_men(|man| man.column() <= self.last / 2);
        left.abs_diff(self.count_men(|man| man.column() > self.last / 2))
    }
}
