//! The uses of one URL. They cross as JSON, which `_uses.py` turns into classes.

use botrules::Dialect;
use botrules::access::{Outcome, Policy, Response};
use botrules::uses::{self, Source, Sources, TdmRep};
use pyo3::prelude::*;

use crate::access::Ruling;
use crate::agent::Agent;
use crate::convert::{self, content, json, url_error};

/// A status and a body, of which the caller gave at least one.
type Fetched<'py> = (u16, Option<Bound<'py, PyAny>>);

/// The sources as `assess` has sorted them.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Given<'py> {
    ruling: Option<PyRef<'py, Ruling>>,
    robots: Option<Fetched<'py>>,
    tdmrep: Option<Fetched<'py>>,
    headers: Option<Bound<'py, PyAny>>,
    joined: bool,
    status: u16,
    html: Option<Bound<'py, PyAny>>,
    unread: Vec<String>,
    ignore: Vec<String>,
}

#[pyfunction]
pub fn assess(url: &str, agent: &Bound<'_, PyAny>, given: Given<'_>) -> PyResult<String> {
    let ignored: Vec<_> = convert::all_named("a signal", &given.ignore)?;
    let mut sources = Sources::new().status(given.status).ignore(ignored);
    for source in convert::all_named::<Source, Vec<_>>("a source", &given.unread)? {
        sources = sources.unread(source, "");
    }

    let outcome;
    if let Some(ruling) = &given.ruling {
        sources = sources.ruling(ruling.inner());
    } else if let Some((status, body)) = &given.robots {
        outcome = Outcome::of_record(*status, body.as_ref().map(content).transpose()?.as_deref());
        sources = match &outcome {
            Some(it) => {
                sources.ruling(Policy::new(Dialect::Rfc9309).first_ruling(it).after(*status))
            }
            None => sources.unread(Source::RobotsTxt, &format!("HTTP {status}")),
        };
    }
    let tdmrep;
    if let Some((status, body)) = &given.tdmrep {
        let body = body.as_ref().map(content).transpose()?.unwrap_or_default();
        tdmrep = TdmRep::of_response(&Response::new(*status).body(&body));
        sources = sources.tdmrep(&tdmrep);
    }
    let headers = given.headers.as_ref().map(convert::headers).transpose()?;
    if let Some(headers) = &headers {
        let lines = headers.iter().map(|(name, value)| (&**name, &**value));
        sources = if given.joined { sources.joined_headers(lines) } else { sources.headers(lines) };
    }
    let bytes = given.html.as_ref().map(content).transpose()?;
    let html = bytes.as_deref().map(botrules_input::decode_text);
    if let Some(html) = &html {
        sources = sources.html(html);
    }
    let (py, agent) = (agent.py(), Agent::of(agent)?);
    json(py.detach(|| uses::assess(url, &agent, &sources)).map_err(|cause| url_error(url, cause))?)
}
