//! All saved games, their results, and the bin.

mod deleted;
mod tallies;

use yew::prelude::*;

use crate::{
    library::{
        list::{self, use_library},
        notices,
        saves::Stored,
    },
    widgets::{context::use_app, controls, page::page},
};

/// Small boards take time to draw, so a long list comes this many at a time.
const AT_A_TIME: usize = 12;

#[component]
pub fn ShelfPage() -> Html {
    let (app, library) = (use_app(), use_library());
    let lang = app.settings.lang;
    let lengths = [use_state(|| AT_A_TIME), use_state(|| AT_A_TIME), use_state(|| AT_A_TIME)];
    let games = &library.read().games;
    let those =
        |is_listed: fn(&Stored) -> bool| games.iter().filter(|game| is_listed(game)).collect::<Vec<_>>();
    let (finished, unsaved) = (those(Stored::is_finished), those(|game| !game.slot.is_saved()).len());
    let has_many_finished = finished.len() > 1;
    let lists = [
        (lang.in_progress(), those(|game| game.save.is_ok() && !game.is_finished())),
        (lang.finished_games(finished.len()), finished),
        (lang.unreadable_games(), those(|game| game.save.is_err())),
    ];
    let section = |((heading, games), length): ((String, Vec<&Stored>), &UseStateHandle<usize>)| {
        let more =
            || controls::button("", "", lang.show_more(), controls::set(length, **length + 2 * AT_A_TIME));
        list::section(
            &library,
            heading,
            &games[..games.len().min(**length)],
            (games.len() > **length).then(more),
            lang,
        )
    };
    let on_delete_finished = library.on(|library, ()| library.delete(Stored::is_finished));
    let contents = html! {
        <>
            { (unsaved > 0).then(|| controls::warning(lang.some_not_saved(unsaved))) }
            { for lists.into_iter().zip(&lengths).map(section) }
            { if games.is_empty() { controls::paragraph("quiet", lang.no_games()) } else { notices::backup_button(lang) } }
            { has_many_finished.then(|| controls::button("", "delete", lang.delete_finished(), on_delete_finished)) }
            { tallies::results(&library, &app.profiles, lang) }
            { deleted::bin(&library, lang) }
            { list::toast(&library, lang) }
        </>
    };
    page("wide", lang.shelf(), contents)
}
