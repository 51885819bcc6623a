//! The page's end of the worker that the engines and the file readers run in.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::{Object, Reflect, Uint8Array, WebAssembly};
use tavl_protocol::{Answer, BUILD, Fault, Reply, Request, files::FileRequest};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, MessageEvent, Worker};
use yew::Callback;

use super::offline;

const ATTEMPTS: u8 = 3;

/// Something to ask a worker.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Game(Request),
    File { request: FileRequest, file: Blob },
}

impl Job {
    fn file(&self) -> Option<&Blob> {
        if let Self::File { file, .. } = self { Some(file) } else { None }
    }

    /// A worker that is silent for this long has died without an error. A large file takes long on a slow phone.
    fn patience_ms(&self) -> u32 {
        if self.file().is_some() { 120_000 } else { 30_000 }
    }

    /// A worker holds tens of megabytes, so it ends after this long without work. Reading a file again costs more.
    fn idle_ms(&self) -> u32 {
        if self.file().is_some() { 60_000 } else { 20_000 }
    }

    fn message(&self) -> Result<JsValue, JsValue> {
        match self {
            Self::Game(request) => Ok(serde_wasm_bindgen::to_value(request)?),
            Self::File { request, file } => {
                let message = Object::new();
                Reflect::set(&message, &"request".into(), &serde_wasm_bindgen::to_value(request)?)?;
                Reflect::set(&message, &"file".into(), file)?;
                Ok(message.into())
            }
        }
    }
}

/// Whether the browser has the vector instructions that the worker is built with.
pub fn has_simd() -> bool {
    /// A module whose one function type takes a vector.
    const PROBE: [u8; 15] = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];
    WebAssembly::validate(&Uint8Array::from(&PROBE[..])).unwrap_or(false)
}

/// Works on one job at a time. It starts a worker when one is needed, and ends it on being dropped.
#[derive(Clone, Default)]
pub struct WorkerClient(Rc<RefCell<Client>>);

#[derive(Default)]
struct Client {
    on_answer: Callback<(Job, Answer)>,
    job: Option<Job>,
    failures: u8,
    running: Option<Running>,
    /// The watchdog of a job, or the end of an idle worker.
    timer: Option<Timeout>,
}

struct Running {
    worker: Worker,
    /// The one file that it has read.
    file: Option<Blob>,
    has_greeted: bool,
    /// The messages that it has yet to answer. Only the last of them is still wanted.
    unanswered: usize,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl WorkerClient {
    pub fn listen(&self, on_answer: Callback<(Job, Answer)>) {
        self.0.borrow_mut().on_answer = on_answer;
    }

    /// Makes this the one job under way. No answer comes to an earlier one.
    pub fn pursue(&self, job: Option<Job>) {
        let mut client = self.0.borrow_mut();
        if client.job == job {
            return;
        }
        let (file, was_busy) = (job.as_ref().and_then(Job::file), client.job.is_some());
        let is_other_file = |running: &mut Running| job.is_some() && running.file.as_ref() != file;
        // A searching worker reads no messages, so ending it is the only way to stop it.
        client.running.take_if(|running| is_other_file(running) || was_busy && file.is_none());
        client.job = job;
        client.failures = 0;
        drop(client);
        self.ask();
    }

    pub fn is_at(&self, job: &Job) -> bool {
        self.0.borrow().job.as_ref() == Some(job)
    }

    /// Drops the job, and ends the worker even if it is idle.
    pub fn stop(&self) {
        self.pursue(None);
        self.0.borrow_mut().running = None;
    }

    fn ask(&self) {
        let mut client = self.0.borrow_mut();
        let Some(job) = client.job.clone() else { return client.timer = None };
        if client.running.is_none() {
            client.running = self.start(&job);
        }
        // A failure to start is reported by the watchdog too, so that no answer comes before `pursue` has returned.
        let (patience, this) = (if client.running.is_some() { job.patience_ms() } else { 0 }, self.weak());
        client.timer = Some(Timeout::new(patience, move || Self::hear(&this, None)));
        client.post();
    }

    fn start(&self, job: &Job) -> Option<Running> {
        // The worker's files keep their names from build to build, so the query defeats stale caches.
        let address = format!("worker/start.js?build={BUILD}&release={}", offline::release());
        let worker = has_simd().then(|| Worker::new(&address))?.ok()?;
        let (on_message, on_error) = (self.weak(), self.weak());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                Self::hear(&on_message, serde_wasm_bindgen::from_value(data).ok());
            }),
            EventListener::new(&worker, "error", move |_| Self::hear(&on_error, None)),
        ];
        Some(Running {
            worker,
            file: job.file().cloned(),
            has_greeted: false,
            unanswered: 0,
            _listeners: listeners,
        })
    }

    /// `None` is an error or silence.
    fn hear(client: &Weak<RefCell<Client>>, reply: Option<Reply>) {
        let Some(this) = client.upgrade().map(Self) else { return };
        match reply {
            Some(Reply::Hello { build }) if build == BUILD => this.0.borrow_mut().greeted(),
            Some(Reply::Hello { .. }) => this.fail(Fault::OtherBuild),
            Some(Reply::Failed { cause }) => this.fail(Fault::Stopped(Some(cause))),
            Some(reply) => {
                if this.0.borrow_mut().is_last_answer() {
                    this.finish(Ok(reply));
                }
            }
            None if has_simd() => this.fail(Fault::Stopped(None)),
            None => this.fail(Fault::OldBrowser),
        }
    }

    fn fail(&self, fault: Fault) {
        let failures = {
            let mut client = self.0.borrow_mut();
            client.running = None;
            client.failures += 1;
            client.failures
        };
        if failures < ATTEMPTS { self.ask() } else { self.finish(Err(fault)) }
    }

    fn finish(&self, answer: Answer) {
        let mut client = self.0.borrow_mut();
        let (Some(job), on_answer, this) = (client.job.take(), client.on_answer.clone(), self.weak()) else {
            return;
        };
        client.timer = Some(Timeout::new(job.idle_ms(), move || {
            if let Some(client) = this.upgrade() {
                client.borrow_mut().running = None;
            }
        }));
        drop(client);
        on_answer.emit((job, answer));
    }

    fn weak(&self) -> Weak<RefCell<Client>> {
        Rc::downgrade(&self.0)
    }
}

impl Client {
    fn greeted(&mut self) {
        if let Some(running) = &mut self.running {
            running.has_greeted = true;
        }
        self.post();
    }

    fn post(&mut self) {
        if let (Some(running), Some(job)) =
            (self.running.as_mut().filter(|running| running.has_greeted), &self.job)
            && job.message().and_then(|message| running.worker.post_message(&message)).is_ok()
        {
            running.unanswered += 1;
        }
    }

    fn is_last_answer(&mut self) -> bool {
        self.running.as_mut().is_some_and(|running| {
            running.unanswered = running.unanswered.saturating_sub(1);
            running.unanswered == 0
        })
    }
}
