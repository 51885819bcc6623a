//! The clipboard, the share sheet, downloads, and what the browser can tell of itself.

use gloo::{
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, ShareData, Url};
use yew::Callback;

/// Whether an object has a property. Calling a method that a browser lacks would stop the wasm.
pub fn has(object: &JsValue, property: &str) -> bool {
    Reflect::has(object, &property.into()).unwrap_or(false)
}

/// Keeps a promise that may fail from being reported as an error of the page.
pub fn ignore_outcome(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).is_ok_and(|list| list.is_some_and(|list| list.matches()))
}

/// The tags of the browser's languages, the favourite first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Tells `on_done` whether it worked. There is no clipboard on a page without HTTPS.
pub fn copy(text: &str, on_done: Callback<bool>) {
    let navigator = window().navigator();
    if !has(&navigator, "clipboard") {
        return on_done.emit(false);
    }
    let writing = JsFuture::from(navigator.clipboard().write_text(text));
    spawn_local(async move { on_done.emit(writing.await.is_ok()) });
}

pub fn can_share() -> bool {
    has(&window().navigator(), "share")
}

pub fn share(address: &str) {
    let data = ShareData::new();
    data.set_title(&document().title());
    data.set_url(address);
    // Closing the sheet is reported as a failure.
    ignore_outcome(Ok(window().navigator().share_with_data(&data)));
}

/// A text as a file in UTF-8. Its type keeps browsers from adding an ending to its name.
pub fn blob(text: &str) -> Blob {
    typed_blob(text, "application/octet-stream")
}

pub fn typed_blob(text: &str, kind: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).expect("any text is a blob")
}

pub fn download(name: &str, text: &str) {
    download_blob(name, &blob(text));
}

pub fn download_blob(name: &str, file: &Blob) {
    const KEPT_MS: u32 = 60_000;
    let (Ok(address), Ok(link)) = (Url::create_object_url_with_blob(file), document().create_element("a"))
    else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(KEPT_MS, move || _ = Url::revoke_object_url(&address)).forget();
}
