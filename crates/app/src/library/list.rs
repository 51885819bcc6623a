//! Saved games as a list of cards, which can be deleted and put back.

use gloo::{events::EventListener, utils::window};
use tavl_formats::{Save, Setup, WaitsFor};
use tavl_play::{GameState, Options, Permissions};
use tavl_rules::Seed;
use yew::prelude::*;

use super::{
    rooms,
    saves::{self, Stored},
};
use crate::{
    games::catalogue,
    platform::{bin::Deleted, route::Route},
    text::{self, Lang},
    widgets::{
        controls,
        hooks::{Model, use_model, use_while_shown},
    },
};

/// The games in progress that the home page shows.
pub const LATEST: usize = 6;

/// The saved games, as a page that lists them knows them.
pub struct Library {
    pub games: Vec<Stored>,
    /// What has been deleted on this page, in batches, the latest last.
    deleted: Vec<Vec<Deleted>>,
}

impl Library {
    /// Another tab may have changed the games, so they are chosen from what is stored now.
    pub fn delete(&mut self, is_chosen: impl Fn(&Stored) -> bool) {
        let chosen: Vec<Stored> = saves::all().into_iter().filter(is_chosen).collect();
        self.deleted.extend(Some(saves::delete(&chosen)).filter(|batch| !batch.is_empty()));
        self.refresh();
    }

    pub fn put_back(&mut self, games: &[Deleted]) {
        saves::put_back(games);
        self.forget(games);
    }

    /// Offers no more to undo the deletion of these.
    pub fn forget(&mut self, games: &[Deleted]) {
        self.deleted.iter_mut().for_each(|batch| batch.retain(|game| !games.contains(game)));
        self.deleted.retain(|batch| !batch.is_empty());
        self.refresh();
    }

    fn refresh(&mut self) {
        self.games = saves::all();
    }
}

#[hook]
pub fn use_library() -> Model<Library> {
    let library = use_model(|| Library { games: saves::all(), deleted: Vec::new() });
    let on_stored = library.on(|library, ()| library.refresh());
    use_while_shown(move || {
        ["storage", rooms::STORED].map(|event| {
            let on_stored = on_stored.clone();
            EventListener::new(&window(), event, move |_| on_stored.emit(()))
        })
    });
    library
}

/// A heading and its cards, if there are any. `more` follows them.
pub fn section(
    library: &Model<Library>,
    heading: String,
    games: &[&Stored],
    more: Option<Html>,
    lang: Lang,
) -> Html {
    html! {
        if !games.is_empty() {
            <section class="shelf">
                <h2>{ heading }</h2>
                <ul>{ for games.iter().map(|game| card(library, game, lang)) }</ul>
                { more }
            </section>
        }
    }
}

/// Holds the place of the games in progress on the static home page. Its script drops the rows that will not be needed.
#[cfg(not(target_arch = "wasm32"))]
pub fn placeholder(lang: Lang) -> Html {
    html! { <section class="shelf"><h2>{ lang.in_progress() }</h2><ul>{ for (0..LATEST).map(|_| html! { <li /> }) }</ul></section> }
}

/// Offers to undo the latest deletion.
pub fn toast(library: &Model<Library>, lang: Lang) -> Option<Html> {
    let batch = library.read().deleted.last()?.clone();
    let words = if batch.len() == 1 { lang.deleted() } else { lang.many_deleted(batch.len()) };
    let on_undo = library.on(move |library, ()| library.put_back(&batch));
    Some(
        html! { <div class="toast" role="status">{ words }{ controls::button("", "undo", lang.undo(), on_undo) }</div> },
    )
}

fn card(library: &Model<Library>, game: &Stored, lang: Lang) -> Html {
    let id = game.slot.id().to_owned();
    let (key, href, replay) = (id.clone(), Route::Play(id.clone()).href(), Route::Replay(id.clone()));
    let on_delete = library.on(move |library, ()| library.delete(|game| game.slot.id() == id));
    html! {
        <li {key}>
            <a {href}>
                { match &game.save {
                    Ok(save) => label(save, game.slot.is_saved(), lang),
                    Err(error) => html! { <small>{ lang.save_error(error) }</small> },
                } }
            </a>
            { game.is_finished().then(|| controls::icon_button("replay", lang.replay(), Some((move |()| replay.go()).into()))) }
            { controls::icon_button("delete", lang.delete(), Some(on_delete)) }
        </li>
    }
}

/// The players who have a name or a level.
pub fn cast(setup: &Setup, lang: Lang) -> String {
    let names = setup.players.iter().map(|player| {
        player.level.map_or_else(|| text::isolated(&player.name), |level| lang.character(level))
    });
    names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" – ")
}

fn winner_name(save: &Save, lang: Lang) -> Option<String> {
    let (winner, opening) = (save.winner?, Save::new(save.setup.clone(), Seed::from_number(0)));
    catalogue::names(&save.setup, &opening.open().ok()?, lang).into_iter().nth(winner)
}

/// Whose turn it is in a game that goes on, and whether that is a person's.
fn turn(save: &Save, lang: Lang) -> Option<(String, bool)> {
    match save.room().map(|room| room.waits_for) {
        Some(WaitsFor::Us) => return Some((lang.your_turn(), true)),
        Some(WaitsFor::Guests) => return Some((lang.waiting_for_players(), false)),
        Some(WaitsFor::Nobody) => return (!save.finished).then(|| (lang.has_stopped(), false)),
        Some(WaitsFor::Others) | None => {}
    }
    let options = Options { permissions: Permissions::Readonly, ..Options::default() };
    let state = (!save.finished).then(|| GameState::open(save.clone(), options).ok())??;
    let (seat, is_own) = (state.actor()?, state.is_local_turn() && save.room().is_none());
    let is_nameless = is_own && state.people().count() == 1 && save.setup.players[seat].name.is_empty();
    let name = &catalogue::names(&save.setup, state.session(), lang)[seat];
    Some((if is_nameless { lang.your_turn() } else { lang.turn_of(name) }, is_own))
}

/// A game's picture, its players and how far it has come.
pub fn label(save: &Save, is_saved: bool, lang: Lang) -> Html {
    let is_aided = (0..save.setup.players.len()).any(|seat| save.is_aided(seat));
    let facts = [
        Some(lang.count(save.turns, Lang::turn, Lang::turns)),
        winner_name(save, lang).map(|name| lang.won_by(&name)),
        is_aided.then(|| lang.with_help()),
        Some(lang.date_and_time(save.updated)),
    ];
    html! {
        <>
            { catalogue::miniature(save.setup.rules, Some(&save.position), lang) }
            <span class="about">
                <b>{ catalogue::title(save.setup.rules, lang) }</b>
                <span>{ cast(&save.setup, lang) }</span>
                { turn(save, lang).map(|(words, is_own)| html! { <span class={classes!("turn", is_own.then_some("own"))}>{ words }</span> }) }
                <small>{ facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small>
                if !is_saved { <small class="refusal">{ lang.not_saved() }</small> }
            </span>
        </>
    }
}

#[test]
fn a_winner_without_a_name_goes_by_the_colour() {
    let mut save = catalogue::staged("myretuen".parse().unwrap(), "players=3", Seed::from_number(0)).unwrap();
    save.winner = Some(2);
    assert_eq!(winner_name(&save, Lang::English).as_deref(), Some("Green"));
}
