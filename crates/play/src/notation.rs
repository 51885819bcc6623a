//! The two kinds of name that pass between a table and its board.

use std::{fmt, ops::Deref};

use tavl_rules::Seat;

macro_rules! text_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $name(String);

        impl $name {
            /// From anything that is written in the game's notation.
            pub fn new(name: impl ToString) -> Self {
                Self(name.to_string())
            }
        }

        impl From<&str> for $name {
            fn from(name: &str) -> Self {
                Self(name.to_owned())
            }
        }

        impl Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

text_type! {
    /// A place on a board that can be tapped, such as `c3`, `hand` or `nest`.
    Spot
}

text_type! {
    /// One entry of a record as text, such as `c3-d4`, `31` or `resign:2`.
    Token
}

impl Token {
    pub(crate) fn resignation(seat: Seat) -> Self {
        Self(format!("resign:{}", seat + 1))
    }

    pub(crate) fn agreement() -> Self {
        Self::from("agree")
    }

    /// Whether it ends a game on the word of somebody other than the seat to act.
    pub(crate) fn speaks_for_others(&self) -> bool {
        *self == Self::agreement() || self.starts_with("resign:") || self.starts_with("yield:")
    }
}
