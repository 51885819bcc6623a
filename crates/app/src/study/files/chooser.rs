//! The games of a file, to choose among.

use tavl_protocol::files::{Listed, Listing};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::open::Message;
use crate::{forms, pages, text::Lang};

/// More than this might fill the browser's storage, which the games in progress need.
const MOST_KEPT: usize = 200;

fn item(title: String, facts: String, on_press: Callback<MouseEvent>) -> Html {
    html! { <li><button onclick={on_press}><b>{ title }</b><small>{ facts }</small></button></li> }
}

pub fn list(listing: &Listing, search: &str, lang: Lang, send: &Callback<Message>) -> Html {
    let Listing { counts: (read, unread, fitting), games, faults } = listing;
    let game = |&Listed { index, ref title, ref facts }: &Listed| {
        item(title.clone(), facts.clone(), send.reform(move |_| Message::Take(Some(index), None)))
    };
    let fault = |fault| forms::paragraph("warning", fault_text(fault, lang));
    let oninput = send.reform(|event: InputEvent| {
        Message::Search(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let (has_more, on_more) =
        (games.len() < *fitting || faults.len() < *unread, send.reform(|()| Message::More));
    let on_all = send.reform(|()| Message::Take(None, None));
    html! {
        <>
            <p role="status">{ lang.games_in_file(*read) }</p>
            if *unread > 0 {
                <details open={*read == 0 || *unread <= 3}><summary>{ lang.games_unread(*unread) }</summary>{ for faults.iter().map(fault) }</details>
            }
            if *read > 5 { <input type="text" aria-label={lang.search()} placeholder={lang.search()} value={search.to_owned()} {oninput} /> }
            <ul class="choices">{ for games.iter().map(game) }</ul>
            { has_more.then(|| forms::button("", "", lang.show_more(), on_more)) }
            { (2..=MOST_KEPT).contains(read).then(|| forms::button("", "shelf", lang.keep_all(), on_all)) }
        </>
    }
}

/// Asks for the rules of the game with this index, or of all.
pub fn rules_question(index: Option<usize>, names: &[String], lang: Lang, send: &Callback<Message>) -> Html {
    let answer = |name: &String| {
        let (about, name) = (pages::about_rules(name.parse().ok()?, lang), name.clone());
        Some(item(about.name, about.summary, send.reform(move |_| Message::Take(index, Some(name.clone())))))
    };
    html! { <><p role="status">{ lang.which_rules() }</p><ul class="choices">{ for names.iter().filter_map(answer) }</ul></> }
}

pub fn fault_text((number, line, written, cause): &(usize, usize, String, String), lang: Lang) -> String {
    let place = lang.game_and_line(*number, *line);
    lang.addressed(&if written.is_empty() { place } else { lang.and_move(&place, written) }, cause)
}
