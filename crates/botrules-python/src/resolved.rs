//! Keeps what an argument that names a crawler stands for, since most calls repeat one of a few.

use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use botrules::{Robots, Rules};
use foldhash::HashMap;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::agent::Agent;

/// So many agents' rules are kept with a file. A crawler has one, or rotates a few headers.
const FILE_LIMIT: usize = 16;
/// So many texts are kept with a thread, so that a header is not taken apart anew for each file.
const THREAD_LIMIT: usize = 1024;

thread_local! {
    static AGENTS: RefCell<HashMap<Arc<str>, botrules::Agent>> = RefCell::default();
}

/// The rules that one file has given so far.
#[derive(Default)]
pub struct Resolved {
    first: Links,
    /// Those of the latest agent for which `first` had no room.
    latest: Mutex<Option<Box<Link>>>,
}

/// A list that only grows, and so is read without a lock.
#[derive(Default)]
struct Links(OnceLock<Box<Link>>);

struct Link {
    /// The argument, as an `Agent` or a plain `str`. Most callers pass the very same object again.
    given: Py<PyAny>,
    /// Its text, unless it is an `Agent`.
    text: Option<Arc<str>>,
    rules: Rules,
    next: Links,
}

impl Resolved {
    #[inline(always)]
    pub fn get(&self, robots: &Robots, agent: &Bound<'_, PyAny>) -> PyResult<Cow<'_, Rules>> {
        if let Some(link) = self.links().find(|link| link.given.is(agent)) {
            return Ok(Cow::Borrowed(&link.rules));
        }
        let text = agent.cast_exact::<PyString>().or_else(|_| agent.cast());
        let text = text.ok().map(|text| text.to_string_lossy());
        match self.links().find(|link| link.is_for(agent, text.as_deref())) {
            Some(link) => Ok(Cow::Borrowed(&link.rules)),
            None => self.add(robots, agent, text.as_deref()).map(Cow::Owned),
        }
    }

    #[inline(always)]
    fn links(&self) -> impl Iterator<Item = &Link> {
        let mut next = &self.first;
        std::iter::from_fn(move || next.0.get().map(Box::as_ref).inspect(|link| next = &link.next))
    }

    #[cold]
    fn add(
        &self,
        robots: &Robots,
        agent: &Bound<'_, PyAny>,
        text: Option<&str>,
    ) -> PyResult<Rules> {
        if self.links().count() < FILE_LIMIT {
            let link = Link::new(robots, agent, text)?;
            let rules = link.rules.clone();
            // If another thread has come first, these rules are merely not kept.
            let _ = self.links().last().map_or(&self.first, |last| &last.next).0.set(link);
            return Ok(rules);
        }
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = latest().take().filter(|link| link.is_for(agent, text));
        let link = known.map_or_else(|| Link::new(robots, agent, text), Ok)?;
        Ok(latest().insert(link).rules.clone())
    }
}

impl Link {
    fn new(robots: &Robots, agent: &Bound<'_, PyAny>, text: Option<&str>) -> PyResult<Box<Self>> {
        let given = match text.filter(|_| !agent.is_exact_instance_of::<PyString>()) {
            // An instance of a subclass may refer to the file, and neither would ever be freed.
            Some(text) => PyString::new(agent.py(), text).into_any(),
            None => agent.clone(),
        };
        let (rules, text) = match text.map(|text| rules_by_text(robots, text)) {
            Some((rules, text)) => (rules, Some(text)),
            None => (robots.rules_for(&Agent::of(agent)?), None),
        };
        Ok(Box::new(Link { given: given.unbind(), text, rules, next: Links::default() }))
    }

    /// Whether it is for an equal argument, whose `text` is given if it is a `str`.
    #[inline(always)]
    fn is_for(&self, agent: &Bound<'_, PyAny>, text: Option<&str>) -> bool {
        if text.is_some() {
            return self.text.as_deref() == text;
        }
        match (self.given.bind(agent.py()).cast::<Agent>(), agent.cast::<Agent>()) {
            (Ok(own), Ok(other)) => own.get() == other.get(),
            _ => false,
        }
    }
}

/// With them comes the thread's own copy of `text`.
fn rules_by_text(robots: &Robots, text: &str) -> (Rules, Arc<str>) {
    AGENTS.with_borrow_mut(|agents| {
        if let Some((text, agent)) = agents.get_key_value(text) {
            return (robots.rules_for(agent), Arc::clone(text));
        } else if agents.len() >= THREAD_LIMIT {
            agents.clear();
        }
        let (agent, text) = (botrules::Agent::new(text), Arc::from(text));
        let rules = robots.rules_for(&agent);
        agents.insert(Arc::clone(&text), agent);
        (rules, text)
    })
}
