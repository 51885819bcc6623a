//! What the pages need to know of a game as a whole.

use std::ops::Range;

use tavl_play::Facts;
use tavl_rules::{Record, Seat};
use yew::{Callback, Html};

use super::draft::Draft;
use crate::text::Lang;

/// A text that takes no parameters.
pub type Text = fn(Lang) -> String;

/// The words that introduce a game or a rule set.
#[derive(Clone, Copy)]
pub struct Described {
    pub name: Text,
    pub summary: Text,
}

/// A way to give one seat an easier game.
pub struct HeadStart {
    pub name: String,
    pub position: String,
}

pub trait Presented: Facts {
    const ABOUT: Described;
    /// Each rule set of the game. A test checks that none is missing.
    const RULE_SETS: &'static [(Self::Variant, Described)];
    /// The position on the game's card.
    const SHOWCASE: &'static str;
    /// Whether players may exchange the board's left and right.
    const MIRRORS: bool = false;
    /// Whether stopping by agreement is called a draw.
    const HAS_DRAWS: bool = true;

    /// Whether the options matter so much that they are not folded away.
    const SHOWS_OPTIONS: bool = false;

    /// The options that somebody new is offered.
    fn first_options() -> Self::Options {
        Self::Options::default()
    }

    /// The options as the form means them under these rules.
    fn fitted(_: Self::Variant, options: Self::Options) -> Self::Options {
        options
    }

    /// What is unusual in options that are folded away.
    fn options_summary(_: Self::Options, _: Lang) -> Option<String> {
        None
    }

    /// The controls for the game's options.
    fn options_form(
        _: Self::Variant,
        _: Self::Options,
        _: Lang,
        _on_change: &Callback<Self::Options>,
    ) -> Html {
        Html::default()
    }

    fn seat_name(&self, seat: Seat, lang: Lang) -> String {
        if seat == 0 { lang.white() } else { lang.black() }
    }

    /// The CSS classes of a seat's colours.
    fn seat_colours(&self, seat: Seat) -> Vec<&'static str> {
        vec![if seat == 0 { "white" } else { "black" }]
    }

    /// Those of a seat's colours that act in this position.
    fn acting_colours(&self, seat: Seat) -> Vec<&'static str> {
        self.seat_colours(seat)
    }

    /// The head starts that `seat` can have in this new game.
    fn head_starts(&self, seat: Seat, lang: Lang) -> Vec<HeadStart>;

    /// One row of the move list.
    fn turn_text(record: &Record<Self>, turn: Range<usize>, _: Lang) -> String {
        record.tokens()[turn].join(" ")
    }

    /// What else somebody who checks the dice against the seed must know.
    fn seed_note(&self, _: Lang) -> Option<String> {
        None
    }

    /// The position as something to edit, if the game has an editor.
    fn draft(&self) -> Option<Box<dyn Draft>> {
        None
    }
}
