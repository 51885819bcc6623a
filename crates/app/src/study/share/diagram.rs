//! A position as a picture, and as text.

use std::rc::Rc;

use tavl_formats::{View, study::Chapter};
use tavl_rules::{Seed, tree::Node};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    board,
    games::{Context, TurnView},
    library::export::{Export, Part},
    platform::picture,
    text::Lang,
    widgets::{context::use_lang, controls},
};

/// The board after a node, with its arrows and rings.
pub fn diagram(chapter: &Chapter, node: Node, lang: Lang) -> Html {
    let Ok(session) = chapter.save_at(node, Seed::from_number(0)).open() else { return Html::default() };
    let context =
        Context { view: View { flipped: chapter.flipped, mirrored: false }, ..Context::plain(lang) };
    let view = TurnView::at(&session, session.cursor(), context);
    let scene = view.drawing().scene(None);
    let shapes = scene.drawn(&chapter.tree.notes(node).shapes);
    html! { <div class="diagram" role="img" aria-label={view.words().in_words().join(" ")}>{ board::annotated_picture(&scene, shapes) }</div> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chapter: Rc<Chapter>,
    pub node: Node,
    /// What the files are called, but for the ending.
    pub name: String,
}

#[component]
pub fn Picture(Props { chapter, node, name }: &Props) -> Html {
    let (lang, frame, has_failed) = (use_lang(), use_node_ref(), use_state(|| false));
    let set_failed = has_failed.setter();
    let on_done = Callback::from(move |has_worked: bool| set_failed.set(!has_worked));
    let download = |is_png: bool| {
        let (frame, name, on_done, words) =
            (frame.clone(), name.clone(), on_done.clone(), chapter.tree.notes(*node).comment.clone());
        Callback::from(move |()| {
            match frame.cast::<Element>().and_then(|frame| frame.query_selector("svg").ok()?) {
                Some(shown) if is_png => {
                    picture::download_png(&shown, format!("{name}.png"), on_done.clone())
                }
                shown => on_done.emit(
                    shown.is_some_and(|shown| picture::download_svg(&shown, &words, &format!("{name}.svg"))),
                ),
            }
        })
    };
    html! {
        <>
            <div ref={&frame}>{ diagram(chapter, *node, lang) }</div>
            <div class="row">
                { controls::button("", "install", "PNG".to_owned(), download(true)) }
                { controls::button("", "install", "SVG".to_owned(), download(false)) }
            </div>
            { has_failed.then(|| controls::warning(lang.no_picture())) }
            <Export saves={vec![chapter.save_at(*node, Seed::from_number(0))]} name={name.clone()} part={Part::Position} />
        </>
    }
}
