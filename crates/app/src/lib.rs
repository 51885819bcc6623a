//! Tavl's page. It draws what `tavl-play` decides, and runs its effects. `docs/architecture.md` shows how the parts fit.
//!
//! Each folder imports only from those below it in this list.

mod app;
#[cfg(not(target_arch = "wasm32"))]
pub mod first_paint;

mod pages;

mod study;

mod table;

mod guide;

mod library;

mod games;

mod board;

mod widgets;

mod text;

mod platform;

/// Draws the app in place of the static page.
pub fn start() {
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has the root");
    platform::focus::watch_keyboard();
    platform::motion::watch(&root);
    platform::taps::watch();
    // The history and the files of a page that embeds a game are its own.
    if !platform::frame::is_framed() {
        platform::history::watch_back();
        platform::inbox::watch_drops();
    }
    yew::Renderer::<app::App>::with_root(root).render();
}
