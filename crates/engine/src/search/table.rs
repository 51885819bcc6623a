//! The transposition table.

use crate::Score;

/// What a stored score says of the true one. The values are bits, and an exact score has both.
#[derive(Clone, Copy, Debug)]
pub(super) enum Bound {
    /// The true score is no higher.
    Upper = 0b01,
    /// The true score is no lower.
    Lower = 0b10,
    Exact = 0b11,
}

impl Bound {
    /// The bound that a search between `alpha` and `beta` gives.
    #[inline]
    pub(super) fn of(score: Score, alpha: Score, beta: Score) -> Self {
        if score <= alpha {
            Self::Upper
        } else if score >= beta {
            Self::Lower
        } else {
            Self::Exact
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    /// The key's top 24 bits, above six bits of age and the two bound bits.
    tag: u32,
    score: i16,
    depth: u8,
    /// The best move's place in the generated list, plus one. A false hit is then still legal.
    best: u8,
}

impl Entry {
    pub(super) fn score(self) -> Score {
        self.score.into()
    }

    pub(super) fn depth(self) -> i32 {
        self.depth.into()
    }

    /// Whether the score holds as this bound, as an exact one always does.
    pub(super) fn is(self, bound: Bound) -> bool {
        self.tag as u8 & bound as u8 == bound as u8
    }

    pub(super) fn best(self) -> Option<usize> {
        usize::from(self.best).checked_sub(1)
    }

    fn matches(self, key: u64) -> bool {
        self.tag >> 8 == (key >> 40) as u32
    }

    fn age(self) -> u8 {
        self.tag as u8 >> 2
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Bucket([Entry; 4]);

#[derive(Debug)]
pub(super) struct Table {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    age: u8,
}

impl Default for Table {
    fn default() -> Self {
        Self { buckets: vec![Bucket::default()], age: 0 }
    }
}

impl Table {
    /// 16 MB.
    const MOST_BUCKETS: u64 = 1 << 19;

    /// Makes room for a search of `nodes`. The entries are kept unless the table must grow.
    pub(super) fn prepare(&mut self, nodes: u64) {
        let wanted = (nodes / 4).clamp(64, Self::MOST_BUCKETS).next_power_of_two() as usize;
        if wanted > self.buckets.len() {
            self.buckets.clear();
            self.buckets.resize(wanted, Bucket::default());
        }
        self.age = (self.age + 1) % 64;
    }

    #[inline]
    fn place(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    /// Starts to bring a key's entries into the processor's cache, where the platform can.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.buckets, self.place(key));
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.place(key)].0.into_iter().find(|entry| entry.matches(key))
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, depth: i32, score: Score, bound: Bound, best: Option<usize>) {
        let (place, age) = (self.place(key), self.age);
        let worth = |entry: &&mut Entry| match entry {
            entry if entry.matches(key) => -1,
            entry if entry.age() != age => entry.depth() / 4,
            entry => entry.depth() + 1,
        };
        let Some(entry) = self.buckets[place].0.iter_mut().min_by_key(worth) else { return };
        let mut best = best.and_then(|best| u8::try_from(best + 1).ok()).unwrap_or(0);
        if entry.matches(key) {
            if entry.depth() > depth + 2 && entry.age() == age {
                return;
            }
            if best == 0 {
                best = entry.best;
            }
        }
        let tag = ((key >> 40) as u32) << 8 | u32::from(age << 2 | bound as u8);
        *entry = Entry { tag, score: score as i16, depth: depth as u8, best };
    }
}
