//! Verdicts on a list of URLs for several crawlers.

use botrules::access::AgentRuling;
use botrules::{Agent, Robots};
use botrules_report::{Check, CsvWriter, Language};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::list::{self, ListReport};
use crate::paging::{Page, Window};
use crate::{Json, to_json, words};

/// Which verdicts are wanted.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Query {
    agents: Vec<String>,
    only_closed: bool,
    window: Window,
}

#[derive(Serialize)]
struct Row {
    url: String,
    cells: Vec<botrules_reason::Decision>,
}

#[derive(Serialize)]
struct Grid {
    /// The crawlers, in the order of each row's cells.
    agents: Vec<String>,
    page: Page<Row>,
    /// The URLs that are closed to at least one crawler.
    closed: usize,
    list: ListReport,
}

/// Judges the list, and calls `each` with the verdicts on every URL that the query selects.
fn judge(
    [file, list]: [&[u8]; 2],
    list_name: &str,
    query: &str,
    language: Language,
    each: &mut dyn FnMut(&[Check<'_>]),
) -> Result<Grid, JsError> {
    let Query { agents, only_closed, window } = serde_json::from_str(query)?;
    let robots = Robots::parse(file);
    let rules = Vec::from_iter(agents.iter().map(|name| robots.rules_for(&Agent::new(name))));
    let rulings = Vec::from_iter(rules.iter().cloned().map(AgentRuling::from));
    let (mut page, mut closed) = (Page::new(window), 0);
    let list = list::read(list, list_name, language, &mut |url, split| {
        let verdicts = || rules.iter().map(|rules| rules.check_path(split.path()));
        let is_closed = verdicts().any(|verdict| !verdict.is_allowed());
        closed += usize::from(is_closed);
        if (is_closed || !only_closed) && page.admits([url]) {
            page.add(|| Row { url: url.to_owned(), cells: verdicts().map(Into::into).collect() });
            let checks = agents.iter().zip(&rulings);
            each(&Vec::from_iter(
                checks.map(|(agent, it)| Check::new(url, agent, &it.check_path(split.path()))),
            ));
        }
    });
    Ok(Grid { agents, page, closed, list })
}

/// One page of the verdicts, and counts of all.
#[wasm_bindgen]
pub fn grid(file: &[u8], list: &[u8], list_name: &str, query: &str, language: &str) -> Json {
    to_json(judge([file, list], list_name, query, words::language(language)?, &mut |_| {})?)
}

/// The verdicts on all pages, as `botrules check --format csv` gives them.
#[wasm_bindgen(js_name = gridCsv)]
pub fn grid_csv(
    file: &[u8],
    list: &[u8],
    list_name: &str,
    query: &str,
) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    let mut out = CsvWriter::new(&mut bytes);
    let mut written = out.row(Check::COLUMNS);
    judge([file, list], list_name, query, Language::English, &mut |checks| {
        if written.is_ok() {
            written = checks.iter().try_for_each(|check| out.row(check.cells()));
        }
    })?;
    written.and_then(|()| out.flush())?;
    drop(out);
    Ok(bytes)
}
