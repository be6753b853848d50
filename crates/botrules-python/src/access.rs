use std::borrow::Cow;
use std::time::Duration;

use botrules::Dialect;
use botrules::access::{self, Access, Answer, Outcome, Response, Why};
use botrules_fetch::Codings;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{self, time, timestamp, value_error};
use crate::robots::Robots;
use crate::rules::Verdict;

/// How a crawler treats statuses and outages.
#[pyclass(module = "botrules", frozen, eq, from_py_object)]
#[derive(Clone, Copy, PartialEq)]
pub struct Policy {
    pub inner: access::Policy,
    arguments: (Dialect, bool, bool, f64),
}

#[pymethods]
impl Policy {
    #[new]
    #[pyo3(signature = (dialect = "rfc9309", *, keep_last_good_copy = false, cautious = false, least_lifetime = 60.0))]
    fn new(
        dialect: &str,
        keep_last_good_copy: bool,
        cautious: bool,
        least_lifetime: f64,
    ) -> PyResult<Self> {
        let dialect = convert::named("the dialect", dialect)?;
        let inner = access::Policy::new(dialect)
            .keep_last_good_copy(keep_last_good_copy)
            .cautious(cautious)
            .least_lifetime(convert::duration("least_lifetime", least_lifetime)?);
        Ok(Policy { inner, arguments: (dialect, keep_last_good_copy, cautious, least_lifetime) })
    }

    /// What may be crawled `now`. From `next_fetch` on, fetch first.
    #[pyo3(signature = (state, now = None))]
    fn ruling(&self, state: &Bound<'_, State>, now: Option<f64>) -> PyResult<Ruling> {
        let (py, state) = (state.py(), state.try_borrow()?);
        let known = state.inner.as_ref().ok_or_else(|| value_error("no fetch is recorded yet"))?;
        let ruling = self.inner.ruling(known, time(now)?);
        let robots = state.robots.as_ref().filter(|_| matches!(ruling.access(), Access::Rules(_)));
        Ok(Ruling {
            access: ruling.access().name().into(),
            why: ruling.why().name().into(),
            until: ruling.until().map(timestamp),
            robots: robots.map(|robots| robots.clone_ref(py)),
            is_withheld: ruling.is_withheld(),
        })
    }

    /// When robots.txt is to be fetched again; 0 before the first fetch.
    fn next_fetch(&self, state: &State) -> f64 {
        state.inner.as_ref().map_or(0.0, |state| timestamp(self.inner.next_fetch(state)))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Bound<'py, PyDict>)> {
        let (keywords, (dialect, keeps, is_cautious, least)) = (PyDict::new(py), self.arguments);
        keywords.set_item("keep_last_good_copy", keeps)?;
        keywords.set_item("cautious", is_cautious)?;
        keywords.set_item("least_lifetime", least)?;
        Ok(((dialect.name(),), keywords))
    }

    fn __hash__(&self) -> u64 {
        self.arguments.0 as u64
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let ((dialect,), keywords) = self.__getnewargs_ex__(py)?;
        let keywords =
            String::from_iter(keywords.iter().map(|(key, value)| format!(", {key}={value}")));
        Ok(format!("Policy({dialect:?}{keywords})"))
    }
}

/// What the fetches of one origin's robots.txt have shown, for a crawler that does its own fetching.
#[pyclass(module = "botrules")]
#[derive(Default)]
pub struct State {
    inner: Option<access::State>,
    /// The last good file as Python holds it, with the agents that it has resolved.
    robots: Option<Py<Robots>>,
}

/// A fetch as it is pickled: a status that means the same, the file, its lifetime and the time.
type Fetch = (Option<u16>, Option<Py<Robots>>, Option<f64>, f64);

impl State {
    pub fn update(&mut self, py: Python<'_>, answer: Answer, at: Option<f64>) -> PyResult<()> {
        match &answer.outcome {
            Outcome::File(robots) => self.robots = Some(Py::new(py, Robots::from(robots.clone()))?),
            outcome if outcome.is_failure() => {}
            _ => self.robots = None,
        }
        match &mut self.inner {
            Some(state) => state.update(answer, time(at)?),
            None => self.inner = Some(access::State::new(answer, time(at)?)),
        }
        Ok(())
    }
}

pub fn response(status: u16, headers: &[(String, String)]) -> Response<'_> {
    Response::new(status)
        .headers(headers.iter().map(|(name, value)| (name.as_str(), value.as_str())))
}

/// How these headers say that a body is packed; an error for a coding that is unknown.
pub fn codings(headers: &[(String, String)]) -> std::io::Result<Codings> {
    let named = headers.iter().filter(|(name, _)| name.eq_ignore_ascii_case("content-encoding"));
    Codings::parse(named.map(|(_, value)| value.as_str()))
}

#[pymethods]
impl State {
    #[new]
    fn new() -> Self {
        State::default()
    }

