//! Bytes as the end of an address: a version, a full stop, and URL-safe Base64 with a checksum.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

/// Why nothing can be taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnvelopeError {
    /// The text lacks the prefix.
    Missing,
    /// It has this later version.
    Newer(u32),
    /// It does not match its checksum.
    Mangled,
}

/// The text that follows a prefix such as `#/link/`.
pub fn wrap(version: u32, mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes));
    format!("{version}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Finds the bytes after `prefix` in an address or a pasted message.
pub fn unwrap(text: &str, prefix: &str, version: u32) -> Result<Vec<u8>, EnvelopeError> {
    let (_, rest) = text.split_once(prefix.trim_start_matches('#')).ok_or(EnvelopeError::Missing)?;
    let (found, rest) = rest.split_once('.').ok_or(EnvelopeError::Mangled)?;
    match found.parse::<u32>() {
        Ok(found) if found == version => intact(rest).ok_or(EnvelopeError::Mangled),
        Ok(found) if found > version => Err(EnvelopeError::Newer(found)),
        _ => Err(EnvelopeError::Mangled),
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let sum = Sha256::digest(bytes);
    [sum[0], sum[1], sum[2], sum[3]]
}

/// The bytes before the checksum. Mail may have broken the text into lines, and words may follow it.
fn intact(text: &str) -> Option<Vec<u8>> {
    const MOST_LINES: usize = 200;
    let mut letters = String::new();
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-' && letter != '_';
    text.split(is_foreign).filter(|piece| !piece.is_empty()).take(MOST_LINES).find_map(|piece| {
        letters.push_str(piece);
        let bytes = URL_SAFE_NO_PAD.decode(&letters).ok()?;
        let (body, sum) = bytes.split_last_chunk()?;
        (checksum(body) == *sum).then(|| body.to_vec())
    })
}
