use gloo::{timers::callback::Timeout, utils::window};
use js_sys::Date;
use wasm_bindgen::prelude::*;

/// In milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The days since 1970, by the device's own midnight.
pub fn today() -> usize {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as usize
}

/// A day by the device's own midnight, as PDN writes it.
pub fn date(milliseconds: u64) -> String {
    let day = Date::new(&(milliseconds as f64).into());
    format!("{:04}.{:02}.{:02}", day.get_full_year(), day.get_month() + 1, day.get_date())
}

/// Does work that the next frame should not wait for, once that frame is on the screen.
pub fn after_paint(work: impl FnOnce() + 'static) {
    // A frame is painted after its callbacks and before their timers.
    let frame = Closure::once_into_js(|| _ = Timeout::new(10, work).forget());
    let _ = window().request_animation_frame(frame.unchecked_ref());
}
