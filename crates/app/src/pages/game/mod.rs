//! A saved game, to play or to look through.

mod lobby;

use std::rc::Rc;

use tavl_formats::study::Study;
use tavl_live::Stage;
use tavl_play::{
    Effect, Event, GameState, Mode, Options, Permissions,
    study::{OpenStudy, Place},
};
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::{
        links, notices, rooms,
        saves::{self, Unopened},
        studies,
    },
    platform::{history, route::Route},
    study::ShareSheet,
    table::{self, Action, Game, News, Screen, Topic, use_stepping, use_table},
    widgets::{context::use_app, controls, page::Header, settings::Settings, sheet::Sheet},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub is_replay: bool,
}

#[component]
pub fn GamePage(Props { id, is_replay }: &Props) -> Html {
    let settings = use_app().settings;
    match &*use_memo((), |()| open(id, *is_replay, settings)) {
        Ok(game) => html! { <Playing game={game.clone()} /> },
        Err(why) => notices::unopened(why, settings.lang),
    }
}

fn open(id: &str, is_replay: bool, settings: Settings) -> Result<Game, Unopened> {
    let permissions = if is_replay { Permissions::Replay } else { Permissions::Game };
    let (slot, mut state) = saves::load(id, table::options(permissions, settings))?;
    if is_replay {
        state.update(Event::LookAt(0));
    } else if state.save().room().is_some() {
        return open_room(id, settings);
    }
    Ok(Game::kept(state, Some(slot), links::take_arrival(id).map(News::Link)))
}

fn open_room(id: &str, settings: Settings) -> Result<Game, Unopened> {
    let connection = rooms::open(id)?;
    connection.take_charge();
    let options = Options { room: Some(connection.view()), ..table::options(Permissions::Game, settings) };
    let unreadable = |error| Unopened::Unreadable { error, text: connection.save().to_text() };
    Ok(Game::in_room(GameState::open(connection.save(), options).map_err(unreadable)?, &connection))
}

#[derive(PartialEq, Properties)]
struct PlayingProps {
    game: Game,
}

#[component]
fn Playing(PlayingProps { game }: &PlayingProps) -> Html {
    let id_of = |game: &Game| game.read().slot().map(|slot| slot.id().to_owned()).unwrap_or_default();
    let id = id_of(game);
    let known = id.clone();
    let table = use_table(game, move |game, effects| {
        // A game that two tabs have played differently goes on under a new id.
        if id_of(game) != known {
            Route::Play(id_of(game)).rename();
        }
        if effects.contains(&Effect::Ended) && history::open_sheet().is_none() {
            Route::Result(id_of(game)).replace();
        }
    });
    let controller = game.read();
    let screen = Screen::new(&table, &controller);
    let (lang, save) = (screen.lang, screen.state.save());
    let open = |topic: Topic| Some(controls::set(&table.sheet, Some(topic)));
    let tools = use_memo(lang, |&lang| {
        [Topic::Rules, Topic::Menu]
            .map(|topic| controls::icon_button(topic.icon(), topic.title(lang), open(topic)))
    });
    let is_read = screen.state.permissions() == Permissions::Replay || screen.state.ending().is_some();
    use_stepping(
        is_read.then(|| screen.stepper(screen.state.shown(), &game.on_event().reform(Event::LookAt))),
    );
    if let Some(Stage::Lobby(open)) = screen.state.room().map(|view| &view.stage) {
        return lobby::lobby(&screen, open);
    }
    let mut panel = screen.panel();
    let (review, is_replay) = (
        Action::go(lang.review(), Route::Review(id.clone())),
        screen.state.permissions() == Permissions::Replay,
    );
    match screen.state.mode() {
        Mode::Over => {
            let on_result = Callback::from(move |()| Route::Result(id.clone()).replace());
            panel.actions = Action::list([(lang.result(), on_result), review]);
        }
        Mode::Browsing(_) | Mode::Still => {
            let on_back = Callback::from(move |()| Route::Play(id.clone()).replace());
            panel.actions.extend(is_replay.then(|| Action::plain(lang.back_to_game(), on_back)));
            panel.actions.extend(save.finished.then(|| Action::plain(review.0, review.1)));
        }
        _ => {}
    }
    let header = html! {
        <Header title={catalogue::title(screen.rules(), lang)}>
            { screen.reader(&panel) }
            { save.shared.is_some().then(|| controls::icon_button("send", lang.send(), open(Topic::Send))) }
            if screen.state.room().is_some() && screen.state.people().next().is_some() {
                { controls::icon_button("say", lang.say_something(), open(Topic::Say)) }
            }
            { for tools.iter().cloned() }
        </Header>
    };
    html! { <>{ screen.whole_table(header, panel) }{ (*table.sheet == Some(Topic::Share)).then(|| share(&screen)) }</> }
}

fn share(screen: &Screen) -> Html {
    let opened = studies::chapter_of(screen.state.save(), screen.lang)
        .and_then(|it| OpenStudy::new(Study::new(it), Place::default()));
    let contents = match opened {
        Ok(mut open) => {
            open.go_along(&screen.state.shown_session().tokens()[..screen.state.shown()]);
            html! { <ShareSheet study={Rc::new(open.study().clone())} place={open.place()} /> }
        }
        Err(why) => controls::warning(screen.lang.study_error(&why)),
    };
    html! { <Sheet title={screen.lang.share()} on_close={controls::set(&screen.table.sheet, None)}>{ contents }</Sheet> }
}
