//! The little of Nostr that is needed: signed events, one subscription, and what a relay answers (NIP-01).

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    Bytes, Hash, Key,
    secret::{self, Signer},
};

/// A relay keeps the latest of these for each author and `d` tag.
pub const STORED: u32 = 30078;
/// A relay passes these on, and forgets them.
pub const QUICK: u32 = 20078;
/// A longer frame is dropped unread.
const MOST_FRAME_BYTES: usize = 66_000;
const SUBSCRIPTION: &str = "game";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    #[serde(with = "hex")]
    id: [u8; 32],
    #[serde(with = "hex")]
    pubkey: [u8; 32],
    pub created_at: u64,
    pub kind: u32,
    tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    sig: [u8; 64],
}

impl Event {
    pub fn new(signer: &Signer, kind: u32, tag: String, created_at: u64, content: String) -> Self {
        let tags = vec![vec!["d".to_owned(), tag]];
        let mut event =
            Self { id: [0; 32], pubkey: signer.key().0, created_at, kind, tags, content, sig: [0; 64] };
        event.id = event.digest().0;
        event.sig = signer.sign(event.id()).0;
        event
    }

    fn digest(&self) -> Hash {
        let text = json!([0, hex::encode(self.pubkey), self.created_at, self.kind, self.tags, self.content]);
        Bytes(Sha256::digest(text.to_string()).into())
    }

    pub fn id(&self) -> Hash {
        Bytes(self.id)
    }

    pub fn author(&self) -> Key {
        Bytes(self.pubkey)
    }

    pub fn is_signed(&self) -> bool {
        self.digest() == self.id() && secret::is_signed(self.author(), self.id(), Bytes(self.sig))
    }

    pub fn frame(&self) -> String {
        json!(["EVENT", self]).to_string()
    }
}

/// Asks for all that has these tags. It has no `since`, which would miss a device whose clock is slow.
pub fn subscription(tags: Vec<String>, authors: Option<Vec<Key>>) -> String {
    let mut filter = json!({ "kinds": [STORED, QUICK], "#d": tags });
    if let Some(authors) = authors {
        filter["authors"] = authors.iter().map(|key| hex::encode(key.0)).collect();
    }
    json!(["REQ", SUBSCRIPTION, filter]).to_string()
}

/// What a relay says.
pub enum Frame {
    Event(Box<Event>),
    /// Whether it has taken the event with this id.
    Receipt(Hash, bool),
    /// All that it has stored has been sent.
    EndOfStored,
    /// It has ended the subscription.
    Closed,
}

impl Frame {
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<Value> =
            serde_json::from_str(Some(text).filter(|text| text.len() <= MOST_FRAME_BYTES)?).ok()?;
        Some(match parts.first()?.as_str()? {
            "EVENT" => Self::Event(Box::new(Event::deserialize(parts.get(2)?).ok()?)),
            "OK" => {
                let id = hex::FromHex::from_hex(parts.get(1)?.as_str()?).ok()?;
                Self::Receipt(Bytes(id), parts.get(2)?.as_bool()?)
            }
            "EOSE" => Self::EndOfStored,
            "CLOSED" => Self::Closed,
            _ => return None,
        })
    }
}
