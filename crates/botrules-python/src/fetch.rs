//! One fetch of robots.txt by a Python HTTP client, which only makes the requests.

use botrules::SIZE_LIMIT;
use botrules::access::Answer;
use botrules_fetch::{Failure, Trail, is_web};
use pyo3::prelude::*;
use url::Url;

use crate::access::{State, codings, response};
use crate::convert::{self, time, url_error};

/// Says what to request next, and in the end records the answer in a state.
#[pyclass(module = "botrules._native")]
pub struct Fetch {
    state: Py<State>,
    /// What to request next; `None` once the answer is recorded.
    #[pyo3(get)]
    url: Option<String>,
    trail: Trail,
}

#[pymethods]
impl Fetch {
    #[new]
    fn new(state: Py<State>, url: String) -> Self {
        Fetch { state, url: Some(url), trail: Trail::default() }
    }

    /// Takes in the response for `url`. Its body is still packed as its headers say.
    fn take(
        &mut self,
        py: Python<'_>,
        status: u16,
        body: &[u8],
        headers: &Bound<'_, PyAny>,
        cut: bool,
    ) -> PyResult<()> {
        let (headers, asked) = (convert::headers(headers)?, self.url.take().unwrap_or_default());
        let body = codings(&headers).and_then(|codings| codings.decode(body, SIZE_LIMIT + 1));
        let response = response(status, &headers)
            .body(body.as_deref().unwrap_or_default())
            .cut(cut || body.is_err());
        let url = Url::parse(&asked).map_err(|cause| url_error(&asked, cause))?;
        match self.trail.follow(&url, &response, is_web) {
            Ok(None) => return self.record(py, response.answer(time(None)?)),
            Ok(Some(next)) => self.url = Some(next.into()),
            Err(failure) => return self.record(py, self.trail.outcome(&failure, true).into()),
        }
        Ok(())
    }

    /// Takes in that the request for `url` got no response.
    fn fail(&mut self, py: Python<'_>) -> PyResult<()> {
        self.url = None;
        self.record(py, self.trail.outcome(&Failure::Network(String::new()), false).into())
    }
}

impl Fetch {
    fn record(&self, py: Python<'_>, answer: Answer) -> PyResult<()> {
        self.state.try_borrow_mut(py)?.update(py, answer, None)
    }
}
