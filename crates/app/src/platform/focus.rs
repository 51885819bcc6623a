//! Keeps the keyboard's focus on whatever the turn needs next.

use std::cell::Cell;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

const MARKED_SPOT: &str = ".spot.selected, .spot.movable, .spot.target";
const ENTRY_SPOT: &str = ".spot[tabindex='0']";
const MAIN_BUTTON: &str = ".buttons .primary, .buttons .face";

thread_local! {
    static USES_KEYBOARD: Cell<bool> = const { Cell::new(false) };
}

pub fn watch_keyboard() {
    for (kind, uses_keyboard) in [("keydown", true), ("pointerdown", false)] {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), kind, options, move |_| USES_KEYBOARD.set(uses_keyboard))
            .forget();
    }
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn give(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // An SVG element has the same method.
    let _ = element.map(|element| element.unchecked_into::<HtmlElement>().focus_with_options(&options));
}

pub fn give_to_board() {
    give(find(MARKED_SPOT).or_else(|| find(ENTRY_SPOT)));
}

/// A question is heard and can be answered at once, wherever the keyboard was.
pub fn give_to_question() {
    if USES_KEYBOARD.get() {
        give(find(".buttons button"));
    }
}

/// Call after each drawing of a game. It never takes the focus from a field, a sheet or another page.
pub fn follow_turn() {
    let Some(active) = document().active_element().filter(|_| USES_KEYBOARD.get()) else { return };
    let is_adrift = active.tag_name() == "BODY";
    if document().has_focus() != Ok(true) || !is_adrift && active.matches(".spot") != Ok(true) {
        return;
    }
    match find(MAIN_BUTTON).filter(|_| find(MARKED_SPOT).is_none()) {
        None if is_adrift => give_to_board(),
        button => give(button),
    }
}
