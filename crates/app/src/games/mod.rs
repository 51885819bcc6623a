//! How each game is drawn and put into words. A game's folder implements the traits beside this file,
//! and the pages reach it through [`catalogue`] and [`TurnView`].

pub mod catalogue;
pub mod draft;
pub mod ending;
pub mod featured;
mod presented;
mod shown;
mod turn_view;

mod draughts;
mod morris;
mod myretuen;
mod tables;

pub use myretuen::queens;
pub use presented::{Described, Presented};
pub use shown::Context;
pub use turn_view::TurnView;

#[cfg(test)]
mod news_tests;
