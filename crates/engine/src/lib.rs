//! Tavl's computer opponents. This crate is internal: its API changes without notice.
//!
//! It is pure: the caller brings the clock, the seed and the bytes of the weights. Each game has
//! an [`Engine`], and the games without chance share one [`search`].
#![warn(missing_docs)]

mod dice;
mod endgames;
mod engine;
mod level;
mod limits;
mod noise;
mod playing_on;

pub mod coach;
pub mod dense;
pub mod draughts;
pub mod kernel;
pub mod layers;
pub mod morris;
pub mod myretuen;
pub mod score;
pub mod sealed;
pub mod search;
pub mod tables;

pub use dice::chance_of;
pub use endgames::{Endgames, Progress};
pub use engine::{Choice, Engine, Playable};
pub use level::{InvalidLevel, Level};
pub use limits::Limits;
pub use score::{Score, Wins};
pub use sealed::InvalidData;
