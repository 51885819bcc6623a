//! Files in and out. The worker reads and writes other programs' formats.

mod backup;
mod chooser;
mod errand;
pub mod export;
pub mod open;
