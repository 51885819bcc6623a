use std::borrow::Cow;

/// Enough for any move, and for the board of an XGID.
const MOST_CHARS: usize = 40;

/// As much of some input as an error message should quote.
///
/// It is public for Tavl's other crates alone, and not part of the stable API.
#[doc(hidden)]
pub fn excerpt(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}
