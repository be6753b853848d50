//! From a column of URLs, in any order, to columns of verdicts and uses.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use arrow_array::builder::StringBuilder;
use arrow_array::{Array, ArrayRef, Int32Array, StringArray};
use botrules::SplitUrl;
use botrules::access::{Outcome, Policy, Why};
use botrules::uses::{RobotsSignals, Signal, Signals, Tally, Use};
use foldhash::HashMap;
use pyo3::prelude::*;
use pyo3_arrow::{PyArray, PyChunkedArray};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::files::{Answer, Files, RIVAL_LIMIT, Reading, Site};
use super::order::{LOT, Order, preload};
use super::{split, texts};
use crate::agent::Agent;
use crate::convert::{self, value_error};

#[pyclass(module = "botrules._native")]
pub struct Judge {
    agents: Vec<botrules::Agent>,
    policy: Policy,
    uses: Vec<Use>,
    ignored: Signals,
    files: Files,
    /// The threads of the global pool would be missing in a process that is forked later.
    pool: ThreadPool,
    parsed: AtomicU64,
    foreign: AtomicU64,
}

/// A URL with its origin's answer.
#[derive(Clone, Copy, Default)]
struct Row<'a> {
    answer: Option<&'a Answer>,
    /// Its origin, if that has rival answers.
    contested: Option<&'a Site>,
    /// `None` if it is no absolute URL.
    path: Option<&'a str>,
}

/// What one agent makes of a row.
#[derive(Clone)]
enum Judged<'a> {
    BadUrl,
    NoAnswer,
    Ambiguous,
    Verdict { is_allowed: bool, why: Why, line: i32, rule: Option<Cow<'a, str>> },
}

impl Judged<'_> {
    fn rule(&self) -> &str {
        if let Judged::Verdict { rule: Some(rule), .. } = self { rule } else { "" }
    }

    fn is_allowed(&self) -> Option<bool> {
        if let Judged::Verdict { is_allowed, .. } = self { Some(*is_allowed) } else { None }
    }
}

#[pymethods]
impl Judge {
    /// With 0 `threads`, there is one for each core.
    #[new]
    fn new(
        agents: Vec<Bound<'_, PyAny>>,
        policy: crate::access::Policy,
        uses: Vec<String>,
        ignore: Vec<String>,
        threads: usize,
    ) -> PyResult<Self> {
        Ok(Judge {
            agents: agents.iter().map(Agent::of).collect::<PyResult<_>>()?,
            policy: policy.inner,
            uses: convert::all_named("a use", &uses)?,
            ignored: convert::all_named("a signal", &ignore)?,
            files: Files::default(),
            pool: ThreadPoolBuilder::new().num_threads(threads).build().map_err(value_error)?,
            parsed: AtomicU64::new(0),
            foreign: AtomicU64::new(0),
        })
    }

    fn add_files(&mut self, py: Python<'_>, columns: [PyArray; 5]) -> PyResult<()> {
        let columns = columns.map(|column| column.into_inner().0);
        py.detach(|| self.pool.install(|| self.files.add(columns)))
    }

    fn keep_only(&mut self, origins: Vec<String>) {
        self.files.keep_only(&origins);
    }

    /// For each agent: verdict, why, line and rule, and then each use with the signals that decide it.
    fn judge(&self, py: Python<'_>, urls: PyChunkedArray) -> PyResult<Vec<PyChunkedArray>> {
        let columns = py.detach(|| self.pool.install(|| self.columns(urls.chunks())))?;
        columns.into_iter().map(|chunks| Ok(PyChunkedArray::from_array_refs(chunks)?)).collect()
    }

    /// How many files URLs have needed.
    #[getter]
    fn parsed(&self) -> u64 {
        self.parsed.load(Ordering::Relaxed)
    }

    /// How many of those are no robots.txt.
    #[getter]
    fn foreign(&self) -> u64 {
        self.foreign.load(Ordering::Relaxed)
    }
}

impl Judge {
    fn columns(&self, urls: &[ArrayRef]) -> PyResult<Vec<Vec<ArrayRef>>> {
        let chunks: Vec<_> = urls.par_iter().map(|it| texts(it)).collect::<PyResult<_>>()?;
        let urls = Vec::from_iter(chunks.iter().flatten().map(Option::unwrap_or_default));
        let order = Order::by_origin(&urls)?;
        let mut columns = Vec::new();
        for agent in 0..self.agents.len() {
            let results = order.map(&urls, |urls| {
                let rows = self.rows(urls);
                let asked = rows.iter().filter(|_| !self.uses.is_empty());
                let judged = Vec::from_iter(rows.iter().map(|&row| self.judged(row, agent)));
                (judged, Vec::from_iter(asked.map(|&row| self.tally(row, agent))))
            });
            let (judged, tallies): (Vec<_>, Vec<_>) = results.into_iter().unzip();
            columns.extend(order.restored(&judged, verdict_columns));
            for &of in &self.uses {
                columns.extend(order.restored(&tallies, |piece| use_columns(piece, of)));
            }
        }
        Ok(columns)
    }

    /// Each origin is looked up once for a run of its URLs.
    fn rows<'a>(&'a self, urls: &[&'a str]) -> Vec<Row<'a>> {
        let mut last = ("", None);
        let row = |url: &&'a str| {
            let rest =
                url.strip_prefix(last.0).filter(|it| it.starts_with('/') && last.1.is_some());
            let path = if let Some(rest) = rest {
                SplitUrl::parse(rest.trim_end()).ok()?.path()
            } else {
                let (origin, path) = split(url)?;
                last = (origin, self.files.of(origin));
                path
            };
            let site = last.1?;
            let contested = site.filter(|site| !site.rivals.is_empty());
            Some(Row { answer: site.map(|site| &*site.answer), contested, path: Some(path) })
        };
        urls.iter().map(row).map(Option::unwrap_or_default).collect()
    }

