use tavl_rules::{
    Game, NoOptions, Record, Side,
    draughts::{Draughts, Position},
};

use super::input::Chain;
use crate::{
    board::Scene,
    draft::{Brush, Control, Draft},
    game::{Input, Moment},
    text::Lang,
};

fn both(position: &Position) -> [u64; 2] {
    Side::BOTH.map(|side| position.pieces(side))
}

impl Draft for Position {
    fn scene(&self, lang: Lang) -> (Scene, Vec<String>) {
        // No moves are looked for, since the set-up may be impossible.
        let record = Record::new(Draughts::new(self.variant(), NoOptions {}));
        let chain = Chain {
            moment: Moment::plain(&record, lang),
            position: self,
            path: Vec::new(),
            routes: Vec::new(),
        };
        let scene = chain.scene(None);
        let labels = chain.labels(&scene);
        (scene, labels)
    }

    fn has_kings(&self) -> bool {
        true
    }

    fn is_decided(&self) -> bool {
        both(self).contains(&0)
    }

    fn paint(&mut self, spot: &str, brush: Brush) {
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
