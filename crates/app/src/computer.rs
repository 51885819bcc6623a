//! The page's end of the worker that the engines run in.

use gloo::{events::EventListener, timers::callback::Timeout};
use tavl_protocol::{BUILD, Reply, Request};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::{host, text::Lang};

/// A worker that is silent for this long has died without an error.
const PATIENCE_MS: u32 = 30_000;
const ATTEMPTS: u8 = 3;

/// Something that a worker did. Hand it back to [`Computer::receive`].
pub struct Signal {
    worker: u32,
    /// `None` if it failed.
    reply: Option<Reply>,
}

/// Why the computer cannot answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    OtherBuild,
    /// The browser lacks the vector instructions that the worker is built with.
    OldBrowser,
    Stopped(Option<String>),
}

impl Fault {
    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::OtherBuild => lang.computer_outdated(),
            Self::OldBrowser => lang.browser_too_old(),
            Self::Stopped(_) => lang.computer_failed(),
        }
    }
}

/// The worker's files keep their names from build to build, so the query defeats stale caches.
pub fn worker_address() -> String {
    format!("worker/start.js?build={BUILD}&release={}", host::release())
}

struct Running {
    worker: Worker,
    ready: bool,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Starts a worker when one is needed, and ends it on being dropped.
pub struct Computer {
    on_signal: Callback<Signal>,
    running: Option<Running>,
    /// Counts the workers, so that a late signal from an earlier one is known.
    generation: u32,
    asked: Option<(Request, Timeout)>,
    failures: u8,
}

impl Computer {
    pub fn new(on_signal: Callback<Signal>) -> Self {
        Self { on_signal, running: None, generation: 0, asked: None, failures: 0 }
    }

    /// Makes `wanted` the one request under way.
    pub fn pursue(&mut self, wanted: Option<Request>) {
        if self.asked.as_ref().map(|(request, _)| request) == wanted.as_ref() {
            return;
        }
        // A searching worker reads no messages, so ending it is the only way to stop it.
        if self.asked.take().is_some() {
            self.discard_worker();
        }
        self.failures = 0;
        if let Some(request) = wanted {
            self.ask(request);
        }
    }

    /// The answer to the request under way, if the signal settles it.
    pub fn receive(&mut self, signal: Signal) -> Option<Result<Reply, Fault>> {
        let fault = match signal.reply {
            _ if signal.worker != self.generation => return None,
            Some(Reply::Hello { build }) if build == BUILD => {
                self.running.as_mut()?.ready = true;
                self.post();
                return None;
            }
            Some(Reply::Hello { .. }) => Fault::OtherBuild,
            Some(Reply::Failed { cause }) => Fault::Stopped(Some(cause)),
            Some(answer) => return self.asked.take().map(|_| Ok(answer)),
            None if !host::has_simd() => Fault::OldBrowser,
            None => Fault::Stopped(None),
        };
        self.discard_worker();
        let (request, _) = self.asked.take()?;
        self.failures += 1;
        if self.failures == ATTEMPTS {
            return Some(Err(fault));
        }
        self.ask(request);
        None
    }

    fn discard_worker(&mut self) {
        self.running = None;
        self.generation += 1;
    }

    fn ask(&mut self, request: Request) {
        if self.running.is_none() {
            self.running = self.start();
        }
        let (signal, patience) = (self.signaller(), if self.running.is_some() { PATIENCE_MS } else { 0 });
        self.asked = Some((request, Timeout::new(patience, move || signal.emit(None))));
        self.post();
    }

    fn post(&self) {
        let (Some(running), Some((request, _))) = (&self.running, &self.asked) else { return };
        if running.ready
            && let Ok(message) = serde_wasm_bindgen::to_value(request)
        {
            let _ = running.worker.post_message(&message);
        }
    }

    fn start(&self) -> Option<Running> {
        let worker = host::has_simd().then(|| Worker::new(&worker_address()))?.ok()?;
        let (on_reply, on_error) = (self.signaller(), self.signaller());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_reply
                    .emit(serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()).ok());
            }),
            EventListener::new(&worker, "error", move |_| on_error.emit(None)),
        ];
        Some(Running { worker, ready: false, _listeners: listeners })
    }

    fn signaller(&self) -> Callback<Option<Reply>> {
        let worker = self.generation;
        self.on_signal.reform(move |reply| Signal { worker, reply })
    }
}
