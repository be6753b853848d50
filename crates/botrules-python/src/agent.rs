use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::convert;

/// A crawler, by name or whole User-Agent header. Wherever one is wanted, a `str` will do.
#[pyclass(module = "botrules", frozen, eq, hash)]
#[derive(PartialEq, Eq)]
pub struct Agent {
    pub inner: botrules::Agent,
    given: String,
    is_bare: bool,
}

impl std::hash::Hash for Agent {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.given.hash(state);
    }
}

impl Agent {
    /// What an argument that is an `Agent` or a `str` stands for.
    pub fn of(agent: &Bound<'_, PyAny>) -> PyResult<botrules::Agent> {
        match (agent.cast::<Agent>(), agent.cast::<PyString>()) {
            (Ok(agent), _) => Ok(agent.get().inner.clone()),
            (_, Ok(name)) => Ok(Agent::new(&name.to_string_lossy(), "auto", false)?.inner),
            _ => Err(convert::type_error("an agent must be str or Agent", agent)),
        }
    }
}

#[pymethods]
impl Agent {
    #[new]
    #[pyo3(signature = (name, *, dialect = "auto", bare_token = false))]
    fn new(name: &str, dialect: &str, bare_token: bool) -> PyResult<Self> {
        let audience = botrules_reason::Audience::everyone().dialect(convert::dialect(dialect)?);
        let inner = audience.bare_tokens(bare_token).agent(name);
        Ok(Agent { inner, given: name.to_owned(), is_bare: bare_token })
    }

    /// Its own token.
    #[getter]
    fn name(&self) -> &str {
        self.inner.name()
    }

    /// The tokens that it tries in order, before `*`.
    #[getter]
    fn tokens(&self) -> Vec<&str> {
        self.inner.tokens().collect()
    }

    /// How it reads files.
    #[getter]
    fn dialect(&self) -> &'static str {
        self.inner.dialect().name()
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Bound<'py, PyDict>)> {
        let keywords = PyDict::new(py);
        keywords.set_item("dialect", self.dialect())?;
        keywords.set_item("bare_token", self.is_bare)?;
        Ok(((&self.given,), keywords))
    }

    fn __repr__(&self) -> String {
        let bare = if self.is_bare { ", bare_token=True" } else { "" };
        format!("Agent({:?}, dialect={:?}{bare})", self.name(), self.dialect())
    }
}
