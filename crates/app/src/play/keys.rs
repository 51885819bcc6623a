//! The keys of a game. The board has its own for moving about.

use web_sys::{Element, KeyboardEvent};
use yew::prelude::*;

use super::command::{Command, Topic};
use crate::text::Lang;

/// The id of the field for typed moves.
pub const TYPING: &str = "typed-move";

/// What a key asks for. Letters count only on the board and its buttons, where they cannot be text.
pub fn command(event: &KeyboardEvent) -> Option<Command> {
    let is_in = |selector| {
        event
            .target_dyn_into::<Element>()
            .is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
    };
    if event.ctrl_key() || event.meta_key() || event.alt_key() || is_in("input, select, textarea, dialog") {
        return None;
    }
    let command = match event.key().as_str() {
        "?" => Some(Command::Show(Some(Topic::Keys))),
        _ if !is_in(".stage, .buttons") => return None,
        "h" => Some(Command::Hint),
        "u" => Some(Command::Undo),
        "r" => Some(Command::Redo),
        "f" => Some(Command::Flip),
        "p" => Some(Command::Show(Some(Topic::Position))),
        "m" => {
            let field = gloo::utils::document().get_element_by_id(TYPING)?;
            let _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(field).focus();
            None
        }
        _ => return None,
    };
    event.prevent_default();
    command
}

pub fn help(lang: Lang) -> Html {
    let keys = [
        ("← ↑ → ↓", lang.key_arrows()),
        ("N", lang.key_next()),
        ("Enter", lang.key_enter()),
        ("Esc", lang.key_escape()),
        ("M", lang.type_a_move()),
        ("P", lang.position_in_words()),
        ("H", lang.hint()),
        ("U", lang.undo()),
        ("R", lang.redo()),
        ("F", lang.flip()),
        ("?", lang.keys()),
    ];
    html! {
        <>
            <p>{ lang.keys_intro() }</p>
            <dl class="keys">{ for keys.map(|(key, effect)| html! { <div><dt><kbd>{ key }</kbd></dt><dd>{ effect }</dd></div> }) }</dl>
        </>
    }
}
