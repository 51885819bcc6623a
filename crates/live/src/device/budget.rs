/// How many more events may be read from one source. Checking a signature takes milliseconds on a phone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    /// When all that has been read so far is paid for.
    paid_at: u64,
}

/// Fifty events a second, after a first five hundred at once.
const COST: u64 = 20;
const CREDIT: u64 = 500 * COST;

impl Budget {
    pub fn spend(&mut self, time: u64) -> bool {
        let paid_at = self.paid_at.max(time) + COST;
        let is_covered = paid_at <= time + CREDIT;
        if is_covered {
            self.paid_at = paid_at;
        }
        is_covered
    }
}
