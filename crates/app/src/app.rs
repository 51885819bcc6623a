use gloo::{
    events::EventListener,
    utils::{document_element, window},
};
use yew::prelude::*;

use crate::{
    pages::{Home, NewGame},
    play::Play,
    route::Route,
    storage,
    text::Lang,
};

#[function_component]
pub fn App() -> Html {
    let route = use_state(Route::current);
    let lang = use_state(|| storage::language().unwrap_or_else(Lang::of_browser));
    use_effect_with((), {
        let route = route.setter();
        |()| {
            let listener = EventListener::new(&window(), "hashchange", move |_| {
                route.set(Route::current());
                window().scroll_to_with_x_and_y(0.0, 0.0);
            });
            move || drop(listener)
        }
    });
    use_effect_with(*lang, |lang| {
        let _ = document_element().set_attribute("lang", lang.tag());
    });
    let on_language = use_callback(lang.setter(), |chosen, lang| {
        storage::remember_language(chosen);
        lang.set(chosen);
    });
    let lang = *lang;
    match &*route {
        Route::Home => html! { <Home {lang} {on_language} /> },
        &Route::NewGame(game) => html! { <NewGame key={game.name()} {game} {lang} {on_language} /> },
        Route::Play(id) => html! { <Play key={id.clone()} id={id.clone()} {lang} {on_language} /> },
    }
}
