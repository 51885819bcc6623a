//! The one sheet for sharing. All of it is for the move on the screen.

mod diagram;
mod snippet;

use std::rc::Rc;

use tavl_formats::study::{Chapter, Study};
use tavl_play::study::Place;
use tavl_rules::{Tree, tree::Node};
use yew::prelude::*;

pub use self::diagram::diagram;
use self::{diagram::Picture, snippet::Snippet};
use crate::{
    library::export::{Export, Part},
    platform::{
        device,
        route::{Route, Sheets},
    },
    text::Lang,
    widgets::{address::Address, context::use_lang, controls},
};

/// Messaging apps and mail cut what is much longer.
const LONG_LINK: usize = 8000;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Chapter,
    Study,
    Exercises,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub study: Rc<Study>,
    pub place: Place,
}

impl Props {
    fn chapter(&self) -> &Chapter {
        &self.study.chapters[self.place.chapter]
    }

    fn node(&self) -> Node {
        self.chapter().tree.nodes().nth(self.place.node).unwrap_or(Tree::ROOT)
    }

    /// What is shared, and where in it the reader is. An exercise opens at its start.
    fn part(&self, scope: Scope) -> (Study, Place) {
        let is_shared = |&(index, chapter): &(usize, &Chapter)| match scope {
            Scope::Chapter => index == self.place.chapter,
            Scope::Study => true,
            Scope::Exercises => chapter.exercise.is_some(),
        };
        let mut part = Study::clone(&self.study);
        part.chapters =
            self.study.chapters.iter().enumerate().filter(is_shared).map(|(_, it)| it.clone()).collect();
        let node = if self.chapter().exercise.is_some() { 0 } else { self.place.node };
        let place = match scope {
            Scope::Chapter => Place { chapter: 0, node },
            Scope::Study => Place { node, ..self.place },
            Scope::Exercises => Place::default(),
        };
        (part, place)
    }

    fn scopes(&self, lang: Lang) -> Vec<(Scope, String)> {
        let (all, exercises) = (
            self.study.chapters.len(),
            self.study.chapters.iter().filter(|it| it.exercise.is_some()).count(),
        );
        let scopes = [
            Some((Scope::Chapter, lang.this_chapter())),
            (all > 1).then(|| (Scope::Study, lang.whole_study())),
            (exercises > 0 && exercises < all).then(|| (Scope::Exercises, lang.only_exercises())),
        ];
        scopes.into_iter().flatten().collect()
    }
}

#[component]
pub fn ShareSheet(props: &Props) -> Html {
    let (lang, tab, scope) = (use_lang(), use_state(|| 0), use_state(|| 0));
    let (scopes, set_tab, set_scope) = (props.scopes(lang), tab.setter(), scope.setter());
    let shared = use_memo(*scope, |&scope| {
        let (part, place) = props.part(scopes[scope].0);
        (part.to_link(), Rc::new(part), place)
    });
    let (link, part, place) = &*shared;
    let scope_choice = (scopes.len() > 1).then(|| {
        let names = scopes.iter().map(|(_, name)| name.clone()).collect();
        controls::select(
            lang.what_to_share(),
            names,
            *scope,
            Callback::from(move |index| set_scope.set(index)),
        )
    });
    let name = format!("tavl-{}", props.chapter().setup.rules.game().name());
    let contents = match *tab {
        0 => html! {
            <>
                { scope_choice }
                <p>{ if part.chapters[place.chapter].exercise.is_some() { lang.exercise_link_explained() } else { lang.study_link_explained() } }</p>
                { (link.len() > LONG_LINK).then(|| controls::paragraph("refusal", lang.long_link())) }
                <Address address={Route::Lines(link.clone(), *place).absolute()} />
            </>
        },
        1 => html! { <Picture chapter={Rc::new(props.chapter().clone())} node={props.node()} {name} /> },
        2 => html! {
            <>
                { scope_choice }
                { controls::link(&Route::Print(Sheets::Text, link.clone(), *place), "text", lang.print_text()) }
                { controls::link(&Route::Print(Sheets::Diagrams, link.clone(), *place), "board", lang.print_diagrams()) }
            </>
        },
        3 => html! { <Snippet study={Rc::new(props.part(Scope::Chapter).0)} node={props.node()} /> },
        _ => {
            let (own, file) = (part.clone(), format!("{name}.json"));
            html! {
                <>
                    { scope_choice }
                    <>{ html! { <Export key={*scope} saves={part.chapters.iter().map(Chapter::to_save).collect::<Vec<_>>()} {name} part={Part::File} /> } }</>
                    { controls::paragraph("quiet", lang.study_file_explained()) }
                    { controls::button("", "install", lang.study_file(), (move |()| device::download(&file, &own.to_text())).into()) }
                </>
            }
        }
    };
    let tabs = [lang.link(), lang.picture(), lang.print(), lang.embed(), lang.file()].map(Html::from).into();
    html! {
        <>
            <div role="group" aria-label={lang.share()}>{ controls::radios("tabs", tabs, *tab, Callback::from(move |index| set_tab.set(index))) }</div>
            { contents }
        </>
    }
}
