use tavl_protocol::{
    BUILD,
    files::{Errand, Receipt},
};
use yew::Callback;

use crate::{computer, host, text::Lang};

/// Asks the worker about the file that was offered last.
pub fn run(errand: &Errand, lang: Lang, done: Callback<Receipt>) {
    if !host::has_simd() {
        return done.emit(Receipt::Failed(lang.browser_too_old()));
    }
    let parse = |text: Option<String>| {
        serde_json::from_str(&text.unwrap_or_default()).unwrap_or_else(|why| Receipt::Failed(why.to_string()))
    };
    let text = serde_json::to_string(errand).unwrap_or_default();
    host::errand(&computer::worker_address(), BUILD, &text, &host::function(done.reform(parse)));
}
