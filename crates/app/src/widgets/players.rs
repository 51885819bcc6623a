//! The bar of each player.

use yew::prelude::*;

use super::{controls, memo::memo, portraits::portrait};

#[derive(PartialEq)]
pub struct PlayerBar {
    pub portrait: &'static str,
    pub name: String,
    /// A character's, where there is room for it.
    pub level: Option<String>,
    pub colours: Vec<&'static str>,
    /// How the player stands, in a few words.
    pub standing: String,
    /// What is seen of that at a glance: a score, a cube or a queen.
    pub emblem: Html,
    pub clock: Option<Clock>,
    pub is_active: bool,
    /// Between devices: whether the player is there, or whether one's own move has gone out. With its class.
    pub line: Option<(&'static str, String)>,
    /// What the player has just said.
    pub emote: Option<String>,
}

#[derive(PartialEq)]
pub struct Clock {
    /// Rounded up.
    pub seconds_left: u32,
    pub is_low: bool,
}

/// The bars on one side of the board, which `class` names.
pub fn players(class: &'static str, bars: Vec<PlayerBar>) -> Html {
    html! { <ul class={classes!("players", class)}>{ for bars.into_iter().map(|facts| memo(facts, bar)) }</ul> }
}

fn bar(facts: &PlayerBar) -> Html {
    let clock = |&Clock { seconds_left, is_low }: &Clock| {
        let time = format!("{}:{:02}", seconds_left / 60, seconds_left % 60);
        html! { <span class={classes!("clock", is_low.then_some("low"))} role="timer">{ time }</span> }
    };
    html! {
        <li class={facts.is_active.then_some("active")}>
            { portrait(facts.portrait) }
            <span class="who">
                <span>
                    <b>{ &facts.name }</b>{ facts.level.as_ref().map(|level| html! { <span class="level">{ level }</span> }) }
                    { facts.line.as_ref().map(|(class, words)| html! { <span class={classes!("line", *class)}><span>{ words }</span></span> }) }
                </span>
                <small>{ controls::swatch(&facts.colours) }{ &facts.standing }</small>
            </span>
            { facts.emblem.clone() }
            { facts.clock.as_ref().map(clock) }
            if facts.line.is_some() { <span class="emote" role="status">{ facts.emote.clone() }</span> }
        </li>
    }
}
