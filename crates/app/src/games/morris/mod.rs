mod draft;
mod scene;
mod words;

use tavl_rules::{
    Seat, Side,
    morris::{Morris, Position, Variant},
};

use super::{
    draft::Draft,
    presented::{Described, HeadStart, Presented},
};
use crate::text::Lang;

impl Presented for Morris {
    const ABOUT: Described = Described { name: Lang::morris, summary: Lang::morris_summary };
    const RULE_SETS: &'static [(Variant, Described)] = &[
        (Variant::Box, Described { name: Lang::morris_box, summary: Lang::morris_box_summary }),
        (Variant::Tournament, Described { name: Lang::tournament, summary: Lang::tournament_summary }),
    ];
    const SHOWCASE: &'static str = "B...B.WWW.B.W..B...W..B. w 4 4";

    /// The other side has fewer men in hand.
    fn head_starts(&self, seat: Seat, lang: Lang) -> Vec<HeadStart> {
        let without = |count: u8| {
            let hands = [0, 1].map(|hand| if hand == seat { 9 } else { 9 - count });
            let position = Position::new_unchecked(self.position().variant(), [0; 2], hands, Side::White);
            HeadStart {
                name: lang.ahead_by(&lang.count(count.into(), Lang::man, Lang::men)),
                position: position.to_string(),
            }
        };
        (1..=3).map(without).collect()
    }

    fn draft(&self) -> Option<Box<dyn Draft>> {
        Some(Box::new(*self.position()))
    }
}
