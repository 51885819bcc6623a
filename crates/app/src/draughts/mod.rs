mod draft;
mod input;
mod scene;
mod text;

use tavl_rules::{
    Seat, Side,
    draughts::{Draughts, Position, Square, Variant, squares},
};

use crate::{
    draft::Draft,
    game::{Described, Input, Moment, Presented},
    text::Lang,
};

impl Presented for Draughts {
    const SHOWCASE: &'static str = "W:W18,19,21,23,25,26,28,30,31,K2:B1,4,5,7,8,9,11,12,14";
    const HAS_EDITOR: bool = true;

    fn about(lang: Lang) -> Described {
        Described { name: lang.draughts(), summary: lang.draughts_summary() }
    }

    fn about_rules(variant: Variant, lang: Lang) -> Described {
        let (name, summary) = match variant {
            Variant::Dam => (lang.dam(), lang.dam_summary()),
            Variant::Brazilian => (lang.brazilian(), lang.brazilian_summary()),
            Variant::Russian => (lang.russian(), lang.russian_summary()),
            Variant::English => (lang.english(), lang.english_summary()),
            Variant::International => (lang.international(), lang.international_summary()),
            _ => unreachable!("every rule set is listed"),
        };
        Described { name, summary }
    }

    /// The other side lacks men of its front row.
    fn handicaps(&self, seat: Seat, lang: Lang) -> Vec<(String, String)> {
        let (variant, other) = (self.position().variant(), !Side::BOTH[seat]);
        let mut pieces = Side::BOTH.map(|side| variant.start_squares(side));
        let mut front: Vec<_> = squares(pieces[other.seat()]).collect();
        if other == Side::Black {
            front.reverse();
        }
        let without = |(count, square): (usize, Square)| {
            pieces[other.seat()] &= !square.bit();
            let position = Position::new_unchecked(variant, pieces, 0, variant.starter());
            (lang.ahead_by(&lang.count(count, Lang::piece, Lang::pieces)), position.to_string())
        };
        (1..=4).zip(front).map(without).collect()
    }

    fn draft(&self) -> Option<Box<dyn Draft>> {
        Some(Box::new(*self.position()))
    }

    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>> {
        Some(Box::new(input::Chain::new(moment)?))
    }
}
