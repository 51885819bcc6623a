//! All that a turn does not need.

use tavl_play::{Permissions, SessionFacts};
use yew::prelude::*;

use super::{screen::Screen, tools::Tool, topic::Topic};
use crate::{
    platform::route::Route,
    widgets::{controls, settings_form},
};

pub fn contents(screen: &Screen) -> Html {
    let (state, lang, table) = (screen.state, screen.lang, screen.table);
    let tool = |Tool { icon, label, event, is_enabled }| {
        let (close, send) = (controls::set(&table.sheet, None), table.game.sender(event));
        let onclick = move |_| {
            close.emit(());
            send.emit(());
        };
        html! { <button disabled={!is_enabled} {onclick}>{ controls::icon(icon) }{ label }</button> }
    };
    let is_site = !table.app.is_embedded;
    let topics = [
        (is_site && (state.save().room().is_none() || state.room().is_some())).then_some(Topic::Send),
        (is_site && state.permissions() == Permissions::Game && state.allows_coach()).then_some(Topic::Coach),
        (is_site && state.allows_coach()).then_some(Topic::Share),
        state.session().has_dice().then_some(Topic::Dice),
        Some(Topic::Position),
        Some(Topic::Keys),
        is_site.then_some(Topic::Settings),
    ];
    let item = |topic: Topic| {
        controls::button("", topic.icon(), topic.title(lang), controls::set(&table.sheet, Some(topic)))
    };
    let id = || screen.controller.slot().map(|slot| slot.id().to_owned()).unwrap_or_default();
    html! {
        <>
            <div class="tools" role="group" aria-label={lang.tools()}>{ for screen.tools().into_iter().map(tool) }</div>
            <div class="menu">
                if is_site && state.allows_coach() {
                    { controls::link(&Route::Review(id()), "review", lang.review()) }
                    { controls::link(&Route::Analysis(id(), state.shown()), "analyse", lang.analysis_board()) }
                }
                { is_site.then(|| controls::link(&Route::Export(id()), "install", lang.export())) }
                { for topics.into_iter().flatten().map(item) }
                { screen.way_out_of_room().map(|(label, on_press)| controls::button("", "leave", label, on_press)) }
                { settings_form::update_offer(&table.app) }
            </div>
        </>
    }
}
