//! The keys and the wheel that step through a game, wherever the focus is.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::document,
};
use tavl_play::study::Step;
use wasm_bindgen::JsCast;
use web_sys::{Element, WheelEvent};
use yew::prelude::*;

use super::screen::Screen;
use crate::platform::{frame, history};

/// A notch of a wheel is about a hundred pixels. A touchpad sends a few at a time.
const PIXELS_A_STEP: f64 = 50.0;

fn is_in(event: &web_sys::Event, selector: &str) -> bool {
    event
        .target_dyn_into::<Element>()
        .is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

fn step_of(event: &KeyboardEvent) -> Option<Step> {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key();
    if has_modifier || history::open_sheet().is_some() || is_in(event, "input, select, textarea") {
        return None;
    }
    Some(match event.key().as_str() {
        "ArrowLeft" => Step::Back,
        "ArrowRight" => Step::Forward,
        "ArrowUp" => Step::Above,
        "ArrowDown" => Step::Below,
        "Home" => Step::Start,
        "End" => Step::End,
        _ => return None,
    })
}

fn listen(on_step: impl Fn(Step) + Clone + 'static) -> [EventListener; 3] {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    // Somebody who has tabbed to the board moves about on it with the arrows.
    let has_tabbed = Rc::new(Cell::new(false));
    let (tabbed, on_key, mut turned) = (has_tabbed.clone(), on_step.clone(), 0.0);
    [
        EventListener::new_with_options(&document(), "pointerdown", options, move |_| tabbed.set(false)),
        EventListener::new_with_options(&document(), "keydown", options, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            has_tabbed.set(has_tabbed.get() || event.key() == "Tab");
            if let Some(step) = step_of(event).filter(|_| !(has_tabbed.get() && is_in(event, ".stage"))) {
                event.prevent_default();
                event.stop_propagation();
                on_key(step);
            }
        }),
        EventListener::new_with_options(&document(), "wheel", options, move |event| {
            let event: &WheelEvent = event.unchecked_ref();
            // The wheel scrolls a page that embeds a game.
            if is_in(event, ".stage") && !event.ctrl_key() && !frame::is_framed() {
                event.prevent_default();
                turned += event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { PIXELS_A_STEP };
                if turned.abs() >= PIXELS_A_STEP {
                    on_step(if std::mem::take(&mut turned) > 0.0 { Step::Forward } else { Step::Back });
                }
            }
        }),
    ]
}

/// `None` leaves the keys and the wheel alone.
#[hook]
pub fn use_stepping(on_step: Option<Callback<Step>>) {
    let (latest, is_wanted) = (use_mut_ref(Callback::noop), on_step.is_some());
    latest.replace(on_step.unwrap_or_default());
    use_effect_with(is_wanted, move |&is_wanted| {
        let listeners = is_wanted.then(|| listen(move |step| latest.borrow().clone().emit(step)));
        || drop(listeners)
    });
}

impl Screen<'_> {
    /// Turns steps from the position after `shown` entries into the number of entries to look at.
    pub fn stepper(&self, shown: usize, on_look: &Callback<usize>) -> Callback<Step> {
        let (rows, on_look) = (self.rows.clone(), on_look.clone());
        Callback::from(move |step| {
            let mut ends = [0].into_iter().chain(rows.iter().map(|row| row.end));
            let target = match step {
                Step::Start => Some(0),
                Step::Back => ends.rfind(|&end| end < shown),
                Step::Forward => ends.find(|&end| end > shown),
                Step::End => ends.next_back(),
                Step::Above | Step::Below => None,
            };
            target.into_iter().for_each(|count| on_look.emit(count));
        })
    }
}
