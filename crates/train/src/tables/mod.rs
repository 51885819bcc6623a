//! Training and measuring the networks of tables.

mod bench;
mod learner;
mod self_play;
mod starts;
mod training;

pub use bench::bench;
pub use training::{Options, train};
