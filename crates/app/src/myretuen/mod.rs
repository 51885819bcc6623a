mod art;
mod close_up;
mod input;
mod layout;
mod memory;
mod motion;
mod news;
mod options;
mod scene;
mod text;

use std::ops::Range;

use tavl_rules::{
    Game, Record, Seat,
    myretuen::{Myretuen, Options, Phase, Players, Variant},
};
use yew::{Callback, Html};

use crate::{
    game::{Described, Input, Moment, Presented},
    text::Lang,
};

impl Presented for Myretuen {
    const SHOWCASE: &'static str = "players=4 turn=r dice=52 barricades=k8 prison=yyb queens=r:yg.b..g,g:.rr.y.. \
        stacks=f11:ryb,h10:y,d7:g,b6:b,g4:br,j6:gy,h2:g,b8:r";
    const HAS_DICE: bool = true;
    const HAS_DRAWS: bool = false;

    fn about(lang: Lang) -> Described {
        Described { name: lang.myretuen(), summary: lang.myretuen_summary() }
    }

    fn about_rules(variant: Variant, lang: Lang) -> Described {
        match variant {
            Variant::Box => Described { name: lang.myretuen_box(), summary: lang.myretuen_box_summary() },
            Variant::Formica => Described { name: lang.formica(), summary: lang.formica_summary() },
            _ => unreachable!("every rule set is listed"),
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

    /// With three or four, red and yellow have the far corners.
    fn sits_far(&self, seat: Seat) -> bool {
        if self.players() == Players::Two { seat == 1 } else { seat < 2 }
    }

    /// The seat starts, and its queens have some parts already, which come from the others in turn.
    fn handicaps(&self, seat: Seat, lang: Lang) -> Vec<(String, String)> {
        let players = self.players();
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
            (
                lang.parts_already(count),
                format!("players={}{win} turn={turn} queens={}", players.count(), queens.join(",")),
            )
        };
        (1..=4).map(with).collect()
    }

    fn wants_dice(&self) -> bool {
        matches!(self.phase(), Phase::Opening(_) | Phase::Throw)
    }

    fn turn_text(record: &Record<Self>, turn: Range<usize>, lang: Lang) -> String {
        news::turn_text(record, turn, lang)
    }

    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>> {
        moment.context.steps.is_empty().then(|| Box::new(input::Turn { game: moment.game(), moment }) as _)
    }
}
