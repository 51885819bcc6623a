//! A saved game in other programs' formats, and in our own.

use tavl_formats::Source;
use tavl_play::Options;
use yew::prelude::*;

use crate::{
    library::{
        export::{Export, Keeping, Part},
        notices, restore, saves,
    },
    platform::{route::Route, time},
    widgets::{context::use_lang, controls, page::page},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn ExportPage(Props { id }: &Props) -> Html {
    let lang = use_lang();
    let mut save = match saves::load(id, Options::default()) {
        Ok((_, state)) => state.save().clone(),
        Err(why) => return notices::unopened(&why, lang),
    };
    let name = format!("tavl-{}-{id}", save.setup.rules.game().name());
    if save.source.is_none() {
        save.set_source(Source { date: time::date(save.updated), ..Source::default() });
    }
    let (own, file) = (restore::backup_of(id).to_text(), format!("{name}.json"));
    let contents = html! {
        <>
            <Export saves={vec![save]} {name} part={Part::Both} />
            <section class="stack" aria-label={lang.own_format()}>
                <b>{ lang.own_format() }</b>
                { controls::paragraph("quiet", lang.own_format_explained()) }
                <Keeping text={own} {file} />
            </section>
            { controls::link(&Route::Play(id.clone()), "back", lang.back_to_game()) }
        </>
    };
    page("", lang.export(), contents)
}
