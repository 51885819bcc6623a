//! A file's way from being offered to being among the games.

use std::cell::Cell;

use tavl_formats::{
    Backup, BackupError, Save,
    cause::Cause,
    link::{Link, LinkError},
    study::{Chapter, Study, StudyError},
};
use tavl_live::{Invitation, InvitationError};
use tavl_play::study::Place;
use tavl_protocol::{
    Answer, Fault, Reply,
    files::{FileReply, FileRequest, Flaw, Listing, Selection},
};
use web_sys::Blob;

use crate::{
    library::{
        import::{self, Added},
        restore, studies,
    },
    platform::{
        device,
        route::Route,
        worker::{Job, WorkerClient},
    },
};

/// The games that are listed at first, and with each "Show more".
const AT_A_TIME: usize = 30;

thread_local! {
    /// Both outlive the page, so that Back from one of a file's games finds the list as it was.
    static CLIENT: WorkerClient = WorkerClient::default();
    static LEFT_OPEN: Cell<Option<OpenFile>> = const { Cell::new(None) };
}

pub fn client() -> WorkerClient {
    CLIENT.with(WorkerClient::clone)
}

/// What came of the last file.
pub enum Report {
    Added(Added),
    BadBackup(BackupError),
    BadLink(LinkError),
    BadStudy(StudyError),
    BadInvitation(InvitationError),
    BadGame(Flaw),
    BadFile(Cause),
    Failed(Fault),
}

