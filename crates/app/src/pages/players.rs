//! The people of this device, and what each has won.

use tavl_rules::GameKind;
use yew::prelude::*;

use crate::{
    games::{featured, queens},
    library::{list::use_library, performances, results::Results, tallies},
    platform::route::Route,
    widgets::{context::use_app, page::page, portraits, profile_picker::ProfilePicker, sheet::ConfirmButton},
};

#[component]
pub fn PlayersPage() -> Html {
    let (app, library) = (use_app(), use_library());
    let (lang, profile) = (app.settings.lang, app.profiles.current());
    let (results, name) = (Results::of(&library.read().games, &app.profiles), profile.shown_name(lang));
    let ladder = |&game: &GameKind| {
        let names: Vec<String> = featured::all(lang)
            .into_iter()
            .filter(|card| card.rules.game() == game)
            .map(|card| card.name)
            .collect();
        html! {
            <a class="card" href={Route::NewGame(game).href()}>
                <h2>{ names.join(" · ") }</h2>
                { portraits::ladder(&results.beaten(&profile.id, game), lang) }
            </a>
        }
    };
    let (won, mut own) = (results.queens(&profile.id), results.tallies());
    own.retain(|tally| tally.profile == profile.id);
    let id = profile.id.clone();
    let on_confirm = app.edit_profiles(move |profiles, ()| profiles.remove(&id));
    let contents = html! {
        <>
            <ProfilePicker label={lang.players()} />
            { for GameKind::ALL.iter().map(ladder) }
            <section class="card">
                <h2>{ lang.queens_won(won.len()) }</h2>
                if won.is_empty() { <p>{ lang.no_queens() }</p> } else { { queens::collection(&won, lang.queens_won(won.len())) } }
            </section>
            { performances::plot(&app.profiles, lang) }
            { (!own.is_empty()).then(|| tallies::table(name.clone(), &own, lang)) }
            if app.profiles.all().len() > 1 {
                <ConfirmButton label={lang.remove_player(&name)} warning={lang.remove_player_warning()} {on_confirm} />
            }
        </>
    };
    page("people-page", lang.players(), contents)
}
