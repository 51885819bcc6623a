use tavl_rules::GameKind;
use yew::prelude::*;

use super::{about, language_picker, shelf::Shelf, showcase};
use crate::{route::Route, text::Lang};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub on_language: Callback<Lang>,
}

#[function_component]
pub fn Home(&Props { lang, ref on_language }: &Props) -> Html {
    let card = |&game: &GameKind| {
        let about = about(game, lang);
        html! {
            <a class="card" href={Route::NewGame(game).href()}>
                { showcase(game, lang) }
                <h2>{ about.name }</h2>
                <p>{ about.summary }</p>
            </a>
        }
    };
    html! {
        <div class="page home">
            <header>
                <h1>{ "Tavl" }</h1>
                { language_picker(lang, on_language) }
                <p>{ lang.tagline() }</p>
            </header>
            <main>
                <Shelf {lang}>
                    <nav class="cards">{ for GameKind::ALL.iter().map(card) }</nav>
                </Shelf>
            </main>
        </div>
    }
}
