//! What one file does.

use std::time::{Duration, UNIX_EPOCH};

use botrules::Robots;
use botrules_lint::Options;
use botrules_reason::{Audience, Openness};
use botrules_report::html::{Letterhead, site_of};
use botrules_report::{Description, Extent, closure_sentences};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::words::{self, Pieces};
use crate::{Json, to_json};

#[derive(Serialize)]
struct Part {
    title: Pieces,
    sentences: Vec<Pieces>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Account {
    verdict: Vec<Pieces>,
    has_robots_txt: bool,
    hides_site: bool,
    is_complete: bool,
    brief: Vec<Part>,
    /// Empty if it would say no more.
    full: Vec<Part>,
    exemptions: Vec<Pieces>,
}

/// What `botrules describe` says, but for the findings, which the page lists by themselves.
#[wasm_bindgen]
pub fn describe(file: &[u8], language: &str) -> Json {
    let language = words::language(language)?;
    let description = Description::new(&Robots::parse(file), Vec::new(), None);
    let parts = |extent| {
        let sections = description.sections(extent).into_iter().filter(|it| it.topic != "problems");
        Vec::from_iter(sections.map(|section| Part {
            title: section.title.pieces(language),
            sentences: words::sentences(&section.sentences, language),
        }))
    };
    to_json(Account {
        verdict: words::sentences(&description.verdict(), language),
        has_robots_txt: description.has_robots_txt(),
        hides_site: description.hides_site(),
        is_complete: description.is_complete(),
        brief: parts(Extent::Brief),
        full: if description.has_more() { parts(Extent::Full) } else { Vec::new() },
        exemptions: words::sentences(&description.exemptions(), language),
    })
}

/// The letterhead of a report that is made so many milliseconds after 1970.
pub fn letterhead(language: &str, now: f64) -> Result<Letterhead, JsError> {
    let now = UNIX_EPOCH + Duration::try_from_secs_f64(now / 1e3)?;
    Ok(Letterhead::new(words::language(language)?, now))
}

/// The report of `botrules describe --format html` on the file with this `name`.
#[wasm_bindgen(js_name = describeHtml)]
pub fn describe_html(
    file: &[u8],
    name: &str,
    language: &str,
    now: f64,
) -> Result<Vec<u8>, JsError> {
    let (robots, mut html) = (Robots::parse(file), Vec::new());
    let description =
        Description::new(&robots, botrules_lint::lint(file, &Options::default()), None);
    let site = site_of(&robots).unwrap_or_else(|| name.to_owned());
    description.write_html(&mut html, &letterhead(language, now)?, site, name)?;
    Ok(html)
}

#[derive(Serialize)]
struct Standing {
    agent: String,
    purpose: Option<&'static str>,
    access: Openness,
}

/// Every crawler's standing.
#[wasm_bindgen]
pub fn overview(file: &[u8]) -> Json {
    let standings = botrules_reason::overview(&Robots::parse(file), &Audience::everyone());
    to_json(Vec::from_iter(standings.into_iter().map(|it| Standing {
        purpose: it.purpose.map(botrules::registry::Purpose::name),
        access: it.access,
        agent: it.agent,
    })))
}

/// What is closed to the crawlers whose names are in the JSON array `agents`.
#[wasm_bindgen]
pub fn closures(file: &[u8], agents: &str, language: &str) -> Json {
    let (language, agents) =
        (words::language(language)?, serde_json::from_str::<Vec<String>>(agents)?);
    let closures = botrules_reason::closures(&Robots::parse(file), &agents);
    to_json(Vec::from_iter(closures.iter().map(|closure| {
        let (title, sentences) = closure_sentences(closure);
        Part { title: title.pieces(language), sentences: words::sentences(&sentences, language) }
    })))
}