/// What the page shows.
pub enum Stage<'a> {
    Idle(Option<&'a Report>),
    Reading,
    /// With the names of the rule sets that fit.
    AskingRules(&'a [String]),
    /// With the search.
    Choosing(&'a Listing, &'a str),
}

struct OpenFile {
    file: Blob,
    /// What the worker is being asked.
    request: Option<FileRequest>,
    /// `None` while it is read, and for a file of one game.
    listing: Option<Listing>,
    search: String,
    count: usize,
    /// Whether the games that are being taken are for a study.
    wants_study: bool,
    /// The games whose rules the player must choose, and the rule sets that fit.
    unclear: Option<(Selection, Vec<String>)>,
}

pub struct Opening {
    open: Option<OpenFile>,
    report: Option<Report>,
}

impl Drop for Opening {
    fn drop(&mut self) {
        let chooser = self.open.take().filter(|open| open.listing.is_some());
        match chooser {
            Some(open) => LEFT_OPEN.set(Some(OpenFile { request: None, unclear: None, ..open })),
            None => client().stop(),
        }
    }
}

impl Opening {
    pub fn resume() -> Self {
        Self { open: LEFT_OPEN.take(), report: None }
    }

    pub fn stage(&self) -> Stage<'_> {
        match &self.open {
            None => Stage::Idle(self.report.as_ref()),
            Some(OpenFile { unclear: Some((_, names)), .. }) => Stage::AskingRules(names),
            Some(
                OpenFile { request: Some(FileRequest::Take { .. }), .. } | OpenFile { listing: None, .. },
            ) => Stage::Reading,
            Some(OpenFile { listing: Some(listing), search, .. }) => Stage::Choosing(listing, search),
        }
    }

    pub fn job(&self) -> Option<Job> {
        let open = self.open.as_ref()?;
        Some(Job::File { request: open.request.clone()?, file: open.file.clone() })
    }

    /// A backup or a link needs no worker.
    pub fn open_text(&mut self, text: &str) {
        if Backup::find(text).is_some()
            || Study::find(text).is_some_and(|study| study.is_ok())
            || Link::parse(text).is_ok()
            || text.contains(&Invitation::PREFIX[1..])
        {
            self.open_own(text);
        } else {
            self.open_file(device::blob(text));
        }
    }

    pub fn open_file(&mut self, file: Blob) {
        self.open = Some(OpenFile {
            file,
            request: None,
            listing: None,
            search: String::new(),
            count: 0,
            wants_study: false,
            unclear: None,
        });
        self.search(String::new());
    }

    pub fn search(&mut self, search: String) {
        if let Some(open) = &mut self.open {
            open.search = search;
            open.count = 0;
        }
        self.show_more();
    }

    pub fn show_more(&mut self) {
        if let Some(open) = &mut self.open {
            open.count += AT_A_TIME;
            open.request = Some(FileRequest::List { search: open.search.clone(), count: open.count });
        }
    }

    pub fn take_as_study(&mut self, selection: Selection) {
        self.take(selection);
        self.open.iter_mut().for_each(|open| open.wants_study = true);
    }

    pub fn take(&mut self, selection: Selection) {
        if let Some(open) = &mut self.open {
            open.wants_study = false;
            open.request = Some(FileRequest::Take { selection, rules: None });
        }
    }

    pub fn choose_rules(&mut self, rules: String) {
        if let Some(open) = &mut self.open {
            open.request =
                open.unclear.take().map(|(selection, _)| FileRequest::Take { selection, rules: Some(rules) });
        }
    }

    /// Goes back from the question of the rules to the list, or else closes the file.
    pub fn cancel(&mut self) {
        if !self.open.as_mut().is_some_and(|open| open.unclear.take().is_some() && open.listing.is_some()) {
            self.close(None);
        }
    }

    fn close(&mut self, report: Option<Report>) {
        client().stop();
        self.open = None;
        self.report = report;
    }

    pub fn receive(&mut self, answer: Answer) {
        let Some(open) = &mut self.open else { return };
        let reply = match answer {
            Ok(Reply::File(reply)) => reply,
            other => return self.close(Some(Report::Failed(other.err().unwrap_or(Fault::Stopped(None))))),
        };
        match (reply, open.request.take()) {
            (FileReply::Listing(Listing { readable: 1, flaw_count: 0, .. }), _) => {
                self.take(Selection::Found { search: String::new() })
            }
            (FileReply::Listing(Listing { readable: 0, flaw_count: 1, mut flaws, .. }), _) => {
                self.close(flaws.pop().map(Report::BadGame))
            }
            (FileReply::Listing(listing), _) => open.listing = Some(listing),
            (FileReply::Unclear { rules }, Some(FileRequest::Take { selection, .. })) => {
                open.unclear = Some((selection, rules))
            }
            (FileReply::Taken { saves }, _) => self.keep(saves),
            (FileReply::Own { text }, _) => self.open_own(&text),
            (FileReply::Refused { cause }, _) => self.close(Some(Report::BadFile(cause))),
            _ => self.close(Some(Report::Failed(Fault::OtherBuild))),
        }
    }

    fn open_own(&mut self, text: &str) {
        let report = match Backup::find(text) {
            Some(backup) => {
                Some(backup.map_or_else(Report::BadBackup, |backup| Report::Added(restore::restore(&backup))))
            }
            None if let Some(study) = Study::find(text) => open_study(study),
            None if text.contains(&Invitation::PREFIX[1..]) => Invitation::parse(text)
                .map(|it| Route::Join(it.text()).replace())
                .err()
                .map(Report::BadInvitation),
            None => {
                let clean = Link::parse(text).and_then(|link| link.to_text().or(Err(LinkError::Mangled)));
                clean.map(|text| Route::Link(text).replace()).err().map(Report::BadLink)
            }
        };
        self.close(report);
    }

    /// Goes to a lone game, and stores many. A bare position is only analysed.
    fn keep(&mut self, saves: Vec<Save>) {
        if self.open.as_ref().is_some_and(|open| open.wants_study) || saves.iter().any(Chapter::is_exercise) {
            return self.close(open_study(studies::of_saves(&saves)));
        }
        let [save] = match <[Save; 1]>::try_from(saves) {
            Ok(one) => one,
            Err(many) => return self.close(Some(Report::Added(import::add_all(many)))),
        };
        let is_bare = save.tokens().next().is_none()
            && save.source.as_ref().is_none_or(|source| source.comments.is_empty() && source.lines.is_none());
        match save.setup.start.clone().filter(|_| is_bare) {
            Some(position) => Route::Position(save.setup.rules, position).go(),
            None if save.source.as_ref().is_some_and(|source| source.lines.is_some()) => {
                Route::Analysis(import::add_one(save), 0).go()
            }
            None => Route::Replay(import::add_one(save)).go(),
        }
    }
}

fn open_study(study: Result<Study, StudyError>) -> Option<Report> {
    study.map(|study| Route::Study(studies::add(study), Place::default()).go()).err().map(Report::BadStudy)
}
