//! Keeps what an argument that names a crawler stands for, since most calls repeat one of a few.

use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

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

/// The rules that one file has given so far. It only grows, and so is read without a lock.
#[derive(Default)]
pub struct Resolved(OnceLock<Box<Link>>);

struct Link {
    /// The argument. Most callers pass the very same object again.
    given: Py<PyAny>,
    /// Its text, if it is one.
    text: Option<Arc<str>>,
    rules: Rules,
    next: Resolved,
}

impl Resolved {
    #[inline(always)]
    pub fn get(&self, robots: &Robots, agent: &Bound<'_, PyAny>) -> PyResult<Cow<'_, Rules>> {
        if let Some(link) = self.links().find(|link| link.given.is(agent)) {
            return Ok(Cow::Borrowed(&link.rules));
        }
        let text = agent.cast_exact::<PyString>().or_else(|_| agent.cast());
        let text = text.ok().and_then(|text| text.to_str().ok());
        let is_equal = |link: &&Link| match text {
            Some(_) => link.text.as_deref() == text,
            None => link.text.is_none() && link.given.bind(agent.py()).eq(agent).unwrap_or(false),
        };
        match self.links().find(is_equal) {
            Some(link) => Ok(Cow::Borrowed(&link.rules)),
            None => self.add(robots, agent, text).map(Cow::Owned),
        }
    }

    #[inline(always)]
    fn links(&self) -> impl Iterator<Item = &Link> {
        let mut next = self;
        std::iter::from_fn(move || next.0.get().map(Box::as_ref).inspect(|link| next = &link.next))
    }

    #[cold]
    fn add(
        &self,
        robots: &Robots,
        agent: &Bound<'_, PyAny>,
        text: Option<&str>,
    ) -> PyResult<Rules> {
        let (rules, text) = match text.map(|text| rules_by_text(robots, text)) {
            Some((rules, text)) => (rules, Some(text)),
            None => (robots.rules_for(&Agent::of(agent)?), None),
        };
        if self.links().count() < FILE_LIMIT {
            let (given, next) = (agent.clone().unbind(), Resolved::default());
            let link = Link { given, text, rules: rules.clone(), next };
            // If another thread has come first, these rules are merely not kept.
            let _ = self.links().last().map_or(self, |last| &last.next).0.set(link.into());
        }
        Ok(rules)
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
