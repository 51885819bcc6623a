//! Buttons, links, fields and tables.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::element::{element, symbol};
use crate::{
    platform::{device, route::Route},
    text::Lang,
};

pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{ symbol(&format!("icon-{name}")) }</svg> }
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
    html! { <Select {label} {items} {chosen} {on_change} /> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: String,
    items: Vec<String>,
    chosen: usize,
    on_change: Callback<usize>,
}

#[component]
fn Select(SelectProps { label, items, chosen, on_change }: &SelectProps) -> Html {
    let list = use_node_ref();
    let (shown, index) = (list.clone(), *chosen as i32);
    // Once a list has been used, it heeds no `selected` attribute.
    use_effect(move || _ = shown.cast::<HtmlSelectElement>().map(|list| list.set_selected_index(index)));
    let onchange = on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into().unwrap_or(0)
    });
    let option =
        |(index, item): (usize, &String)| html! { <option selected={index == *chosen}>{ item }</option> };
    html! {
        <select ref={list} aria-label={label.clone()} autocomplete="off" {onchange}>
            { for items.iter().enumerate().map(option) }
        </select>
    }
}

/// Radio buttons, all in sight. `on_change` gets the index of the item chosen.
pub fn radios(group: &'static str, items: Vec<Html>, chosen: usize, on_change: Callback<usize>) -> Html {
    let radio = |(index, item): (usize, Html)| {
        let onchange = on_change.reform(move |_| index);
        html! { <label><input type="radio" name={group} checked={index == chosen} {onchange} />{ item }</label> }
    };
    html! { <div class={classes!("radios", group)}>{ for items.into_iter().enumerate().map(radio) }</div> }
}

/// A link that looks like a button.
pub fn link(route: &Route, symbol: &str, label: String) -> Html {
    html! { <a class="button" href={route.href()}>{ icon(symbol) }{ label }</a> }
}

/// A link with no words but for a screen reader.
pub fn icon_link(route: &Route, symbol: &str, label: String) -> Html {
    html! { <a href={route.href()} title={label.clone()} aria-label={label}>{ icon(symbol) }</a> }
}

/// A button. An empty `symbol` leaves the icon out.
pub fn button(class: &'static str, symbol: &str, label: String, on_press: Callback<()>) -> Html {
    let icon = (!symbol.is_empty()).then(|| icon(symbol));
    html! { <button type="button" {class} onclick={on_press.reform(|_| ())}>{ icon }{ label }</button> }
}

/// A button with no words but for a screen reader.
pub fn icon_button(symbol: &'static str, label: String, on_press: Option<Callback<()>>) -> Html {
    let onclick = on_press.map(|on_press| on_press.reform(|_| ()));
    html! {
        <button class={classes!("plain", symbol)} title={label.clone()} aria-label={label} disabled={onclick.is_none()} {onclick}>
            { icon(symbol) }
        </button>
    }
}

pub fn paragraph(class: &'static str, text: String) -> Html {
    html! { <p class={classes!(class)}>{ text }</p> }
}

pub fn warning(text: String) -> Html {
    html! { <p class="warning" role="alert">{ text }</p> }
}

/// Turns a control's new value into changed options.
pub fn edit<O: Clone + 'static, V: 'static>(
    on_change: &Callback<O>,
    options: O,
    change: impl Fn(&mut O, V) + 'static,
) -> Callback<V> {
    on_change.reform(move |value| {
        let mut changed = options.clone();
        change(&mut changed, value);
        changed
    })
}

/// Turns a press into a new value of a component's state.
pub fn set<T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<()> {
    let setter = state.setter();
    Callback::from(move |()| setter.set(value.clone()))
}

/// Copies a text, and tells `on_done` whether that worked.
pub fn copy_button(class: &'static str, label: String, text: String, on_done: Callback<bool>) -> Html {
    button(class, "copy", label, Callback::from(move |()| device::copy(&text, on_done.clone())))
}

/// Says how copying went, once it has been tried.
pub fn copy_report(has_worked: Option<bool>, lang: Lang) -> Html {
    html! { <p role="status">{ has_worked.map(|has_worked| if has_worked { lang.copied() } else { lang.copy_by_hand() }) }</p> }
}

/// A table whose first column names its rows. It scrolls sideways where it must.
pub fn table(headings: Vec<String>, rows: Vec<Vec<String>>) -> Html {
    let cell = |tag, text: String| element(tag, "", &[], vec![text.into()]);
    let row = |cells: Vec<Html>| element("tr", "", &[], cells);
    let label = headings.first().cloned();
    let head = row(headings.into_iter().map(|text| cell("th", text)).collect());
    let body = rows.into_iter().map(|texts| {
        row(texts
            .into_iter()
            .enumerate()
            .map(|(column, text)| cell(if column == 0 { "th" } else { "td" }, text))
            .collect())
    });
    html! { <div class="figures" tabindex="0" role="group" aria-label={label}><table><thead>{ head }</thead><tbody>{ for body }</tbody></table></div> }
}
