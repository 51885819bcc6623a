//! The games of a file, to choose among.

use tavl_protocol::files::{Flaw, Listed, Listing, Selection};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::opening::Opening;
use crate::{
    games::catalogue,
    text::{self, Lang},
    widgets::{controls, hooks::Model},
};

/// More than this might fill the browser's storage, which the games in progress need.
const MOST_KEPT: usize = 200;
/// A list that is no longer needs no search.
const SHORT: usize = 5;

fn item(title: String, facts: String, on_press: Callback<MouseEvent>) -> Html {
    html! { <li><button onclick={on_press}><b>{ title }</b><small>{ facts }</small></button></li> }
}

fn joined(texts: &[String], between: &str) -> String {
    texts.iter().map(|text| text::isolated(text)).collect::<Vec<_>>().join(between)
}

pub fn list(model: &Model<Opening>, listing: &Listing, search: &str, lang: Lang) -> Html {
    let &Listing { readable, found, flaw_count, ref games, ref flaws } = listing;
    let game = |&Listed { index, number, ref players, ref facts }: &Listed| {
        let on_press = model.on(move |opening, _| opening.take(Selection::One { index }));
        item(format!("{number}. {}", joined(players, " – ")), joined(facts, " · "), on_press)
    };
    let oninput = model.on(|opening, event: InputEvent| {
        opening.search(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let (all, selection) = (
        if found == readable { lang.keep_all() } else { lang.keep_found(found) },
        Selection::Found { search: search.to_owned() },
    );
    html! {
        <>
            <p role="status">{ lang.games_in_file(readable) }</p>
            if flaw_count > 0 {
                <details open={readable == 0 || flaw_count <= 3}>
                    <summary>{ lang.flaws_in_file(flaw_count) }</summary>
                    { for flaws.iter().map(|flaw| controls::paragraph("warning", flaw_text(flaw, lang))) }
                </details>
            }
            if readable > SHORT {
                <input type="text" aria-label={lang.search()} placeholder={lang.search()} value={search.to_owned()} {oninput} />
            }
            <ul class="choices">{ for games.iter().map(game) }</ul>
            if games.len() < found || flaws.len() < flaw_count {
                { controls::button("", "", lang.show_more(), model.on(|opening, ()| opening.show_more())) }
            }
            if (2..=MOST_KEPT).contains(&found) {
                { controls::button("", "chapters", lang.make_a_study(), model.on({
                    let selection = selection.clone();
                    move |opening, ()| opening.take_as_study(selection.clone())
                })) }
                { controls::button("", "shelf", all, model.on(move |opening, ()| opening.take(selection.clone()))) }
            }
        </>
    }
}

/// Asks which of these rule sets the games follow.
pub fn rules_question(model: &Model<Opening>, names: &[String], lang: Lang) -> Html {
    let answer = |name: &String| {
        let (about, name) = (catalogue::about_rules(name.parse().ok()?), name.clone());
        Some(item(
            (about.name)(lang),
            (about.summary)(lang),
            model.on(move |opening, _| opening.choose_rules(name.clone())),
        ))
    };
    html! { <><p role="status">{ lang.which_rules() }</p><ul class="choices">{ for names.iter().filter_map(answer) }</ul></> }
}

pub fn flaw_text(flaw: &Flaw, lang: Lang) -> String {
    match flaw {
        Flaw::Lost(fault) | Flaw::Warning(fault) => format!("{}.", lang.cause_with_place(fault)),
        Flaw::Cut(fault) => lang.kept_up_to_there(&lang.cause_with_place(fault)),
    }
}
