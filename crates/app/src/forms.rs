//! The controls that pages and games' option forms share.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::board::svg;

pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{ svg::symbol(&format!("icon-{name}")) }</svg> }
}

pub fn swatch(colours: &[&'static str]) -> Html {
    html! { <span class="swatches">{ for colours.iter().map(|&colour| html! { <i class={colour} /> }) }</span> }
}

pub fn checkbox(label: String, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange =
        on_change.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// A drop-down list. `on_change` gets the index of the item chosen.
pub fn select(label: String, items: Vec<String>, chosen: usize, on_change: Callback<usize>) -> Html {
    let onchange = on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into().unwrap_or(0)
    });
    let option = |(index, item)| html! { <option selected={index == chosen}>{ item }</option> };
    html! { <select aria-label={label} {onchange}>{ for items.into_iter().enumerate().map(option) }</select> }
}

/// Radio buttons, all in sight. `on_change` gets the index of the item chosen.
pub fn radios(group: &'static str, items: Vec<Html>, chosen: usize, on_change: Callback<usize>) -> Html {
    let radio = |(index, item): (usize, Html)| {
        let onchange = on_change.reform(move |_| index);
        html! { <label><input type="radio" name={group} checked={index == chosen} {onchange} />{ item }</label> }
    };
    html! { <div class={classes!("radios", group)}>{ for items.into_iter().enumerate().map(radio) }</div> }
}

/// Turns a control's new value into changed options.
pub fn edit<O: Copy + 'static, V: 'static>(
    on_change: &Callback<O>,
    options: O,
    change: impl Fn(&mut O, V) + 'static,
) -> Callback<V> {
    on_change.reform(move |value| {
        let mut changed = options;
        change(&mut changed, value);
        changed
    })
}
