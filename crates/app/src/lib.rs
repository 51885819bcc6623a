//! Tavl's page. `docs/architecture.md` shows how the parts fit.

mod app;
mod board;
mod computer;
mod draft;
mod embed;
mod entropy;
mod forms;
mod game;
mod guide;
mod host;
mod kept;
mod pages;
mod play;
mod results;
mod route;
mod settings;
mod sheet;
mod storage;
mod study;
mod text;

mod draughts;
mod morris;
mod myretuen;
mod tables;

use app::{App, Part};

/// Starts what the first load holds: the home page, the games and their rules.
pub fn start_app() {
    start("app", Part { page: app::page, is_first: true });
}

/// Starts the other pages. They are a wasm file of their own, fetched when one is opened.
pub fn start_study() {
    start("study", Part { page: study::page, is_first: false });
}

fn start(root: &str, part: Part) {
    let root = gloo::utils::document().get_element_by_id(root).expect("index.html has the root");
    yew::Renderer::<App>::with_root_and_props(root, part).render();
}
