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
    /// The crawler that `only_closed` is about. If it is none of `agents`, any of them will do.
    closed_to: String,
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
    /// For each crawler, how many URLs are closed to it.
    closed: Vec<usize>,
    list: ListReport,
}

/// Judges the list, and calls `export` with the verdicts on every URL that the query selects.
fn judge(
    [file, list]: [&[u8]; 2],
    layout: &str,
    query: &str,
    language: Language,
    mut export: Option<&mut dyn FnMut(Check<'_>)>,
) -> Result<Grid, JsError> {
    let Query { agents, only_closed, closed_to, window } = serde_json::from_str(query)?;
    let robots = Robots::parse(file);
    let rules = Vec::from_iter(agents.iter().map(|name| robots.rules_for(&Agent::new(name))));
    let rulings = Vec::from_iter(rules.iter().cloned().map(AgentRuling::from));
    let (mut page, mut closed) = (Page::new(window), vec![0; agents.len()]);
    let chosen = agents.iter().position(|agent| *agent == closed_to);
    let list = list::read(list, layout, language, &mut |url, split| {
        let verdicts = || rules.iter().map(|rules| rules.check_path(split.path()));
        let mut is_wanted = !only_closed;
        for (place, _) in verdicts().enumerate().filter(|(_, verdict)| !verdict.is_allowed()) {
            closed[place] += 1;
            is_wanted |= chosen.is_none_or(|chosen| chosen == place);
        }
        if !is_wanted || !page.admits([url]) {
            return;
        }
        page.add(|| Row { url: url.to_owned(), cells: verdicts().map(Into::into).collect() });
        if let Some(export) = &mut export {
            for (agent, ruling) in agents.iter().zip(&rulings) {
                export(Check::new(url, agent, &ruling.check_path(split.path())));
            }
        }
    })?;
    Ok(Grid { agents, page, closed, list })
}

/// One page of the verdicts, and counts of all.
#[wasm_bindgen]
pub fn grid(file: &[u8], list: &[u8], layout: &str, query: &str, language: &str) -> Json {
    to_json(judge([file, list], layout, query, words::language(language)?, None)?)
}

/// The verdicts on all pages, as `botrules check --format csv` gives them.
#[wasm_bindgen(js_name = gridCsv)]
pub fn grid_csv(file: &[u8], list: &[u8], layout: &str, query: &str) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    let mut out = CsvWriter::new(&mut bytes);
    let mut written = out.row(Check::COLUMNS);
    let mut export = |check: Check<'_>| {
        if written.is_ok() {
            written = out.row(check.cells());
        }
    };
    judge([file, list], layout, query, Language::English, Some(&mut export))?;
    written.and_then(|()| out.flush())?;
    drop(out);
    Ok(bytes)
}
