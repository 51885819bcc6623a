//! The games, the latest games in progress, and the ways to everything else.

use yew::prelude::*;

use crate::{
    games::{
        catalogue,
        featured::{self, Featured},
    },
    library::{
        list::{self, LATEST, use_library},
        saves::Stored,
    },
    platform::{attention, first_paint, offline, route::Route},
    widgets::{
        context::{use_app, use_lang},
        controls,
        element::symbol,
        portraits::portrait,
        settings_form::{self, SettingsForm},
        sheet::Sheet,
    },
};

#[component]
pub fn HomePage() -> Html {
    let (lang, library) = (use_lang(), use_library());
    let shows_settings = use_state(first_paint::take_wish_for_settings);
    use_effect_with((), |()| attention::name_page(None));
    let section = |heading, is_listed: fn(&Stored) -> bool| {
        let all = library.read();
        let (due, others): (Vec<_>, Vec<_>) =
            all.games.iter().filter(|game| is_listed(game)).partition(|game| game.is_due());
        list::section(
            &library,
            heading,
            &due.into_iter().chain(others).take(LATEST).collect::<Vec<_>>(),
            None,
            lang,
        )
    };
    let games = section(lang.in_progress(), |game| game.save.is_ok() && !game.is_finished());
    html! {
        <HomeLayout {games} on_settings={controls::set(&shows_settings, true)}>
            { section(lang.unreadable_games(), |game| game.save.is_err()) }
            { list::toast(&library, lang) }
            if *shows_settings {
                <Sheet title={lang.settings()} on_close={controls::set(&shows_settings, false)}><SettingsForm /></Sheet>
            }
        </HomeLayout>
    }
}

#[derive(PartialEq, Properties)]
pub struct LayoutProps {
    /// The games in progress.
    pub games: Html,
    pub on_settings: Callback<()>,
    /// What the static page has no place for. It comes last, where it moves nothing.
    #[prop_or_default]
    pub children: Html,
}

/// The part that asks nothing of the browser, and so is also drawn at build time.
#[component]
pub fn HomeLayout(LayoutProps { games, on_settings, children }: &LayoutProps) -> Html {
    let app = use_app();
    let (lang, offline) = (app.settings.lang, app.offline);
    let card = |Featured { rules, name, note }| {
        let route = if featured::stands_apart(rules, lang) {
            Route::NewGameOf(rules)
        } else {
            Route::NewGame(rules.game())
        };
        html! {
            <a class="card" href={route.href()}>
                { catalogue::miniature(rules, None, lang) }
                <h2>{ name }</h2>
                <p>{ note }</p>
            </a>
        }
    };
    html! {
        <div class="page home">
            <header>
                <h1><svg class="logo" viewBox="0 0 64 64" aria-hidden="true">{ symbol("logo") }</svg>{ "Tavl" }</h1>
                { settings_form::language_picker(&app) }
                <a class="who-plays" href={Route::Players.href()} title={lang.players()} aria-label={lang.players()}>
                    { portrait(app.profiles.current().portrait()) }
                </a>
                { controls::icon_button("settings", lang.settings(), Some(on_settings.clone())) }
                <p>{ lang.tagline() }</p>
            </header>
            <main>
                { settings_form::update_offer(&app) }
                { games.clone() }
                <nav class="cards" aria-label={lang.new_game()}>{ for featured::all(lang).map(card) }</nav>
                <div class="elsewhere">
                    { controls::link(&Route::DailyPuzzle, "puzzle", lang.daily_puzzle()) }
                    { controls::link(&Route::Puzzles, "hint", lang.training()) }
                    { controls::link(&Route::Shelf, "shelf", lang.shelf()) }
                    { controls::link(&Route::Studies, "chapters", lang.studies()) }
                    { controls::link(&Route::Open, "open", lang.open_game()) }
                </div>
                { offline.can_install.then(|| controls::button("", "install", lang.install(), (|()| offline::install()).into())) }
                { children.clone() }
            </main>
            <footer>
                <a href="embed.html">{ lang.embed_it() }</a>
                <p role="status">{ offline.is_ready.then(|| lang.ready_offline()) }</p>
                { offline.needs_hint.then(|| controls::paragraph("", lang.install_by_hand())) }
            </footer>
        </div>
    }
}
