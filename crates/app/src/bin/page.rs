/// `web/scripts/start.js` calls [`tavl_app::start`] when the static page can be replaced without losing a tap.
fn main() {}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start() {
    tavl_app::start();
}
