//! The rules of four table games: [`draughts`], [`morris`], [`tables`] and [`myretuen`].
//!
//! The crate is pure: it has no clock, no I/O and no randomness but a [`Seed`] that you pass in.
//! Every game implements [`Game`]. A [`Record`] keeps the public history of one, and a
//! [`Session`] adds the secrets that decide dice and magnets. A [`Tree`] holds lines that branch, with notes.
//!
//! ```
//! use tavl_rules::{Game, NoOptions, Record, draughts::{Draughts, Variant}};
//!
//! let mut record = Record::new(Draughts::new(Variant::Dam, NoOptions {}));
//! record.play_text("c3-d4")?;
//! record.play_text("f6-e5")?;
//! let refusal = record.play_text("a3-b4").unwrap_err();
//! assert_eq!(refusal.to_string(), "you must capture");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod chance;
mod dealer;
mod dice;
mod excerpt;
mod game;
mod invalid;
mod outcome;
mod record;
mod repetition;
mod rule_set;
mod session;
mod side;

pub mod draughts;
pub mod morris;
pub mod myretuen;
pub mod tables;
pub mod tree;

pub use chance::{Random, Seed};
pub use dealer::{Dealer, NoChance};
pub use dice::{Dice, InvalidDice};
pub use excerpt::excerpt;
pub use game::{Game, Next, NoOptions, Seat};
pub use invalid::{Flaw, InvalidPosition};
pub use outcome::{Outcome, Reason};
pub use record::{Entry, Record, RecordError};
pub use rule_set::{GameKind, RuleSet, UnknownRuleSet};
pub use session::Session;
pub use side::Side;
pub use tree::Tree;
