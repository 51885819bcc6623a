//! Draughts in five rule sets.
//!
//! [`Position`] is a small `Copy` board with allocation-free move generation, made for search.
//! [`Draughts`] adds the history that the draw rules need.

mod chains;
mod draws;
mod fen;
mod game;
mod moves;
mod notation;
mod perft;
mod position;
mod refusal;
mod route;
mod square;
mod variant;

pub use draws::{DrawCounts, DrawRule};
pub use game::Draughts;
pub use moves::{Move, MoveList};
pub use position::{Piece, Position};
pub use refusal::Refusal;
pub use route::Route;
pub use square::{Square, squares};
pub use variant::Variant;
