//! The root: it follows the address, and gives every page the settings and the profiles.

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::{
    library::{people, puzzles, rooms},
    pages::{
        editor::EditorPage,
        embed::EmbedPage,
        export::ExportPage,
        game::GamePage,
        home::HomePage,
        join::JoinPage,
        lesson::LessonPage,
        link::LinkPage,
        new_game::NewGamePage,
        open::OpenPage,
        players::PlayersPage,
        practice::PracticePage,
        print::PrintPage,
        puzzle::{PuzzlePage, Which},
        result::ResultPage,
        review::ReviewPage,
        rules::RulesPage,
        shelf::ShelfPage,
        studies::StudiesPage,
        study::{Start, StudyPage},
        training::TrainingPage,
    },
    platform::{
        first_paint,
        offline::{self, Offline},
        route::Route,
    },
    text::Lang,
    widgets::{context::AppContext, hooks::use_while_shown, profiles::Profiles, settings::Settings},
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
    use_memo((), |()| {
        take_first_choices();
        people::adopt_at_first_start();
    });
    // They are read again for each page, since the last one may have stored some.
    let (settings, profiles) = (Settings::load(), Rc::new(Profiles::load()));
    let (offline, redraw) = (use_state_eq(Offline::default), use_force_update());
    let set_offline = offline.setter();
    let on_stored = use_callback((), move |(), ()| redraw.force_update());
    let on_settings =
        use_callback((settings, on_stored.clone()), |changed: Settings, (before, on_stored)| {
            changed.store(before);
            on_stored.emit(());
        });
    use_effect_with(on_stored.clone(), move |on_stored| {
        offline::watch(Callback::from(move |offline| set_offline.set(offline)));
        let on_stored = on_stored.clone();
        let other_tabs = EventListener::new(&window(), "storage", move |_| on_stored.emit(()));
        || drop(other_tabs)
    });
    use_memo(settings, Settings::show_on_page);
    use_while_shown(rooms::watch);
    use_effect_with(settings.lang, |_| rooms::call_for_attention());
    let context =
        AppContext { settings, profiles, offline: *offline, is_embedded: false, on_settings, on_stored };
    html! { <ContextProvider<AppContext> {context}>{ children.clone() }</ContextProvider<AppContext>> }
}

/// Stores what was chosen on the static home page.
fn take_first_choices() {
    if let Some(lang) = first_paint::take_language().and_then(|tag| Lang::from_tag(&tag)) {
        let stored = Settings::load();
        Settings { lang, ..stored }.store(&stored);
    }
}

fn page(route: Route) -> Html {
    match route {
        Route::Home | Route::Embed(_) => html! { <HomePage /> },
        Route::NewGame(game) => html! { <NewGamePage {game} /> },
        Route::NewGameOf(rules) => html! { <NewGamePage game={rules.game()} {rules} /> },
        Route::Play(id) => html! { <GamePage {id} is_replay=false /> },
        Route::Result(id) => html! { <ResultPage {id} /> },
        Route::Players => html! { <PlayersPage /> },
        Route::Replay(id) => html! { <GamePage {id} is_replay=true /> },
        Route::Link(_) => html! { <LinkPage text={route.href()} /> },
        Route::Join(_) => html! { <JoinPage text={route.href()} /> },
        Route::Rules(rules) => html! { <RulesPage {rules} /> },
        Route::Lesson(rules, done) => html! { <LessonPage {rules} {done} /> },
        Route::Shelf => html! { <ShelfPage /> },
        Route::Open => html! { <OpenPage /> },
        Route::Export(id) => html! { <ExportPage {id} /> },
        Route::Review(id) => html! { <ReviewPage {id} /> },
        Route::Analysis(id, count) => html! { <StudyPage start={Start::Saved { id, count }} /> },
        Route::Position(rules, position) => {
            html! { <StudyPage start={Start::Position { rules, position }} /> }
        }
        Route::Studies => html! { <StudiesPage /> },
        Route::Study(id, place) => html! { <StudyPage start={Start::Kept { id, place }} /> },
        Route::Lines(text, place) => html! { <StudyPage start={Start::Link { text, place }} /> },
        Route::Print(sheets, text, place) => html! { <PrintPage {sheets} {text} {place} /> },
        Route::Editor(rules, position) => html! { <EditorPage {rules} {position} /> },
        Route::Puzzles => html! { <TrainingPage /> },
        Route::Puzzle(game, number) => {
            html! { <PuzzlePage which={Which::Numbered(puzzles::set_of(game), number)} /> }
        }
        Route::PuzzleOf(rules, number) => html! { <PuzzlePage which={Which::Numbered(rules, number)} /> },
        Route::NextPuzzle(rules) => html! { <PuzzlePage which={Which::Next(rules)} /> },
        Route::DailyPuzzle => html! { <PuzzlePage which={Which::Daily} /> },
        Route::Retry(id, index) => html! { <PracticePage {id} {index} is_fresh=true /> },
        Route::Practice(id, index) => html! { <PracticePage {id} {index} is_fresh=false /> },
    }
}
