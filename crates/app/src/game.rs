//! What the app needs from each game. All else is written once, against these two traits.

use std::ops::Range;

use tavl_formats::View;
use tavl_rules::{Entry, Game, Record, Seat};
use yew::{Callback, Html};

use crate::{board::Scene, text::Lang};

/// A game as the pages present it.
pub trait Presented: Game {
    /// The position on the game's card.
    const SHOWCASE: &'static str;
    /// Whether a seat can be given to the computer.
    const HAS_COMPUTER: bool = false;
    /// Whether players may exchange the board's left and right.
    const MIRRORS: bool = false;
    /// Whether stopping by agreement is called a draw.
    const HAS_DRAWS: bool = true;

    fn about(lang: Lang) -> Described;

    fn about_rules(variant: Self::Variant, lang: Lang) -> Described;

    /// The controls for the game's options.
    fn options_form(
        _: Self::Variant,
        _: Self::Options,
        _: Lang,
        _on_change: Callback<Self::Options>,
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

    /// One row of the move list.
    fn turn_text(record: &Record<Self>, turn: Range<usize>, _: Lang) -> String {
        record.tokens()[turn].join(" ")
    }

    /// `None` if the moment's steps are not possible.
    fn input(moment: Moment<'_, Self>) -> Option<Box<dyn Input + '_>>;
}

pub struct Described {
    pub name: String,
    pub summary: String,
}

/// What is the same for every game about a moment on the screen.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The part of an action that has been entered and not committed.
    pub steps: &'a [String],
    pub names: &'a [String],
    pub view: View,
    pub lang: Lang,
}

/// A point in a game's history.
pub struct Moment<'a, G: Game> {
    pub record: &'a Record<G>,
    /// The number of entries played.
    pub count: usize,
    pub context: Context<'a>,
}

impl<'a, G: Game> Moment<'a, G> {
    pub fn game(&self) -> &'a G {
        &self.record.games()[self.count]
    }

    /// The actions so far, latest first, each with the game that it was played in.
    pub fn history(&self) -> impl Iterator<Item = (&'a G, &'a G::Action)> + use<'a, G> {
        let played = self.record.games().iter().zip(&self.record.entries()[..self.count]);
        played.rev().filter_map(
            |(game, entry)| if let Entry::Action(action) = entry { Some((game, action)) } else { None },
        )
    }
}

/// What a gesture or a button does to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The pending steps become these.
    Steps(Vec<String>),
    /// This token is committed to the record.
    Play(String),
    /// The piece on this spot is picked up.
    Select(String),
    Throw,
}

/// A gesture that is allowed now. Spots are named as in the game's notation.
#[derive(Clone, Debug)]
pub struct Offer {
    /// `None` where a single tap does it.
    pub from: Option<String>,
    pub to: String,
    pub effect: Effect,
    /// Tells this offer from others with the same spots.
    pub label: String,
}

impl Offer {
    pub fn new(from: Option<String>, to: String, effect: Effect) -> Self {
        Self { from, to, effect, label: String::new() }
    }
}

/// One moment of one game: what it looks like, and what the player can do in it.
pub trait Input {
    fn scene(&self, selected: Option<&str>) -> Scene;

    fn offers(&self) -> Vec<Offer>;

    /// What to do next. It follows the player's name.
    fn task(&self, selected: Option<&str>) -> String;

    /// Why a tap on `spot` does nothing, if that needs saying.
    fn refusal(&self, selected: Option<&str>, spot: &str) -> Option<String>;

    /// How a seat stands, in a few words.
    fn standing(&self, seat: Seat) -> String;

    /// Labelled effects that need no board. The first is the usual one.
    fn buttons(&self) -> Vec<(String, Effect)> {
        Vec::new()
    }

    /// The game's own ways to give up, if it has any. They replace plain resignation.
    fn concessions(&self) -> Option<Vec<(String, Effect)>> {
        None
    }

    /// A piece that is in the middle of its move, and cannot be put down.
    fn held(&self) -> Option<String> {
        None
    }

    /// What has just happened, where the board does not show it plainly.
    fn news(&self) -> Option<String> {
        None
    }

    /// A closer look at what stands on a spot.
    fn inspect(&self, _spot: &str) -> Option<Html> {
        None
    }

    /// The pending steps to show, one after the other, before the computer's `token` is committed.
    fn rehearsal(&self, _token: &str) -> Vec<Vec<String>> {
        Vec::new()
    }
}
