//! Progress bars, which show on a terminal only.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn urls() -> ProgressBar {
    bar("{bar:30} {human_pos} of {human_len} URLs so far, {elapsed}")
}

pub fn files() -> ProgressBar {
    bar("{human_pos} files read, {elapsed}")
}

pub fn bytes(total: u64) -> ProgressBar {
    let bar = bar(if total > 0 {
        "{bar:30} {bytes} of {total_bytes}, {eta} left"
    } else {
        "{bytes} read"
    });
    bar.set_length(total);
    bar
}

fn bar(template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Has a crawl move `bar`.
pub fn of_urls(bar: &ProgressBar) -> impl FnMut(botrules_audit::Progress) {
    |progress| {
        bar.set_length(progress.known);
        bar.set_position(progress.done);
    }
}
