//! Python's values as Rust's.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::{Duration, SystemTime};

use botrules::engine::Named;
use botrules::{SplitUrl, engine};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};

use crate::robots::Robots;

/// How long Ctrl-C may go unnoticed.
pub const NAP: Duration = Duration::from_millis(100);

pyo3::create_exception!(botrules, UrlError, PyValueError, "A text is no URL.");

pub fn url_error(url: &str, cause: impl Display) -> PyErr {
    UrlError::new_err(format!("{:?}: {cause}", format!("{url:.200}")))
}

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn type_error(wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    let given = given.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{wanted}, not {given}"))
}

/// The path of an absolute URL, or a path itself.
pub fn path(url: &str) -> PyResult<&str> {
    SplitUrl::parse(url).map(|url| url.path()).map_err(|cause| url_error(url, cause))
}

/// The verdict on an absolute URL or a path.
#[inline]
pub fn verdict<'a>(rules: &'a botrules::Rules, url: &str) -> PyResult<botrules::Verdict<'a>> {
    rules.check_url(url).map_err(|cause| url_error(url, cause))
}

/// The bytes of a file that is given as text, as bytes or parsed.
pub fn content<'a>(file: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, [u8]>> {
    if let Ok(bytes) = file.cast::<PyBytes>() {
        Ok(bytes.as_bytes().into())
    } else if let Ok(text) = file.cast::<PyString>() {
        // Python keeps bytes that it could not decode as surrogates.
        let escaped = || text.call_method1("encode", ("utf-8", "surrogateescape"))?.extract();
        let lossy = |_: PyErr| text.to_string_lossy().into_owned().into_bytes();
        let whole = text.to_str().map(|text| text.as_bytes().into());
        Ok(whole.unwrap_or_else(|_| escaped().unwrap_or_else(lossy).into()))
    } else if let Ok(robots) = file.cast::<Robots>() {
        Ok(engine::source(&robots.get().inner))
    } else if file.is_instance_of::<PyByteArray>() || file.is_instance_of::<PyMemoryView>() {
        Ok(file.py().get_type::<PyBytes>().call1((file,))?.extract::<Vec<u8>>()?.into())
    } else {
        Err(type_error("a file or page must be bytes or str", file))
    }
}

/// Headers that are given as a mapping or as pairs, of `str` or `bytes`.
pub fn headers(headers: &Bound<'_, PyAny>) -> PyResult<Vec<(String, String)>> {
    let text = |text: Bound<'_, PyAny>| {
        let bytes = content(&text).map_err(|_| type_error("a header must be bytes or str", &text));
        bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    };
    let items = headers.call_method0("items").unwrap_or_else(|_| headers.clone());
    let pair = |pair: PyResult<Bound<'_, PyAny>>| {
        let (name, value) = pair?.extract()?;
        Ok((text(name)?, text(value)?))
    };
    items.try_iter()?.map(pair).collect()
}

/// The variant of an enum that has this name.
pub fn named<T: Named>(what: &str, given: &str) -> PyResult<T> {
    let found = T::variants().find(|(name, _)| name.eq_ignore_ascii_case(given));
    found.map(|(_, variant)| variant).ok_or_else(|| {
        let names = Vec::from_iter(T::variants().map(|(name, _)| name)).join(", ");
        value_error(format!("{what} must be one of {names}, not {given:?}"))
    })
}

pub fn all_named<T: Named, All: FromIterator<T>>(what: &str, given: &[String]) -> PyResult<All> {
    given.iter().map(|name| named(what, name)).collect()
}

pub fn json(value: impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(&value).map_err(value_error)
}

/// `None` for `auto`.
pub fn dialect(name: &str) -> PyResult<Option<botrules::Dialect>> {
    (name != "auto").then(|| named("a dialect other than auto", name)).transpose()
}

pub fn duration(what: &str, seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| value_error(format!("{what} must be a number of seconds, not {seconds}")))
}

/// A time as `time.time()` gives it, or else now.
pub fn time(seconds: Option<f64>) -> PyResult<SystemTime> {
    let Some(seconds) = seconds else { return Ok(SystemTime::now()) };
    let time = SystemTime::UNIX_EPOCH.checked_add(duration("a time", seconds)?);
    time.ok_or_else(|| value_error("the time is too late"))
}

pub fn timestamp(time: SystemTime) -> f64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs_f64()
}
