//! The bar of each player.

use yew::prelude::*;

use super::{controls, memo::memo};

#[derive(PartialEq)]
pub struct PlayerBar {
    pub name: String,
    pub colours: Vec<&'static str>,
    /// How the player stands, in a few words.
    pub standing: String,
    /// Rounded up.
    pub seconds_left: Option<u32>,
    pub is_active: bool,
}

pub fn players(bars: Vec<PlayerBar>) -> Html {
    html! { <ul class="players">{ for bars.into_iter().map(|facts| memo(facts, bar)) }</ul> }
}

fn bar(PlayerBar { name, colours, standing, seconds_left, is_active }: &PlayerBar) -> Html {
    html! {
        <li class={is_active.then_some("active")}>
            { controls::swatch(colours) }
            <b>{ name }</b>
            <small>{ standing }</small>
            if let Some(seconds) = seconds_left {
                <span class="clock" role="timer">{ format!("{}:{:02}", seconds / 60, seconds % 60) }</span>
            }
        </li>
    }
}
