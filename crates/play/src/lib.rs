//! One game at one table, without a browser, a clock or a language.
//!
//! A [`GameState`] takes [`Event`]s and answers with [`Effect`]s. Its owner runs those, and draws what the state shows.
//!
//! ```
//! use tavl_formats::{Save, Setup};
//! use tavl_play::{Effect, Event, GameState, Gesture, Options};
//! use tavl_rules::Seed;
//!
//! let setup = Setup::new("morris".parse()?, Vec::new()).seat_people()?;
//! let mut game = GameState::open(Save::new(setup, Seed::from_number(1)), Options::default())?;
//! let effects = game.update(Event::Gesture(Gesture::Tap("a1".into())));
//! assert_eq!(game.session().tokens(), ["a1"]);
//! assert!(matches!(effects[0], Effect::Store(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod button;
mod effect;
mod event;
mod exercise;
mod facts;
mod mode;
mod notation;
mod notice;
mod options;
mod permissions;
mod state;
pub mod study;
pub mod turn;

pub use button::{Button, Way};
pub use effect::{Cue, Effect, Timer};
pub use event::{Event, Gesture};
pub use exercise::{Attempt, Solution};
pub use facts::{Facts, MoveNumber, SessionFacts};
pub use mode::{Hint, Mode, Question};
pub use notation::{Spot, Token};
pub use notice::{Notice, Refusal, Unplayable};
pub use options::{Options, Pace, Preferences};
pub use permissions::Permissions;
pub use state::{Ending, GameState, Marks, Motion, Occupant, face_own_side};
