//! A saved game, to play or to look through.

use tavl_play::{Event, GameState, Mode, Permissions};
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::{
        links, notices, results,
        saves::{self, Unopened},
        start,
    },
    platform::route::Route,
    table::{self, Action, Game, News, Screen, Topic, use_table},
    widgets::{context::use_app, controls, page::Header, settings::Settings},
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
    }
    let news = links::take_arrival(id).map(News::Link).or(has_just_begun(&state).then_some(News::Sealed));
    Ok(Game::kept(state, Some(slot), news))
}

fn has_just_begun(state: &GameState) -> bool {
    let session = state.session();
    state.has_sealed_dice()
        && session.undo_target().is_none()
        && state.save().turns == 1
        && state.save().pending.is_empty()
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
    // A game that two tabs have played differently goes on under a new id.
    let table = use_table(game, move |game, _| {
        if id_of(game) != known {
            Route::Play(id_of(game)).rename();
        }
    });
    let controller = game.read();
    let screen = Screen::new(&table, &controller);
    let (lang, save) = (screen.lang, screen.state.save());
    let next_level = *use_memo(save.finished, |_| results::next_level_after(save));
    let header = use_memo(lang, |&lang| {
        let tool = |topic: Topic| {
            controls::icon_button(
                topic.icon(),
                topic.title(lang),
                Some(controls::set(&table.sheet, Some(topic))),
            )
        };
        html! { <Header title={catalogue::title(screen.rules(), lang)}>{ for [Topic::Rules, Topic::Send, Topic::Menu].map(tool) }</Header> }
    });

    let mut panel = screen.panel();
    let (review, is_replay) = (
        Action::go(lang.review(), Route::Review(id.clone())),
        screen.state.permissions() == Permissions::Replay,
    );
    match screen.state.mode() {
        Mode::Over => panel.actions = Action::list(ways_on(&screen, next_level).into_iter().chain([review])),
        Mode::Browsing(_) | Mode::Still => {
            let on_back = Callback::from(move |()| Route::Play(id.clone()).replace());
            panel.actions.extend(is_replay.then(|| Action::plain(lang.back_to_game(), on_back)));
            panel.actions.extend(save.finished.then(|| Action::plain(review.0, review.1)));
        }
        _ => {}
    }
    screen.whole_table((*header).clone(), panel)
}

/// What may follow a finished game. A stronger opponent is the first thing to offer.
fn ways_on(screen: &Screen, next_level: Option<u8>) -> Vec<(String, Callback<()>)> {
    let (lang, setup) = (screen.lang, &screen.state.save().setup);
    let rematch = |harder| {
        let setup = start::rematch(setup, harder);
        Callback::from(move |()| start::start(setup.clone()))
    };
    let form = Route::NewGame(setup.rules.game());
    let usual = [(lang.rematch(), rematch(0)), (lang.new_game(), Callback::from(move |()| form.replace()))];
    next_level.map(|level| (lang.try_level(level), rematch(1))).into_iter().chain(usual).collect()
}
