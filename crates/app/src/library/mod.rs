//! What the device keeps: the saved games, their results and the progress in training, and the ways in and out of it.

pub mod export;
pub mod import;
pub mod links;
pub mod list;
pub mod notices;
pub mod people;
pub mod performances;
pub mod progress;
pub mod puzzles;
pub mod relays;
pub mod restore;
pub mod results;
pub mod rooms;
pub mod saves;
pub mod solving;
pub mod start;
pub mod studies;
pub mod tallies;
