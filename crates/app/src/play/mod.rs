//! The page where a game is played, and the middle layer that all games share.

mod move_list;
mod opponent;
mod page;
mod panel;
mod sitting;
mod table;
mod view;

pub use page::Play;
