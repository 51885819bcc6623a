//! The engine of Myretuen, for both rule sets and any number of players.

mod engine;
mod greedy;
mod loot;
mod outlook;
mod routes;
mod survey;

pub(crate) mod planner;

pub mod features;
pub mod network;

pub use engine::MyretuenEngine;
pub use routes::Atlas;
pub(crate) use routes::distances;
