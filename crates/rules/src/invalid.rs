/// Text or a set-up that is not a position.
///
/// ```
/// use tavl_rules::{Flaw, draughts::{Position, Variant}};
///
/// let error = Position::from_fen(Variant::Dam, "W:Wb8:Ba5").unwrap_err();
/// assert_eq!(error.to_string(), "invalid position: a man on the far row must be a king");
/// assert_eq!(error.flaw(), Some(Flaw::Uncrowned));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid position: {0}")]
pub struct InvalidPosition(String, Option<Flaw>);

impl InvalidPosition {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(cause.into(), None)
    }

    pub(crate) fn flawed(flaw: Flaw, cause: impl Into<String>) -> Self {
        Self(cause.into(), Some(flaw))
    }

    /// What is wrong, if the pieces could be put on a real board that way.
    pub fn flaw(&self) -> Option<Flaw> {
        self.1
    }
}

/// Why no game can have reached a set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// A side has more pieces than this.
    TooMany(u8),
    /// A man on the far row is not a king.
    Uncrowned,
    /// Neither side has enough pieces to play.
    TooFew,
}
