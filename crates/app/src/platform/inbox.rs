//! The file that waits to be opened. It may be dropped on any page.

use std::cell::RefCell;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Element};
use yew::Callback;

use super::{device, route::Route};

/// A text field would take seconds to lay out more than this.
const LONGEST_PASTE: usize = 100_000;

thread_local! {
    static WAITING: RefCell<Option<Blob>> = const { RefCell::new(None) };
    static ON_FILE: RefCell<Option<Callback<Blob>>> = const { RefCell::new(None) };
}

fn file_in(data: &DataTransfer) -> Option<Blob> {
    Some(data.files()?.get(0)?.into())
}

/// The browser would otherwise leave the game to show the file.
pub fn watch_drops() {
    let listen = |kind, handle: fn(&DragEvent, DataTransfer)| {
        EventListener::new_with_options(
            &document(),
            kind,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let event: &DragEvent = event.unchecked_ref();
                if let Some(data) =
                    event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))
                {
                    event.prevent_default();
                    handle(event, data);
                }
            },
        )
        .forget();
    };
    listen("dragover", |_, _| ());
    listen("drop", |_, data| match (file_in(&data), ON_FILE.with_borrow(Clone::clone)) {
        (Some(file), Some(on_file)) => on_file.emit(file),
        (file, _) => {
            WAITING.set(file);
            Route::Open.go();
        }
    });
}

/// Gets every file that is dropped or pasted for as long as it lives, and one that has been waiting.
pub struct Inbox {
    _paste: EventListener,
}

impl Inbox {
    pub fn open(on_file: Callback<Blob>) -> Self {
        ON_FILE.set(Some(on_file.clone()));
        if let Some(file) = WAITING.take() {
            on_file.emit(file);
        }
        let options = EventListenerOptions::enable_prevent_default();
        let paste = EventListener::new_with_options(&document(), "paste", options, move |event| {
            if let Some(file) = pasted(event.unchecked_ref()) {
                event.prevent_default();
                on_file.emit(file);
            }
        });
        Self { _paste: paste }
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        ON_FILE.set(None);
    }
}

/// What is pasted, unless it is for a field.
fn pasted(event: &ClipboardEvent) -> Option<Blob> {
    let data = event.clipboard_data()?;
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in_field = target.is_some_and(|target| target.matches("textarea, input") == Ok(true));
    let text = || data.get_data("text").ok().filter(|text| !is_in_field || text.len() > LONGEST_PASTE);
    file_in(&data).or_else(|| Some(device::blob(&text()?)))
}
