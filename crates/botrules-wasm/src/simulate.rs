//! What an outage of robots.txt means over time.

use std::time::Duration;

use botrules::access::{Outcome, Response};
use botrules::{Agent, Robots};
use botrules_reason::{Timeline, TimelineError};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::list::{self, ListReport};
use crate::words::{self, ShownFinding};
use crate::{Json, to_json};

/// So many URLs are followed.
const URL_LIMIT: usize = 10;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Simulation {
    timeline: Option<Timeline>,
    fault: Option<&'static str>,
    /// The first URLs of the list.
    urls: Vec<String>,
    list: ListReport,
    /// Why crawlers read less than all of the file.
    unread: Vec<ShownFinding>,
}

/// The timeline for `events`, each a day and a status (0 for no answer), where a 200 serves `file`.
#[wasm_bindgen]
pub fn simulate(file: &[u8], events: &str, agent: &str, list: &str, language: &str) -> Json {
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
    let (language, mut urls) = (words::language(language)?, Vec::new());
    let list = list::read(list.as_bytes(), "{}", language, &mut |url, _| {
        urls.extend((urls.len() < URL_LIMIT).then(|| url.to_owned()));
    })?;
    let followed = Vec::from_iter(urls.iter().map(String::as_str));
    let (timeline, fault) = match Timeline::new(&events, &Agent::new(agent), &followed) {
        Ok(timeline) => (Some(timeline), None),
        Err(TimelineError::TooLong) => (None, Some("too-long")),
        Err(_) => (None, Some("order")),
    };
    let unread = ShownFinding::all(&botrules_lint::form_findings(&robots), language);
    to_json(Simulation { timeline, fault, urls, list, unread })
}
