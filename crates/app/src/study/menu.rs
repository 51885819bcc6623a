//! The ways on from the position on the board.

use tavl_formats::Player;
use tavl_play::face_own_side;
use yew::prelude::*;

use super::Studying;
use crate::{
    games::catalogue,
    library::start,
    platform::{entropy, route::Route, worker},
    text::Lang,
    widgets::{
        context::use_app,
        controls,
        hooks::Model,
        portraits::{self, LEVELS},
    },
};

/// The level that is offered first.
const SPARRING_LEVEL: u8 = 4;

pub fn menu(model: &Model<Studying>, on_play: Callback<()>, on_done: &Callback<()>, lang: Lang) -> Html {
    let Ok(table) = model.read().new_table() else { return Html::default() };
    let editor =
        catalogue::draft(table.session()).map(|draft| Route::Editor(table.save().setup.rules, draft.text()));
    let flip = model.does(|studying, ()| studying.open.set_flipped(!studying.open.chapter().flipped));
    html! {
        <>
            <div class="menu">
                { controls::button("", "flip", lang.flip(), on_done.reform(move |()| flip.emit(()))) }
                { editor.map(|route| controls::button("", "edit", lang.editor(), Callback::from(move |()| route.go()))) }
                { (table.ending().is_none() && worker::has_simd()).then(|| controls::button("", "play", lang.play_from_here(), on_play)) }
                { controls::link(&Route::Studies, "chapters", lang.studies()) }
            </div>
            { controls::paragraph("quiet", lang.study_keys()) }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub model: Model<Studying>,
}

#[component]
pub fn PlayFromHere(Props { model }: &Props) -> Html {
    let (app, table) = (use_app(), use_memo((), |()| model.read().new_table().ok()));
    let mover = (*table).as_ref().and_then(|table| table.actor()).unwrap_or(0);
    let (lang, side, level) = (app.settings.lang, use_state(|| mover), use_state(|| SPARRING_LEVEL));
    let Some(table) = &*table else { return Html::default() };
    let mut save = model.read().open.chapter().save_at(model.read().open.at(), entropy::seed());
    save.setup.players.fill(Player::default());
    let sides = catalogue::names(&save.setup, table.session(), lang)
        .iter()
        .map(|name| lang.i_play(name).into())
        .collect();
    save.setup.players.fill(Player { level: Some(*level), ..Player::default() });
    save.setup.players[*side] = app.profiles.current().player();
    save.mark_all_aided();
    face_own_side(&mut save, table.session());
    let (set_side, set_level) = (side.setter(), level.setter());
    let rungs = LEVELS.map(|level| portraits::rung(level, false, lang)).into();
    html! {
        <>
            { controls::radios("sides", sides, *side, Callback::from(move |seat| set_side.set(seat))) }
            <div role="group" aria-label={lang.opponent()}>
                { controls::radios("ladder", rungs, usize::from(*level - 1), Callback::from(move |index: usize| set_level.set(LEVELS[index]))) }
            </div>
            { controls::button("primary", "play", lang.play_character(&lang.character(*level)), (move |()| start::add(save.clone()).go()).into()) }
        </>
    }
}
