//! An element whose content is a game with its notes: a PDN, a `.mat`, a morris record or a study.

use std::rc::Rc;

use serde_json::json;
use tavl_formats::{cause::Cause, study::Study};
use tavl_play::study::Stage;
use tavl_protocol::{
    Answer, Reply,
    files::{FileReply, FileRequest},
};
use yew::prelude::*;

use super::{attributes::Attributes, calls};
use crate::{
    library::studies,
    platform::{
        device,
        worker::{Job, WorkerClient},
    },
    study::{StudyTable, Studying},
    table::Game,
    widgets::hooks::{use_model, use_worker},
};

/// What a content comes to. `Ok(None)` if it holds no game, and is only there for browsers without scripts.
pub type Read = Result<Option<Rc<Study>>, String>;

/// `None` while the worker reads it.
#[hook]
pub fn use_content(attributes: &Attributes) -> Option<Read> {
    let (text, client) = (attributes.content(), use_memo((), |()| WorkerClient::default()));
    let read = use_state(|| match &text {
        Some(text) => Study::find(text)
            .map(|study| study.map(|study| Some(Rc::new(study))).map_err(|why| format!("content: {why}"))),
        None => Some(Ok(None)),
    });
    let rules = attributes.rules().ok().map(|rules| rules.to_string());
    let (set_read, has_rules) = (read.setter(), rules.is_some());
    let job = use_memo((), |()| Job::File {
        request: FileRequest::TakeWhole { rules },
        file: device::blob(&text.unwrap_or_default()),
    });
    use_worker(
        &client,
        read.is_none().then(|| (*job).clone()),
        Callback::from(move |answer| set_read.set(Some(study_in(answer, has_rules)))),
    );
    (*read).clone()
}

fn study_in(answer: Answer, has_rules: bool) -> Read {
    let study = match answer {
        Ok(Reply::File(FileReply::Taken { saves })) => {
            studies::of_saves(&saves).map_err(|why| why.to_string())
        }
        Ok(Reply::File(FileReply::Refused { cause: Cause::NoGames } | FileReply::Own { .. }))
            if has_rules =>
        {
            return Ok(None);
        }
        Ok(Reply::File(FileReply::Refused { cause })) => Err(cause.to_string()),
        Ok(Reply::File(FileReply::Faulty { fault })) => Err(fault.to_string()),
        _ => Err("it could not be read".to_owned()),
    };
    study.map(|study| Some(Rc::new(study))).map_err(|why| format!("content: {why}"))
}

#[derive(Properties)]
pub struct Props {
    pub studying: Rc<dyn Fn() -> Studying>,
    pub on_table: Callback<Game>,
}

/// The study is made only once.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
pub fn Annotated(Props { studying, on_table }: &Props) -> Html {
    let model = use_model(|| studying());
    let solved = {
        let studying = model.read();
        let drill = studying.drill.as_ref().filter(|drill| *drill.stage() == Stage::Solved);
        drill.map(|drill| (studying.open.chapter_index(), drill.attempt()))
    };
    use_effect_with(solved, |&solved| {
        if let Some((game, attempt)) = solved {
            calls::tell(
                "tavl-solved",
                json!({ "game": game, "missed": attempt.has_missed, "peeked": attempt.has_peeked }),
            );
        }
    });
    let on_played = Callback::from(|(game, told): (Game, usize)| calls::report(&game, &told.into()));
    html! { <StudyTable {model} {on_table} {on_played} /> }
}
