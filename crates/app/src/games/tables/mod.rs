mod dice;
mod draft;
mod layout;
mod news;
mod notation;
mod options;
mod scene;
mod words;

use std::ops::Range;

use tavl_rules::{
    Game, Record, Seat,
    tables::{Board, Length, Options, Tables, Variant},
};
use yew::{Callback, Html};

use super::{
    draft::Draft,
    presented::{Described, HeadStart, Presented},
};
use crate::text::Lang;

impl Presented for Tables {
    const ABOUT: Described = Described { name: Lang::toute_table, summary: Lang::tables_summary };
    const RULE_SETS: &'static [(Variant, Described)] = &[
        (Variant::TouteTable, Described { name: Lang::toute_table, summary: Lang::toute_table_summary }),
        (Variant::Backgammon, Described { name: Lang::backgammon, summary: Lang::backgammon_summary }),
    ];
    const SHOWCASE: &'static str = "4HPwATDgc/ABMA 53";
    const MIRRORS: bool = true;
    const HAS_DRAWS: bool = false;

    fn options_summary(options: Options, lang: Lang) -> Option<String> {
        (options.length != Length::Single).then(|| options::length_name(options.length, lang))
    }

    fn options_form(variant: Variant, options: Options, lang: Lang, on_change: &Callback<Options>) -> Html {
        options::form(variant, options, lang, on_change)
    }

    /// The seat plays without some of its rearmost men. A match would set them up again, so it has none.
    fn head_starts(&self, seat: Seat, lang: Lang) -> Vec<HeadStart> {
        let mut sides = [*Board::start().own(); 2];
        let without = |(count, place): (usize, usize)| {
            sides[seat][place] -= 1;
            let id = Board::new(sides[0], sides[1]).ok()?.position_id();
            (self.options().length == Length::Single)
                .then(|| HeadStart { name: lang.already_off(count), position: id })
        };
        (1..).zip([24, 24, 13, 13]).filter_map(without).collect()
    }

    fn turn_text(record: &Record<Self>, turn: Range<usize>, lang: Lang) -> String {
        notation::turn_text(record, turn, lang)
    }

    fn seed_note(&self, lang: Lang) -> Option<String> {
        self.variant().starts_by_lot().then(|| lang.lot_uses_a_throw())
    }

    fn draft(&self) -> Option<Box<dyn Draft>> {
        Some(Box::new(draft::SetUp::of(self)))
    }
}
