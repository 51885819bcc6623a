mod draft;
mod input;
mod news;
mod notation;
mod options;
mod scene;
mod text;

use std::ops::Range;

use tavl_rules::{
    Game, Record, Seat,
    tables::{Board, Length, Options, Phase, Tables, Variant},
};
use yew::{Callback, Html};

use crate::{
    draft::Draft,
    game::{Described, Input, Moment, Presented},
    text::Lang,
};

impl Presented for Tables {
    const SHOWCASE: &'static str = "4HPwATDgc/ABMA 53";
    const HAS_EDITOR: bool = true;
    const HAS_DICE: bool = true;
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
            _ => unreachable!("every rule set is listed"),
        }
    }

    fn options_form(variant: Variant, options: Options, lang: Lang, on_change: Callback<Options>) -> Html {
        options::form(variant, options, lang, &on_change)
    }

    /// The seat plays without some of its rearmost men. A match would set them up again, so it has none.
    fn handicaps(&self, seat: Seat, lang: Lang) -> Vec<(String, String)> {
        let mut sides = [*Board::start().own(); 2];
        let without = |(count, place): (usize, usize)| {
            sides[seat][place] -= 1;
            let id = Board::new(sides[0], sides[1]).ok()?.position_id();
            (self.options().length == Length::Single).then(|| (lang.already_off(count), id))
        };
        (1..).zip([24, 24, 13, 13]).filter_map(without).collect()
    }

    fn wants_dice(&self) -> bool {
        self.phase() == Phase::Throw
            || self.phase() == Phase::Opening && self.variant() == Variant::Backgammon
    }

    /// Bearing off, once the sides have passed each other.
    fn is_routine(&self) -> bool {
        let board = self.board(self.on_roll());
        let rearmost = |men: &[u8; 26]| men.iter().rposition(|&count| count > 0).unwrap_or(0);
        matches!(self.phase(), Phase::Move(_))
            && rearmost(board.own()) <= 6
            && rearmost(board.own()) + rearmost(board.enemy()) < 25
    }

    fn is_interval(&self) -> bool {
        matches!(self.phase(), Phase::Finished(_))
    }

    fn turn_text(record: &Record<Self>, turn: Range<usize>, lang: Lang) -> String {
        notation::turn_text(record, turn, lang)
    }

    fn draft(&self) -> Option<Box<dyn Draft>> {
        Some(Box::new(draft::SetUp::of(self)))
    }

    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>> {
        Some(Box::new(input::Turn::new(moment)?))
    }
}
