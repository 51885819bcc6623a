//! The morris engine: the shared search, with an opening book, two networks and endgame tables for each rule set.

mod best_first;
mod book;
mod coarse;
mod distance;
mod endgame;
mod engine;
mod knowledge;
mod node;
mod pursuit;
mod symmetry;
mod top;
mod tree;
mod value;

pub mod features;
pub mod index;
pub mod network;
pub mod sets;

pub use book::Book;
pub use coarse::{Coarse, GRAIN};
pub use distance::Distance;
pub use endgame::{DRAWN, Exact, FEWEST_MEN, Tables};
pub use engine::MorrisEngine;
pub use knowledge::Knowledge;
pub use network::{Network, Outlook};
pub use node::Node;
pub use symmetry::Symmetry;
pub use tree::MorrisTree;
pub use value::{Part, Value};
