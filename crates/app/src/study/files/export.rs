//! A game as files and IDs, to download or to copy.

use tavl_protocol::files::{Errand, Receipt};
use yew::prelude::*;

use super::errand;
use crate::{forms, host, pages, play, route::Route, settings::Shell, text::Lang};

pub fn page(id: &str, shell: &Shell) -> Html {
    let lang = shell.lang();
    let save = match play::load(id, shell.settings) {
        Ok((_, sitting)) => sitting.save,
        Err(unopened) => return unopened.view(lang),
    };
    let name = format!("tavl-{}-{id}", save.setup.rules.game().name());
    let contents = html! {
        <>
            <Export key={id} save={save.to_text()} {name} own={host::backup(Some(id))} {lang} />
            { forms::link(&Route::Play(id.to_owned()), "back", lang.back_to_game()) }
        </>
    };
    pages::page("", lang.export(), lang, contents)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub save: String,
    /// What the files are called, but for the ending.
    pub name: String,
    /// The game in Tavl's own format, if it is a saved one.
    #[prop_or_default]
    pub own: Option<String>,
    pub lang: Lang,
}

pub enum Message {
    Receipt(Receipt),
    /// The format's index, and whether it worked.
    Copied(usize, bool),
}

pub struct Export {
    receipt: Option<Receipt>,
    copied: Option<(usize, bool)>,
}

impl Component for Export {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { save, lang, .. } = context.props();
        host::forget_file();
        errand::run(&Errand::Write(save.clone()), *lang, context.link().callback(Message::Receipt));
        Self { receipt: None, copied: None }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Receipt(receipt) => {
                self.receipt = Some(receipt);
                host::forget_file();
            }
            Message::Copied(index, worked) => self.copied = Some((index, worked)),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { ref name, ref own, lang, .. } = context.props();
        let (mut formats, trouble) = match &self.receipt {
            None => return forms::paragraph("quiet", lang.loading()),
            Some(Receipt::Written(formats)) => (formats.clone(), None),
            Some(Receipt::Failed(cause)) => (Vec::new(), Some(forms::warning(lang.file_failed(cause)))),
            Some(_) => (Vec::new(), None),
        };
        formats.extend(own.clone().map(|text| (".json".to_owned(), text)));
        let section = |(index, (format, text)): (usize, (String, String))| {
            let (is_own, is_file) = (format == ".json", format.starts_with('.'));
            let title = match is_file {
                _ if is_own => lang.own_format(),
                true => lang.for_other_programs(&format),
                false => format.clone(),
            };
            let (file, saved, copied) = (format!("{name}{format}"), text.clone(), text.clone());
            let on_copied =
                context.link().callback(move |text: Option<String>| Message::Copied(index, text.is_some()));
            let on_copy = move |()| host::copy(&copied, &host::function(on_copied.clone()));
            let on_download = move |()| host::download(&file, &saved);
            let report = self.copied.filter(|&(other, _)| other == index);
            html! {
                <section class="stack" aria-label={title.clone()}>
                    <label class="kept"><b>{ title }</b><textarea readonly=true rows={if is_file { "5" } else { "2" }} value={text} /></label>
                    { is_own.then(|| forms::paragraph("quiet", lang.own_format_explained())) }
                    <div class="row">
                        { is_file.then(|| forms::button("primary", "install", lang.download(), on_download.into())) }
                        { forms::button("", "copy", lang.copy(), on_copy.into()) }
                    </div>
                    <p role="status">{ report.map(|(_, worked)| if worked { lang.copied() } else { lang.copy_by_hand() }) }</p>
                </section>
            }
        };
        trouble.into_iter().chain(formats.into_iter().enumerate().map(section)).collect()
    }
}
