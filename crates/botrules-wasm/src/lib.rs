//! The engine of the page in `web/`. Files come as bytes, and all else as JSON, whose types are
//! declared in `web/src/engine/types.ts`.

mod editor;
mod finding;
mod grid;

use std::time::Duration;

use botrules::access::{Outcome, Response};
use botrules::{Agent, Robots, registry};
use botrules_reason::{Audience, Diff, Timeline, TimelineError};
use botrules_report::CrawlerFacts;
use botrules_write::{Server, Wishes, refuse_closed_crawlers};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::finding::ShownFinding;

type Json = Result<String, JsError>;

fn to_json(value: impl Serialize) -> Json {
    Ok(serde_json::to_string(&value)?)
}

/// A file's text, in whichever encoding it is saved.
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> String {
    botrules_input::decode_text(file)
}

/// The registry.
#[wasm_bindgen]
pub fn crawlers() -> Json {
    to_json(Vec::from_iter(registry::crawlers().iter().map(CrawlerFacts::from)))
}

/// The token of the crawler with this name or User-Agent header.
#[wasm_bindgen(js_name = agentName)]
pub fn agent_name(agent: &str) -> String {
    Agent::new(agent).name().to_owned()
}

/// The file for `wishes`, the rules of `server` if that names one, and the findings.
#[wasm_bindgen]
pub fn generate(wishes: &str, server: &str, language: &str) -> Json {
    let (bytes, findings) = match botrules_write::generate(&serde_json::from_str::<Wishes>(wishes)?)
    {
        Ok(file) => (Some(file.bytes), file.findings),
        Err(refusal) => (None, refusal.findings),
    };
    let server = Server::from_name(server).zip(bytes.as_ref());
    to_json(json!({
        "robots": bytes.as_deref().map(String::from_utf8_lossy),
        "server": server.and_then(|(server, bytes)| refuse_closed_crawlers(&Robots::parse(bytes), server)),
        "findings": ShownFinding::all(&findings, finding::language(language)?),
    }))
}

/// Every crawler's standing.
#[wasm_bindgen]
pub fn overview(file: &[u8]) -> Json {
    to_json(botrules_reason::overview(&Robots::parse(file), &Audience::everyone()))
}

/// What changes for whom, with at most `limit` changes for each cohort.
#[wasm_bindgen]
pub fn compare(old: &[u8], new: &[u8], limit: usize, language: &str) -> Json {
    let language = finding::language(language)?;
    let [old, new] = [old, new].map(Robots::parse);
    // A change in a part that crawlers do not read shows no difference, so the page warns of such parts.
    let unread = [&old, &new].map(botrules_lint::form_findings);
    let diff = Diff::new(&old, &new, &Audience::everyone());
    let cohorts = diff.cohorts().iter().map(|cohort| {
        json!({
            "agents": cohort.agents,
            "changes": Vec::from_iter(cohort.all_changes().take(limit)),
            "total": cohort.all_changes().count(),
        })
    });
    to_json(json!({
        "unread": unread.each_ref().map(|findings| ShownFinding::all(findings, language)),
        "result": diff.result(),
        "agents": diff.agents(),
        "cohorts": Vec::from_iter(cohorts.take(limit)),
        "cohortCount": diff.cohorts().len(),
        "changed": diff.changed_count(),
        "noRobotsTxt": diff.has_no_robots_txt(),
        "records": diff.records(),
        "undecided": diff.undecided(),
    }))
}

/// The timeline for `events`, each a day and a status (0 for no answer), where a 200 serves `file`.
#[wasm_bindgen]
pub fn simulate(file: &[u8], events: &str, agent: &str, urls: &str) -> Json {
    let robots = Robots::parse(file);
    let event = |(day, status): (f64, u16)| {
        let outcome = match status {
            0 => Outcome::SiteDown,
            _ if Response::new(status).needs_body() => Outcome::File(robots.clone()),
            _ => Response::new(status).outcome(),
        };
        (Duration::try_from_secs_f64((day * 86_400.0).round()).unwrap_or_default(), outcome)
    };
    let events: Vec<_> = serde_json::from_str::<Vec<_>>(events)?.into_iter().map(event).collect();
    let urls: Vec<&str> =
        urls.lines().map(str::trim).filter(|url| !url.is_empty()).take(10).collect();
    to_json(match Timeline::new(&events, &Agent::new(agent), &urls) {
        Ok(timeline) => json!({"timeline": timeline, "urls": urls}),
        Err(TimelineError::TooLong) => json!({"fault": "too-long"}),
        Err(_) => json!({"fault": "order"}),
    })
}
