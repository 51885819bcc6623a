//! Finished reviews, in Cache Storage. They can be made again, so one that is missing, blocked or full is no fault.

use std::hash::{DefaultHasher, Hash, Hasher};

use gloo::utils::window;
use js_sys::{Array, JSON};
use tavl_protocol::{BUILD, Request, coach::Verdict};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Cache, CacheStorage, Response};

/// The oldest make way beyond this. A long match takes a megabyte.
const MOST: usize = 30;

/// Another build may judge otherwise.
fn name(Request { rules, options, start, moves, .. }: &Request) -> String {
    let mut hasher = DefaultHasher::new();
    (BUILD, rules, options.as_ref().map(ToString::to_string), start, moves).hash(&mut hasher);
    format!("reviews/{:x}", hasher.finish())
}

async fn open() -> Result<Cache, JsValue> {
    // A page without HTTPS has none.
    let caches: CacheStorage = window().caches()?.dyn_into()?;
    JsFuture::from(caches.open("tavl-reviews")).await?.dyn_into()
}

/// The verdicts on a request's whole record, if they have been kept.
pub async fn review(request: &Request) -> Result<Vec<Verdict>, JsValue> {
    let kept: Response = JsFuture::from(open().await?.match_with_str(&name(request))).await?.dyn_into()?;
    Ok(serde_wasm_bindgen::from_value(JsFuture::from(kept.json()?).await?)?)
}

pub fn keep_review(request: &Request, verdicts: &[Verdict]) {
    let (name, verdicts) = (name(request), serde_wasm_bindgen::to_value(verdicts));
    let keep = async move {
        let (cache, text) = (open().await?, String::from(JSON::stringify(&verdicts?)?));
        JsFuture::from(cache.put_with_str(&name, &Response::new_with_opt_str(Some(&text))?)).await?;
        let kept: Array = JsFuture::from(cache.keys()).await?.unchecked_into();
        for old in kept.iter().rev().skip(MOST) {
            JsFuture::from(cache.delete_with_request(old.unchecked_ref())).await?;
        }
        Ok::<(), JsValue>(())
    };
    spawn_local(async { _ = keep.await });
}
