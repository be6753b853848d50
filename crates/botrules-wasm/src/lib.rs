//! The engine of the page in `web/`. Files come as bytes, and all else as JSON, whose types are
//! declared in `web/src/engine/types.ts`.

mod editor;
mod grid;

use botrules::{Agent, Robots, registry};
use botrules_reason::{Audience, Diff};
use botrules_report::{CrawlerFacts, Finding};
use botrules_write::{Server, Wishes, refuse_closed_crawlers};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

type Json = Result<String, JsError>;

fn to_json(value: impl Serialize) -> Json {
    Ok(serde_json::to_string(&value)?)
}

/// A finding with what the page needs to say it in another language.
#[derive(Serialize)]
struct Translatable<'a> {
    template: &'a str,
    #[serde(flatten)]
    finding: &'a Finding,
}

impl<'a> From<&'a Finding> for Translatable<'a> {
    fn from(finding: &'a Finding) -> Self {
        Translatable { template: finding.template, finding }
    }
}

/// The registry.
#[wasm_bindgen]
pub fn crawlers() -> Json {
    to_json(Vec::from_iter(registry::crawlers().iter().map(CrawlerFacts::from)))
}

/// Whether the registry has the crawler with this name or User-Agent header.
#[wasm_bindgen(js_name = isKnown)]
pub fn is_known(agent: &str) -> bool {
    Agent::new(agent).crawler().is_some()
}

/// The file for `wishes`, the rules of `server` if that names one, and the findings.
#[wasm_bindgen]
pub fn generate(wishes: &str, server: &str) -> Json {
    let (bytes, findings) = match botrules_write::generate(&serde_json::from_str::<Wishes>(wishes)?)
    {
        Ok(file) => (Some(file.bytes), file.findings),
        Err(refusal) => (None, refusal.findings),
    };
    let server = Server::from_name(server).zip(bytes.as_ref());
    to_json(json!({
        "robots": bytes.as_deref().map(String::from_utf8_lossy),
        "server": server.and_then(|(server, bytes)| refuse_closed_crawlers(&Robots::parse(bytes), server)),
        "findings": Vec::from_iter(findings.iter().map(Translatable::from)),
    }))
}

/// Every crawler's standing.
#[wasm_bindgen]
pub fn overview(file: &[u8]) -> Json {
    to_json(botrules_reason::overview(&Robots::parse(file), &Audience::everyone()))
}

/// What changes for whom, with at most `limit` changes for each cohort.
#[wasm_bindgen]
pub fn compare(old: &[u8], new: &[u8], limit: usize) -> Json {
    let [old, new] = [old, new].map(Robots::parse);
    let diff = Diff::new(&old, &new, &Audience::everyone());
    let cohorts = diff.cohorts().iter().map(|cohort| {
        json!({
            "agents": cohort.agents,
            "changes": Vec::from_iter(cohort.all_changes().take(limit)),
            "total": cohort.all_changes().count(),
        })
    });
    to_json(json!({
        "result": diff.result(),
        "agents": diff.agents(),
        "cohorts": Vec::from_iter(cohorts.take(limit)),
        "cohortCount": diff.cohorts().len(),
        "changed": diff.cohorts().iter().map(|cohort| cohort.agents.len()).sum::<usize>(),
        "records": diff.records(),
        "undecided": diff.undecided(),
    }))
}
