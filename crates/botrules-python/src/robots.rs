use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

use botrules::{Origin, engine};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::agent::Agent;
use crate::convert::{self, url_error};
use crate::rules::{Rules, Verdict};

/// So many agents' rules are kept with a file. A crawler has one, or rotates a few headers.
const RECENT: usize = 16;

/// A parsed robots.txt. Any bytes or text parse; like crawlers, it reads the first 500 KiB.
#[pyclass(module = "botrules", frozen, weakref)]
pub struct Robots {
    pub inner: botrules::Robots,
    recent: Mutex<Vec<(Key, botrules::Rules)>>,
}

enum Key {
    Text(String),
    Agent(botrules::Agent),
}

impl From<botrules::Robots> for Robots {
    fn from(inner: botrules::Robots) -> Self {
        Robots { inner, recent: Mutex::default() }
    }
}

impl Robots {
    /// Calls `job` with the rules for `agent`, which are resolved only the first time.
    pub fn with_rules<T>(
        &self,
        agent: &Bound<'_, PyAny>,
        job: impl FnOnce(&botrules::Rules) -> T,
    ) -> PyResult<T> {
        let text = agent.cast::<PyString>().ok().map(|text| text.to_string_lossy());
        let given = if text.is_none() { Some(Agent::of(agent)?) } else { None };
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |key: &Key| match key {
            Key::Text(own) => Some(own.as_str()) == text.as_deref(),
            Key::Agent(own) => Some(own) == given.as_ref(),
        };
        if let Some((_, rules)) = recent.iter().find(|(key, _)| is_same(key)) {
            return Ok(job(rules));
        }
        let (rules, key) = match (given, text.unwrap_or_default()) {
            (Some(agent), _) => (self.inner.rules_for(&agent), Key::Agent(agent)),
            (None, text) => {
                (self.inner.rules_for(&botrules::Agent::new(&text)), Key::Text(text.into()))
            }
        };
        let result = job(&rules);
        recent.truncate(RECENT - 1);
        recent.insert(0, (key, rules));
        Ok(result)
    }
}

#[pymethods]
impl Robots {
    #[new]
    fn new(content: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(botrules::Robots::parse(convert::content(content)?).into())
    }

    /// Whether `agent` may fetch `url`, an absolute URL or a path.
    pub fn allowed(&self, url: &str, agent: &Bound<'_, PyAny>) -> PyResult<bool> {
        let path = convert::path(url)?;
        self.with_rules(agent, |rules| rules.check_path(path).is_allowed())
    }

    /// The verdict, with the line that decided.
    fn check(&self, url: &str, agent: &Bound<'_, PyAny>) -> PyResult<Verdict> {
        let path = convert::path(url)?;
        self.with_rules(agent, |rules| rules.check_path(path).into())
    }

    /// As `allowed`, for many URLs and without holding the GIL.
    fn allowed_many(
        &self,
        urls: &Bound<'_, PyAny>,
        agent: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<bool>> {
        crate::rules::many(&self.with_rules(agent, Clone::clone)?, urls, |it| it.is_allowed())
    }

    /// As `check`, for many URLs and without holding the GIL.
    fn check_many(
        &self,
        urls: &Bound<'_, PyAny>,
        agent: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<Verdict>> {
        crate::rules::many(&self.with_rules(agent, Clone::clone)?, urls, |it| it.into())
    }

    /// What the file says to one crawler: its verdicts, delay and usage preferences.
    fn rules_for(&self, agent: &Bound<'_, PyAny>) -> PyResult<Rules> {
        Ok(Rules { inner: self.with_rules(agent, Clone::clone)?, agent: agent.clone().unbind() })
    }

    /// The `Sitemap` values as written.
    #[getter]
    fn sitemaps(&self) -> Vec<Cow<'_, str>> {
        self.inner.sitemaps().collect()
    }

    /// The first `Host` value.
    #[getter]
    fn host(&self) -> Option<Cow<'_, str>> {
        self.inner.host()
    }

    /// Whether the content was longer than crawlers read.
    #[getter]
    fn truncated(&self) -> bool {
        self.inner.is_truncated()
    }

    fn __bytes__(&self) -> &[u8] {
        self.inner.as_bytes()
    }

    fn __getnewargs__(&self) -> (Cow<'_, [u8]>,) {
        (engine::source(&self.inner),)
    }

    fn __eq__(&self, other: &Self) -> bool {
        engine::source(&self.inner) == engine::source(&other.inner)
    }

    fn __hash__(&self) -> u64 {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.inner.as_bytes())
    }

    fn __repr__(&self) -> String {
        format!(
            "<Robots: {} bytes, {} groups>",
            self.inner.as_bytes().len(),
            self.inner.groups().len()
        )
    }
}

/// The URL of the robots.txt that governs `url`. URLs of one origin all give the same text.
#[pyfunction]
pub fn robots_url(url: &str) -> PyResult<String> {
    Origin::of(url).map(|origin| origin.robots_url()).map_err(|cause| url_error(url, cause))
}
