use std::borrow::Cow;

use botrules::{Origin, engine};
use pyo3::prelude::*;

use crate::convert::{self, url_error};
use crate::resolved::Resolved;
use crate::rules::{Rules, Verdict};

/// A parsed robots.txt. Any bytes or text parse; like crawlers, it reads the first 500 KiB.
#[pyclass(module = "botrules", frozen, weakref)]
pub struct Robots {
    pub inner: botrules::Robots,
    resolved: Resolved,
}

impl From<botrules::Robots> for Robots {
    fn from(inner: botrules::Robots) -> Self {
        Robots { inner, resolved: Resolved::default() }
    }
}

impl Robots {
    /// The rules for an `Agent` or a `str`, which are kept for the next call.
    #[inline]
    pub fn rules(&self, agent: &Bound<'_, PyAny>) -> PyResult<Cow<'_, botrules::Rules>> {
        self.resolved.get(&self.inner, agent)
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
        Ok(convert::verdict(&*self.rules(agent)?, url)?.is_allowed())
    }

    /// As `allowed`, for `compat`: `path_of` finds the path of what is no plain URL or path.
    fn _can_fetch(
        &self,
        url: &str,
        agent: &Bound<'_, PyAny>,
        path_of: &Bound<'_, PyAny>,
    ) -> PyResult<bool> {
        match self.rules(agent)?.check_url(url) {
            Ok(verdict) if !url.starts_with("//") => Ok(verdict.is_allowed()),
            _ => self.allowed(path_of.call1((url,))?.extract()?, agent),
        }
    }

    /// The verdict, with the line that decided.
    fn check(&self, url: &str, agent: &Bound<'_, PyAny>) -> PyResult<Verdict> {
        Ok(convert::verdict(&*self.rules(agent)?, url)?.into())
    }

    /// As `allowed`, for many URLs and without holding the GIL.
    fn allowed_many(
        &self,
        urls: &Bound<'_, PyAny>,
        agent: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<bool>> {
        crate::rules::many(&*self.rules(agent)?, urls, |it| it.is_allowed())
    }

    /// As `check`, for many URLs and without holding the GIL.
    fn check_many(
        &self,
        urls: &Bound<'_, PyAny>,
        agent: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<Verdict>> {
        crate::rules::many(&*self.rules(agent)?, urls, |it| it.into())
    }

    /// What the file says to one crawler: its verdicts, delay and usage preferences.
    fn rules_for(&self, agent: &Bound<'_, PyAny>) -> PyResult<Rules> {
        Ok(Rules { inner: self.rules(agent)?.into_owned(), agent: agent.clone().unbind() })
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
