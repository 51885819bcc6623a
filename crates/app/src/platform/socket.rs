//! A WebSocket to a relay.

use gloo::{events::EventListener, timers::callback::Timeout};
use tavl_live::Input;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};
use yew::Callback;

/// It closes when it is dropped, and reports nothing more.
pub enum Socket {
    Made {
        socket: WebSocket,
        _listeners: [EventListener; 3],
    },
    /// The browser forbids the address, as it does `ws://` on a page with HTTPS.
    Forbidden {
        _report: Timeout,
    },
}

impl Socket {
    /// `relay` is its place in the invitation.
    pub fn open(relay: usize, address: &str, on_input: Callback<Input>) -> Self {
        let Ok(socket) = WebSocket::new(address) else {
            return Self::Forbidden { _report: Timeout::new(0, move || on_input.emit(Input::Closed(relay))) };
        };
        let (on_open, on_close) = (on_input.clone(), on_input.clone());
        let listeners = [
            EventListener::new(&socket, "open", move |_| on_open.emit(Input::Opened(relay))),
            EventListener::new(&socket, "close", move |_| on_close.emit(Input::Closed(relay))),
            EventListener::new(&socket, "message", move |event| {
                if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                    on_input.emit(Input::Received(relay, text));
                }
            }),
        ];
        Self::Made { socket, _listeners: listeners }
    }

    pub fn send(&self, text: &str) {
        if let Self::Made { socket, .. } = self {
            // One that has closed says so by its event.
            _ = socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Self::Made { socket, .. } = self {
            _ = socket.close();
        }
    }
}
