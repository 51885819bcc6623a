//! The faces of the six characters, and the pictures that people choose among. `web/art/portraits.svg` has the drawings.

use yew::prelude::*;

use super::element::symbol;
use crate::text::Lang;

pub const LEVELS: [u8; 6] = [1, 2, 3, 4, 5, 6];
pub const PICTURES: [&str; 8] = ["sun", "rocket", "flower", "ball", "moon", "boat", "crown", "heart"];
/// For a person without a profile.
pub const GUEST: &str = "guest";

pub fn character(level: u8) -> &'static str {
    ["chick", "rabbit", "hedgehog", "fox", "bear", "owl"][usize::from(level.clamp(1, 6) - 1)]
}

pub fn portrait(name: &str) -> Html {
    html! { <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">{ symbol(&format!("portrait-{name}")) }</svg> }
}

/// A character on the ladder, with a star once it has been beaten.
pub fn rung(level: u8, is_beaten: bool, lang: Lang) -> Html {
    html! {
        <span class={classes!("rung", is_beaten.then_some("beaten"))}>
            { portrait(character(level)) }
            <span>{ lang.character(level) }</span>
            <span class="unseen">{ format!(", {}", lang.level(level)) }{ is_beaten.then(|| format!(", {}", lang.beaten())) }</span>
        </span>
    }
}

/// `beaten` lists levels.
pub fn ladder(beaten: &[u8], lang: Lang) -> Html {
    html! { <ol class="ladder">{ for LEVELS.map(|level| html! { <li>{ rung(level, beaten.contains(&level), lang) }</li> }) }</ol> }
}
