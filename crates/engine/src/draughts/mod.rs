//! The draughts engine, for all five rule sets.

mod endgames;
mod engine;
mod tree;

pub mod network;

pub use endgames::{Tables, Value};
pub use engine::DraughtsEngine;
pub(crate) use tree::passed;
pub use tree::{DraughtsTree, Evaluate, Node, material};
