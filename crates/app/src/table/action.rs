//! The buttons under the status.

use tavl_play::Button;
use yew::prelude::*;

use crate::{
    board::{self, Rect, art, svg},
    platform::route::Route,
    widgets::controls,
};

/// A button under the status.
pub struct Action {
    label: String,
    look: Look,
    /// `None` while it cannot be used.
    on_press: Option<Callback<()>>,
    pub(super) button: Option<Button>,
    /// Whether a lesson's hand points at it.
    pub(super) is_shown: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Look {
    Primary,
    Plain,
    /// With a picture before the words.
    Pictured(&'static str, Html),
    Face(u8),
    /// A way back, where six faces leave no room for words.
    Small,
    Tool(&'static str),
    /// A tool that is on or off.
    Switch(&'static str, bool),
}

impl Action {
    pub(super) fn new(label: String, look: Look, on_press: Callback<()>) -> Self {
        Self { label, look, on_press: Some(on_press), button: None, is_shown: false }
    }

    pub fn primary(label: String, on_press: Callback<()>) -> Self {
        Self::new(label, Look::Primary, on_press)
    }

    pub fn plain(label: String, on_press: Callback<()>) -> Self {
        Self::new(label, Look::Plain, on_press)
    }

    /// A small one at an end of the bar.
    pub fn tool(icon: &'static str, label: String, on_press: Option<Callback<()>>) -> Self {
        Self { label, look: Look::Tool(icon), on_press, button: None, is_shown: false }
    }

    pub(super) fn switch(icon: &'static str, label: String, is_on: bool, on_press: Callback<()>) -> Self {
        Self::new(label, Look::Switch(icon, is_on), on_press)
    }

    /// One of a page's own choices, of which the first is the usual one.
    pub fn list(choices: impl IntoIterator<Item = (String, Callback<()>)>) -> Vec<Self> {
        let look = |index| if index == 0 { Look::Primary } else { Look::Plain };
        choices
            .into_iter()
            .enumerate()
            .map(|(index, (label, on_press))| Self::new(label, look(index), on_press))
            .collect()
    }

    pub fn go(label: String, route: Route) -> (String, Callback<()>) {
        (label, Callback::from(move |()| route.go()))
    }

    pub(super) fn presses(&self, button: &Button) -> bool {
        self.button.as_ref() == Some(button)
    }

    fn draw(self) -> Html {
        let words = Html::from(&self.label);
        let pressed = if let Look::Switch(_, is_on) = self.look { Some(is_on.to_string()) } else { None };
        let (class, picture, has_words) = match self.look {
            Look::Primary => (classes!("primary"), None, true),
            Look::Plain => (classes!(), None, true),
            Look::Pictured(class, picture) => (classes!(class), Some(picture), true),
            Look::Face(face) => (classes!("face"), Some(art::lone_die(face)), false),
            Look::Small => (classes!("plain"), Some(controls::icon("undo")), false),
            Look::Tool(icon) | Look::Switch(icon, _) => {
                (classes!("tool", icon), Some(controls::icon(icon)), true)
            }
        };
        let hand =
            self.is_shown.then(|| board::detail(Rect::new(-70, -20, 190, 200), vec![svg::symbol("hand")]));
        // The key keeps focus and a pressed look from passing to another button in the same place.
        html! {
            <button key={self.label.clone()} {class} aria-pressed={pressed} aria-label={(!has_words).then_some(self.label)} disabled={self.on_press.is_none()}
                onclick={self.on_press.map(|on_press| on_press.reform(drop))}>
                { picture }{ has_words.then_some(words) }{ hand.map(|hand| html! { <span class="points-here">{ hand }</span> }) }
            </button>
        }
    }
}

pub fn buttons(actions: Vec<Action>) -> Html {
    html! { <div class="buttons">{ for actions.into_iter().map(Action::draw) }</div> }
}
