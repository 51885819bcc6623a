//! A game as files and IDs, to download or to copy.

use tavl_formats::Save;
use tavl_protocol::{
    Answer, Reply,
    files::{FileReply, FileRequest, Written},
};
use yew::prelude::*;

use crate::{
    platform::{
        device,
        worker::{Job, WorkerClient},
    },
    widgets::{context::use_lang, controls, hooks::use_worker},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub save: Save,
    /// What the files are called, but for the ending.
    pub name: String,
    /// The game in Tavl's own format, if it is a saved one.
    #[prop_or_default]
    pub own: Option<String>,
}

#[component]
pub fn Export(Props { save, name, own }: &Props) -> Html {
    let (lang, answer) = (use_lang(), use_state(|| None::<Answer>));
    let job = use_memo((), |()| Job::File {
        request: FileRequest::Write { save: Box::new(save.clone()) },
        file: device::blob(""),
    });
    let (client, set_answer) = (use_memo((), |()| WorkerClient::default()), answer.setter());
    use_worker(
        &client,
        answer.is_none().then(|| (*job).clone()),
        Callback::from(move |answer| set_answer.set(Some(answer))),
    );

    let format = |written: &Written| match written.clone() {
        Written::File { extension, text } => {
            html! { <Format title={lang.for_other_programs(&format!(".{extension}"))} {text} file={format!("{name}.{extension}")} /> }
        }
        Written::Position { label, text } => html! { <Format title={label} {text} /> },
    };
    let others = match &*answer {
        None => return controls::paragraph("quiet", lang.loading()),
        Some(Ok(Reply::File(FileReply::Written { texts }))) => texts.iter().map(format).collect(),
        Some(Ok(_)) => Html::default(),
        Some(Err(fault)) => controls::warning(lang.file_fault(fault)),
    };
    html! {
        <>
            { others }
            if let Some(text) = own.clone() {
                <Format title={lang.own_format()} {text} file={format!("{name}.json")} note={lang.own_format_explained()} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FormatProps {
    title: String,
    text: String,
    /// Its name as a download. A position has none.
    #[prop_or_default]
    file: Option<String>,
    #[prop_or_default]
    note: Option<String>,
}

#[component]
fn Format(FormatProps { title, text, file, note }: &FormatProps) -> Html {
    let (lang, copied) = (use_lang(), use_state(|| None));
    let set_copied = copied.setter();
    let download = |file: &String| {
        let (file, text) = (file.clone(), text.clone());
        controls::button(
            "primary",
            "install",
            lang.download(),
            Callback::from(move |()| device::download(&file, &text)),
        )
    };
    html! {
        <section class="stack" aria-label={title.clone()}>
            <label class="kept">
                <b>{ title }</b>
                <textarea readonly=true rows={if file.is_some() { "5" } else { "2" }} value={text.clone()} />
            </label>
            { note.clone().map(|note| controls::paragraph("quiet", note)) }
            <div class="row">
                { file.as_ref().map(download) }
                { controls::copy_button("", lang.copy(), text.clone(), Callback::from(move |worked| set_copied.set(Some(worked)))) }
            </div>
            { controls::copy_report(*copied, lang) }
        </section>
    }
}
