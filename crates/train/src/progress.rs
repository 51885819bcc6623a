//! The progress bar of long runs.

use indicatif::{ProgressBar, ProgressStyle};

use crate::clock::Stopwatch;

/// A bar on standard error, hidden when that is not a terminal.
pub fn bar(task: &str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, {eta} left {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid")).with_prefix(task.to_owned())
}

/// The bar of a training run. Where it is hidden, each round gets a line instead.
#[derive(Debug)]
pub struct Rounds {
    bar: ProgressBar,
    watch: Stopwatch,
    count: u32,
}

impl Rounds {
    pub fn start(task: &str, count: u32) -> Self {
        Self { bar: bar(task, count.into()), watch: Stopwatch::start(), count }
    }

    /// Counts one more round as done.
    pub fn report(&self, news: String) {
        let report = format!("{news}, {:.0} CPU seconds", self.watch.seconds());
        self.bar.inc(1);
        if self.bar.is_hidden() {
            eprintln!("round {} of {}: {report}", self.bar.position(), self.count);
        }
        self.bar.set_message(report);
        if self.bar.position() == u64::from(self.count) {
            self.bar.finish();
        }
    }
}
