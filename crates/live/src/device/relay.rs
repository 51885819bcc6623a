//! What a device knows of one relay. Times are milliseconds on a clock that never goes back.

use std::collections::{BTreeMap, VecDeque};

use crate::{Hash, Key, log::Mark};

/// A relay that takes longer to answer is taken for dead.
const PATIENCE: u64 = 10_000;
const LONGEST_PAUSE: u64 = 16_000;
/// After so long without a word the device subscribes again, which shows a dead line and makes up for a lost event.
const LONGEST_SILENCE: u64 = 120_000;
/// While the others are there they get every move at once, and the stored log is only a safety net.
const STORING_PAUSE: u64 = 30_000;
/// A long log waits longer, or storing it would be most of a game's traffic.
const PAUSE_FOR_EACH_BYTE: u64 = 20;
/// Two events of one second may be taken for the same.
const SHORTEST_STORING_PAUSE: u64 = 1000;
const LONGEST_REFUSAL_PAUSE: u64 = 32_000;
const MOST_UNANSWERED: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    /// To be opened at this time.
    Down(u64),
    /// Being opened since this time.
    Opening(u64),
    /// Subscribed at this time, and being told what is stored.
    Asked(u64),
    /// Last heard from at this time.
    Ready(u64),
}

/// An event that the relay has not answered for.
#[derive(Clone, Copy, Debug)]
pub struct Sent {
    pub id: Hash,
    pub is_stored: bool,
    /// Whose log it holds, and how much of it.
    pub log: Option<(Key, Mark)>,
    pub at: u64,
}

#[derive(Clone, Debug)]
pub struct Relay {
    pub line: Line,
    /// When the line was opened, once the relay has answered on it.
    pub connected_since: Option<u64>,
    failures: u32,
    /// How much of each author's log it is known to keep.
    held: BTreeMap<Key, Mark>,
    /// The authors of others' logs that it lacked when it was last asked.
    pub lacks: Vec<Key>,
    unanswered: VecDeque<Sent>,
    stored_at: Option<u64>,
    refusals: u32,
    /// Whether it refused the latest quick event, so that only stored ones get through.
    pub refuses_quick: bool,
    /// After a refusal, nothing is stored before this time.
    blocked_until: u64,
}

impl Relay {
    pub fn new() -> Self {
        Self {
            line: Line::Down(0),
            connected_since: None,
            failures: 0,
            held: BTreeMap::new(),
            lacks: Vec::new(),
            unanswered: VecDeque::new(),
            stored_at: None,
            refusals: 0,
            refuses_quick: false,
            blocked_until: 0,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.line, Line::Asked(_) | Line::Ready(_))
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.line, Line::Ready(_))
    }

    /// Whether it has been tried in vain, and has not answered since.
    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    pub fn lose(&mut self, time: u64) {
        self.line = Line::Down(time + doubled(500, self.failures, LONGEST_PAUSE));
        self.failures = self.failures.saturating_add(1);
        self.connected_since = None;
        self.unanswered.clear();
    }

    /// It may have restarted empty, so nothing counts as held until it says so.
    pub fn ask(&mut self, time: u64) {
        self.line = Line::Asked(time);
        self.held.clear();
        self.lacks.clear();
    }

    pub fn become_ready(&mut self, time: u64) {
        self.line = Line::Ready(time);
        self.connected_since.get_or_insert(time);
        self.failures = 0;
    }

    pub fn hear(&mut self, time: u64) {
        if self.is_ready() {
            self.line = Line::Ready(time);
        }
    }

    pub fn is_dead(&self, time: u64) -> bool {
        matches!(self.line, Line::Opening(since) | Line::Asked(since) if time - since > PATIENCE)
    }

    /// Whether to subscribe again, to learn if it is still there. Some relays give no receipt for a quick event.
    pub fn is_doubtful(&self, time: u64) -> bool {
        let Line::Ready(heard) = self.line else { return false };
        let is_ignored = |sent: &Sent| time - sent.at > PATIENCE && (sent.is_stored || sent.at > heard);
        time - heard > LONGEST_SILENCE || self.unanswered.iter().any(is_ignored)
    }

    pub fn forget_unanswered(&mut self, time: u64) {
        self.unanswered.retain(|sent| time - sent.at <= PATIENCE);
    }

    pub fn hold(&mut self, author: Key, mark: Mark) {
        let held = self.held.entry(author).or_insert(mark);
        if mark.covers(*held) {
            *held = mark;
        }
    }

    pub fn held(&self, author: Key) -> Mark {
        self.held.get(&author).copied().unwrap_or_default()
    }

    pub fn holds(&self, author: Key, mark: Mark) -> bool {
        self.held(author).covers(mark)
    }

    /// Whether to store a log now. What is not urgent waits, since some relays take few events a minute.
    pub fn should_store(&self, author: Key, mark: Mark, is_urgent: bool, time: u64) -> bool {
        let usual = STORING_PAUSE.max(PAUSE_FOR_EACH_BYTE * mark.length as u64);
        let pause = if is_urgent || self.refuses_quick { SHORTEST_STORING_PAUSE } else { usual };
        let is_under_way = |sent: &Sent| {
            sent.is_stored && sent.log.is_some_and(|(key, sent)| key == author && sent.covers(mark))
        };
        self.is_ready()
            && !self.holds(author, mark)
            && !self.unanswered.iter().any(is_under_way)
            && time >= self.blocked_until
            && self.stored_at.is_none_or(|at| time - at >= pause)
    }

    /// Lets the next log be stored at once, since the device may be about to go.
    pub fn hurry(&mut self) {
        self.stored_at = None;
    }

    pub fn send(&mut self, sent: Sent) {
        if sent.is_stored {
            self.stored_at = Some(sent.at);
        }
        if self.unanswered.len() == MOST_UNANSWERED {
            self.unanswered.pop_front();
        }
        self.unanswered.push_back(sent);
    }

    /// Takes a receipt, and gives the event if it was accepted.
    pub fn settle(&mut self, id: Hash, is_accepted: bool, time: u64) -> Option<Sent> {
        let sent = self.unanswered.remove(self.unanswered.iter().position(|sent| sent.id == id)?)?;
        match (sent.is_stored, is_accepted) {
            (false, _) => self.refuses_quick = !is_accepted,
            (true, true) => {
                self.refusals = 0;
                sent.log.into_iter().for_each(|(author, mark)| self.hold(author, mark));
            }
            (true, false) => {
                self.blocked_until = time + doubled(4000, self.refusals, LONGEST_REFUSAL_PAUSE);
                self.refusals = self.refusals.saturating_add(1);
            }
        }
        is_accepted.then_some(sent)
    }
}

fn doubled(first: u64, times: u32, most: u64) -> u64 {
    (first << times.min(16)).min(most)
}
