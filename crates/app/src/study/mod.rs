//! A study on the screen: the analysis board, its text, its exercises, and the ways to share it.

mod annotate;
mod board;
mod chapters;
mod controller;
mod engine;
pub mod exercise;
mod menu;
mod share;
mod text;
mod words;

use yew::prelude::*;

use self::board::Board;
pub use self::{
    board::use_study_table,
    controller::{Origin, Studying},
    share::{ShareSheet, diagram},
    text::printed,
    words::{Words, main_line_node},
};
use crate::{
    library::studies,
    table::Game,
    widgets::{
        context::use_lang,
        controls,
        hooks::{Model, use_while_shown},
        page::Header,
        sheet::Sheet,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Chapters,
    Share,
    Menu,
    Play,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub model: Model<Studying>,
    /// Hears of each table that is made for a chapter.
    #[prop_or_default]
    pub on_table: Callback<Game>,
    /// Hears when somebody has played at it.
    #[prop_or_default]
    pub on_played: Callback<(Game, usize)>,
}

#[component]
pub fn StudyTable(Props { model, on_table, on_played }: &Props) -> Html {
    let (lang, sheet, tools) = (use_lang(), use_state(|| None), use_state(|| model.read().first_tools()));
    let on_storage = model.on(Studying::hear_storage);
    use_while_shown(move || {
        gloo::events::EventListener::new(&gloo::utils::window(), "storage", move |event| {
            on_storage.emit(event.clone())
        })
    });
    let studying = model.read();
    let (study, open) = (studying.open.study(), |topic| Some(controls::set(&sheet, Some(topic))));
    let name = studies::chapter_name(study, studying.open.chapter_index(), lang);
    let header = if studying.is_embedded() {
        html! { <header class="bar"><h1>{ name }</h1>{ chapters::picker(model, lang) }</header> }
    } else {
        html! {
            <Header title={name}>
                { controls::icon_button("chapters", lang.chapters(), open(Topic::Chapters)) }
                // What is shared or played on would give the answer away.
                if !studying.is_solving() {
                    { controls::icon_button("send", lang.share(), open(Topic::Share)) }
                    { controls::icon_button("menu", lang.menu(), open(Topic::Menu)) }
                }
            </Header>
        }
    };
    let close = controls::set(&sheet, None);
    let contents = sheet.map(|topic| match topic {
        Topic::Chapters => {
            (lang.chapters(), html! { <chapters::Chapters model={model.clone()} on_done={&close} /> })
        }
        Topic::Share => (
            lang.share(),
            html! { <ShareSheet study={std::rc::Rc::new(study.clone())} place={studying.open.place()} /> },
        ),
        Topic::Menu => {
            (lang.menu(), menu::menu(model, controls::set(&sheet, Some(Topic::Play)), &close, lang))
        }
        Topic::Play => (lang.play_from_here(), html! { <menu::PlayFromHere model={model.clone()} /> }),
    });
    html! {
        <>
            <>{ html! { <Board key={studying.tables} model={model.clone()} {header} tools={tools.clone()} {on_table} {on_played} /> } }</>
            if let Some((title, contents)) = contents {
                <Sheet {title} on_close={close}>{ contents }</Sheet>
            }
        </>
    }
}
