//! Nine men's morris, with and without flying.
//!
//! [`Position`] is a small `Copy` board with allocation-free move generation, made for search.
//! [`Morris`] adds the history that the draw rules need.

mod game;
mod moves;
mod notation;
mod point;
mod position;
mod refusal;
mod variant;

pub use game::Morris;
pub use moves::{Move, MoveList};
pub use point::{BOARD, MILLS, Point, in_mills, neighbours, points};
pub use position::Position;
pub use refusal::Refusal;
pub use variant::Variant;
