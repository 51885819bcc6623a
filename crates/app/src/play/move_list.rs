use std::rc::Rc;

use tavl_protocol::coach::Grade;
use web_sys::Element;
use yew::prelude::*;

use super::{command::Command, table::Row};
use crate::{board::svg, forms, host, kept::kept, text::Lang};

/// The rows on each side of the one shown. Laying out hundreds would make a long game slow.
const NEARBY: usize = 40;
/// The rows that are drawn again together, when one of them changes.
const BATCH: usize = 8;

/// `shown` is the number of entries played in the position on the board.
pub fn list(all: &[Rc<Row>], shown: usize, lang: Lang, on_command: &Callback<Command>) -> Html {
    let step = |symbol, label: String, target: Option<usize>| {
        forms::icon_button(
            symbol,
            label,
            target.map(|count| on_command.reform(move |()| Command::LookAt(count))),
        )
    };
    let ends = || [0].into_iter().chain(all.iter().map(|row| row.end));
    // The window moves by whole steps, so that most moves only add a row.
    let middle = all.partition_point(|row| row.end < shown) / NEARBY * NEARBY;
    let first = middle.saturating_sub(NEARBY);
    let rows = all[first..all.len().min(middle + 2 * NEARBY)].to_vec();
    html! {
        <section class="moves" aria-label={lang.move_list()}>
            { step("first", lang.to_start(), (shown > 0).then_some(0)) }
            { step("back", lang.step_back(), ends().rfind(|&end| end < shown)) }
            <Rows {rows} {first} {shown} {on_command} />
            { step("forward", lang.step_forward(), ends().find(|&end| end > shown)) }
        </section>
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

fn grade_mark(grade: Grade) -> Html {
    let (class, sign) = grade_look(grade);
    svg::element("b", class, &[], vec![sign.into()])
}

#[derive(PartialEq, Properties)]
struct Props {
    rows: Vec<Rc<Row>>,
    /// The number of turns before these.
    first: usize,
    /// The number of entries played in the position on the board.
    shown: usize,
    on_command: Callback<Command>,
}

struct Rows(NodeRef);

impl Component for Rows {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.0.cast::<Element>().inspect(host::centre_current);
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { rows, first, shown, on_command } = context.props();
        let batch = |(rows, first): (&[Rc<Row>], usize)| {
            let current = rows.iter().position(|row| row.end == *shown);
            let batch = kept((rows.to_vec(), first, current, on_command.clone()), items);
            html! { <key={first}>{ batch }</> }
        };
        html! { <ol ref={&self.0}>{ for rows.chunks(BATCH).zip((*first..).step_by(BATCH)).map(batch) }</ol> }
    }
}

/// Rows that have `first` turns before them. `current` is an index among these.
fn items(
    (rows, first, current, on_command): &(Vec<Rc<Row>>, usize, Option<usize>, Callback<Command>),
) -> Html {
    let item = |(index, row): (usize, &Rc<Row>)| {
        let (end, is_current) = (row.end, Some(index) == *current);
        // The arrows reach the other rows, so that Tab need not pass them all.
        html! {
            <li key={index}>
                <button aria-current={is_current.then_some("step")} tabindex={if is_current { "0" } else { "-1" }}
                    onclick={on_command.reform(move |_| Command::LookAt(end))}>
                    <small>{ first + index + 1 }</small>{ forms::swatch(&row.colours) }{ &row.text }{ row.grade.map(grade_mark) }
                </button>
            </li>
        }
    };
    rows.iter().enumerate().map(item).collect()
}
