//! The morris engine: the shared search, a small network for each rule set, and endgame tables.

mod endgame;
mod engine;
mod node;
mod symmetry;
mod tree;

pub mod features;
pub mod network;

pub use endgame::{Exact, Tables};
pub use engine::MorrisEngine;
pub use network::Network;
pub use node::Node;
pub use symmetry::Symmetry;
pub use tree::MorrisTree;
