//! Toute-table and backgammon.
//!
//! [`Board`] holds the men as the side on roll sees them, and lists its plays. [`Movement`] plays a
//! throw one man at a time. [`Tables`] adds turns, the cube and the score.

mod action;
mod board;
mod dealer;
mod game;
mod movement;
mod notation;
mod options;
mod play;
mod position_id;
mod refusal;
mod score;
mod xgid;

pub use action::Action;
pub use board::{BAR, Board, OFF, Step};
pub use dealer::TablesDealer;
pub use game::{Phase, Tables};
pub use movement::Movement;
pub use options::{Length, Options, Variant};
pub use play::{Play, places_with};
pub use refusal::Refusal;
pub use score::{Cube, GameResult, Margin, Score};
