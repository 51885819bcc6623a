//! The parts of the browser that the scripts of `web/scripts/` handle. `host.js` lists them.

use js_sys::{Function, Map};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::Callback;

#[wasm_bindgen(js_namespace = tavlHost)]
extern "C" {
    pub fn cue(name: &str, sound: bool, vibration: bool);
    #[wasm_bindgen(js_name = afterPaint)]
    pub fn after_paint(done: &Function);
    pub fn walk(board: &Element);
    #[wasm_bindgen(js_name = keepFocus)]
    pub fn keep_focus();
    #[wasm_bindgen(js_name = centreCurrent)]
    pub fn centre_current(list: &Element);
    pub fn load(path: &str, done: &Function);
    pub fn copy(text: &str, done: &Function);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(address: &str);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = startStudy)]
    pub fn start_study(done: &Function);
    #[wasm_bindgen(js_name = hasSimd)]
    pub fn has_simd() -> bool;
    /// What storage has refused, by key: the text, and what storage held when it was refused.
    pub fn unsaved() -> Map;
    /// Every game and the settings, or else one game.
    pub fn backup(id: Option<&str>) -> String;
    #[wasm_bindgen(js_name = watchFile)]
    pub fn watch_file(offered: Option<&Function>);
    #[wasm_bindgen(js_name = offerText)]
    pub fn offer_text(text: &str);
    #[wasm_bindgen(js_name = forgetFile)]
    pub fn forget_file();
    pub fn errand(worker: &str, build: &str, errand: &str, done: &Function);
    /// The name of this release's files, or nothing in a development build.
    pub fn release() -> String;
    #[wasm_bindgen(js_name = watchOffline)]
    pub fn watch_offline(changed: &Function);
    pub fn install();
    pub fn update();
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
    #[wasm_bindgen(js_name = hearParent)]
    pub fn hear_parent(called: &Function);
    #[wasm_bindgen(js_name = tellParent)]
    pub fn tell_parent(json: &str);
}

/// A function that a script calls with some text, or with nothing. The script decides how long it lives.
pub fn function(callback: Callback<Option<String>>) -> Function {
    Closure::<dyn Fn(Option<String>)>::new(move |text| callback.emit(text)).into_js_value().unchecked_into()
}

/// How far the app has come towards being installed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offline {
    pub is_ready: bool,
    pub has_update: bool,
    pub can_install: bool,
    /// iOS has no button for it, but a way by hand.
    pub needs_hint: bool,
}

impl Offline {
    pub fn from_words(words: &str) -> Self {
        let has = |word| words.split(' ').any(|other| other == word);
        Self {
            is_ready: has("ready"),
            has_update: has("update"),
            can_install: has("install"),
            needs_hint: has("hint"),
        }
    }
}
