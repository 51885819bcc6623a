//! A turn of each game as far as it has been entered: what can be done in it, and what it sounds like.

pub mod draughts;
mod input;
mod moment;
pub mod morris;
pub mod myretuen;
mod one_tap;
mod outing;
pub mod tables;

pub use input::{Act, Audible, Input, Offer, Tapping};
pub use moment::Moment;
use tavl_formats::AnySession;

/// A turn of any game.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each variant is named for its game")]
pub enum AnyTurn<'a> {
    Draughts(draughts::Turn<'a>),
    Morris(morris::Turn<'a>),
    Myretuen(myretuen::Turn<'a>),
    Tables(tables::Turn<'a>),
}

/// Runs generic code on the turn inside an [`AnyTurn`].
#[macro_export]
macro_rules! with_turn {
    ($any:expr, |$turn:ident| $body:expr) => {
        match $any {
            $crate::turn::AnyTurn::Draughts($turn) => $body,
            $crate::turn::AnyTurn::Morris($turn) => $body,
            $crate::turn::AnyTurn::Myretuen($turn) => $body,
            $crate::turn::AnyTurn::Tables($turn) => $body,
        }
    };
}

impl<'a> AnyTurn<'a> {
    /// The turn after `count` entries, with nothing entered.
    pub fn at(session: &'a AnySession, count: usize) -> Self {
        match session {
            AnySession::Draughts(session) => {
                Self::Draughts(draughts::Turn::new(Moment::new(session.record(), count)))
            }
            AnySession::Morris(session) => {
                Self::Morris(morris::Turn::new(Moment::new(session.record(), count)))
            }
            AnySession::Myretuen(session) => {
                Self::Myretuen(myretuen::Turn::new(Moment::new(session.record(), count)))
            }
            AnySession::Tables(session) => {
                Self::Tables(tables::Turn::new(Moment::new(session.record(), count)))
            }
        }
    }

    /// The same turn after these steps, if they are possible.
    pub fn after(mut self, steps: &[String]) -> Option<Self> {
        steps.iter().try_for_each(|step| with_turn!(&mut self, |turn| turn.step(step)))?;
        Some(self)
    }

    /// What the player can do in it.
    pub fn input(&self) -> &dyn Input {
        with_turn!(self, |turn| turn)
    }

    /// What led to it, for the ear.
    pub fn audible(&self) -> &dyn Audible {
        with_turn!(self, |turn| turn)
    }
}
