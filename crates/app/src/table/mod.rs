//! A game on the screen. The [`Game`] runs the effects of its state, and a [`Screen`] draws that state.

mod action;
mod advice;
mod controller;
mod dice;
mod game;
mod hook;
mod keys;
mod layout;
mod menu;
mod note;
mod numbers;
mod panel;
mod playback;
mod room;
mod rows;
mod screen;
mod seats;
mod send;
mod sheets;
mod stage;
mod stepping;
mod tabs;
mod tools;
mod topic;

pub use action::Action;
pub use advice::Arrow;
pub use controller::{News, options};
pub use game::Game;
pub use hook::{Table, use_table};
pub use layout::board_page;
pub use numbers::{Decision, use_numbers};
pub use panel::Panel;
pub use screen::Screen;
pub use stepping::use_stepping;
pub use topic::Topic;
