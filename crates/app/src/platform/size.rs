//! Tells of an element's size before it is painted.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver, ResizeObserverEntry};

/// Watches until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _on_change: Closure<dyn Fn(Array)>,
}

/// `on_size` gets the width and the height in pixels, at once and at each change.
pub fn watch(element: &Element, on_size: impl Fn(f64, f64) + 'static) -> Option<SizeWatch> {
    let first = element.get_bounding_client_rect();
    on_size(first.width(), first.height());
    let on_change = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
        let rect = entries.get(0).unchecked_into::<ResizeObserverEntry>().content_rect();
        on_size(rect.width(), rect.height());
    });
    let observer = ResizeObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
    observer.observe(element);
    Some(SizeWatch { observer, _on_change: on_change })
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
