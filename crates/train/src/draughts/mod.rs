//! Training and measuring the draughts networks.

mod bench;
mod hand_written;
mod learner;
mod self_play;
mod training;

pub use bench::bench;
pub use training::{Options, train};
