//! What devices say to each other, and how it is sealed so that relays cannot read it.

use base64::{Engine, engine::general_purpose::STANDARD};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, aead::Aead};
use serde::{Deserialize, Serialize};

use crate::{
    Bytes, Excerpt, Hash, Secret, VERSION,
    bytes::hash,
    log::{Log, Mark},
};

/// The few things that can be said. There is no free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each says it")]
pub enum Emote {
    Hello,
    GoodMove,
    Oops,
    Thinking,
    GoodGame,
    Thanks,
}

impl Emote {
    /// In the order that they are offered.
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodMove, Self::Oops, Self::Thinking, Self::GoodGame, Self::Thanks];
}

/// How much of a log a device holds: its length, the number of its latest value, and the text's fingerprint.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen(usize, usize, Bytes<6>);

impl Seen {
    pub fn of(log: &Log) -> Self {
        let Mark { length, released } = log.mark();
        Self(length, released, log.fingerprint(length).unwrap_or(Bytes([0; 6])))
    }

    pub fn mark(self) -> Mark {
        Mark { length: self.0, released: self.1 }
    }

    /// Whether it is of another history than this log.
    pub fn contradicts(self, log: &Log) -> bool {
        log.fingerprint(self.0).is_some_and(|ours| ours != self.2)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<Excerpt>,
    /// For each member's log.
    pub seen: Vec<Seen>,
    /// Whether the sender has the game in sight.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub here: bool,
    /// Whether the sender has just come, and wants to hear who is there.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hello: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emote: Option<Emote>,
    /// With clocks: the step, and the milliseconds that the sender has waited at it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waited: Option<(u32, u64)>,
}

/// Why an event's content gives no message.
pub enum Unopened {
    Junk,
    Newer,
}

const NONCE_BYTES: usize = 12;

fn cipher(game: Hash) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&hash("cipher", &[&game.0]).0.into())
}

impl Message {
    /// The nonce follows from the text, so no two texts share one.
    pub fn seal(&self, game: Hash, secret: &Secret, now: u64) -> String {
        let text = serde_json::to_vec(&(VERSION, self)).expect("a message is plain data with string keys");
        let nonce = secret.derive("nonce", &[&now.to_be_bytes(), &text]).first::<NONCE_BYTES>().0;
        let sealed =
            cipher(game).encrypt(&nonce.into(), &text[..]).expect("a message is shorter than 256 GiB");
        STANDARD.encode([&nonce[..], &sealed].concat())
    }

    pub fn open(content: &str, game: Hash) -> Result<Self, Unopened> {
        let bytes = STANDARD.decode(content).or(Err(Unopened::Junk))?;
        let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>().ok_or(Unopened::Junk)?;
        let text = cipher(game).decrypt(nonce.into(), sealed).or(Err(Unopened::Junk))?;
        let text = str::from_utf8(&text).or(Err(Unopened::Junk))?;
        let (version, body): (u32, serde_json::Value) = serde_json::from_str(text).or(Err(Unopened::Junk))?;
        match version {
            VERSION => Self::deserialize(&body).or(Err(Unopened::Junk)),
            0 => Err(Unopened::Junk),
            _ => Err(Unopened::Newer),
        }
    }
}
