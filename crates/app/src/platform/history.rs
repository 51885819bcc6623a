//! Lets Back close a sheet instead of leaving its page.
//!
//! A sheet adds an entry with the page's own address. Closing it by hand leaves that entry, since going back
//! takes time and would race with whatever the player does next. The next Back then passes over it.

use std::cell::RefCell;

use gloo::{
    events::EventListener,
    utils::{document, history, window},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

const SHEET: &str = "sheet";

thread_local! {
    /// The address of the present entry, if a sheet added it.
    static SHEET_ENTRY: RefCell<Option<String>> = const { RefCell::new(None) };
}

fn is_sheet_entry() -> bool {
    history().state().is_ok_and(|state| state == SHEET)
}

fn address() -> Option<String> {
    window().location().href().ok()
}

/// Notes the present entry, and gives what was noted before.
fn note_entry() -> Option<String> {
    SHEET_ENTRY.replace(address().filter(|_| is_sheet_entry()))
}

pub fn open_sheet() -> Option<HtmlDialogElement> {
    document().query_selector("dialog[open]").ok()?.map(JsCast::unchecked_into)
}

pub fn watch_back() {
    note_entry();
    EventListener::new(&window(), "popstate", |_| {
        if note_entry() != address() || is_sheet_entry() {
            return;
        }
        match open_sheet() {
            Some(sheet) => sheet.close(),
            None => _ = history().back(),
        }
    })
    .forget();
}

pub fn add_sheet_entry() {
    if !is_sheet_entry() && history().push_state(&SHEET.into(), "").is_ok() {
        note_entry();
    }
}
