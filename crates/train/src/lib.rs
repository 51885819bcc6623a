//! Trains the weights that `tavl-engine` ships, and measures the engines. This crate is internal.

pub mod bench;
pub mod clock;
pub mod draughts;
pub mod duel;
pub mod morris;
pub mod progress;
