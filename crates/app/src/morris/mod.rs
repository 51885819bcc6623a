mod input;
mod scene;
mod text;

use tavl_rules::morris::{Morris, Variant};

use crate::{
    game::{Described, Input, Moment, Presented},
    text::Lang,
};

impl Presented for Morris {
    const SHOWCASE: &'static str = "B...B.WWW.B.W..B...W..B. w 4 4";
    const HAS_COMPUTER: bool = true;

    fn about(lang: Lang) -> Described {
        Described { name: lang.morris(), summary: lang.morris_summary() }
    }

    fn about_rules(variant: Variant, lang: Lang) -> Described {
        match variant {
            Variant::Box => Described { name: lang.morris_box(), summary: lang.morris_box_summary() },
            Variant::Tournament => Described { name: lang.tournament(), summary: lang.tournament_summary() },
        }
    }

    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>> {
        Some(Box::new(input::Turn::new(moment)?))
    }
}
