//! The latest evaluations. A search meets many of its leaves again.

use crate::Score;

/// Each entry is the top of a key, with a score in the low 16 bits.
#[derive(Debug, Default)]
pub(super) struct Cache(Vec<u64>);

impl Cache {
    /// 256 kB, since a larger one would miss the processor's own cache.
    const MOST_ENTRIES: u64 = 1 << 15;

    /// Makes room for a search of `nodes`.
    pub(super) fn prepare(&mut self, nodes: u64) {
        let wanted = nodes.clamp(64, Self::MOST_ENTRIES).next_power_of_two() as usize;
        self.0.resize(wanted.max(self.0.len()), 0);
    }

    #[inline(always)]
    pub(super) fn score(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let place = key as usize & (self.0.len() - 1);
        let entry = &mut self.0[place];
        if (*entry ^ key) >> 16 != 0 {
            *entry = key >> 16 << 16 | u64::from(evaluate() as u16);
        }
        (*entry as i16).into()
    }
}
