mod input;
mod notation;
mod options;
mod scene;
mod text;

use std::ops::Range;

use tavl_rules::{
    Record,
    tables::{Options, Tables, Variant},
};
use yew::{Callback, Html};

use crate::{
    game::{Described, Input, Moment, Presented},
    text::Lang,
};

impl Presented for Tables {
    const SHOWCASE: &'static str = "4HPwATDgc/ABMA 53";
    const MIRRORS: bool = true;
    const HAS_DRAWS: bool = false;

    fn about(lang: Lang) -> Described {
        Described { name: lang.toute_table(), summary: lang.tables_summary() }
    }

    fn about_rules(variant: Variant, lang: Lang) -> Described {
        match variant {
            Variant::TouteTable => {
                Described { name: lang.toute_table(), summary: lang.toute_table_summary() }
            }
            Variant::Backgammon => Described { name: lang.backgammon(), summary: lang.backgammon_summary() },
        }
    }

    fn options_form(variant: Variant, options: Options, lang: Lang, on_change: Callback<Options>) -> Html {
        options::form(variant, options, lang, &on_change)
    }

    fn turn_text(record: &Record<Self>, turn: Range<usize>, lang: Lang) -> String {
        notation::turn_text(record, turn, lang)
    }

    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>> {
        Some(Box::new(input::Turn::new(moment)?))
    }
}
