//! WARC archives as rows.

use std::io::Cursor;
use std::path::PathBuf;
use std::time::Instant;

use botrules::SIZE_LIMIT;
use botrules_survey::Fetches;
use botrules_survey::warc::{Captures, Reply};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::NAP;

/// Bodies are handed to Python in lots of about so many bytes.
const LOT: usize = 16 << 20;

/// A capture's URL, origin, date, status, outcome, body, where it redirects, and its payload's names.
type Row = (
    String,
    Option<String>,
    Option<String>,
    u16,
    &'static str,
    Option<Vec<u8>>,
    Option<String>,
    Vec<String>,
);

/// The captures of one WARC archive.
#[pyclass(module = "botrules._native")]
pub struct Archive {
    captures: Captures<Cursor<PyBackedBytes>>,
    #[pyo3(get)]
    damaged: u64,
}

#[pymethods]
impl Archive {
    #[new]
    fn new(content: PyBackedBytes) -> Self {
        Archive { captures: Captures::new(Cursor::new(content)), damaged: 0 }
    }

    /// The next rows, whose bodies have about `size` bytes; none at the end.
    fn read(&mut self, size: usize) -> Vec<Row> {
        use botrules_survey::Outcome::{File, Unavailable, Unreachable, Unresolved};
        let (mut rows, mut filled) = (Vec::new(), 0);
        while filled < size {
            let Some(capture) = self.captures.next() else { break };
            let Ok(capture) = capture.inspect_err(|_| self.damaged += 1) else { continue };
            let origin = capture.origin().map(|origin| origin.to_string());
            let (outcome, body, location) = match capture.reply {
                Reply::File(body) => (File, Some(body), None),
                Reply::Redirect(to) => (Unresolved, None, Some(to)),
                Reply::Revisit => (Unresolved, None, None),
                Reply::Unavailable => (Unavailable, None, None),
                _ => (Unreachable, None, None),
            };
            filled += 200 + body.as_ref().map_or(0, Vec::len);
            rows.push((
                capture.url,
                origin,
                capture.date,
                capture.status,
                outcome.name(),
                body,
                location,
                capture.payload_names,
            ));
        }
        rows
    }
}

/// Calls `take` with lots of rows, each an origin, outcome, status, body, final URL and date. Gives
/// the number of records and files that were skipped, and what is wrong with some of them.
#[pyfunction]
pub fn read_archives(
    py: Python<'_>,
    paths: Vec<PathBuf>,
    take: &Bound<'_, PyAny>,
) -> PyResult<(u64, Vec<String>)> {
    let fault = |cause: botrules_survey::Error| PyOSError::new_err(cause.to_string());
    let (mut signals, mut looked) = (Ok(()), Instant::now());
    let goes_on = || {
        if looked.elapsed() > NAP {
            Python::attach(|py| signals = py.check_signals());
            looked = Instant::now();
        }
        signals.is_ok()
    };
    let keep = |body: &[u8]| body[..body.len().min(SIZE_LIMIT + 1)].to_vec();
    let fetches = py.detach(|| Fetches::read(&paths, &keep, goes_on));
    let fetches = signals.and(fetches.map_err(fault))?;

    let mut skipped = fetches.skipped;
    let mut causes =
        Vec::from_iter(fetches.samples.iter().map(|it| format!("{}: {}", it.file, it.cause)));
    let (mut rows, mut filled) = (Vec::new(), 0);
    for fetch in fetches.each().map_err(fault)? {
        let fetch = fetch.map_err(fault)?;
        let Some(status) = fetch.status else {
            skipped += 1;
            causes.extend(
                (causes.len() < 10).then(|| format!("{}: it is no WARC archive", fetch.name)),
            );
            continue;
        };
        filled += 200 + fetch.file.as_ref().map_or(0, Vec::len);
        rows.push((
            fetch.name,
            fetch.outcome.name(),
            status,
            fetch.file,
            fetch.final_url,
            fetch.date,
        ));
        if filled > LOT {
            take.call1((std::mem::take(&mut rows),))?;
            filled = 0;
        }
    }
    take.call1((rows,))?;
    Ok((skipped, causes))
}
