//! What an outage of robots.txt means over time.

use std::time::Duration;

use botrules::access::{Outcome, Response};
use botrules::{Agent, Robots, SplitUrl};
use botrules_reason::{Timeline, TimelineError};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::words::{self, ShownFinding};
use crate::{Json, to_json};

/// So many URLs are followed.
const URL_LIMIT: usize = 10;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Simulation<'a> {
    timeline: Option<Timeline>,
    fault: Option<&'static str>,
    urls: &'a [&'a str],
    /// The lines that are no URL.
    skipped: &'a [&'a str],
    /// The URLs beyond the limit.
    left_out: usize,
    /// Why crawlers read less than all of the file.
    unread: Vec<ShownFinding>,
}

/// The timeline for `events`, each a day and a status (0 for no answer), where a 200 serves `file`.
#[wasm_bindgen]
pub fn simulate(file: &[u8], events: &str, agent: &str, urls: &str, language: &str) -> Json {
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
    let lines = urls.lines().map(str::trim).filter(|line| !line.is_empty());
    let (all, skipped): (Vec<_>, Vec<_>) = lines.partition(|line| SplitUrl::parse(line).is_ok());
    let (urls, left_out) = all.split_at(all.len().min(URL_LIMIT));
    let (timeline, fault) = match Timeline::new(&events, &Agent::new(agent), urls) {
        Ok(timeline) => (Some(timeline), None),
        Err(TimelineError::TooLong) => (None, Some("too-long")),
        Err(_) => (None, Some("order")),
    };
    let unread =
        ShownFinding::all(&botrules_lint::form_findings(&robots), words::language(language)?);
    to_json(Simulation {
        timeline,
        fault,
        urls,
        skipped: &skipped,
        left_out: left_out.len(),
        unread,
    })
}
