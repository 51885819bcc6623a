//! A board knows no rules: it gets a [`Scene`] and the marks of a table, and reports gestures.

pub mod art;
mod drawing;
mod geometry;
mod scene;
mod spots;
mod surface;
pub mod svg;

pub use drawing::{annotated_picture, detail, living_picture, picture, pointing_hand, still_picture, walker};
pub use geometry::{Point, Rect};
pub use scene::{Area, Piece, Room, Scene};
pub use surface::{Pen, Surface};
