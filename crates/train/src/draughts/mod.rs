//! Training and measuring the draughts networks.

mod bench;
mod endgames;
mod hand_written;
mod sample;
mod self_play;
mod starts;
mod training;

pub use bench::bench;
pub use training::{Options, train};
