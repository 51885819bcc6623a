//! The page where a link or a backup is pasted. An installed app may have no address bar, and storage of its own.

use tavl_formats::link::{Link, LinkError};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{arrival::link_error_text, home::Props, page};
use crate::{
    backup::{self, Restored},
    forms, host,
    route::Route,
    text::Lang,
};

#[derive(Default)]
pub struct Open {
    field: NodeRef,
    report: Html,
}

fn open(text: &str, lang: Lang) -> Html {
    match backup::restore(text) {
        Some(Restored::Added(count)) => html! {
            <><p class="praise" role="status">{ lang.restored(count) }</p>{ forms::link(&Route::Shelf, "shelf", lang.shelf()) }</>
        },
        Some(Restored::NoRoom) => forms::warning(lang.not_saved()),
        Some(Restored::Newer) => forms::warning(lang.save_newer()),
        Some(Restored::Damaged) => forms::warning(lang.backup_damaged()),
        None => match Link::parse(text).and_then(|link| link.to_text().or(Err(LinkError::Mangled))) {
            Ok(text) => {
                Route::Link(text).replace();
                Html::default()
            }
            Err(error) => forms::warning(link_error_text(&error, lang)),
        },
    }
}

impl Component for Open {
    /// A file's text, or `None` for that of the field.
    type Message = Option<String>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, file: Option<String>) -> bool {
        let text = file.or_else(|| self.field.cast::<HtmlTextAreaElement>().map(|field| field.value()));
        self.report = open(&text.unwrap_or_default(), context.props().shell.lang());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (lang, on_text) = (context.props().shell.lang(), context.link().callback(|text| text));
        let onchange = move |event: Event| {
            host::read_file(
                &event.target_unchecked_into::<HtmlInputElement>(),
                &host::function(on_text.clone()),
            )
        };
        let contents = html! {
            <>
                <label class="kept">{ lang.paste_here() }<textarea ref={&self.field} rows="6" spellcheck="false" /></label>
                { forms::button("primary", "", lang.open(), context.link().callback(|()| None)) }
                <label class="kept">{ lang.choose_backup() }<input type="file" {onchange} /></label>
                { self.report.clone() }
            </>
        };
        page("", lang.open_game(), lang, contents)
    }
}
