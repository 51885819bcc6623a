//! The frame of a page.

use yew::prelude::*;

use super::{context::use_lang, controls};
use crate::platform::{attention, route::Route};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub title: String,
    /// The tools at its right end.
    #[prop_or_default]
    pub children: Html,
}

/// The bar at the top, which also names the browser's tab.
#[component]
pub fn Header(HeaderProps { title, children }: &HeaderProps) -> Html {
    let lang = use_lang();
    use_effect_with(title.clone(), |title| attention::name_page(Some(title.clone())));
    html! {
        <header class="bar">
            { controls::icon_link(&Route::Home, "home", lang.all_games()) }
            <h1>{ title }</h1>
            { children.clone() }
        </header>
    }
}

/// A page with a title, and one column under it.
pub fn page(class: &'static str, title: String, contents: Html) -> Html {
    html! { <div class={classes!("page", class)}><Header {title} /><main>{ contents }</main></div> }
}

#[derive(PartialEq, Properties)]
pub struct ApologyProps {
    pub message: String,
    /// A way on.
    #[prop_or_default]
    pub children: Html,
}

/// Stands in for a page that cannot be shown.
#[component]
pub fn Apology(ApologyProps { message, children }: &ApologyProps) -> Html {
    page("", use_lang().sorry(), html! { <>{ controls::warning(message.clone()) }{ children.clone() }</> })
}
