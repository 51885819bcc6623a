mod art;
mod close_up;
mod happenings;
mod layout;
mod memory;
mod motion;
mod news;
mod options;
mod phrase;
pub mod queens;
mod scene;
mod targets;
mod trails;
mod words;

use std::ops::Range;

use tavl_rules::{
    Game, Record, Seat,
    myretuen::{Myretuen, Options, Parts, Variant},
};
use yew::{Callback, Html};

use super::presented::{Described, HeadStart, Presented};
use crate::text::Lang;

impl Presented for Myretuen {
    const ABOUT: Described = Described { name: Lang::myretuen, summary: Lang::myretuen_summary };
    const RULE_SETS: &'static [(Variant, Described)] = &[
        (Variant::Box, Described { name: Lang::myretuen_box, summary: Lang::myretuen_box_summary }),
        (Variant::Formica, Described { name: Lang::formica, summary: Lang::formica_summary }),
    ];
    const SHOWCASE: &'static str = "players=4 turn=r dice=52 barricades=k8 prison=yyb queens=r:yg.b..g,g:.rr.y.. \
        stacks=f11:ryb,h10:y,d7:g,b6:b,g4:br,j6:gy,h2:g,b8:r";
    const HAS_DRAWS: bool = false;
    const SHOWS_OPTIONS: bool = true;

    fn first_options() -> Options {
        options::quick(Variant::Box, Options::default())
    }

    fn fitted(variant: Variant, options: Options) -> Options {
        if options.parts == Parts::ALL { options } else { options::quick(variant, options) }
    }

    fn options_form(variant: Variant, options: Options, lang: Lang, on_change: &Callback<Options>) -> Html {
        options::form(variant, options, lang, on_change)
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

    /// The seat starts, and its queens have some parts already, which come from the others in turn.
    fn head_starts(&self, seat: Seat, lang: Lang) -> Vec<HeadStart> {
        let (players, needed) = (self.players(), self.options().parts.count());
        let enemies = players
            .colours()
            .iter()
            .filter(|&&colour| players.seat(colour) != seat)
            .map(|colour| colour.letter());
        let with = |count: usize| {
            let parts: String = enemies.clone().cycle().take(count).chain(['.'; 7]).take(7).collect();
            let queens: Vec<String> =
                players.colours_of(seat).map(|colour| format!("{}:{parts}", colour.letter())).collect();
            let (turn, win) = (&queens[0][..1], if self.options().one_queen { " win=one-queen" } else { "" });
            let position = format!(
                "players={}{win} parts={needed} turn={turn} queens={}",
                players.count(),
                queens.join(",")
            );
            HeadStart { name: lang.count(count, Lang::queen_part, Lang::queen_parts), position }
        };
        (1..needed.min(5)).map(with).collect()
    }

    fn turn_text(record: &Record<Self>, turn: Range<usize>, lang: Lang) -> String {
        news::turn_text(record, turn, lang)
    }
}
