//! A game's seed as text, and the fingerprint that commits to it without giving it away.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};
use tavl_rules::Seed;

/// The seed in URL-safe Base64.
pub fn text(seed: Seed) -> String {
    URL_SAFE_NO_PAD.encode(seed.0)
}

/// Reads what [`text`] writes.
pub fn parse(text: &str) -> Option<Seed> {
    URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok().map(Seed)
}

/// The first sixteen hexadecimal digits of the SHA-256 of the seed's text, in fours.
pub fn fingerprint(seed: Seed) -> String {
    let groups = Sha256::digest(text(seed));
    groups
        .chunks(2)
        .take(4)
        .map(|pair| format!("{:02x}{:02x}", pair[0], pair[1]))
        .collect::<Vec<_>>()
        .join(" ")
}
