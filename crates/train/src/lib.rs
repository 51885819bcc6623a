//! Trains the weights that `tavl-engine` ships, and measures the engines. This crate is internal.

pub mod bench;
pub mod clock;
pub mod coach;
pub mod descent;
pub mod draughts;
pub mod duel;
pub mod morris;
pub mod myretuen;
pub mod progress;
pub mod puzzles;
pub mod tables;
