mod draft;
mod input;
mod scene;
mod text;

use tavl_rules::{
    Seat, Side,
    morris::{Morris, Position, Variant},
};

use crate::{
    draft::Draft,
    game::{Described, Input, Moment, Presented},
    text::Lang,
};

impl Presented for Morris {
    const SHOWCASE: &'static str = "B...B.WWW.B.W..B...W..B. w 4 4";
    const HAS_EDITOR: bool = true;

    fn about(lang: Lang) -> Described {
        Described { name: lang.morris(), summary: lang.morris_summary() }
    }

    fn about_rules(variant: Variant, lang: Lang) -> Described {
        match variant {
            Variant::Box => Described { name: lang.morris_box(), summary: lang.morris_box_summary() },
            Variant::Tournament => Described { name: lang.tournament(), summary: lang.tournament_summary() },
            _ => unreachable!("every rule set is listed"),
        }
    }

    /// The other side has fewer men in hand.
    fn handicaps(&self, seat: Seat, lang: Lang) -> Vec<(String, String)> {
        let without = |count: u8| {
            let hands = [0, 1].map(|hand| if hand == seat { 9 } else { 9 - count });
            let position = Position::new_unchecked(self.position().variant(), [0; 2], hands, Side::White);
            (lang.ahead_by(&lang.count(count.into(), Lang::man, Lang::men)), position.to_string())
        };
        (1..=3).map(without).collect()
    }

    fn draft(&self) -> Option<Box<dyn Draft>> {
        Some(Box::new(*self.position()))
    }

    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>> {
        Some(Box::new(input::Turn::new(moment)?))
    }
}
