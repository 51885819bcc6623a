//! CPU time, which other work on the machine disturbs far less than the wall clock.

use cpu_time::ThreadTime;

/// Counts the CPU time of this thread.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(ThreadTime);

impl Stopwatch {
    pub fn start() -> Self {
        Self(ThreadTime::now())
    }

    pub fn seconds(&self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }
}
