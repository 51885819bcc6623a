mod input;
mod scene;
mod text;

use tavl_rules::draughts::{Draughts, Variant};

use crate::{
    game::{Described, Input, Moment, Presented},
    text::Lang,
};

impl Presented for Draughts {
    const SHOWCASE: &'static str = "W:W18,19,21,23,25,26,28,30,31,K2:B1,4,5,7,8,9,11,12,14";
    const HAS_COMPUTER: bool = true;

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
        };
        Described { name, summary }
    }

    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>> {
        Some(Box::new(input::Chain::new(moment)?))
    }
}
