//! Replays matches of tables, whichever format they came in.

mod play;
mod reader;
mod record;
mod sheet;

pub(super) use play::steps_text;
pub(super) use reader::read;
pub(super) use sheet::{Entry, Header, Kind, Match, OwnTags, SetUp, Sheet};
