//! The progress bar of long runs.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, hidden when that is not a terminal.
pub fn bar(task: &str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, {eta} left {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid")).with_prefix(task.to_owned())
}
