use std::collections::BTreeMap;

use botrules::Preferences;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::convert::{self, type_error, url_error};
use crate::robots::Robots;

/// Requests, seconds, and the seconds after midnight from and to which that holds.
type Rate = (u32, f64, Option<(u64, u64)>);

/// What a file says to one crawler.
#[pyclass(module = "botrules", frozen)]
pub struct Rules {
    pub inner: botrules::Rules,
    /// As it was given, for pickling.
    pub agent: Py<PyAny>,
}

#[pymethods]
impl Rules {
    #[new]
    fn new(robots: &Robots, agent: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Rules { inner: robots.rules(agent)?.into_owned(), agent: agent.clone().unbind() })
    }

    /// Whether `url`, an absolute URL or a path, may be fetched.
    fn allowed(&self, url: &str) -> PyResult<bool> {
        Ok(convert::verdict(&self.inner, url)?.is_allowed())
    }

    /// The verdict, with the line that decided.
    fn check(&self, url: &str) -> PyResult<Verdict> {
        Ok(convert::verdict(&self.inner, url)?.into())
    }

    /// As `allowed`, for many URLs and without holding the GIL.
    fn allowed_many(&self, urls: &Bound<'_, PyAny>) -> PyResult<Vec<bool>> {
        many(&self.inner, urls, |verdict| verdict.is_allowed())
    }

    /// As `check`, for many URLs and without holding the GIL.
    fn check_many(&self, urls: &Bound<'_, PyAny>) -> PyResult<Vec<Verdict>> {
        many(&self.inner, urls, |verdict| verdict.into())
    }

    /// The token that chose the groups: the agent's own, a fallback or `*`. `None` without a group.
    #[getter]
    fn token(&self) -> Option<&str> {
        self.inner.token()
    }

    /// The `Crawl-delay` in seconds. It is the site's number: cap it before you sleep.
    #[getter]
    fn crawl_delay(&self) -> Option<f64> {
        self.inner.crawl_delay().map(|delay| delay.as_secs_f64())
    }

    /// What `Content-Usage` lines say about `url`, by label.
    fn content_usage(&self, url: &str) -> PyResult<BTreeMap<String, bool>> {
        Ok(stated(&self.inner.content_usage(convert::path(url)?)))
    }

    /// What `Content-Signal` lines say about `url`, by label.
    fn content_signal(&self, url: &str) -> PyResult<BTreeMap<String, bool>> {
        Ok(stated(&self.inner.content_signal(convert::path(url)?)))
    }

    fn _request_rate(&self) -> Option<Rate> {
        let rate = self.inner.request_rates().next()?;
        let window = rate.window().map(|(from, to)| (from.as_secs(), to.as_secs()));
        Some((rate.requests(), rate.period().as_secs_f64(), window))
    }

    /// The first value in the crawler's groups of a key that the engine does not know.
    fn _unknown_value(&self, key: &str) -> Option<String> {
        let mut records = self.inner.unknown_records();
        let record = records.find(|it| it.written_key().eq_ignore_ascii_case(key.as_bytes()))?;
        Some(String::from_utf8_lossy(record.value()).into())
    }

    fn __getnewargs__(&self) -> (Robots, &Py<PyAny>) {
        (self.inner.robots().clone().into(), &self.agent)
    }

    fn __repr__(&self) -> String {
        format!("<Rules: group {}, {}>", self.token().unwrap_or("none"), self.inner.dialect())
    }
}

fn stated(preferences: &Preferences) -> BTreeMap<String, bool> {
    let labels = preferences.iter().map(|(label, _)| label);
    labels.filter_map(|label| Some((label.to_owned(), preferences.allows(label)?))).collect()
}

/// Whether a URL may be fetched, and which line says so. It is true if allowed.
#[pyclass(module = "botrules", frozen, eq, hash, get_all)]
#[derive(PartialEq, Eq, Hash)]
pub struct Verdict {
    /// Whether the URL may be fetched.
    allowed: bool,
    /// `rule`, `no-matching-rule`, `no-group` or `robots-txt`; without a file, the ruling's `why`.
    reason: std::borrow::Cow<'static, str>,
    /// The deciding rule's line, from 1.
    line: Option<usize>,
    /// The deciding rule as written.
    rule: Option<String>,
}

impl From<botrules::Verdict<'_>> for Verdict {
    fn from(verdict: botrules::Verdict<'_>) -> Self {
        Verdict {
            allowed: verdict.is_allowed(),
            reason: verdict.reason().name().into(),
            line: verdict.rule().map(|rule| rule.line()),
            rule: verdict.rule().map(|rule| rule.text().into()),
        }
    }
}

impl From<botrules::access::Verdict> for Verdict {
    fn from(verdict: botrules::access::Verdict) -> Self {
        Verdict {
            allowed: verdict.is_allowed(),
            reason: verdict.reason().map_or(verdict.why().name(), |reason| reason.name()).into(),
            line: verdict.rule().map(|rule| rule.line()),
            rule: verdict.rule().map(|rule| rule.text().into()),
        }
    }
}

#[pymethods]
impl Verdict {
    #[new]
    fn new(allowed: bool, reason: String, line: Option<usize>, rule: Option<String>) -> Self {
        Verdict { allowed, reason: reason.into(), line, rule }
    }

    fn __bool__(&self) -> bool {
        self.allowed
    }

    fn __getnewargs__(&self) -> (bool, &str, Option<usize>, Option<&str>) {
        (self.allowed, &self.reason, self.line, self.rule.as_deref())
    }

    fn __repr__(&self) -> String {
        let verdict = if self.allowed { "allow" } else { "disallow" };
        match self.line.zip(self.rule.as_ref()) {
            Some((line, rule)) => format!("<Verdict: {verdict}, line {line}: {rule:?}>"),
            None => format!("<Verdict: {verdict}, {}>", self.reason),
        }
    }
}

/// What `keep` makes of the verdict on each of an iterable of URLs.
pub fn many<T: Send>(
    rules: &botrules::Rules,
    urls: &Bound<'_, PyAny>,
    keep: impl Fn(botrules::Verdict<'_>) -> T + Sync,
) -> PyResult<Vec<T>> {
    // A `str` is an iterable too, of which `/` is the only URL.
    if urls.is_instance_of::<PyString>() {
        return Err(type_error("urls must be a list or other iterable", urls));
    }
    // Other threads may change the list meanwhile, so each text is held on to.
    let held = match urls.cast::<PyList>() {
        Ok(list) => list.to_tuple(),
        Err(_) => urls.py().get_type::<PyTuple>().call1((urls,))?.cast_into()?,
    };
    let mut strings = Vec::with_capacity(held.len());
    for (i, url) in held.iter_borrowed().enumerate() {
        let fault = |_| type_error(&format!("URL {i} must be str"), &url);
        strings.push(url.cast::<PyString>().map_err(fault)?);
    }
    let mut texts = Vec::with_capacity(strings.len());
    for string in &strings {
        texts.push(string.to_str()?);
    }
    urls.py().detach(|| {
        let mut kept = Vec::with_capacity(texts.len());
        for (i, url) in texts.iter().enumerate() {
            let fault = |cause| url_error(url, format_args!("{cause} (URL {i})"));
            kept.push(keep(rules.check_url(url).map_err(fault)?));
        }
        Ok(kept)
    })
}
