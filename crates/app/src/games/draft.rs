//! What the editor needs from a game: a set-up that may not be a position yet.

use tavl_play::Spot;
use tavl_rules::Side;

use crate::{board::Scene, text::Lang};

/// What a tap puts down: a piece of a side and whether it is a king, or nothing.
pub type Brush = Option<(Side, bool)>;

/// A choice that the board does not show, such as the side to move.
pub struct Control {
    pub label: String,
    pub items: Vec<String>,
    pub chosen: usize,
}

impl Control {
    pub fn turn(turn: Side, lang: Lang) -> Self {
        let items = Side::BOTH.map(|side| lang.to_play(&lang.side(side))).into();
        Self { label: lang.who_plays(), items, chosen: turn.seat() }
    }
}

pub trait Draft {
    fn scene(&self) -> Scene;

    /// A spot's name and what stands on it, for a screen reader.
    fn describe(&self, spot: &Spot, lang: Lang) -> String;

    fn has_kings(&self) -> bool {
        false
    }

    /// Whether a side has won, whoever is to play.
    fn is_decided(&self) -> bool;

    fn paint(&mut self, spot: &Spot, brush: Brush);

    fn clear(&mut self);

    fn controls(&self, lang: Lang) -> Vec<Control>;

    /// Sets the control with this index to the item with that.
    fn choose(&mut self, control: usize, item: usize);

    /// The set-up in the game's notation, for the rules to judge.
    fn text(&self) -> String;
}
