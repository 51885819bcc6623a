use std::rc::Rc;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{sitting::Command, table::Row};
use crate::{forms, text::Lang};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Rc<Vec<Row>>,
    /// The number of entries played in the position on the board.
    pub shown: usize,
    pub lang: Lang,
    pub on_command: Callback<Command>,
}

#[function_component]
pub fn MoveList(Props { rows, shown, lang, on_command }: &Props) -> Html {
    let (list, current) = (use_node_ref(), rows.iter().position(|row| row.end == *shown));
    use_effect_with((list.clone(), *shown), move |(list, _)| {
        if let Some(list) = list.cast::<Element>() {
            centre_current(&list);
        }
    });
    let look_at = |count: usize| on_command.reform(move |_| Command::LookAt(count));
    let step = |icon, label: String, target: Option<usize>| {
        html! {
            <button class={icon} aria-label={label} disabled={target.is_none()} onclick={target.map(look_at)}>
                { forms::icon(icon) }
            </button>
        }
    };
    let row = |(index, row): (usize, &Row)| {
        html! {
            <li>
                <button aria-current={(current == Some(index)).then_some("step")} onclick={look_at(row.end)}>
                    <small>{ index + 1 }</small>{ forms::swatch(&row.colours) }{ &row.text }
                </button>
            </li>
        }
    };
    let ends = || [0].into_iter().chain(rows.iter().map(|row| row.end));
    html! {
        <section class="moves" aria-label={lang.move_list()}>
            { step("first", lang.to_start(), (*shown > 0).then_some(0)) }
            { step("back", lang.step_back(), ends().rfind(|end| end < shown)) }
            <ol ref={list}>{ for rows.iter().enumerate().map(row) }</ol>
            { step("forward", lang.step_forward(), ends().find(|end| end > shown)) }
        </section>
    }
}

/// `scrollIntoView` would scroll the page too.
fn centre_current(list: &Element) {
    let current = list.query_selector("[aria-current]").ok().flatten();
    let Some(row) = current.map(wasm_bindgen::JsCast::unchecked_into::<HtmlElement>) else {
        return list.scroll_to_with_x_and_y(0.0, 0.0);
    };
    let left = row.offset_left() - (list.client_width() - row.offset_width()) / 2;
    let top = row.offset_top() - (list.client_height() - row.offset_height()) / 2;
    list.scroll_to_with_x_and_y(left.into(), top.into());
}
