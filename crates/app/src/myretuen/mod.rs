mod art;
mod input;
mod news;
mod options;
mod scene;
mod text;

use std::ops::Range;

use tavl_rules::{
    Record, Seat,
    myretuen::{Myretuen, Options, Variant},
};
use yew::{Callback, Html};

use crate::{
    game::{Described, Input, Moment, Presented},
    text::Lang,
};

impl Presented for Myretuen {
    const SHOWCASE: &'static str = "players=4 turn=r dice=52 barricades=k8 prison=yyb queens=r:yg.b..g,g:.rr.y.. \
        stacks=f11:ryb,h10:y,d7:g,b6:b,g4:br,j6:gy,h2:g,b8:r";
    const HAS_DRAWS: bool = false;

    fn about(lang: Lang) -> Described {
        Described { name: lang.myretuen(), summary: lang.myretuen_summary() }
    }

    fn about_rules(variant: Variant, lang: Lang) -> Described {
        match variant {
            Variant::Box => Described { name: lang.myretuen_box(), summary: lang.myretuen_box_summary() },
            Variant::Formica => Described { name: lang.formica(), summary: lang.formica_summary() },
        }
    }

    fn options_form(variant: Variant, options: Options, lang: Lang, on_change: Callback<Options>) -> Html {
        options::form(variant, options, lang, &on_change)
    }

    fn seat_name(&self, seat: Seat, lang: Lang) -> String {
        self.players().colours_of(seat).map(|colour| lang.colour(colour)).collect::<Vec<_>>().join("-")
    }

    fn seat_colours(&self, seat: Seat) -> Vec<&'static str> {
        self.players().colours_of(seat).map(art::class).collect()
    }

    fn acting_colours(&self, _: Seat) -> Vec<&'static str> {
        vec![art::class(self.colour())]
    }

    fn turn_text(record: &Record<Self>, turn: Range<usize>, lang: Lang) -> String {
        news::turn_text(record, turn, lang)
    }

    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>> {
        moment.context.steps.is_empty().then(|| Box::new(input::Turn { game: moment.game(), moment }) as _)
    }
}
