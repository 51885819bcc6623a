//! The page where a link, a backup or another program's file is pasted, dropped or chosen.
//! An installed app may have no address bar, and storage of its own.

use tavl_formats::{
    Save,
    link::{Link, LinkError},
};
use tavl_protocol::files::{Errand, Listing, Receipt};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    backup::{self, Refusal},
    chooser, errand,
};
use crate::{
    entropy, forms, host,
    pages::{self, Props},
    play,
    route::{Route, Study},
    storage::{self, Slot},
    text::Lang,
};

/// The games that are listed at first, and with each "Show more".
const AT_A_TIME: usize = 30;

pub enum Message {
    Typed,
    /// A file has come. This is its text if it is one of ours, and `None` if it cannot be read.
    Offered(Option<String>),
    Receipt(Receipt),
    Search(String),
    More,
    /// As [`Errand::Take`].
    Take(Option<usize>, Option<String>),
    Cancel,
}

#[derive(Default)]
pub struct Open {
    field: NodeRef,
    report: Html,
    is_reading: bool,
    listing: Option<Listing>,
    search: String,
    count: usize,
    /// As [`Receipt::Unclear`].
    unclear: Option<(Option<usize>, Vec<String>)>,
    /// What is wrong with the text as a link. It may still be a file that names some other address.
    link_error: Option<LinkError>,
}

impl Open {
    fn run(context: &Context<Self>, errand: &Errand) {
        errand::run(errand, context.props().shell.lang(), context.link().callback(Message::Receipt));
    }

    fn list(&self, context: &Context<Self>) {
        Self::run(context, &Errand::List(self.search.clone(), self.count));
    }

    fn forget(&mut self, report: Html) {
        host::forget_file();
        (self.report, self.is_reading, self.listing, self.unclear) = (report, false, None, None);
    }

    fn receive(&mut self, context: &Context<Self>, receipt: Receipt) {
        let lang = context.props().shell.lang();
        self.is_reading = false;
        match receipt {
            Receipt::Listing(Listing { counts: (1, 0, _), .. }) => {
                self.is_reading = true;
                Self::run(context, &Errand::Take(None, None));
            }
            Receipt::Listing(Listing { counts: (0, 1, _), faults, .. }) => self.forget(
                faults.iter().map(|fault| forms::warning(chooser::fault_text(fault, lang))).collect(),
            ),
            Receipt::Unclear(index, names) => self.unclear = Some((index, names)),
            Receipt::Listing(listing) => self.listing = Some(listing),
            Receipt::Saves(saves) => {
                // A chooser stays, for the way back from one of its games.
                if self.listing.is_none() || saves.len() > 1 {
                    self.forget(Html::default());
                }
                self.report = keep(&saves, lang);
            }
            Receipt::TooLarge(megabytes, games) => {
                self.forget(forms::warning(lang.file_too_large(megabytes, games)))
            }
            Receipt::NoGames | Receipt::Written(_) => {
                let cause = self
                    .link_error
                    .as_ref()
                    .map_or(lang.no_games_found(), |error| pages::link_error_text(error, lang));
                self.forget(forms::warning(cause));
            }
            Receipt::Failed(cause) => self.forget(forms::warning(lang.file_failed(&cause))),
        }
    }
}

/// Opens a backup or a link.
fn open_own(text: &str, lang: Lang) -> Result<Html, LinkError> {
    Ok(match backup::restore(text) {
        Some(Ok(count)) => added(count, lang),
        Some(Err(Refusal::Newer)) => forms::warning(lang.save_newer()),
        Some(Err(Refusal::Damaged)) => forms::warning(lang.backup_damaged()),
        None => {
            Route::Link(Link::parse(text)?.to_text().or(Err(LinkError::Mangled))?).replace();
            Html::default()
        }
    })
}

/// A game that was here already may be one that storage has refused.
fn added(count: usize, lang: Lang) -> Html {
    host::keep_storage();
    if !storage::refused_games().is_empty() {
        return pages::unsaved_warning(lang);
    }
    html! { <><p class="praise" role="status">{ lang.restored(count) }</p>{ forms::link(&Study::Shelf.route(), "shelf", lang.shelf()) }</> }
}

