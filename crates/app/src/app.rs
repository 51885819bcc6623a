//! The root: it follows the address, and gives every page the settings.

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::{
    pages::{
        analysis::{AnalysisPage, Start},
        editor::EditorPage,
        embed::EmbedPage,
        exercise::{PracticePage, PuzzlePage, Which},
        export::ExportPage,
        game::GamePage,
        home::HomePage,
        lesson::LessonPage,
        link::LinkPage,
        new_game::NewGamePage,
        open::OpenPage,
        review::ReviewPage,
        rules::RulesPage,
        shelf::ShelfPage,
        training::TrainingPage,
    },
    platform::{
        first_paint,
        offline::{self, Offline},
        route::Route,
    },
    text::Lang,
    widgets::{context::AppContext, settings::Settings},
};

#[component]
pub fn App() -> Html {
    let (visit, route) = use_route();
    // The key gives each visit a page of its own.
    match route {
        Route::Embed(query) => html! { <EmbedPage key={visit} {query} /> },
        route => html! { <Site><key={visit}>{ page(route) }</></Site> },
    }
}

/// The address, and how many there have been before it.
#[hook]
fn use_route() -> (usize, Route) {
    let visit = use_state(|| (0, Route::current()));
    let set_visit = visit.setter();
    use_memo((), move |()| {
        let mut count = 0;
        EventListener::new(&window(), "hashchange", move |_| {
            count += 1;
            set_visit.set((count, Route::current()));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        })
    });
    (*visit).clone()
}

#[derive(PartialEq, Properties)]
struct SiteProps {
    children: Html,
}

/// What surrounds every page but an embedded game, which has the settings of its attributes and is never installed.
#[component]
fn Site(SiteProps { children }: &SiteProps) -> Html {
    let settings = use_state_eq(first_settings);
    let offline = use_state_eq(Offline::default);
    let (set_settings, set_offline) = (settings.setter(), offline.setter());
    let on_settings = use_callback(*settings, move |changed: Settings, before| {
        changed.store(before);
        set_settings.set(Settings::load());
    });
    let set_settings = settings.setter();
    use_effect_with((), move |()| {
        offline::watch(Callback::from(move |offline| set_offline.set(offline)));
        let other_tabs =
            EventListener::new(&window(), "storage", move |_| set_settings.set(Settings::load()));
        || drop(other_tabs)
    });
    use_memo(*settings, Settings::show_on_page);
    let context = AppContext { settings: *settings, offline: *offline, on_settings };
    html! { <ContextProvider<AppContext> {context}>{ children.clone() }</ContextProvider<AppContext>> }
}

fn first_settings() -> Settings {
    let stored = Settings::load();
    let Some(lang) = first_paint::take_language().and_then(|tag| Lang::from_tag(&tag)) else { return stored };
    Settings { lang, ..stored }.store(&stored);
    Settings::load()
}

fn page(route: Route) -> Html {
    match route {
        Route::Home | Route::Embed(_) => html! { <HomePage /> },
        Route::NewGame(game) => html! { <NewGamePage {game} /> },
        Route::NewGameOf(rules) => html! { <NewGamePage game={rules.game()} {rules} /> },
        Route::Play(id) => html! { <GamePage {id} is_replay=false /> },
        Route::Replay(id) => html! { <GamePage {id} is_replay=true /> },
        Route::Link(_) => html! { <LinkPage text={route.href()} /> },
        Route::Rules(rules) => html! { <RulesPage {rules} /> },
        Route::Lesson(rules, done) => html! { <LessonPage {rules} {done} /> },
        Route::Shelf => html! { <ShelfPage /> },
        Route::Open => html! { <OpenPage /> },
        Route::Export(id) => html! { <ExportPage {id} /> },
        Route::Review(id) => html! { <ReviewPage {id} /> },
        Route::Analysis(id, count) => html! { <AnalysisPage start={Start::Saved { id, count }} /> },
        Route::Position(rules, position) => {
            html! { <AnalysisPage start={Start::Position { rules, position }} /> }
        }
        Route::Editor(rules, position) => html! { <EditorPage {rules} {position} /> },
        Route::Puzzles => html! { <TrainingPage /> },
        Route::Puzzle(game, number) => html! { <PuzzlePage which={Which::Numbered(game, number)} /> },
        Route::DailyPuzzle => html! { <PuzzlePage which={Which::Daily} /> },
        Route::Retry(id, index) => html! { <PracticePage {id} {index} is_fresh=true /> },
        Route::Practice(id, index) => html! { <PracticePage {id} {index} is_fresh=false /> },
    }
}
