//! The home page as static HTML. It comes from the app's own components, so nothing jumps when the app takes over.

use yew::{LocalServerRenderer, prelude::*};

use crate::{
    library,
    pages::home::HomeLayout,
    text::Lang,
    widgets::{context::AppContext, settings::Settings},
};

#[derive(PartialEq, Properties)]
struct Props {
    lang: Lang,
}

#[component]
fn StaticHome(&Props { lang }: &Props) -> Html {
    html! {
        <ContextProvider<AppContext> context={AppContext::fixed(Settings::plain(lang))}>
            <HomeLayout games={library::list::placeholder(lang)} on_settings={Callback::noop()} />
            <p class="starting quiet">{ lang.loading() }</p>
            <p class="stalled">{ lang.not_started() }<a class="button" href="./">{ lang.try_again() }</a></p>
        </ContextProvider<AppContext>>
    }
}

/// A `<template>` for each language, of which `web/scripts/first-paint.js` shows one.
pub fn templates() -> String {
    let template = |lang: Lang| {
        let page = LocalServerRenderer::<StaticHome>::with_props(Props { lang }).hydratable(false).render();
        format!(
            "<template class=\"first-paint\" lang=\"{}\">{}</template>",
            lang.tag(),
            futures::executor::block_on(page)
        )
    };
    Lang::ALL.map(template).concat()
}

#[test]
fn each_language_has_the_six_cards_and_their_boards() {
    let html = templates();
    assert_eq!(html.matches("class=\"board picture\"").count(), 18);
    assert!(Lang::ALL.iter().all(|lang| html.contains(&lang.tagline())));
}
