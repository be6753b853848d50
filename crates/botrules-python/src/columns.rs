//! Work on the columns of Spark's batches.

use std::io::Cursor;

use botrules::access::{AgentRuling, Outcome, Policy, Response};
use botrules::{Origin, SplitUrl};
use botrules_survey::warc::{Captures, Reply};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::agent::Agent;

/// The origin of each URL that has one. With `of_files`, only of those that name an origin's file.
#[pyfunction]
pub fn origins(urls: Vec<Option<PyBackedStr>>, of_files: bool) -> Vec<Option<String>> {
    // Lists are often sorted, and a host's name is dear to parse.
    let mut last = (String::new(), None);
    let origin = |url: Option<PyBackedStr>| {
        let url = SplitUrl::parse(url.as_deref()?.trim()).ok()?;
        if url.path().starts_with(';')
            || of_files && !matches!(url.path(), "" | "/" | "/robots.txt")
        {
            return None;
        }
        let given = url.origin()?;
        if last.0 != given {
            last = (given.to_owned(), Origin::of(given).ok().map(|origin| origin.to_string()));
        }
        last.1.clone()
    };
    urls.into_iter().map(origin).collect()
}

/// A capture's URL, origin, date, status, outcome, body, where it redirects, and its payload's names.
type Row = (
    String,
    Option<String>,
    Option<String>,
    u16,
    &'static str,
    Option<Vec<u8>>,
    Option<String>,
    Vec<String>,
);

/// The captures of one WARC archive.
#[pyclass(module = "botrules._native")]
pub struct Archive {
    captures: Captures<Cursor<PyBackedBytes>>,
    #[pyo3(get)]
    damaged: u64,
}

#[pymethods]
impl Archive {
    #[new]
    fn new(content: PyBackedBytes) -> Self {
        Archive { captures: Captures::new(Cursor::new(content)), damaged: 0 }
    }

    /// The next rows, whose bodies have about `size` bytes; none at the end.
    fn read(&mut self, size: usize) -> Vec<Row> {
        use botrules_survey::Outcome::{File, Unavailable, Unreachable, Unresolved};
        let (mut rows, mut filled) = (Vec::new(), 0);
        while filled < size {
            let Some(capture) = self.captures.next() else { break };
            let Ok(capture) = capture.inspect_err(|_| self.damaged += 1) else { continue };
            let origin = capture.origin().map(|origin| origin.to_string());
            let (outcome, body, location) = match capture.reply {
                Reply::File(body) => (File, Some(body), None),
                Reply::Redirect(to) => (Unresolved, None, Some(to)),
                Reply::Revisit => (Unresolved, None, None),
                Reply::Unavailable => (Unavailable, None, None),
                _ => (Unreachable, None, None),
            };
            filled += 200 + body.as_ref().map_or(0, Vec::len);
            rows.push((
                capture.url,
                origin,
                capture.date,
                capture.status,
                outcome.name(),
                body,
                location,
                capture.payload_names,
            ));
        }
        rows
    }
}

/// One agent's columns: verdict, why, line and rule.
type Columns = (Vec<&'static str>, Vec<&'static str>, Vec<Option<usize>>, Vec<Option<String>>);

/// Gives verdicts to a stream of rows in which each origin's files come before its URLs.
#[pyclass(module = "botrules._native")]
pub struct Judge {
    agents: Vec<botrules::Agent>,
    policy: Policy,
    origin: String,
    /// The origin's status and body, until a URL makes it worth parsing.
    answer: Option<(Option<u16>, Option<PyBackedBytes>)>,
    /// For each agent, once the origin's answer is read; none if it has no answer.
    rulings: Vec<AgentRuling>,
    /// How many files were parsed.
    #[pyo3(get)]
    parsed: u64,
}

#[pymethods]
impl Judge {
    #[new]
    fn new(agents: Vec<Bound<'_, PyAny>>, policy: crate::access::Policy) -> PyResult<Self> {
        let agents = agents.into_iter().map(|agent| Agent::of(&agent)).collect::<PyResult<_>>()?;
        Ok(Judge {
            agents,
            policy: policy.inner,
            origin: String::new(),
            answer: None,
            rulings: Vec::new(),
            parsed: 0,
        })
    }

    /// Each agent's columns for the rows that are URLs. `files` has the place, status and body of
    /// each other row.
    fn judge(
        &mut self,
        origins: Vec<Option<PyBackedStr>>,
        urls: Vec<Option<PyBackedStr>>,
        files: Vec<(usize, Option<u16>, Option<PyBackedBytes>)>,
    ) -> Vec<Columns> {
        let mut columns = vec![Columns::default(); self.agents.len()];
        let mut files = files.into_iter().peekable();
        for (place, (origin, url)) in origins.into_iter().zip(urls).enumerate() {
            let own = origin.as_deref().unwrap_or_default();
            if self.origin != own {
                (self.origin, self.answer, self.rulings) = (own.to_owned(), None, Vec::new());
            }
            if let Some((_, status, body)) = files.next_if(|file| file.0 == place) {
                self.answer = Some((status, body));
                continue;
            }
            self.settle();
            let url = url.as_deref().filter(|_| origin.is_some());
            let path = url.and_then(|url| SplitUrl::parse(url.trim()).ok()).map(|url| url.path());
            for (agent, (verdicts, whys, lines, rules)) in columns.iter_mut().enumerate() {
                let verdict =
                    self.rulings.get(agent).zip(path).map(|(it, path)| it.check_path(path));
                let (name, why) = match &verdict {
                    Some(verdict) => (verdict.name(), verdict.why().name()),
                    None => ("unknown", if path.is_some() { "no-answer" } else { "bad-url" }),
                };
                let rule = verdict.as_ref().and_then(botrules::access::Verdict::rule);
                verdicts.push(name);
                whys.push(why);
                lines.push(rule.map(|rule| rule.line()));
                rules.push(rule.map(|rule| rule.text().into()));
            }
        }
        columns
    }
}

impl Judge {
    fn settle(&mut self) {
        let Some((status, body)) = self.answer.take() else { return };
        let response =
            Response::new(status.unwrap_or(200)).body(body.as_deref().unwrap_or_default());
        // A table has no headers, so a redirect's end is unknown, as is a body that is null.
        let is_open_ended = matches!(response.status(), 0..100 | 300..400);
        if is_open_ended || response.needs_body() && body.is_none() {
            return;
        }
        let outcome = response.outcome();
        self.parsed += u64::from(matches!(outcome, Outcome::File(_)));
        let ruling = self.policy.first_ruling(&outcome);
        self.rulings = self.agents.iter().map(|agent| ruling.for_agent(agent)).collect();
    }
}
