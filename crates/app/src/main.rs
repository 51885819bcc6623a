//! Tavl's page. `docs/architecture.md` shows how the parts fit.

mod app;
mod board;
mod computer;
mod entropy;
mod forms;
mod game;
mod pages;
mod play;
mod route;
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
