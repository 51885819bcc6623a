//! What the pages need of a turn on the screen: its drawing, and its words.

use std::ops::Deref;

use tavl_formats::View;
use tavl_play::{Refusal, Spot, Token, turn::Tapping};
use tavl_rules::{Seat, tables::Margin};
use yew::Html;

use crate::{
    board::{Point, Room, Scene},
    text::Lang,
};

/// How a turn is shown, whatever its game.
#[derive(Clone)]
pub struct Context {
    pub lang: Lang,
    pub view: View,
    /// The players, by seat.
    pub names: Vec<String>,
    /// How many steps of the latest move had been shown before it last changed.
    pub steps_seen: usize,
    /// Whether to show what a perfect memory would know.
    pub remembers: bool,
    /// Whose numbers a backgammon board has, if not always the mover's.
    pub numbered_for: Option<Seat>,
    /// The seats of the people at this device.
    pub people: Vec<Seat>,
    /// What a tap on a man means, while one of them is entering a move.
    pub tapping: Option<Tapping>,
    /// Whether what came of the latest move is shown large.
    pub is_happening: bool,
    /// Whether to show which way the pieces go, and where to.
    pub teaches: bool,
    /// `None` for a board in its usual shape.
    pub room: Option<Room>,
}

impl Context {
    /// For a board that is only looked at.
    pub fn plain(lang: Lang) -> Self {
        Self {
            lang,
            view: View::default(),
            names: Vec::new(),
            steps_seen: 0,
            remembers: false,
            numbered_for: None,
            people: Vec::new(),
            tapping: None,
            is_happening: false,
            teaches: false,
            room: None,
        }
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat).map_or("", String::as_str)
    }
}

/// One game's turn, with the way that it is shown.
pub struct Shown<'a, T> {
    pub turn: &'a T,
    pub context: &'a Context,
}

impl<T> Deref for Shown<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.turn
    }
}

pub trait Drawing {
    fn scene(&self, selected: Option<&Spot>) -> Scene;

    /// The ways that the pieces go if `token` is played, whatever steps are entered. A lone point is a place.
    fn arrows(&self, token: &Token) -> Vec<Vec<Point>>;

    /// Where a finger would tap to play `token`, if not at both ends of each arrow.
    fn taps(&self, _: &Token) -> Option<Vec<Point>> {
        None
    }

    /// Where the doubling cube is.
    fn cube(&self) -> Option<Point> {
        None
    }

    /// How a seat stands, as a picture for its bar.
    fn emblem(&self, _: Seat) -> Html {
        Html::default()
    }

    /// What stands on a spot, drawn large.
    fn close_up(&self, _: &Spot) -> Option<Html> {
        None
    }
}

pub trait Narration {
    /// What to do next. It follows the player's name.
    fn task(&self, selected: Option<&Spot>) -> String;

    fn refusal(&self, refusal: Refusal) -> String;

    /// How a seat stands, in a few words.
    fn standing(&self, seat: Seat) -> String;

    /// A seat's points, in a match.
    fn points(&self, _: Seat) -> Option<u32> {
        None
    }

    /// What has just happened, where the board does not show it plainly.
    fn news(&self) -> Option<String>;

    /// A spot's name and what stands on it, for a screen reader.
    fn describe(&self, spot: &Spot) -> String;

    /// The whole position.
    fn in_words(&self) -> Vec<String>;

    /// More about a spot that has been tapped.
    fn inspect(&self, _: &Spot) -> Option<Html> {
        None
    }

    /// A spot as the board labels it.
    fn spot_name(&self, spot: &Spot) -> String {
        spot.to_string()
    }

    /// A move as part of a sentence, where its notation or its button would say too little.
    fn phrase(&self, _: &Token) -> Option<String> {
        None
    }

    /// A move as somebody has typed it, in the game's notation.
    fn token(&self, typed: &str) -> Token {
        Token::new(typed.split_whitespace().collect::<String>())
    }

    /// Who throws the first or the second of two real dice, where that is not simply the player to act.
    fn thrower(&self, _is_second: bool) -> Option<Seat> {
        None
    }

    /// What a throw of real dice is for, if not to move.
    fn aim_of_throw(&self) -> Option<String> {
        None
    }

    /// The name of a win by this margin.
    fn margin_name(&self, _: Margin) -> String {
        String::new()
    }
}
