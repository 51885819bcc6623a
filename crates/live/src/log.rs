//! All that one device has said in a game: lines that are only ever added to, and its chain's values so far.

use serde::{Deserialize, Serialize};

use crate::{
    Bytes, Cause, Hash, Key,
    bytes::hash,
    chain,
    entry::{Deed, Entry},
    secret::{self, Signature, Signer},
};

/// Sealed in an event, a log of this size stays below the 64 KiB that common relays take.
pub const MOST_BYTES: usize = 40_000;
/// Kept free for the last line, since every log that is longer than [`MOST_BYTES`] is refused.
const LAST_LINE_BYTES: usize = 500;

/// How far a log has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The bytes of its text.
    pub length: usize,
    /// The number of its latest value.
    pub released: usize,
}

impl Mark {
    pub fn covers(self, other: Self) -> bool {
        self.length >= other.length && self.released >= other.released
    }
}

/// A log from some byte on, under its author's signature of the whole. Anybody can pass it on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    /// The author.
    pub key: Key,
    /// The number of bytes that are left out.
    pub from: usize,
    /// The rest of the lines.
    pub text: String,
    /// The number of the latest value.
    pub released: usize,
    /// That value.
    pub value: Hash,
    /// The author's signature.
    pub signature: Signature,
}

impl Excerpt {
    pub(crate) fn mark(&self) -> Mark {
        Mark { length: self.from.saturating_add(self.text.len()), released: self.released }
    }
}

#[derive(Clone, Debug)]
pub struct Log {
    key: Key,
    text: String,
    entries: Vec<Entry>,
    /// The chain, from the commitment up to the latest value.
    values: Vec<Hash>,
    /// `None` until the author has been heard from.
    signature: Option<Signature>,
}

impl Log {
    pub fn new(key: Key, commitment: Hash) -> Self {
        Self { key, text: String::new(), entries: Vec::new(), values: vec![commitment], signature: None }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// What the author did at a step, up to its last word there.
    pub fn deeds_at(&self, step: u32) -> impl Iterator<Item = &Deed> {
        let later = &self.entries[self.entries.partition_point(|entry| entry.step < step)..];
        let here = &later[..later.partition_point(|entry| entry.step == step)];
        let last = here.iter().position(|entry| entry.deed.is_final());
        here[..last.map_or(here.len(), |last| last + 1)].iter().map(|entry| &entry.deed)
    }

    pub fn value(&self, number: usize) -> Option<Hash> {
        self.values.get(number).copied()
    }

    pub fn mark(&self) -> Mark {
        Mark { length: self.text.len(), released: self.values.len() - 1 }
    }

    pub fn is_full(&self) -> bool {
        self.text.len() > MOST_BYTES - LAST_LINE_BYTES
    }

    /// Tells whether two devices hold the same first `length` bytes.
    pub fn fingerprint(&self, length: usize) -> Option<Bytes<6>> {
        Some(hash("text", &[self.text.as_bytes().get(..length)?]).first())
    }

    /// The log from the last line that begins at or before the byte `from`.
    pub fn excerpt(&self, from: usize) -> Option<Excerpt> {
        let known = &self.text.as_bytes()[..from.min(self.text.len())];
        let from = known.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let released = self.mark().released;
        Some(Excerpt {
            key: self.key,
            from,
            text: self.text[from..].to_owned(),
            released,
            value: self.values[released],
            signature: self.signature?,
        })
    }

    pub fn append(&mut self, mut entry: Entry) {
        // The game may have gone back, to a resignation that crossed a move.
        entry.step = entry.step.max(self.entries.last().map_or(0, |last| last.step));
        self.text += &format!("{entry}\n");
        self.entries.push(entry);
    }

    /// Takes a later value of the chain, if it leads to the latest so far.
    pub fn release(&mut self, number: usize, value: Hash) -> Result<(), Cause> {
        let Some(count) = number.checked_sub(self.mark().released) else { return Ok(()) };
        if number > chain::LENGTH {
            return Err(Cause::WrongValue);
        }
        let mut values: Vec<Hash> = chain::downward(value).take(count + 1).collect();
        if values.pop().as_ref() != self.values.last() {
            return Err(Cause::WrongValue);
        }
        self.values.extend(values.into_iter().rev());
        Ok(())
    }

    pub fn sign(&mut self, game: Hash, signer: &Signer) {
        let released = self.mark().released;
        self.signature = Some(signer.sign(digest(game, &self.text, released, self.values[released])));
    }

    /// This log with what an excerpt adds. `None` if it adds nothing, or is not signed, or begins beyond the end.
    ///
    /// If only one of text and value is later, the result needs to be signed anew. So only the author takes that.
    pub fn extended(&self, game: Hash, excerpt: &Excerpt, is_own: bool) -> Result<Option<Self>, Cause> {
        let (ours, theirs) = (self.mark(), excerpt.mark());
        let Some(known) = self.text.get(..excerpt.from).filter(|_| theirs.length <= MOST_BYTES) else {
            return Ok(None);
        };
        let text = format!("{known}{}", excerpt.text);
        let is_one_history = text.starts_with(&self.text) || self.text.starts_with(&text);
        let is_later = !ours.covers(theirs) && (is_own || theirs.covers(ours));
        if is_one_history && !is_later
            || !secret::is_signed(
                self.key,
                digest(game, &text, excerpt.released, excerpt.value),
                excerpt.signature,
            )
        {
            return Ok(None);
        }
        if !is_one_history {
            return Err(Cause::TwoHistories);
        }
        let mut log = self.clone();
        log.take(&text, excerpt)?;
        Ok(Some(log))
    }

    /// A log as this device stored it. Its signature was checked when it arrived.
    pub fn restore(&mut self, whole: &Excerpt) -> Result<(), Cause> {
        if whole.from > 0 || whole.text.len() > MOST_BYTES || !whole.text.starts_with(&self.text) {
            return Err(Cause::Unreadable);
        }
        self.take(&whole.text, whole)
    }

    fn take(&mut self, text: &str, excerpt: &Excerpt) -> Result<(), Cause> {
        for line in text.get(self.text.len()..).unwrap_or_default().split_inclusive('\n') {
            let last_step = self.entries.last().map_or(0, |last| last.step);
            let entry =
                line.strip_suffix('\n').and_then(Entry::parse).filter(|entry| entry.step >= last_step);
            self.entries.push(entry.ok_or(Cause::Unreadable)?);
            self.text += line;
        }
        self.signature = Some(excerpt.signature);
        self.release(excerpt.released, excerpt.value)
    }
}

fn digest(game: Hash, text: &str, released: usize, value: Hash) -> Hash {
    hash("log", &[&game.0, &(released as u32).to_be_bytes(), &value.0, text.as_bytes()])
}
