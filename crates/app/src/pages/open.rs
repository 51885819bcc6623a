//! The page where a link is pasted. An installed app may have no address bar, and storage of its own.

use tavl_formats::link::{Link, LinkError};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{arrival::link_error_text, home::Props, page};
use crate::{forms, route::Route};

#[derive(Default)]
pub struct Open {
    field: NodeRef,
    error: Option<LinkError>,
}

impl Component for Open {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        let text = self.field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default();
        let opened = Link::parse(&text).and_then(|link| link.to_text().or(Err(LinkError::Mangled)));
        self.error = opened.map(|text| Route::Link(text).replace()).err();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().shell.lang();
        let contents = html! {
            <>
                <label class="kept">{ lang.paste_here() }<textarea ref={&self.field} rows="6" spellcheck="false" /></label>
                { self.error.as_ref().map(|error| forms::warning(link_error_text(error, lang))) }
                { forms::button("primary", "", lang.open(), context.link().callback(|()| ())) }
            </>
        };
        page("", lang.open_game(), lang, contents)
    }
}
