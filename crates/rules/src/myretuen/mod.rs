//! Myretuen, a Danish family game of magnetic ants.
//!
//! [`Myretuen`] holds what every player can see. The part and the pole hidden in each ant belong to
//! [`Deal`], and come to light only through the chance actions [`Action::Magnet`] and [`Action::Part`].

mod action;
mod ant;
mod ants;
mod board;
mod deal;
mod fitting;
mod game;
mod legs;
mod memory;
mod notation;
mod options;
mod position_text;
mod refusal;
mod turn;
mod ways;

pub use action::Action;
pub use ant::{Ant, Colour, Part};
pub use ants::Ants;
pub use board::{Field, FieldKind, fields};
pub use deal::Deal;
pub use game::{Myretuen, Phase};
pub use legs::{Leg, Throw};
pub use options::{Options, Parts, Players, Variant};
pub use refusal::Refusal;
pub use ways::{Origin, reach};
