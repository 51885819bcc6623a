//! Solving morris, teaching the engine from the solution, and measuring it against that.

mod accuracy;
pub mod distance;
mod lessons;
pub mod perfect;
pub mod solver;
mod syllabus;
mod training;

pub use accuracy::{Options as AccuracyOptions, measure};
pub use syllabus::Options;
use tavl_rules::morris::{Morris, Variant};
pub use training::train;

use crate::bench;

/// Prints the figures of both rule sets.
pub fn bench(options: &bench::Options) -> anyhow::Result<()> {
    Variant::ALL.iter().try_for_each(|&variant| bench::run::<Morris>(variant, 6, options))
}
