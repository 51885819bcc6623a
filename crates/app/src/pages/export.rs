//! A saved game in other programs' formats, and in our own.

use tavl_play::Options;
use yew::prelude::*;

use crate::{
    library::{export::Export, notices, restore, saves},
    platform::route::Route,
    widgets::{context::use_lang, controls, page::page},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn ExportPage(Props { id }: &Props) -> Html {
    let lang = use_lang();
    let save = match saves::load(id, Options::default()) {
        Ok((_, state)) => state.save().clone(),
        Err(why) => return notices::unopened(&why, lang),
    };
    let name = format!("tavl-{}-{id}", save.setup.rules.game().name());
    let contents = html! {
        <>
            <Export {save} {name} own={restore::backup_of(id).to_text()} />
            { controls::link(&Route::Play(id.clone()), "back", lang.back_to_game()) }
        </>
    };
    page("", lang.export(), contents)
}
