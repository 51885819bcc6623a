//! What can be said of the move on the board, and done with its line.

use tavl_play::study::Edit;
use tavl_rules::{
    Tree,
    tree::{Ink, Mark},
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Studying, board::Tools};
use crate::{
    text::Lang,
    widgets::{controls, hooks::Model},
};

const MOST_COMMENT_CHARS: &str = "10000";

pub fn notes(model: &Model<Studying>, lang: Lang) -> Html {
    let studying = model.read();
    let (tree, at) = (studying.open.tree(), studying.open.at());
    let (notes, is_variation) = (tree.notes(at), tree.branch(at).is_some());
    let field = |label: String, value: &String, edit: fn(String) -> Edit| {
        let oninput = model.edits(move |event: InputEvent| {
            edit(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        html! { <textarea rows="2" dir="auto" maxlength={MOST_COMMENT_CHARS} placeholder={label.clone()} aria-label={label} value={value.clone()} {oninput} /> }
    };
    let mark = |&mark: &Mark| {
        html! { <button aria-pressed={notes.marks.contains(&mark).to_string()} onclick={model.edits(move |_| Edit::Mark(mark))}>{ mark.to_string() }</button> }
    };
    let others =
        notes.marks.iter().filter(|mark| !Mark::OF_MOVE.contains(mark) && !Mark::OF_POSITION.contains(mark));
    let button =
        |icon, label, edit: Edit| controls::button("", icon, label, model.edits(move |()| edit.clone()));
    let is_deep =
        tree.branch(at).and_then(|first| tree.parent(first)).is_some_and(|fork| tree.branch(fork).is_some());
    html! {
        <div class="annotate">
            { (!notes.preface.is_empty()).then(|| field(lang.before_the_move(), &notes.preface, Edit::Preface)) }
            { field(if at == Tree::ROOT { lang.comment_at_start() } else { lang.comment() }, &notes.comment, Edit::Comment) }
            if at != Tree::ROOT {
                <div class="marks" role="group" aria-label={lang.marks()}>{ for Mark::OF_MOVE.iter().chain(Mark::OF_POSITION).chain(others).map(mark) }</div>
                <div class="row">
                    { is_deep.then(|| button("", lang.promote(), Edit::Promote)) }
                    { is_variation.then(|| button("", lang.make_main(), Edit::MakeMain)) }
                    { button("", lang.delete_from_here(), Edit::Delete) }
                </div>
            }
        </div>
    }
}

pub fn inks(model: &Model<Studying>, tools: &UseStateHandle<Tools>, lang: Lang) -> Html {
    let ink = |&ink: &Ink| {
        html! {
            <button aria-label={lang.ink(ink)} aria-pressed={(tools.ink == ink).to_string()} onclick={controls::set(tools, Tools { ink, ..**tools }).reform(drop)}>
                { controls::swatch(&[ink.name()]) }
            </button>
        }
    };
    html! { <div class="row inks">{ for Ink::ALL.iter().map(ink) }{ controls::button("", "", lang.clear_shapes(), model.edits(|()| Edit::ClearShapes)) }</div> }
}
