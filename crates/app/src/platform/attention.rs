//! The tab's title and the installed app's badge, which say when a game waits for this device.

use std::cell::RefCell;

use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::device;

#[wasm_bindgen]
extern "C" {
    /// A count of 0 clears the badge.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

#[derive(Default)]
struct Title {
    call: Option<String>,
    page: Option<String>,
    count: Option<usize>,
}

thread_local! {
    static TITLE: RefCell<Title> = RefCell::default();
}

fn change(change: impl FnOnce(&mut Title)) {
    TITLE.with_borrow_mut(|title| {
        change(title);
        let parts = [title.call.as_deref(), title.page.as_deref(), Some("Tavl")];
        document().set_title(&parts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    });
}

/// `None` is the home page.
pub fn name_page(page: Option<String>) {
    change(|title| title.page = page);
}

/// Says that so many games wait, in these words.
pub fn call(count: usize, words: String) {
    change(|title| {
        title.call = (count > 0).then(|| format!("({count}) {words}"));
        if title.count.replace(count) != Some(count) && device::has(&window().navigator(), "setAppBadge") {
            device::ignore_outcome(set_app_badge(count));
        }
    });
}
