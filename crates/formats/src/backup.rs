//! Many saves, the studies and the settings in one file. `web/scripts/rescue.js` writes the same after a crash.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Save, SaveError};

/// Only a backup with studies has the latest, so that an earlier release restores all others.
const VERSION: u32 = 2;
const FIRST_VERSION: u32 = 1;
/// The first key of every backup, by which a file that is cut short is still known for what it was.
const NAME: &str = "\"tavl_backup\"";

/// Each text is exactly as it was stored, so that even an unreadable save is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "tavl_backup")]
    version: u32,
    /// The saves, by their ids.
    pub games: BTreeMap<String, String>,
    /// The studies, by their ids.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    studies: BTreeMap<String, String>,
    /// The export of one game has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<String>,
}

/// Why a backup cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// A later release wrote it.
    #[error("the backup is from a later release")]
    Newer,
    /// It is not whole.
    #[error("the backup is cut short or damaged")]
    Damaged,
}

impl Backup {
    /// A backup of these stored texts.
    pub fn new(games: BTreeMap<String, String>, settings: Option<String>) -> Self {
        Self { version: FIRST_VERSION, games, studies: BTreeMap::new(), settings }
    }

    /// The same with these stored studies.
    #[must_use]
    pub fn with_studies(self, studies: BTreeMap<String, String>) -> Self {
        Self { version: if studies.is_empty() { FIRST_VERSION } else { VERSION }, studies, ..self }
    }

    /// The studies, by their ids.
    pub fn studies(&self) -> &BTreeMap<String, String> {
        &self.studies
    }

    /// The backup as one line of JSON.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a backup is plain data with string keys")
    }

    /// Reads the backup in a file or a pasted message. A lone save counts as one, with an empty id.
    /// `None` if the text is not meant as either.
    pub fn find(text: &str) -> Option<Result<Self, BackupError>> {
        let json = &text[text.find('{')?..];
        let json = json.rfind('}').map_or(json, |end| &json[..=end]);
        if text.contains(NAME) {
            return Some(Self::parse(json));
        }
        let is_save = json[1..].trim_start().starts_with("\"version\"");
        is_save.then(|| match Save::parse(json) {
            Ok(_) => Ok(Self::new([(String::new(), json.to_owned())].into(), None)),
            Err(SaveError::Newer(_)) => Err(BackupError::Newer),
            Err(SaveError::Damaged(_)) => Err(BackupError::Damaged),
        })
    }

    fn parse(json: &str) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct Versioned {
            tavl_backup: u32,
        }
        match serde_json::from_str(json) {
            Ok(Versioned { tavl_backup: FIRST_VERSION | VERSION }) => {
                serde_json::from_str(json).or(Err(BackupError::Damaged))
            }
            Ok(Versioned { tavl_backup }) if tavl_backup > VERSION => Err(BackupError::Newer),
            _ => Err(BackupError::Damaged),
        }
    }
}
