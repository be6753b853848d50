//! Verdicts on a list of URLs for several crawlers.

use botrules::access::AgentRuling;
use botrules::{Agent, Robots};
use botrules_input::{Error, Item, Note, Options, read_urls};
use botrules_report::{Check, CsvWriter};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{Json, to_json};

/// So many rows without a URL are shown.
const SAMPLES: usize = 5;

/// Which verdicts are wanted. Only a page of them leaves the worker.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Query {
    agents: Vec<String>,
    list_name: String,
    only_closed: bool,
    skip: usize,
    take: usize,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Grid {
    rows: Vec<serde_json::Value>,
    total: usize,
    /// The URLs that are closed to at least one crawler.
    closed: usize,
    skipped: usize,
    skipped_samples: Vec<(u64, String)>,
    /// The guesses about the list's layout, each as its kind and a name or row.
    notes: Vec<(&'static str, String)>,
    error: Option<String>,
}

impl Query {
    fn rules(&self, file: &[u8]) -> Vec<AgentRuling> {
        let robots = Robots::parse(file);
        self.agents.iter().map(|agent| robots.rules_for(&Agent::new(agent)).into()).collect()
    }

    fn checks<'a>(&'a self, rules: &[AgentRuling], url: &'a str) -> Vec<Check<'a>> {
        self.agents
            .iter()
            .zip(rules)
            .map(|(agent, rules)| Check::new(url, agent, &rules.check_path(url)))
            .collect()
    }

    fn options(&self) -> Options {
        Options::default().file_name(&self.list_name)
    }
}

/// One page of the verdicts, and counts of all.
#[wasm_bindgen]
pub fn grid(file: &[u8], list: &[u8], query: &str) -> Json {
    let query: Query = serde_json::from_str(query)?;
    let (rules, mut grid) = (query.rules(file), Grid::default());
    let result = read_urls(list, &query.options(), |item| {
        match item {
            Item::Url { url, .. } => {
                let checks = query.checks(&rules, url);
                let is_closed = !checks.iter().all(Check::is_allowed);
                let place = if query.only_closed { grid.closed } else { grid.total };
                if (is_closed || !query.only_closed)
                    && place >= query.skip
                    && grid.rows.len() < query.take
                {
                    grid.rows.push(json!({"url": url, "cells": checks}));
                }
                grid.total += 1;
                grid.closed += usize::from(is_closed);
            }
            Item::NotUrl { row, text, .. } => grid.skip(row, text),
            Item::Note(note) => grid.note(note),
            _ => {}
        }
        Ok::<_, Error>(())
    });
    match result {
        Err(Error::Workbook { .. } | Error::OldWorkbook) => {
            grid.notes.push(("workbook", String::new()));
        }
        result => grid.error = result.err().map(|error| error.to_string()),
    }
    to_json(grid)
}

impl Grid {
    fn skip(&mut self, row: u64, text: &str) {
        self.skipped += 1;
        self.skipped_samples
            .extend((self.skipped <= SAMPLES).then(|| (row, format!("{text:.100}"))));
    }

    fn note(&mut self, note: Note) {
        self.notes.push(match note {
            Note::Title { row, text, .. } | Note::Summary { row, label: text, .. } => {
                return self.skip(row, &text);
            }
            Note::Column { name, .. } | Note::Sheet { name, .. } => ("chosen", name),
            Note::ExtraCells { row, .. } | Note::HiddenUrls { row, .. } => {
                ("doubtful", row.to_string())
            }
            Note::SplitLines { separator, .. } => ("split", separator.into()),
            Note::WholeLines { separator, .. } => ("whole", separator.into()),
            Note::SitemapIndex => ("index", String::new()),
            _ => return,
        });
    }
}

/// All the verdicts, as `botrules check --format csv` gives them.
#[wasm_bindgen]
pub fn csv(file: &[u8], list: &[u8], query: &str) -> Json {
    let query: Query = serde_json::from_str(query)?;
    let (rules, mut text) = (query.rules(file), Vec::new());
    let mut out = CsvWriter::new(&mut text);
    out.row(Check::COLUMNS)?;
    read_urls(list, &query.options(), |item| {
        if let Item::Url { url, .. } = item {
            query.checks(&rules, url).iter().try_for_each(|check| out.row(check.cells()))?;
        }
        Ok::<_, JsError>(())
    })?;
    out.flush()?;
    drop(out);
    to_json(String::from_utf8_lossy(&text))
}
