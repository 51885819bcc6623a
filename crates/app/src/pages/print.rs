//! A study laid out for paper. The address holds it, so it need not be kept.

use tavl_formats::study::{Chapter, PREFIX, Study, StudyError};
use tavl_play::study::Place;
use tavl_rules::{Next, Seed, Tree, tree::Node};
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::studies,
    platform::route::Sheets,
    study::{diagram, printed},
    text::Lang,
    widgets::{
        context::use_lang,
        controls,
        page::{Apology, Header},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheets: Sheets,
    pub text: String,
    pub place: Place,
}

#[component]
pub fn PrintPage(Props { sheets, text, place }: &Props) -> Html {
    let lang = use_lang();
    let found =
        use_memo((), |()| Study::find(&format!("{PREFIX}{text}")).unwrap_or(Err(StudyError::Mangled)));
    let study = match &*found {
        Ok(study) => study,
        Err(why) => return html! { <Apology message={lang.study_error(why)} /> },
    };
    // The move that was on the screen, or else the chapter's start.
    let shown = |index: usize| {
        let node = study.chapters[index].tree.nodes().nth(place.node).filter(|_| index == place.chapter);
        node.unwrap_or(Tree::ROOT)
    };
    let each = |draw: &dyn Fn(usize, &Chapter) -> Html| -> Html {
        study.chapters.iter().enumerate().map(|(index, chapter)| draw(index, chapter)).collect()
    };
    let heading = |index| format!("{}. {}", index + 1, studies::chapter_name(study, index, lang));
    let contents = match sheets {
        Sheets::Text => each(&|index, chapter| {
            let has_diagram = |node: Node| {
                let is_start = node == Tree::ROOT && chapter.setup.start.is_some();
                is_start
                    || node != Tree::ROOT && node == shown(index)
                    || !chapter.tree.notes(node).shapes.is_empty()
            };
            html! {
                <section class="chapter">
                    <h2>{ studies::chapter_name(study, index, lang) }</h2>
                    { printed(chapter, |node| has_diagram(node).then(|| diagram(chapter, node, lang)), true, lang) }
                </section>
            }
        }),
        Sheets::Diagrams => html! {
            <>
                <section class="problems">{ each(&|index, chapter| problem(chapter, shown(index), heading(index), lang)) }</section>
                <section class="answers">
                    <h2>{ lang.answers() }</h2>
                    { each(&|index, chapter| html! { <><h3>{ heading(index) }</h3>{ printed(chapter, |_| None, false, lang) }</> }) }
                </section>
            </>
        },
    };
    html! {
        <div class="page paper">
            <Header title={studies::name(study, lang)}>
                { controls::button("primary", "", lang.print(), (|()| _ = gloo::utils::window().print()).into()) }
            </Header>
            <main>{ contents }</main>
        </div>
    }
}

/// An exercise is shown where its pupil first has to choose.
fn problem(chapter: &Chapter, shown: Node, heading: String, lang: Lang) -> Html {
    let session_at = |node| chapter.save_at(node, Seed::from_number(0)).open().ok();
    let is_pupils = |&node: &Node| {
        session_at(node).is_some_and(|it| Some(it.next()) == chapter.exercise.map(Next::Choice))
    };
    let mut main_line = [Tree::ROOT].into_iter().chain(chapter.tree.onward(Tree::ROOT));
    let node = chapter.exercise.and_then(|_| main_line.find(is_pupils)).unwrap_or(shown);
    let turn = session_at(node).and_then(|session| {
        Some(lang.to_play(&catalogue::names(&chapter.setup, &session, lang)[session.next().seat()?]))
    });
    html! {
        <figure>
            <h2>{ heading }</h2>
            { diagram(chapter, node, lang) }
            <figcaption><b>{ turn }</b>{ " " }<span class="comment" dir="auto">{ &chapter.tree.notes(Tree::ROOT).comment }</span></figcaption>
        </figure>
    }
}