    /// Takes in how a fetch ended, redirects followed. A status of `None` means no answer at all,
    /// and `cut` that the body, which is given decoded, ended early.
    #[pyo3(signature = (status, body = None, headers = None, *, at = None, cut = false))]
    fn record(
        &mut self,
        py: Python<'_>,
        status: Option<u16>,
        body: Option<&Bound<'_, PyAny>>,
        headers: Option<&Bound<'_, PyAny>>,
        at: Option<f64>,
        cut: bool,
    ) -> PyResult<()> {
        let body = body.map(convert::content).transpose()?.unwrap_or_default();
        // A redirect's status alone stands for one redirect too many, not for a missing `Location`.
        let is_bare_redirect = headers.is_none() && matches!(status, Some(300..=303 | 305..=399));
        let headers = headers.map(convert::headers).transpose()?.unwrap_or_default();
        let (now, copy) = (time(at)?, self.robots.as_ref().map(|robots| &robots.get().inner));
        // HTTP libraries hand over a body whose coding they do not know still packed.
        let cut = cut || codings(&headers).is_err();
        let answer = match status {
            _ if is_bare_redirect => Outcome::Unavailable.into(),
            Some(status) => {
                response(status, &headers).body(&body).cut(cut).revalidating(copy).answer(now)
            }
            None => Outcome::SiteDown.into(),
        };
        self.update(py, answer, Some(timestamp(now)))
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> Bound<'py, pyo3::types::PyTuple> {
        pyo3::types::PyTuple::empty(py)
    }

    fn __getstate__(&self, py: Python<'_>) -> Vec<Fetch> {
        let fetch = |(answer, at): (&Answer, _)| {
            let status = match answer.outcome {
                Outcome::File(_) => Some(200),
                Outcome::Forbidden => Some(403),
                Outcome::Unavailable => Some(404),
                Outcome::SiteDown => None,
                _ => Some(503),
            };
            let file = self.robots.as_ref().filter(|_| status == Some(200));
            let lifetime =
                answer.holds_for.map(|time| time.min(Duration::from_hours(24)).as_secs_f64());
            (status, file.map(|file| file.clone_ref(py)), lifetime, timestamp(at))
        };
        self.inner.iter().flat_map(access::State::history).map(fetch).collect()
    }

    fn __setstate__(&mut self, py: Python<'_>, history: Vec<Fetch>) -> PyResult<()> {
        history.into_iter().try_for_each(|(status, file, lifetime, at)| {
            let outcome = match (file, status) {
                (Some(file), _) => Outcome::File(file.get().inner.clone()),
                (None, Some(status)) => Response::new(status).outcome(),
                (None, None) => Outcome::SiteDown,
            };
            let lifetime =
                lifetime.map(|time| convert::duration("a lifetime", time)).transpose()?;
            self.update(py, Answer::new(outcome, lifetime), Some(at))
        })
    }
}

/// What a policy makes of a state at one time.
#[pyclass(module = "botrules", frozen)]
pub struct Ruling {
    /// `allow-all`, `disallow-all` or `rules`.
    #[pyo3(get)]
    access: String,
    /// Why, such as `fetched`, `unavailable`, `unreachable` or `last-good-copy`.
    #[pyo3(get)]
    why: String,
    /// When it changes by time alone, if every fetch until then fails too.
    #[pyo3(get)]
    until: Option<f64>,
    /// The file in force.
    #[pyo3(get)]
    robots: Option<Py<Robots>>,
    is_withheld: bool,
}

#[pymethods]
impl Ruling {
    #[new]
    #[pyo3(signature = (access, why, until, robots, is_withheld = false))]
    fn new(
        access: String,
        why: String,
        until: Option<f64>,
        robots: Option<Py<Robots>>,
        is_withheld: bool,
    ) -> Self {
        Ruling { access, why, until, robots, is_withheld }
    }

    /// Whether `agent` may fetch `url`.
    fn allowed(&self, url: &str, agent: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.verdict(url, agent)?.is_allowed())
    }

    /// The verdict, with the line that decided. Without a file in force, its reason is `why`.
    fn check(&self, url: &str, agent: &Bound<'_, PyAny>) -> PyResult<Verdict> {
        Ok(self.verdict(url, agent)?.into())
    }

    fn __getnewargs__(&self) -> (&str, &str, Option<f64>, Option<&Py<Robots>>, bool) {
        (&self.access, &self.why, self.until, self.robots.as_ref(), self.is_withheld)
    }

    fn __repr__(&self) -> String {
        format!("<Ruling: {}, {}>", self.access, self.why)
    }
}

impl Ruling {
    pub fn inner(&self) -> access::Ruling<'_> {
        let access = match &self.robots {
            Some(robots) => Access::Rules(&robots.get().inner),
            None if self.access == Access::AllowAll.name() => Access::AllowAll,
            None => Access::DisallowAll,
        };
        let why = Why::from_name(&self.why).unwrap_or(Why::Unreachable);
        access::Ruling::new(access, why).withheld(self.is_withheld)
    }

    fn verdict(&self, url: &str, agent: &Bound<'_, PyAny>) -> PyResult<access::Verdict> {
        let path = convert::path(url)?;
        // The file as Python holds it has the agent's rules at hand.
        let rules = self
            .robots
            .as_ref()
            .map(|it| it.get().rules(agent).map(Cow::into_owned))
            .transpose()?;
        let ruling = match rules {
            Some(rules) => self.inner().resolved_by(|_| rules),
            None => self.inner().for_agent(&crate::agent::Agent::of(agent)?),
        };
        Ok(ruling.check_path(path))
    }
}
