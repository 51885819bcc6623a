//! Jellyfish's match format, and the dialects of the programs and servers that took it up.
//! GNU Backgammon's `.gam` is one game of it, without a heading.

mod parser;
mod row;
mod writer;

use tavl_rules::Side;

pub(super) use parser::{is_match, matches};
pub(super) use writer::write;

use super::text;

/// Header tags of Tavl's own, for what the format cannot say.
mod own_tag {
    pub const RULES: &str = "Rules";
    /// `Single` for one game that is not a match.
    pub const SESSION: &str = "Session";
    pub const START: &str = "Start";
    /// A place in the record and a token, such as a declined resignation, that has no column.
    pub const TOKEN: &str = "Token";
    /// A place in the record and a text.
    pub const COMMENT: &str = "Comment";
}

const PLAYER_TAGS: [&str; 2] = ["Player 1", "Player 2"];

/// A name as it can stand on a score line, which has no escapes and little room.
fn column_name(name: &str, side: Side) -> String {
    let is_harmless = |letter: char| letter.is_alphanumeric() || " -.,'".contains(letter);
    let name = text::tidy(text::cut(&text::tidy(name), 20)).replace(|letter| !is_harmless(letter), "_");
    if name.is_empty() { ["White", "Black"][side.seat()].to_owned() } else { name }
}
