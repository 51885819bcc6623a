//! The page that a link opens. It passes straight on to the game unless there is something to settle.

use tavl_formats::link::Link;
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::{links, list},
    platform::route::Route,
    widgets::{
        context::use_lang,
        controls,
        page::{Apology, page},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: String,
}

#[component]
pub fn LinkPage(Props { text }: &Props) -> Html {
    let lang = use_lang();
    let followed = use_memo((), |()| Link::parse(text).map(|link| (links::follow(&link), link)));
    match (*followed).clone() {
        Err(error) => {
            html! { <Apology message={lang.link_error(&error)}>{ controls::link(&Route::Open, "open", lang.open_game()) }</Apology> }
        }
        Ok((Ok(()), _)) => Html::default(),
        Ok((Err(ours), link)) => {
            let (title, cast) = (catalogue::title(link.setup.rules, lang), list::cast(&link.setup, lang));
            let parts = [
                controls::paragraph("", cast),
                controls::warning(lang.link_conflicts()),
                controls::button(
                    "primary",
                    "",
                    lang.keep_both(),
                    (move |()| links::keep_apart(&link)).into(),
                ),
                controls::button(
                    "",
                    "",
                    lang.keep_mine(),
                    (move |()| Route::Play(ours.clone()).replace()).into(),
                ),
            ];
            page("", title, parts.into_iter().collect())
        }
    }
}
