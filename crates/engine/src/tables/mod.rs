//! The engine of toute-table and backgammon.

mod bear_off;
mod chances;
mod contact;
mod engine;
mod evaluator;

pub(crate) mod look_ahead;
pub(crate) mod stakes;

pub mod inputs;
pub mod network;

pub use bear_off::BearOff;
pub use chances::{Chances, MONEY, Payoffs};
pub use engine::TablesEngine;
pub use evaluator::Evaluator;
