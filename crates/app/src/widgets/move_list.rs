//! The turns of a game, to step through.

use std::rc::Rc;

use tavl_play::MoveNumber;
use tavl_protocol::coach::Grade;
use tavl_rules::Seat;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{controls, element::element, memo::memo};
use crate::{platform::time, text::Lang};
use wasm_bindgen::JsCast;

/// The rows on each side of the one shown. Laying out hundreds would make a long game slow.
const NEARBY: usize = 40;
/// The rows that are drawn again together, when one of them changes.
const BATCH: usize = 8;

/// One turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub number: MoveNumber,
    pub text: String,
    pub seat: Option<Seat>,
    pub colours: Vec<&'static str>,
    /// The number of entries played when the turn is over.
    pub end: usize,
    /// The worst of the turn's choices, in a review.
    pub grade: Option<Grade>,
}

impl Row {
    /// The turn with its player's name.
    pub fn spoken(&self, names: &[String], lang: Lang) -> String {
        self.seat.map_or_else(|| self.text.clone(), |seat| lang.addressed(&names[seat], &self.text))
    }
}

/// The CSS class and the customary sign of a grade.
pub fn grade_look(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Forced | Grade::Fine => ("", ""),
        Grade::Inaccuracy => ("inaccuracy", "?!"),
        Grade::Mistake => ("mistake", "?"),
        Grade::Blunder => ("blunder", "??"),
    }
}

pub fn grade_mark(grade: Grade) -> Html {
    let (class, sign) = grade_look(grade);
    element("b", class, &[], vec![sign.into()])
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Rc<[Rc<Row>]>,
    /// The number of entries played in the position on the board.
    pub shown: usize,
    pub lang: Lang,
    /// Gets the number of entries to show.
    pub on_look: Callback<usize>,
}

#[component]
pub fn MoveList(&Props { ref rows, shown, lang, ref on_look }: &Props) -> Html {
    let list = use_node_ref();
    let scrolled = list.clone();
    // Measuring the list would hold up the paint.
    use_effect(move || time::after_paint(move || _ = scrolled.cast().map(centre_current)));

    let step = |symbol, label: String, target: Option<usize>| {
        controls::icon_button(symbol, label, target.map(|count| on_look.reform(move |()| count)))
    };
    let ends = || [0].into_iter().chain(rows.iter().map(|row| row.end));
    // The window moves by whole steps, so that most moves only add a row.
    let middle = rows.partition_point(|row| row.end < shown) / NEARBY * NEARBY;
    let first = middle.saturating_sub(NEARBY);
    let batch = |(rows, first): (&[Rc<Row>], usize)| {
        let current = rows.iter().position(|row| row.end == shown);
        html! { <key={first}>{ memo(Batch { rows: rows.to_vec(), current, on_look: on_look.clone() }, items) }</> }
    };
    let batches =
        rows[first..rows.len().min(middle + 2 * NEARBY)].chunks(BATCH).zip((first..).step_by(BATCH));
    html! {
        <section class="moves" aria-label={lang.move_list()}>
            { step("first", lang.to_start(), (shown > 0).then_some(0)) }
            { step("back", lang.step_back(), ends().rfind(|&end| end < shown)) }
            <ol ref={list}>{ for batches.map(batch) }</ol>
            { step("forward", lang.step_forward(), ends().find(|&end| end > shown)) }
        </section>
    }
}

/// `scrollIntoView` would scroll the page too.
fn centre_current(list: Element) {
    let Ok(Some(row)) = list.query_selector("[aria-current]") else {
        return list.scroll_to_with_x_and_y(0.0, 0.0);
    };
    let row: HtmlElement = row.unchecked_into();
    let left = row.offset_left() - (list.client_width() - row.offset_width()) / 2;
    let top = row.offset_top() - (list.client_height() - row.offset_height()) / 2;
    list.scroll_to_with_x_and_y(left.into(), top.into());
}

#[derive(PartialEq)]
struct Batch {
    rows: Vec<Rc<Row>>,
    /// An index among these.
    current: Option<usize>,
    on_look: Callback<usize>,
}

fn items(Batch { rows, current, on_look }: &Batch) -> Html {
    let item = |(index, row): (usize, &Rc<Row>)| {
        let (end, is_current) = (row.end, Some(index) == *current);
        // The arrows reach the other rows, so that Tab need not pass them all.
        html! {
            <li key={index}>
                <button aria-current={is_current.then_some("step")} tabindex={if is_current { "0" } else { "-1" }}
                    onclick={on_look.reform(move |_| end)}>
                    <small>{ row.number.to_string() }</small>
                    { controls::swatch(&row.colours) }
                    { &row.text }
                    { row.grade.map(grade_mark) }
                </button>
            </li>
        }
    };
    rows.iter().enumerate().map(item).collect()
}
