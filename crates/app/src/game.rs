//! What the app needs from each game. All else is written once, against these two traits.

use std::ops::Range;

use tavl_formats::View;
use tavl_rules::{Entry, Game, Next, Record, Seat};
use yew::{Callback, Html};

use crate::{
    board::{Point, Scene},
    draft::Draft,
    text::Lang,
};

/// A game as the pages present it.
pub trait Presented: Game {
    /// The position on the game's card.
    const SHOWCASE: &'static str;
    /// Whether the game is played with dice.
    const HAS_DICE: bool = false;
    /// Whether [`draft`](Self::draft) gives one. Asking that would link the editors into the first load.
    const HAS_EDITOR: bool = false;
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

    /// Whether a seat is across the table, when the board is not flipped.
    fn sits_far(&self, seat: Seat) -> bool {
        seat == 1
    }

    /// The ways to give `seat` a head start in this new game: each with its name and its position.
    fn handicaps(&self, seat: Seat, lang: Lang) -> Vec<(String, String)>;

    /// Whether dice are thrown next.
    fn wants_dice(&self) -> bool {
        matches!(self.next(), Next::Throw(_))
    }

    /// Whether the play is a chore that a person may leave to the computer.
    fn is_routine(&self) -> bool {
        false
    }

    /// Whether one game of a match is over, and its result should stay until somebody has seen it.
    fn is_interval(&self) -> bool {
        false
    }

    /// One row of the move list.
    fn turn_text(record: &Record<Self>, turn: Range<usize>, _: Lang) -> String {
        record.tokens()[turn].join(" ")
    }

    /// The position as something to edit, if the game has an editor.
    fn draft(&self) -> Option<Box<dyn Draft>> {
        None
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
    /// How many steps of the latest move had been shown before it last changed.
    pub steps_seen: usize,
    pub names: &'a [String],
    pub view: View,
    pub lang: Lang,
    /// Whether to show what a perfect memory would know.
    pub remembers: bool,
}

impl Context<'_> {
    /// For a board that is only looked at.
    pub fn plain(lang: Lang) -> Self {
        Self { steps: &[], steps_seen: 0, names: &[], view: View::default(), lang, remembers: false }
    }
}

/// A point in a game's history.
pub struct Moment<'a, G: Game> {
    pub record: &'a Record<G>,
    /// The number of entries played.
    pub count: usize,
    pub context: Context<'a>,
}

impl<'a, G: Game> Moment<'a, G> {
    /// The start of a record, on a board that is only looked at.
    pub fn plain(record: &'a Record<G>, lang: Lang) -> Self {
        Self { record, count: 0, context: Context::plain(lang) }
    }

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

/// What an event sounds and feels like. `web/scripts/sound.js` knows each by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Capture,
    Dice,
    /// A king, a mill or a new part for the queen.
    Chime,
    Snap,
    Bounce,
    Refusal,
    Win,
}

impl Cue {
    pub fn name(self) -> &'static str {
        ["move", "capture", "dice", "chime", "snap", "bounce", "refusal", "win"][self as usize]
    }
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

    /// What led to this moment, for the ear.
    fn cue(&self) -> Cue;

    /// A spot's name and what stands on it, for a screen reader.
    fn describe(&self, spot: &str) -> String;

    /// That of each area of a scene.
    fn labels(&self, scene: &Scene) -> Vec<String> {
        scene.areas.iter().map(|area| self.describe(&area.spot)).collect()
    }

    /// The whole position in words.
    fn in_words(&self) -> Vec<String>;

    /// The ways that the pieces go if `token` is played, whatever steps are pending. A lone point is a place.
    fn arrows(&self, token: &str) -> Vec<Vec<Point>>;

    /// A numbered place as the board labels it.
    fn place_name(&self, place: u8) -> String {
        place.to_string()
    }

    /// Who throws which of the real dice, where that is not simply the player to act.
    fn thrower(&self, _second: bool) -> Option<String> {
        None
    }

    /// A typed move as a token.
    fn token(&self, typed: &str) -> String {
        typed.split_whitespace().collect()
    }

    /// What stands on a spot, drawn large.
    fn close_up(&self, _spot: &str) -> Option<Html> {
        None
    }

    /// What stands on a spot, in words.
    fn inspect(&self, _spot: &str) -> Option<Html> {
        None
    }

    /// The pending steps to show, one after the other, before the computer's `token` is committed.
    fn rehearsal(&self, _token: &str) -> Vec<Vec<String>> {
        Vec::new()
    }
}
