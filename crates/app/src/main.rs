//! Tavl's page. `docs/architecture.md` shows how the parts fit.

mod app;
mod backup;
mod board;
mod computer;
mod embed;
mod entropy;
mod forms;
mod game;
mod guide;
mod host;
mod pages;
mod play;
mod results;
mod route;
mod settings;
mod sheet;
mod storage;
mod text;

mod draughts;
mod morris;
mod myretuen;
mod tables;

fn main() {
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has the root");
    yew::Renderer::<app::App>::with_root(root).render();
}
