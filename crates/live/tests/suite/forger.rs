//! A second client, written from `docs/protocol.md` alone. It says whatever it is told to.

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD},
};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, aead::Aead};
use k256::schnorr::SigningKey;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tavl_live::Input;

use crate::world::{SECOND, World};

pub fn hash(label: &str, parts: &[&[u8]]) -> [u8; 32] {
    Sha256::digest([b"tavl/", label.as_bytes(), b"\0", &parts.concat()].concat()).into()
}

pub fn base64(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

pub struct Forger {
    pub game: [u8; 32],
    pub text: String,
    pub released: usize,
    pub chain: Vec<[u8; 32]>,
    signer: SigningKey,
    nonces: u32,
}

impl Forger {
    pub fn new(world: &World, number: u8) -> Self {
        let bytes = URL_SAFE_NO_PAD.decode(&world.invitation().text()[2..]).unwrap();
        let invitation: Value = serde_json::from_slice(&bytes[..bytes.len() - 4]).unwrap();
        let room = URL_SAFE_NO_PAD.decode(invitation["room"].as_str().unwrap()).unwrap();
        let mut chain: Vec<[u8; 32]> =
            std::iter::successors(Some([number; 32]), |value| Some(Sha256::digest(value).into()))
                .take(100)
                .collect();
        chain.reverse();
        let text = format!("0 join {} [\"Mallory\"]\n", base64(&chain[0]));
        let signer = SigningKey::from_bytes(&[number; 32]).unwrap();
        Self { game: hash("game", &[&room]), text, released: 0, chain, signer, nonces: 0 }
    }

    /// One that the host has seated.
    pub fn seated(world: &mut World) -> Self {
        let mut forger = Self::new(world, 7);
        world.wait(SECOND);
        forger.writes(world, "");
        forger
    }

    fn sign(&self, digest: &[u8]) -> [u8; 64] {
        self.signer.sign_raw(digest, &[0; 32]).unwrap().to_bytes()
    }

    pub fn log(&self) -> Value {
        let (released, value) = (self.released as u32, self.chain[self.released.min(99)]);
        let digest = hash("log", &[&self.game, &released.to_be_bytes(), &value, self.text.as_bytes()]);
        json!({
            "key": base64(&self.signer.verifying_key().to_bytes()),
            "from": 0,
            "text": self.text,
            "released": released,
            "value": base64(&value),
            "signature": base64(&self.sign(&digest)),
        })
    }

    pub fn sealed(&mut self, message: &Value) -> String {
        self.nonces += 1;
        let nonce: [u8; 12] = hash("nonce", &[&self.nonces.to_be_bytes()])[..12].try_into().unwrap();
        let cipher = ChaCha20Poly1305::new(&hash("cipher", &[&self.game]).into());
        let content =
            [&nonce[..], &cipher.encrypt(&nonce.into(), message.to_string().as_bytes()).unwrap()].concat();
        self.frame(&STANDARD.encode(content))
    }

    pub fn frame(&self, content: &str) -> String {
        let key = hex::encode(self.signer.verifying_key().to_bytes());
        let tags = json!([["d", hex::encode(&hash("tag", &[&self.game])[..16])]]);
        let id = Sha256::digest(json!([0, key, 1, 20078, tags, content]).to_string());
        let event = json!({
            "id": hex::encode(id), "pubkey": key, "created_at": 1, "kind": 20078,
            "tags": tags, "content": content, "sig": hex::encode(self.sign(&id)),
        });
        json!(["EVENT", "game", event]).to_string()
    }

    pub fn tell(&mut self, world: &mut World, phone: usize) {
        let frame = self.sealed(&json!([1, { "log": self.log() }]));
        world.input(phone, Input::Received(0, frame));
    }

    /// Adds lines to its log, and tells every phone.
    pub fn writes(&mut self, world: &mut World, lines: &str) {
        self.text += lines;
        (0..world.phones.len()).for_each(|phone| self.tell(world, phone));
        world.wait(SECOND);
    }
}
