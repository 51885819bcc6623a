use tavl_rules::{
    Game, NoOptions, Record, Side,
    morris::{Morris, Point, Position},
};

use super::input::Turn;
use crate::{
    board::Scene,
    draft::{Brush, Control, Draft},
    game::{Input, Moment},
    text::Lang,
};

/// Each side's men on the board, and in hand.
fn parts(position: &Position) -> ([u32; 2], [u8; 2]) {
    (Side::BOTH.map(|side| position.men(side)), Side::BOTH.map(|side| position.in_hand(side)))
}

impl Draft for Position {
    fn scene(&self, lang: Lang) -> (Scene, Vec<String>) {
        let record = Record::new(Morris::new(self.variant(), NoOptions {}));
        let turn = Turn { moment: Moment::plain(&record, lang), position: self, closing: None };
        let scene = turn.scene(None);
        let labels = turn.labels(&scene);
        (scene, labels)
    }

    fn is_decided(&self) -> bool {
        self.out_of_men().is_some()
    }

    /// A man comes from the hand while there is one.
    fn paint(&mut self, spot: &str, brush: Brush) {
        let (Some(point), (men, mut hands)) = (Point::parse(spot), parts(self)) else { return };
        let mut men = men.map(|men| men & !point.bit());
        if let Some((side, _)) = brush.filter(|&(side, _)| self.side_at(point) != Some(side)) {
            men[side.seat()] |= point.bit();
            hands[side.seat()] = hands[side.seat()].saturating_sub(1);
        }
        *self = Self::new_unchecked(self.variant(), men, hands, self.turn());
    }

    fn clear(&mut self) {
        *self = Self::new_unchecked(self.variant(), [0; 2], [0; 2], self.turn());
    }

    fn controls(&self, lang: Lang) -> Vec<Control> {
        let hand = |side| Control {
            label: lang.hand_of(&lang.side(side)),
            items: (0..=Self::MEN).map(|men| lang.addressed(&lang.side(side), &lang.in_hand(men))).collect(),
            chosen: self.in_hand(side).into(),
        };
        vec![hand(Side::White), hand(Side::Black), Control::turn(self.turn(), lang)]
    }

    fn choose(&mut self, control: usize, item: usize) {
        let ((men, mut hands), mut turn) = (parts(self), self.turn());
        match hands.get_mut(control) {
            Some(hand) => *hand = item as u8,
            None => turn = Side::BOTH[item],
        }
        *self = Self::new_unchecked(self.variant(), men, hands, turn);
    }

    fn text(&self) -> String {
        self.to_string()
    }
}
