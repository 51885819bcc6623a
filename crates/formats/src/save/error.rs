use super::VERSION;

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// A later release wrote it.
    #[error("the save has format version {0}, and this release reads up to {VERSION}")]
    Newer(u32),
    /// It is cut short, or a field is wrong.
    #[error("{0}")]
    Damaged(String),
}

pub(super) fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}
