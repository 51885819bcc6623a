//! What a visitor did on the static home page before the wasm took over. `web/scripts/first-paint.js` notes it.

use gloo::utils::document_element;

fn take(attribute: &str) -> Option<String> {
    let value = document_element().get_attribute(attribute);
    let _ = document_element().remove_attribute(attribute);
    value
}

/// The tag of the language that was chosen.
pub fn take_language() -> Option<String> {
    take("data-chosen-language")
}

pub fn take_wish_for_settings() -> bool {
    take("data-wants-settings").is_some()
}
