//! The engine of Myretuen, for both rule sets and any number of players.

mod engine;
mod greedy;
mod loot;
mod planner;
mod routes;

pub mod features;
pub mod network;

pub use engine::MyretuenEngine;
pub use routes::Atlas;

/// Each seat's chance of winning.
pub type Wins = [f32; 4];
