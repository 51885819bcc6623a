//! The one secret that a device has for a game, and all that follows from it.

use std::fmt;

use k256::schnorr::{self, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::{Bytes, Hash, bytes::hash};

/// A device's public key for one game, as BIP-340 has it.
pub type Key = Bytes<32>;

pub(crate) type Signature = Bytes<64>;

/// 32 bytes from a cryptographic source, which a device uses for one game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Secret(Hash);

impl From<[u8; 32]> for Secret {
    fn from(bytes: [u8; 32]) -> Self {
        Self(Bytes(bytes))
    }
}

impl Secret {
    pub(crate) fn derive(&self, purpose: &str, parts: &[&[u8]]) -> Hash {
        hash(purpose, &[&[&self.0.0[..]], parts].concat())
    }

    /// Derived, so that two tabs that ask for a rematch ask for the same one.
    pub(crate) fn for_rematch(&self) -> Self {
        Self(self.derive("next secret", &[]))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret")
    }
}

#[derive(Clone)]
pub(crate) struct Signer(SigningKey);

impl Signer {
    pub fn new(secret: &Secret) -> Self {
        let key = SigningKey::from_bytes(&secret.derive("key", &[]).0);
        Self(key.expect("all hashes but one in 2^128 are keys"))
    }

    pub fn key(&self) -> Key {
        Bytes(self.0.verifying_key().to_bytes().into())
    }

    pub fn sign(&self, digest: Hash) -> Signature {
        let signature = self.0.sign_raw(&digest.0, &[0; 32]);
        Bytes(signature.expect("all hashes but one in 2^128 are nonces").to_bytes())
    }
}

impl fmt::Debug for Signer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Signer({})", self.key())
    }
}

pub(crate) fn is_signed(key: Key, digest: Hash, signature: Signature) -> bool {
    let signature = schnorr::Signature::try_from(&signature.0[..]);
    let checked = VerifyingKey::from_bytes(&key.0).and_then(|key| key.verify_raw(&digest.0, &signature?));
    checked.is_ok()
}
