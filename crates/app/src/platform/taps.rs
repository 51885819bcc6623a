//! One rule for every control: the second tap of a double tap counts only if it hits what the first one hit.
//!
//! So it never acts on what has come up under the finger, while a die, Undo or Next can be tapped as fast as anybody likes.

use std::cell::RefCell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

/// From the end of one tap to the start of the next.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: f64 = 40.0;
/// A board acts as the finger leaves it, and asks [`admit`] itself.
const BOARD: &str = ".stage > .board";

thread_local! {
    static TAPS: RefCell<Taps> = RefCell::default();
}

#[derive(Default)]
struct Taps {
    /// The last tap that counted.
    first: Option<Tap>,
    /// Whether the press under way is near that one, in time and in place.
    is_near: bool,
    /// Whether it is the second of a double tap. For a mouse the system has a say in that.
    is_second: bool,
}

struct Tap {
    time: f64,
    place: (i32, i32),
    target: Target,
}

/// An element may be drawn anew as another control, and a page stays for a moment after it has been left.
#[derive(PartialEq)]
struct Target {
    control: Element,
    words: Option<String>,
    address: Option<String>,
}

impl Target {
    fn of(event: &MouseEvent) -> Option<Self> {
        let element = event.target()?.dyn_into::<Element>().ok()?;
        let closest = |selector| element.closest(selector).ok().flatten();
        let control = closest("button, a, label, summary");
        Some(Self {
            words: control
                .as_ref()
                .and_then(|control| control.get_attribute("aria-label").or(control.text_content())),
            control: control.or(closest(BOARD)).unwrap_or(element),
            address: window().location().hash().ok(),
        })
    }
}

fn is_stray(event: &MouseEvent, has_new_meaning: bool) -> bool {
    TAPS.with_borrow(|taps| {
        let is_elsewhere = || taps.first.as_ref().map(|first| &first.target) != Target::of(event).as_ref();
        taps.is_second && (has_new_meaning || is_elsewhere())
    })
}

/// Whether a tap that has just ended counts. A board tells whether the place now means another spot than at its last tap.
pub fn admit(event: &MouseEvent, has_new_meaning: bool) -> bool {
    let counts = !is_stray(event, has_new_meaning);
    if counts {
        let (time, place) = (event.time_stamp(), (event.client_x(), event.client_y()));
        let first = Target::of(event).map(|target| Tap { time, place, target });
        TAPS.set(Taps { first, ..Taps::default() });
    }
    counts
}

fn press(event: &PointerEvent) {
    TAPS.with_borrow_mut(|taps| {
        taps.is_near = taps.first.as_ref().is_some_and(|&Tap { time, place: (x, y), .. }| {
            let distance = f64::from(event.client_x() - x).hypot(f64::from(event.client_y() - y));
            event.time_stamp() - time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS
        });
        taps.is_second = taps.is_near && event.pointer_type() != "mouse";
    });
}

pub fn watch() {
    let listen = |kind, handle: fn(&MouseEvent)| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), kind, options, move |event| handle(event.unchecked_ref()))
            .forget();
    };
    listen("pointerdown", |event| press(event.unchecked_ref()));
    listen("mousedown", |event| {
        TAPS.with_borrow_mut(|taps| taps.is_second |= taps.is_near && event.detail() > 1);
        // Lists open and fields take the focus already now.
        if is_stray(event, false) {
            event.prevent_default();
        }
    });
    listen("click", |event| {
        // The keyboard and screen readers click without a count.
        let is_on_board =
            || Target::of(event).is_some_and(|target| target.control.matches(BOARD) == Ok(true));
        if event.detail() > 0 && !is_on_board() && !admit(event, false) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}
