//! A study: named chapters of lines and notes. It is stored, sent as a file and sent as a link in one format.

mod chapter;
mod walker;

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

pub use self::{chapter::Chapter, walker::Walker};
use crate::envelope::{self, EnvelopeError};

const VERSION: u32 = 1;
/// The first key of every study.
const NAME: &str = "\"tavl_study\"";
/// What stands before a study's text in an address.
pub const PREFIX: &str = "#/lines/";
/// The most chapters in a study.
pub const MOST_CHAPTERS: usize = 200;
/// The most moves in a chapter, with all its variations.
pub const MOST_MOVES: usize = 50_000;
/// The most that a study may take as text. A browser stores no more.
const MOST_BYTES: usize = 5 << 20;

/// Why a study cannot be opened, or cannot grow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StudyError {
    /// A later release wrote it.
    #[error("the study has format version {0}, and this release reads up to {VERSION}")]
    Newer(u32),
    /// Its link does not match its checksum.
    #[error("the link was cut short or changed on its way")]
    Mangled,
    /// It is beyond a limit.
    #[error("a study holds at most {MOST_CHAPTERS} chapters of {MOST_MOVES} moves, and 5 MB")]
    TooLarge,
    /// A field is wrong, or a move is illegal.
    #[error("{0}")]
    Damaged(String),
}

fn damaged(cause: impl ToString) -> StudyError {
    StudyError::Damaged(cause.to_string().chars().take(200).collect())
}

/// A list of chapters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    #[serde(rename = "tavl_study")]
    version: u32,
    /// Empty for one that goes by its first chapter.
    #[serde(default)]
    pub name: String,
    /// Never empty.
    pub chapters: Vec<Chapter>,
    /// Whether it came from somebody else, so that its exercises open unsolved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub received: bool,
    /// When it was last changed, in milliseconds since 1970.
    #[serde(default)]
    pub updated: u64,
}

impl Study {
    /// A study without a name.
    pub fn new(first: Chapter) -> Self {
        Self { version: VERSION, name: String::new(), chapters: vec![first], received: false, updated: 0 }
    }

    /// Reads a study that this device has stored. Its moves are checked as they are visited.
    pub fn parse(text: &str) -> Result<Self, StudyError> {
        #[derive(Deserialize)]
        struct Versioned {
            tavl_study: u32,
        }
        if text.len() > MOST_BYTES {
            return Err(StudyError::TooLarge);
        }
        match serde_json::from_str::<Versioned>(text).map_err(damaged)?.tavl_study {
            VERSION => {}
            0 => return Err(damaged("there is no format version 0")),
            newer => return Err(StudyError::Newer(newer)),
        }
        let study: Self = serde_json::from_str(text).map_err(damaged)?;
        if study.chapters.len() > MOST_CHAPTERS || study.chapters.iter().any(Chapter::is_overfull) {
            return Err(StudyError::TooLarge);
        }
        study.chapters.first().ok_or_else(|| damaged("there is no chapter"))?;
        study.chapters.iter().try_for_each(|chapter| chapter.walker().map(drop))?;
        Ok(study)
    }

    /// Reads the study in a file, a link or a pasted message, and checks all its moves. `None` if the text is not meant as one.
    pub fn find(text: &str) -> Option<Result<Self, StudyError>> {
        let json = match envelope::unwrap(text, PREFIX, VERSION) {
            _ if text.contains(NAME) => {
                let json = &text[text.find('{')?..];
                Ok(json.rfind('}').map_or(json, |end| &json[..=end]).to_owned())
            }
            Ok(bytes) => decompress_to_vec_with_limit(&bytes, MOST_BYTES)
                .or(Err(StudyError::TooLarge))
                .and_then(|bytes| String::from_utf8(bytes).map_err(damaged)),
            Err(EnvelopeError::Missing) => return None,
            Err(EnvelopeError::Newer(version)) => Err(StudyError::Newer(version)),
            Err(EnvelopeError::Mangled) => Err(StudyError::Mangled),
        };
        Some(json.and_then(|json| Self::parse(&json)).and_then(|study| {
            study.chapters.iter().try_for_each(Chapter::check)?;
            Ok(Self { received: true, ..study })
        }))
    }

    /// The study as one line of JSON.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a study is plain data with string keys")
    }

    /// The text after [`PREFIX`].
    pub fn to_link(&self) -> String {
        const BEST: u8 = 9;
        let sent = Self { received: false, updated: 0, ..self.clone() };
        envelope::wrap(VERSION, compress_to_vec(sent.to_text().as_bytes(), BEST))
    }

    /// Whether nothing would be lost if this took the place of `other`.
    pub fn holds(&self, other: &Self) -> bool {
        self.name == other.name
            && other.chapters.iter().all(|theirs| self.chapters.iter().any(|ours| ours.holds(theirs)))
    }
}