    /// The row under each rival answer that tells something; `None` if there are too many.
    fn rivals<'a>(&self, row: Row<'a>) -> Option<impl Iterator<Item = Row<'a>>> {
        let rivals = row.contested.map_or(&[][..], |site| &site.rivals);
        let rows = rivals.iter().map(move |it| Row { answer: Some(it), ..row });
        (rivals.len() < RIVAL_LIMIT).then(|| rows.filter(|&it| self.reading(it, 0).is_some()))
    }

    fn judged<'a>(&self, row: Row<'a>, agent: usize) -> Judged<'a> {
        let own = self.judged_alone(row, agent);
        let agrees = |it| self.judged_alone(it, agent).is_allowed() == own.is_allowed();
        if self.rivals(row).is_some_and(|mut all| all.all(agrees)) {
            own
        } else {
            Judged::Ambiguous
        }
    }

    fn tally(&self, row: Row<'_>, agent: usize) -> Tally {
        let own = self.tally_alone(row, agent);
        let add = |own: Tally, it| own.or(&self.tally_alone(it, agent));
        self.rivals(row).map_or_else(Tally::unknown, |rivals| rivals.fold(own, add))
    }

    fn judged_alone<'a>(&self, row: Row<'a>, agent: usize) -> Judged<'a> {
        let Some(path) = row.path else { return Judged::BadUrl };
        let Some(Reading { ruling, .. }) = self.reading(row, agent) else {
            return Judged::NoAnswer;
        };
        // The ruling's own verdict would count references to the file, for which threads contend.
        let verdict = ruling.rules().map(|rules| rules.check_path(path));
        let rule = verdict.and_then(|verdict| verdict.rule());
        Judged::Verdict {
            is_allowed: verdict
                .map_or_else(|| ruling.check_path(path).is_allowed(), |it| it.is_allowed()),
            why: ruling.why(),
            line: rule.and_then(|rule| rule.line().try_into().ok()).unwrap_or_default(),
            rule: rule.map(|rule| rule.text()),
        }
    }

    fn tally_alone(&self, row: Row<'_>, agent: usize) -> Tally {
        let signals = self.reading(row, agent).and_then(|reading| reading.signals.as_ref());
        signals.zip(row.path).map_or_else(Tally::unknown, |(signals, path)| signals.tally(path))
    }

    fn reading<'a>(&self, row: Row<'a>, agent: usize) -> Option<&'a Reading> {
        let answer = row.answer?;
        answer.readings.get_or_init(|| self.read(answer)).get(agent)
    }

    fn read(&self, answer: &Answer) -> Box<[Reading]> {
        let Some(outcome) = &answer.outcome else { return Box::default() };
        if let Outcome::File(robots) = outcome {
            self.parsed.fetch_add(1, Ordering::Relaxed);
            self.foreign.fetch_add(robots.is_foreign().into(), Ordering::Relaxed);
        }
        let ruling = self.policy.first_ruling(outcome).after(answer.status);
        let signals = |agent| Box::new(RobotsSignals::new(&ruling, agent, self.ignored));
        let reading = |agent| Reading {
            ruling: ruling.for_agent(agent),
            signals: (!self.uses.is_empty()).then(|| signals(agent)),
        };
        self.agents.iter().map(reading).collect()
    }
}

fn verdict_columns(piece: &[Judged<'_>]) -> [ArrayRef; 4] {
    let verdicts = StringArray::from_iter_values(piece.iter().map(|it| match it.is_allowed() {
        Some(true) => "allow",
        Some(false) => "disallow",
        None => "unknown",
    }));
    let whys = StringArray::from_iter_values(piece.iter().map(|it| match it {
        Judged::BadUrl => "bad-url",
        Judged::NoAnswer => "no-answer",
        Judged::Ambiguous => "ambiguous",
        Judged::Verdict { why, .. } => why.name(),
    }));
    let size = piece.iter().map(|it| it.rule().len()).sum();
    let mut rules = StringBuilder::with_capacity(piece.len(), size);
    for lot in piece.chunks(LOT) {
        preload(lot.iter().map(Judged::rule));
        rules.extend(lot.iter().map(|it| Some(it.rule()).filter(|rule| !rule.is_empty())));
    }
    let line = |it: &Judged<'_>| if let Judged::Verdict { line, .. } = it { *line } else { 0 };
    let rules = rules.finish();
    let lines = Int32Array::new(piece.iter().map(line).collect(), rules.nulls().cloned());
    [Arc::new(verdicts), Arc::new(whys), Arc::new(lines), Arc::new(rules)]
}

fn use_columns(piece: &[Tally], of: Use) -> [ArrayRef; 2] {
    let positions = StringArray::from_iter_values(piece.iter().map(|it| it.of(of).0.name()));
    let (mut deciding, mut names) =
        (StringBuilder::with_capacity(piece.len(), 0), HashMap::default());
    for (_, signals) in piece.iter().map(|tally| tally.of(of)) {
        let join = || Vec::from_iter(signals.iter().map(Signal::name)).join(",");
        deciding.append_option(
            (!signals.is_empty()).then(|| names.entry(signals).or_insert_with(join)),
        );
    }
    [Arc::new(positions), Arc::new(deciding.finish())]
}
