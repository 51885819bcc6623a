use tavl_play::Spot;
use tavl_rules::{Side, draughts::Position};

use super::{scene, words};
use crate::{
    board::Scene,
    games::draft::{Brush, Control, Draft},
    text::Lang,
};

fn both(position: &Position) -> [u64; 2] {
    Side::BOTH.map(|side| position.pieces(side))
}

impl Draft for Position {
    fn scene(&self) -> Scene {
        scene::set_up(self)
    }

    fn describe(&self, spot: &Spot, lang: Lang) -> String {
        words::describe(spot, self, self.variant().parse_square(spot), lang)
    }

    fn has_kings(&self) -> bool {
        true
    }

    fn is_decided(&self) -> bool {
        both(self).contains(&0)
    }

    fn paint(&mut self, spot: &Spot, brush: Brush) {
        let Some(square) = self.variant().parse_square(spot) else { return };
        let (bit, there) = (square.bit(), self.piece_at(square).map(|piece| (piece.side, piece.king)));
        let (mut pieces, mut kings) = (both(self).map(|pieces| pieces & !bit), self.kings() & !bit);
        if let Some((side, is_king)) = brush.filter(|_| brush != there) {
            pieces[side.seat()] |= bit;
            kings |= if is_king { bit } else { 0 };
        }
        *self = Self::new_unchecked(self.variant(), pieces, kings, self.turn());
    }

    fn clear(&mut self) {
        *self = Self::new_unchecked(self.variant(), [0; 2], 0, self.turn());
    }

    fn controls(&self, lang: Lang) -> Vec<Control> {
        vec![Control::turn(self.turn(), lang)]
    }

    fn choose(&mut self, _: usize, item: usize) {
        *self = Self::new_unchecked(self.variant(), both(self), self.kings(), Side::BOTH[item]);
    }

    fn text(&self) -> String {
        self.to_string()
    }
}
