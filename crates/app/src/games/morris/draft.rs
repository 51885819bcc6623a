use tavl_play::Spot;
use tavl_rules::{
    Side,
    morris::{Point, Position},
};

use super::{scene, words};
use crate::{
    board::Scene,
    games::draft::{Brush, Control, Draft},
    text::Lang,
};

/// Each side's men on the board, and in hand.
fn parts(position: &Position) -> ([u32; 2], [u8; 2]) {
    (Side::BOTH.map(|side| position.men(side)), Side::BOTH.map(|side| position.in_hand(side)))
}

impl Draft for Position {
    fn scene(&self) -> Scene {
        scene::set_up(self)
    }

    fn describe(&self, spot: &Spot, lang: Lang) -> String {
        words::describe(spot, self, self.turn(), lang)
    }

    fn is_decided(&self) -> bool {
        self.out_of_men().is_some()
    }

    /// A man comes from the hand while there is one, and goes back there until the placing is over.
    fn paint(&mut self, spot: &Spot, brush: Brush) {
        let (Some(point), (men, mut hands)) = (Point::parse(spot), parts(self)) else { return };
        if let Some(side) = self.side_at(point).filter(|_| hands != [0; 2]) {
            hands[side.seat()] = Self::MEN.min(hands[side.seat()] + 1);
        }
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

#[test]
fn a_man_that_is_taken_away_returns_to_the_hand() {
    let start = Position::new_unchecked(tavl_rules::morris::Variant::Box, [0; 2], [9; 2], Side::White);
    for second in [None, Some((Side::White, false))] {
        let mut draft = start;
        draft.paint(&"a1".into(), Some((Side::Black, false)));
        draft.paint(&"a1".into(), Some((Side::White, false)));
        assert_eq!(parts(&draft).1, [8, 9]);
        draft.paint(&"a1".into(), second);
        assert_eq!(draft, start);
    }
}
