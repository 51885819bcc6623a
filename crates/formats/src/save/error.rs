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
    /// serde quotes a wrong value whole, however long it is.
    const MOST_CHARS: usize = 200;
    let cause = cause.to_string();
    SaveError::Damaged(match cause.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &cause[..end]),
        None => cause,
    })
}