/// Stores the games that are not here already, and goes to a lone one. A bare position is only analysed.
fn keep(texts: &[String], lang: Lang) -> Html {
    let saves: Vec<Save> = texts.iter().filter_map(|text| Save::parse(text).ok()).collect();
    if let [save] = &saves[..]
        && let (Some(position), None) = (&save.setup.start, save.tokens().next())
        && save.source.as_ref().is_none_or(|source| source.comments.is_empty())
    {
        Study::Position(save.setup.rules, position.clone()).route().go();
        return Html::default();
    }
    let (known, is_alone, mut count) = (Slot::all_read(), saves.len() == 1, 0);
    for mut save in saves {
        let is_same = |other: &Save| {
            (&other.setup, &other.source) == (&save.setup, &save.source) && other.tokens().eq(save.tokens())
        };
        let twin = known.iter().find(|(_, other)| other.as_ref().is_ok_and(is_same));
        let id = twin.map(|(slot, _)| slot.id().to_owned()).unwrap_or_else(|| {
            let mut slot = Slot::unused();
            save.reseed(entropy::seed());
            slot.write(play::summed_up(save));
            count += 1;
            slot.id().to_owned()
        });
        if is_alone {
            Route::Replay(id).go();
        }
    }
    added(count, lang)
}

impl Component for Open {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        host::watch_file(Some(&host::function(context.link().callback(Message::Offered))));
        Self::default()
    }

    fn destroy(&mut self, _: &Context<Self>) {
        host::watch_file(None);
        if self.listing.is_none() {
            host::forget_file();
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let lang = context.props().shell.lang();
        match message {
            Message::Typed => {
                _ = self.field.cast::<HtmlTextAreaElement>().map(|field| host::offer_text(&field.value()))
            }
            Message::Offered(None) => self.forget(forms::warning(lang.file_unreadable())),
            Message::Offered(Some(text)) => match open_own(&text, lang) {
                Ok(report) => self.forget(report),
                Err(error) => {
                    let (field, link_error) =
                        (self.field.clone(), Some(error).filter(|error| *error != LinkError::NoLink));
                    *self = Self { field, link_error, is_reading: true, count: AT_A_TIME, ..Self::default() };
                    self.list(context);
                }
            },
            Message::Receipt(receipt) => self.receive(context, receipt),
            Message::Search(search) => {
                (self.search, self.count) = (search, AT_A_TIME);
                self.list(context);
            }
            Message::More => {
                self.count += AT_A_TIME;
                self.list(context);
            }
            Message::Take(index, rules) => {
                (self.is_reading, self.unclear) = (true, None);
                Self::run(context, &Errand::Take(index, rules));
            }
            Message::Cancel if self.unclear.take().is_some() && self.listing.is_some() => {}
            Message::Cancel => self.forget(Html::default()),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (lang, send) = (context.props().shell.lang(), context.link().callback(|message| message));
        let cancel = |label| forms::button("", "close", label, send.reform(|()| Message::Cancel));
        let parts = match (&self.unclear, &self.listing) {
            _ if self.is_reading => {
                vec![
                    html! { <p role="status">{ lang.reading_file() }</p> },
                    html! { <progress aria-label={lang.reading_file()} /> },
                    cancel(lang.cancel()),
                ]
            }
            (Some((index, names)), _) => {
                vec![chooser::rules_question(*index, names, lang, &send), cancel(lang.cancel())]
            }
            (None, Some(listing)) => {
                vec![cancel(lang.another_file()), chooser::list(listing, &self.search, lang, &send)]
            }
            (None, None) => vec![self.report.clone()],
        };
        // The form stays, so that what was pasted can be mended after an error.
        let is_busy = self.is_reading || self.unclear.is_some() || self.listing.is_some();
        let contents = html! {
            <>
                <div class="stack">{ for parts }</div>
                <div class="stack" hidden={is_busy}>
                    <label class="kept">{ lang.choose_file() }<input type="file" /></label>
                    <label class="kept">{ lang.paste_here() }<textarea ref={&self.field} rows="6" spellcheck="false" /></label>
                    { forms::button("primary", "", lang.open(), send.reform(|()| Message::Typed)) }
                    { forms::paragraph("quiet", lang.known_formats()) }
                </div>
            </>
        };
        pages::page("open", lang.open_game(), lang, contents)
    }
}
