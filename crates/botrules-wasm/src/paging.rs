//! A table may have millions of rows, so only one page of it leaves the worker.

use serde::{Deserialize, Serialize};

/// Which rows are wanted.
#[derive(Deserialize)]
pub struct Window {
    /// Only the rows that have this text, in any letter case.
    filter: String,
    skip: usize,
    take: usize,
}

#[derive(Serialize)]
pub struct Page<T> {
    rows: Vec<T>,
    /// The rows on all pages that pass the filter.
    count: usize,
    #[serde(skip)]
    window: Window,
}

impl<T> Page<T> {
    pub fn new(mut window: Window) -> Self {
        window.filter = window.filter.trim().to_lowercase();
        Page { rows: Vec::new(), count: 0, window }
    }

    /// Whether a row with these texts passes the filter.
    pub fn admits<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> bool {
        let filter = &self.window.filter;
        filter.is_empty() || texts.into_iter().any(|text| text.to_lowercase().contains(filter))
    }

    /// Counts a row, and makes it if it is on this page.
    pub fn add(&mut self, row: impl FnOnce() -> T) {
        if self.count >= self.window.skip && self.rows.len() < self.window.take {
            self.rows.push(row());
        }
        self.count += 1;
    }
}
