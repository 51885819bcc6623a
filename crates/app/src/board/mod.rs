//! A board knows no rules: it gets a [`Scene`] and [`Marks`], and reports [`Intent`]s.

pub mod art;
mod drawing;
mod scene;
mod spots;
mod surface;
pub mod svg;

pub use drawing::{detail, living_picture, picture, walker};
pub use scene::{Area, Piece, Point, Rect, Scene};
pub use surface::{Intent, Marks, Surface};
