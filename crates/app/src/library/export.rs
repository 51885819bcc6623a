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

/// Which of a game's texts are shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    File,
    Position,
    Both,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saves: Vec<Save>,
    /// What the files are called, but for the ending.
    pub name: String,
    pub part: Part,
}

/// What the worker makes of these games: a file of them all, and the last one's position. `Err` is what to show meanwhile.
#[hook]
pub fn use_written(saves: Vec<Save>) -> Result<Vec<Written>, Html> {
    let (lang, answer) = (use_lang(), use_state(|| None::<Answer>));
    let job = use_memo((), |()| Job::File { request: FileRequest::Write { saves }, file: device::blob("") });
    let (client, set_answer) = (use_memo((), |()| WorkerClient::default()), answer.setter());
    use_worker(
        &client,
        answer.is_none().then(|| (*job).clone()),
        Callback::from(move |answer| set_answer.set(Some(answer))),
    );
    match &*answer {
        None => Err(controls::paragraph("quiet", lang.loading())),
        Some(Ok(Reply::File(FileReply::Written { texts }))) => Ok(texts.clone()),
        Some(Ok(_)) => Ok(Vec::new()),
        Some(Err(fault)) => Err(controls::warning(lang.file_fault(fault))),
    }
}

#[component]
pub fn Export(Props { saves, name, part }: &Props) -> Html {
    let (lang, written) = (use_lang(), use_written(saves.clone()));
    let format = |written: Written| {
        match written {
        Written::File { extension, text } => (*part != Part::Position).then(|| {
            html! { <Format title={lang.for_other_programs(&format!(".{extension}"))} {text} file={format!("{name}.{extension}")} rows=5 /> }
        }),
        Written::Position { label, text } => (*part != Part::File).then(|| html! { <Format title={label} {text} /> }),
    }
    };
    // Myretuen has no other program's notation.
    let own =
        saves.last().and_then(|save| save.open().ok()).map(|session| session.position_at(session.cursor()));
    match written {
        Ok(texts) if texts.is_empty() && *part == Part::Position => {
            html! { <Format title={lang.position()} text={own.unwrap_or_default()} /> }
        }
        Ok(texts) => texts.into_iter().filter_map(format).collect(),
        Err(stand_in) => stand_in,
    }
}

#[derive(PartialEq, Properties)]
pub struct FormatProps {
    pub title: String,
    pub text: String,
    /// Its name as a download. A position has none.
    #[prop_or_default]
    pub file: Option<String>,
    #[prop_or(2)]
    pub rows: u8,
}

#[component]
pub fn Format(FormatProps { title, text, file, rows }: &FormatProps) -> Html {
    html! {
        <section class="stack" aria-label={title.clone()}>
            <label class="kept">
                <b>{ title }</b>
                <textarea readonly=true rows={rows.to_string()} value={text.clone()} />
            </label>
            <Keeping text={text.clone()} file={file.clone()} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeepingProps {
    pub text: String,
    pub file: Option<String>,
}

/// The buttons that download and copy a text.
#[component]
pub fn Keeping(KeepingProps { text, file }: &KeepingProps) -> Html {
    let (lang, copied) = (use_lang(), use_state(|| None));
    let set_copied = copied.setter();
    let download = |file: &String| {
        let (file, text) = (file.clone(), text.clone());
        controls::button(
            "primary",
            "install",
            lang.download(),
            (move |()| device::download(&file, &text)).into(),
        )
    };
    html! {
        <>
            <div class="row">
                { file.as_ref().map(download) }
                { controls::copy_button("", lang.copy(), text.clone(), Callback::from(move |worked| set_copied.set(Some(worked)))) }
            </div>
            { controls::copy_report(*copied, lang) }
        </>
    }
}
