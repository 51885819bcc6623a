//! What Tavl stores. The formats are stable and described in `docs/saves.md`; this API is internal.
#![warn(missing_docs)]

mod backup;
mod save;
mod session;
mod situation;

pub mod cause;
pub mod envelope;
#[cfg(feature = "files")]
pub mod files;
pub mod link;
pub mod seed;
pub mod study;

pub use backup::{Backup, BackupError};
pub use save::{Player, Room, Save, SaveError, Setup, Source, View, WaitsFor};
pub use session::{AnySession, IllegalToken};
pub use situation::Situation;
