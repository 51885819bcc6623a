//! An embedded game's end of the messages. `web/embed/embed.js` is the other.

use gloo::{events::EventListener, utils::window};
use js_sys::{Object, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Window};

/// Each message is an object with JSON text under this key.
const KEY: &str = "tavl";

fn parent() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

pub fn is_framed() -> bool {
    parent().is_some()
}

pub fn hear_parent<T: DeserializeOwned>(on_message: impl Fn(T) + 'static) -> EventListener {
    EventListener::new(&window(), "message", move |event| {
        let event: &MessageEvent = event.unchecked_ref();
        let is_parents =
            parent().is_some_and(|parent| event.source().is_some_and(|source| Object::is(&source, &parent)));
        let text = Reflect::get(&event.data(), &KEY.into()).ok().and_then(|text| text.as_string());
        if let Some(message) = text.filter(|_| is_parents).and_then(|text| serde_json::from_str(&text).ok()) {
            on_message(message);
        }
    })
}

/// The parent is whoever embedded the game, from whatever origin, and cannot change without ending this frame.
pub fn tell_parent(message: &impl Serialize) {
    let (Some(parent), Ok(text)) = (parent(), serde_json::to_string(message)) else { return };
    let envelope = Object::new();
    let _ =
        Reflect::set(&envelope, &KEY.into(), &text.into()).and_then(|_| parent.post_message(&envelope, "*"));
}
