//! Play between devices, without a network or a clock. `docs/protocol.md` describes what is sent.
//!
//! Each device writes what it does in a signed log, and the game follows from all the logs together. A [`Room`] holds
//! the logs and the game. A [`Device`] carries a room's logs through Nostr relays: it takes [`Input`]s and answers
//! with [`Output`]s, and its owner keeps the sockets.
//!
//! ```
//! use tavl_formats::Setup;
//! use tavl_live::{Action, Invitation, Pace, Room, Secret, Terms};
//!
//! let setup = Setup::new("morris".parse()?, Vec::new()).seat_people()?;
//! let terms = Terms { setup, pace: Pace::Live, coach: false, relays: vec!["wss://relay.example".into()] };
//! let mut host = Room::host(terms, vec![0], Secret::from([1; 32]))?;
//! let invitation = Invitation::parse(&host.invitation().address("https://tavl.example/"))?;
//! let mut guest = Room::join(invitation, vec!["Bo".into()], Secret::from([2; 32]))?;
//!
//! host.hear(&guest.own_log().ok_or("a guest has a log")?, 0);
//! host.act(Action::Play("d2".into()), 0)?;
//! guest.hear(&host.own_log().ok_or("a host has a log")?, 0);
//! assert_eq!(guest.view(0).tokens, ["d2"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod bytes;
mod chain;
mod device;
mod entry;
mod game;
mod invitation;
mod log;
mod room;
mod secret;
mod stop;

pub use bytes::{Bytes, Hash};
pub use device::{Device, Emote, Input, Output, Status};
pub use entry::{Proposal, THROW};
pub use game::Sampler;
pub use invitation::{Invitation, InvitationError, Member, Pace, Terms, is_relay};
pub use log::Excerpt;
pub use room::{Action, Refusal, Request, Room, Stage, View};
pub use secret::{Key, Secret};
pub use stop::{Cause, Stop};

/// The version of the protocol: of invitations, messages and logs, and of how chance is drawn.
pub const VERSION: u32 = 1;
