mod draft;
mod scene;
mod words;

use tavl_rules::{
    Seat, Side,
    draughts::{Draughts, Position, Square, Variant, squares},
};

use super::{
    draft::Draft,
    presented::{Described, HeadStart, Presented},
};
use crate::text::Lang;

impl Presented for Draughts {
    const ABOUT: Described = Described { name: Lang::draughts, summary: Lang::draughts_summary };
    const RULE_SETS: &'static [(Variant, Described)] = &[
        (Variant::Dam, Described { name: Lang::dam, summary: Lang::dam_summary }),
        (Variant::Brazilian, Described { name: Lang::brazilian, summary: Lang::brazilian_summary }),
        (Variant::Russian, Described { name: Lang::russian, summary: Lang::russian_summary }),
        (Variant::English, Described { name: Lang::english, summary: Lang::english_summary }),
        (
            Variant::International,
            Described { name: Lang::international, summary: Lang::international_summary },
        ),
    ];
    const SHOWCASE: &'static str = "W:W18,19,21,23,25,26,28,30,31,K2:B1,4,5,7,8,9,11,12,14";

    /// The other side lacks men of its front row.
    fn head_starts(&self, seat: Seat, lang: Lang) -> Vec<HeadStart> {
        let (variant, other) = (self.position().variant(), !Side::BOTH[seat]);
        let mut pieces = Side::BOTH.map(|side| variant.start_squares(side));
        let mut front: Vec<_> = squares(pieces[other.seat()]).collect();
        if other == Side::Black {
            front.reverse();
        }
        let without = |(count, square): (usize, Square)| {
            pieces[other.seat()] &= !square.bit();
            let position = Position::new_unchecked(variant, pieces, 0, variant.starter());
            HeadStart {
                name: lang.ahead_by(&lang.count(count, Lang::piece, Lang::pieces)),
                position: position.to_string(),
            }
        };
        (1..=4).zip(front).map(without).collect()
    }

    fn draft(&self) -> Option<Box<dyn Draft>> {
        Some(Box::new(*self.position()))
    }
}
