//! Progress bars, which show on a terminal only.

use std::fmt::Write;

use botrules_report::Text;
use indicatif::{HumanBytes, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::language::{said, say};

/// The start of a template that draws a bar. indicatif fills in what stands between braces.
const BAR: &str = "{bar:30} ";

pub fn urls() -> ProgressBar {
    let words =
        say!("cli-progress.urls", done = "{done}", total = "{total}", elapsed = "{elapsed}");
    bar(&format!("{BAR}{words}"), said)
}

pub fn files() -> ProgressBar {
    bar(&say!("cli-progress.files", done = "{done}", elapsed = "{elapsed}"), said)
}

/// `total` is 0 where it is not known.
pub fn bytes(total: u64) -> ProgressBar {
    let template = if total > 0 {
        let words =
            say!("cli-progress.bytes-of", done = "{done}", total = "{total}", time = "{eta}");
        format!("{BAR}{words}")
    } else {
        say!("cli-progress.bytes", done = "{done}")
    };
    let bar = bar(&template, size);
    bar.set_length(total);
    bar
}

/// `1.50 MiB`, or `1,50 MiB`.
fn size(bytes: u64) -> String {
    let english = HumanBytes(bytes).to_string();
    let (number, unit) = english.split_once(' ').unwrap_or((&english, ""));
    format!("{} {unit}", said(Text::Decimal(number.to_owned())))
}

/// `amount` writes the numbers for `{done}` and `{total}`.
fn bar(template: &str, amount: fn(u64) -> String) -> ProgressBar {
    let style = ProgressStyle::with_template(template)
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .with_key("done", move |state: &ProgressState, out: &mut dyn Write| {
            _ = out.write_str(&amount(state.pos()));
        })
        .with_key("total", move |state: &ProgressState, out: &mut dyn Write| {
            _ = out.write_str(&amount(state.len().unwrap_or_default()));
        });
    ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A callback that shows a crawl's progress on `bar`.
pub fn of_urls(bar: &ProgressBar) -> impl FnMut(botrules_audit::Progress) {
    |progress| {
        bar.set_length(progress.known);
        bar.set_position(progress.done);
    }
}
