//! A chapter's text: its moves, with the variations in place and the comments at full length.

use tavl_formats::study::Chapter;
use tavl_rules::{
    Tree,
    tree::{Item, Mark, Node, Notes},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    Studying,
    words::{Paragraph, Word, Words},
};
use crate::{
    platform::time,
    text::Lang,
    widgets::{context::use_lang, controls, hooks::Model, memo::memo},
};

/// At least so many moves are laid out on each side of the one on the board. Thousands would make every step slow.
const NEARBY: usize = 150;
/// A variation that is deeper than this is set in no further.
const DEEPEST: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub model: Model<Studying>,
}

#[component]
pub fn Text(Props { model }: &Props) -> Html {
    let (lang, studying, list) = (use_lang(), model.read(), use_node_ref());
    let on_go = use_memo((), |()| model.does(|studying, node| studying.open.go(node)));
    let (chapter, at, mut words) = (studying.open.chapter(), studying.open.at(), studying.words.borrow_mut());
    words.follow(chapter, studying.open.moves_changed(), lang);
    let scrolled = list.clone();
    use_effect_with((at, studying.open.moves_changed()), |_| {
        time::after_paint(move || _ = scrolled.cast().map(show_current))
    });

    // The window moves by whole steps, so that most steps change only two moves.
    let middle = words.items().iter().position(|&item| item == Item::Move(at)).unwrap_or(0) / NEARBY * NEARBY;
    let range = middle.saturating_sub(NEARBY)..words.items().len().min(middle + 2 * NEARBY);
    let as_move = |item: &Item| if let Item::Move(node) = *item { Some(node) } else { None };
    let beyond = |label: String, node: Option<Node>| {
        node.map(|node| controls::button("beyond", "", label, on_go.reform(move |()| node)))
    };
    let earlier = beyond(lang.earlier_moves(), words.items()[..range.start].iter().rev().find_map(as_move));
    let later = beyond(lang.later_moves(), words.items()[range.end..].iter().find_map(as_move));
    let shown = |paragraph: Paragraph| {
        let current = Some(at).filter(|&at| paragraph.words.iter().any(|word| word.node == at));
        memo((paragraph, current, (*on_go).clone()), |(paragraph, current, on_go)| {
            drawn(paragraph, |word, contents| {
                let (node, is_current) = (word.node, Some(word.node) == *current);
                // The arrow keys reach the other moves, so that Tab need not pass them all.
                html! {
                    <button aria-current={is_current.then_some("step")} tabindex="-1" onclick={on_go.reform(move |_| node)}>{ contents }</button>
                }
            })
        })
    };
    html! {
        <section ref={list} class="lines" tabindex="0" aria-label={lang.move_list()}>
            if range.start == 0 { { heading(chapter) } }
            { earlier }
            <>{ for words.paragraphs(chapter, range.clone()).into_iter().map(shown) }</>
            { later }
            if words.items().is_empty() && !studying.is_embedded() { { controls::paragraph("quiet", lang.no_moves_yet()) } }
        </section>
    }
}

/// `scrollIntoView` would scroll the page too. The comment that follows the move should be in sight with it.
fn show_current(list: Element) {
    let Ok(Some(current)) = list.query_selector("[aria-current]") else { return list.set_scroll_top(0) };
    let (top, room) = (current.unchecked_into::<HtmlElement>().offset_top(), list.client_height());
    if !(0..room / 2).contains(&(top - list.scroll_top())) {
        list.set_scroll_top(top - room / 5);
    }
}

/// What the file says of the game, and the comment before its first move.
fn heading(chapter: &Chapter) -> Html {
    let facts = [&chapter.source.event, &chapter.source.date, &chapter.source.result];
    let facts: Vec<String> =
        facts.into_iter().filter(|fact| !fact.is_empty()).map(|fact| crate::text::isolated(fact)).collect();
    html! {
        <>
            { (!facts.is_empty()).then(|| controls::paragraph("facts", facts.join(" · "))) }
            <p>{ comment(&chapter.tree.notes(Tree::ROOT).comment) }</p>
        </>
    }
}

fn comment(text: &str) -> Option<Html> {
    (!text.is_empty()).then(|| html! { <><span class="comment" dir="auto">{ text }</span>{ " " }</> })
}

fn marks(notes: &Notes) -> String {
    let apart =
        |mark: &Mark| if Mark::OF_MOVE.contains(mark) { mark.to_string() } else { format!("\u{a0}{mark}") };
    notes.marks.iter().map(apart).collect()
}

fn drawn(paragraph: &Paragraph, wrap: impl Fn(&Word, Html) -> Html) -> Html {
    let word = |word: &Word| {
        let written = word.label.as_ref().map(|label| {
            let contents = html! {
                <>
                    if word.shows_number { <small>{ label.number.to_string() }{ "\u{a0}" }{ controls::swatch(&label.colours) }</small> }
                    { &label.text }{ marks(&word.notes) }
                </>
            };
            html! { <>{ wrap(word, contents) }{ " " }</> }
        });
        html! { <>{ comment(&word.notes.preface) }{ written }{ comment(&word.notes.comment) }</> }
    };
    html! { <p class={format!("depth-{}", paragraph.depth.min(DEEPEST))}>{ for paragraph.words.iter().map(word) }</p> }
}

/// The whole text, for paper. A paragraph ends at each move that `diagram` has a picture for.
pub fn printed(
    chapter: &Chapter,
    diagram: impl Fn(Node) -> Option<Html>,
    has_heading: bool,
    lang: Lang,
) -> Html {
    let mut words = Words::default();
    words.follow(chapter, 0, lang);
    let mut parts = Vec::from_iter(has_heading.then(|| heading(chapter)));
    parts.extend(diagram(Tree::ROOT));
    for Paragraph { depth, words } in words.paragraphs(chapter, 0..words.items().len()) {
        let mut run = Vec::new();
        let mut end = |run: &mut Vec<Word>, picture: Option<Html>| {
            let paragraph = Paragraph { depth, words: std::mem::take(run) };
            parts.extend(
                [drawn(&paragraph, |_, contents| html! { <b>{ contents }</b> })].into_iter().chain(picture),
            );
        };
        for word in words {
            let picture = diagram(word.node);
            run.push(Word { shows_number: word.shows_number || run.is_empty(), ..word });
            if picture.is_some() {
                end(&mut run, picture);
            }
        }
        end(&mut run, None);
    }
    html! { <div class="lines">{ for parts }</div> }
}
