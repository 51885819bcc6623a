//! Ties a game to the component that shows it.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use tavl_play::{Effect, Event, Mode, Question};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{
    game::{Change, Game},
    keys::{self, Wish},
    playback::{Playback, use_playback},
    rows::Rows,
    topic::Topic,
};
use crate::{
    board::Room,
    platform::focus,
    widgets::{
        context::{AppContext, use_app},
        hooks::use_while_shown,
    },
};

/// A game, with what its component keeps beside it.
pub struct Table {
    pub game: Game,
    pub app: AppContext,
    pub sheet: UseStateHandle<Option<Topic>>,
    /// `None` until the board has been laid out.
    pub(super) room: UseStateHandle<Option<Room>>,
    pub(super) rows: Rc<RefCell<Rows>>,
    pub(super) on_look: Callback<usize>,
    pub(super) playback: UseStateHandle<Option<Playback>>,
}

/// Starts the game, gives it the keyboard, and draws the component again after each event.
/// `observe` hears of each event first. It must not hold the game, which would then never end.
#[hook]
pub fn use_table<F: Fn(&Game, &[Effect]) + 'static>(game: &Game, observe: F) -> Table {
    let redraw = use_force_update();
    use_connection(
        game,
        Callback::from(move |(game, effects): Change| {
            observe(&game, &effects);
            redraw.force_update();
        }),
    )
}

#[hook]
fn use_connection(game: &Game, on_change: Callback<Change>) -> Table {
    let (app, sheet) = (use_app(), use_state(|| None));
    game.connect(app.settings, on_change);

    let (listening, set_sheet) = (game.clone(), sheet.setter());
    use_while_shown(|| listen(listening, set_sheet));
    let on_event = game.on_event().clone();
    // The first event also sets the computer and the clocks going.
    use_effect_with(app.settings.preferences(), move |&preferences| {
        on_event.emit(Event::Prefer(preferences))
    });

    let is_asked = matches!(
        game.read().state().mode(),
        Mode::Asking(Question::Resign | Question::Draw | Question::Leave | Question::Replace(_))
    );
    use_effect_with(is_asked, |&is_asked| _ = is_asked.then(focus::give_to_question));
    use_effect(focus::follow_turn);

    let on_look = use_memo((), |()| game.on_event().reform(Event::LookAt));
    let place = (game.read().state().shown(), game.read().state().save().pending.len());
    Table {
        playback: use_playback(place),
        game: game.clone(),
        app,
        sheet,
        room: use_state_eq(|| None),
        rows: use_mut_ref(Rows::default),
        on_look: (*on_look).clone(),
    }
}

fn listen(game: Game, sheet: UseStateSetter<Option<Topic>>) -> [EventListener; 4] {
    let (stored, seen, touched) = (game.clone(), game.clone(), game.clone());
    if document().hidden() {
        game.send(Event::Visible(false));
    }
    [
        EventListener::new(&window(), "storage", move |event| {
            let event: &StorageEvent = event.unchecked_ref();
            // Clearing storage names no key.
            let is_ours =
                stored.read().slot().is_some_and(|slot| event.key().is_none_or(|key| key == slot.key()));
            if is_ours {
                stored.look_at_storage(event.new_value());
            }
        }),
        EventListener::new(&document(), "visibilitychange", move |_| {
            // A page that comes back from the browser's history may have missed those events.
            seen.look_at_storage(None);
            seen.send(Event::Visible(!document().hidden()));
        }),
        EventListener::new(&document(), "pointerdown", move |_| {
            if touched.read().state().is_happening() {
                touched.send(Event::Skip);
            }
        }),
        EventListener::new_with_options(
            &document(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let wish = event.dyn_ref().and_then(|event| keys::wish(event, game.read().state()));
                match wish {
                    Some(Wish::Send(event)) => game.send(event),
                    Some(Wish::Open(topic)) => sheet.set(Some(topic)),
                    Some(Wish::Type) => focus::give(document().get_element_by_id(keys::TYPING)),
                    None => return,
                }
                event.prevent_default();
            },
        ),
    ]
}
