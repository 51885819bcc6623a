//! The files of this release that are fetched when they are needed.

use gloo::utils::window;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

use super::offline;

/// The largest of them takes a second on a slow line.
const PATIENCE_MS: u32 = 20_000;

/// `None` if the file does not come, or is not what it should be.
pub async fn json<T: DeserializeOwned>(path: &str) -> Option<T> {
    serde_json::from_str(&text(path).await.ok()?.as_string()?).ok()
}

async fn text(path: &str) -> Result<JsValue, JsValue> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    // The service worker then never gives a file of another release.
    let address = format!("{path}?release={}", offline::release());
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(&address, &options)).await?.unchecked_into();
    JsFuture::from(response.text()?).await
}
