//! The keys of a game. The board has its own for moving about.

use tavl_play::{Button, Event, GameState, Mode};
use web_sys::{Element, KeyboardEvent};
use yew::{Html, TargetCast, html};

use super::topic::Topic;
use crate::text::Lang;

/// The id of the field for typed moves.
pub const TYPING: &str = "typed-move";

/// What a key asks for.
pub enum Wish {
    Send(Event),
    Open(Topic),
    Type,
}

/// Letters count only on the board and its buttons, where they cannot be text.
pub fn wish(event: &KeyboardEvent, state: &GameState) -> Option<Wish> {
    let target = event.target_dyn_into::<Element>();
    let is_in = |selector| {
        target.as_ref().is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
    };
    if event.ctrl_key() || event.meta_key() || event.alt_key() || is_in("input, select, textarea, dialog") {
        return None;
    }
    Some(match event.key().as_str() {
        "?" => Wish::Open(Topic::Keys),
        "Escape" if matches!(state.mode(), Mode::Asking(_)) => {
            let says_no =
                |button: &Button| matches!(button, Button::Cancel | Button::Decline | Button::TakeBack);
            Wish::Send(Event::Press(state.buttons().into_iter().find(says_no)?))
        }
        _ if !is_in(".stage, .buttons") => return None,
        "h" => Wish::Send(Event::Hint),
        "u" => Wish::Send(Event::Undo),
        "r" => Wish::Send(Event::Redo),
        "f" => Wish::Send(Event::Flip),
        "p" => Wish::Open(Topic::Position),
        "m" => Wish::Type,
        _ => return None,
    })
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
