//! The jobs whose result is a report. It crosses as JSON, which `_reports.py` turns into classes.

use botrules::registry::{self, Purpose};
use botrules::{Origin, Robots};
use botrules_reason::{Audience, Diff};
use botrules_report::{CrawlerFacts, Finding, Kind, Language};
use botrules_write::Wishes;
use pyo3::prelude::*;

use crate::agent::Agent;
use crate::convert::{self, content, json, url_error, value_error};

fn language(lang: &str) -> PyResult<Language> {
    convert::named("lang", lang)
}

fn findings_json(mut findings: Vec<Finding>, language: Language) -> PyResult<String> {
    findings.iter_mut().for_each(|finding| finding.translate(language));
    json(findings)
}

/// The agents, the dialect, whether agents are bare tokens, and whether the community's names count.
type Crawlers<'py> = (Option<Vec<Bound<'py, PyAny>>>, String, bool, bool);

fn audience((agents, dialect, is_bare, has_community): Crawlers<'_>) -> PyResult<Audience> {
    let member = |agent: &Bound<'_, PyAny>| match agent.extract::<String>() {
        Ok(name) => Ok((name, None)),
        Err(_) => Agent::of(agent).map(|it| (it.name().to_owned(), Some(it))),
    };
    let members = agents.map(|all| all.iter().map(member).collect::<PyResult<_>>()).transpose()?;
    let audience = members.map_or_else(Audience::everyone, Audience::of_agents);
    Ok(audience.dialect(convert::dialect(&dialect)?).bare_tokens(is_bare).community(has_community))
}

#[pyfunction]
pub fn diff(
    old: &Bound<'_, PyAny>,
    new: &Bound<'_, PyAny>,
    crawlers: Crawlers<'_>,
) -> PyResult<String> {
    let (py, audience) = (old.py(), audience(crawlers)?);
    let [old, new] = [content(old)?, content(new)?].map(Robots::parse);
    py.detach(|| json(Diff::new(&old, &new, &audience)))
}

#[pyfunction]
pub fn overview(file: &Bound<'_, PyAny>, crawlers: Crawlers<'_>) -> PyResult<String> {
    let (robots, audience) = (Robots::parse(content(file)?), audience(crawlers)?);
    file.py().detach(|| json(botrules_reason::overview(&robots, &audience)))
}

#[pyfunction]
pub fn lint(
    file: &Bound<'_, PyAny>,
    select: Vec<String>,
    ignore: Vec<String>,
    origin: Option<&str>,
    intent: Option<&str>,
    lang: &str,
) -> PyResult<String> {
    let language = language(lang)?;
    let is_unknown = |code: &&String| botrules_lint::checks().iter().all(|it| it.code() != *code);
    if let Some(code) = select.iter().chain(&ignore).find(is_unknown) {
        return Err(value_error(format!("no check has the code {code:?}")));
    }
    let (bytes, mut options) = (content(file)?, botrules_lint::Options::default());
    (options.select, options.ignore) = (select, ignore);
    options.origin =
        origin.map(|url| Origin::of(url).map_err(|cause| url_error(url, cause))).transpose()?;
    options.intent = intent.map(|name| convert::named("the intent", name)).transpose()?;
    file.py().detach(|| findings_json(botrules_lint::lint(&bytes, &options), language))
}

/// The file, unless it is refused, and the findings.
#[pyfunction]
pub fn generate(
    old: &Bound<'_, PyAny>,
    wishes: &str,
    lang: &str,
) -> PyResult<(Option<Vec<u8>>, String)> {
    let language = language(lang)?;
    // Parsed in two steps, so that an error gives no line and column of JSON that the user never saw.
    let wishes = serde_json::from_str(wishes).and_then(serde_json::from_value::<Wishes>);
    let (bytes, wishes) = (content(old)?, wishes.map_err(value_error)?);
    match old.py().detach(|| botrules_write::merge(&bytes, &wishes)) {
        Ok(file) => Ok((Some(file.bytes), findings_json(file.findings, language)?)),
        Err(refusal) => Ok((None, findings_json(refusal.findings, language)?)),
    }
}

/// What the catalogue says about the findings with this code.
#[pyfunction]
pub fn explain(code: &str, lang: &str) -> PyResult<String> {
    let language = language(lang)?;
    let kind = Kind::all().iter().find(|kind| kind.code() == code);
    let kind = kind.ok_or_else(|| value_error(format!("no finding has the code {code:?}")))?;
    json(serde_json::json!({
        "code": kind.code(),
        "summary": kind.summary_in(language),
        "explanation": kind.explanation_in(language),
        "remedy": kind.remedy_in(language),
    }))
}

/// The registry's crawlers with one of these purposes, or with any.
#[pyfunction]
pub fn crawlers(purposes: Option<Vec<String>>, has_community: bool) -> PyResult<String> {
    let purposes: Option<Vec<Purpose>> =
        purposes.map(|names| convert::all_named("a purpose", &names)).transpose()?;
    let all = registry::selectable(has_community);
    let chosen = all.filter(|it| purposes.as_ref().is_none_or(|purposes| it.serves(purposes)));
    json(Vec::from_iter(chosen.map(CrawlerFacts::from)))
}

#[pyfunction]
pub fn crawler(agent: &Bound<'_, PyAny>) -> PyResult<String> {
    json(Agent::of(agent)?.crawler().map(CrawlerFacts::from))
}

/// The URLs, whether they are those of further sitemaps, and the first fault.
#[pyfunction]
pub fn read_sitemap(
    file: &Bound<'_, PyAny>,
    lang: &str,
) -> PyResult<(Vec<String>, bool, Option<String>)> {
    let (bytes, language) = (content(file)?, language(lang)?);
    let sitemap = file.py().detach(|| botrules_audit::sitemap::read(&bytes));
    let urls = sitemap.urls.into_iter().map(String::from).collect();
    Ok((urls, sitemap.is_index, sitemap.fault.map(|fault| fault.render(language))))
}
