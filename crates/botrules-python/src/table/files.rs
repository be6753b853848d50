//! Each origin's answer for its robots.txt.

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use arrow_array::cast::AsArray;
use arrow_array::types::Int64Type;
use arrow_array::{Array, ArrayRef};
use botrules::access::{self, AgentRuling};
use botrules::uses::RobotsSignals;
use botrules_survey::Outcome;
use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use jiff::{Timestamp, civil, tz::TimeZone};
use pyo3::PyResult;
use rayon::prelude::*;

use super::{is_of_file, miscast, normal, split, texts};
use crate::convert::value_error;

/// In place of a status that tells nothing.
const NO_ANSWER: u16 = 0;

/// With so many rivals, none of an origin's URLs is judged.
pub const RIVAL_LIMIT: usize = 16;

#[derive(Default)]
pub struct Files {
    latest: HashMap<Box<str>, Site>,
    /// Many sites serve the same file, which is then kept once.
    distinct: HashSet<Arc<Answer>>,
    /// How many of those were in use when they were last counted.
    in_use: usize,
}

/// An origin's latest answer.
pub struct Site {
    date: Option<i64>,
    pub answer: Arc<Answer>,
    /// The others of that date. Nothing says which one was in force.
    pub rivals: Vec<Arc<Answer>>,
}

pub struct Answer {
    pub status: u16,
    /// `None` if the answer tells nothing. A file takes hardly longer to parse than to copy.
    pub outcome: Option<access::Outcome>,
    hash: u64,
    /// For each agent, once a URL needs it.
    pub readings: OnceLock<Box<[Reading]>>,
}

pub struct Reading {
    pub ruling: AgentRuling,
    pub signals: Option<Box<RobotsSignals>>,
}

impl Answer {
    fn new(status: u16, body: Option<&[u8]>, hasher: &RandomState) -> Self {
        let outcome = access::Outcome::of_record(status, body);
        let mut answer = Answer { status, outcome, hash: 0, readings: OnceLock::new() };
        answer.hash = hasher.hash_one(answer.rank());
        answer
    }

    /// Of those that tie, the greatest gives the line and the rule, whatever the order of the rows.
    fn rank(&self) -> impl Ord + Hash {
        let file = match &self.outcome {
            Some(access::Outcome::File(robots)) => Some((robots.as_bytes(), robots.is_truncated())),
            _ => None,
        };
        (self.outcome.is_some(), Reverse(self.status), file)
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.rank() == other.rank()
    }
}

impl Eq for Answer {}

impl Hash for Answer {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

impl Files {
    /// Takes in columns of origins or files' URLs, statuses, outcomes, bodies and dates.
    pub fn add(
        &mut self,
        [keys, statuses, outcomes, bodies, dates]: [ArrayRef; 5],
    ) -> PyResult<()> {
        let (keys, outcomes, dates) = (texts(&keys)?, texts(&outcomes)?, times(&dates)?);
        let statuses =
            statuses.as_primitive_opt::<Int64Type>().ok_or_else(|| miscast(&statuses))?;
        let bodies = bodies.as_binary_opt::<i64>().ok_or_else(|| miscast(&bodies))?;
        let rows = Vec::from_iter(keys.iter().zip(statuses).zip(&outcomes).zip(bodies).zip(dates));
        let answers =
            rows.into_par_iter().filter_map(|((((key, status), outcome), body), date)| {
                let (origin, _) = key.and_then(split).filter(|&(_, path)| is_of_file(path))?;
                let answer =
                    Answer::new(meaning(outcome, status, body), body, self.distinct.hasher());
                Some((normal(origin)?, date, answer))
            });
        for (origin, date, answer) in answers.collect::<Vec<_>>() {
            self.offer(origin, date, answer);
        }
        if self.distinct.len() > 2 * self.in_use {
            self.drop_unused();
        }
        Ok(())
    }

    fn offer(&mut self, origin: String, date: Option<i64>, answer: Answer) {
        if self.latest.get(&*origin).is_some_and(|site| site.date > date) {
            return;
        }
        let mut answer = self.distinct.get(&answer).cloned().unwrap_or_else(|| {
            let answer = Arc::new(answer);
            self.distinct.insert(Arc::clone(&answer));
            answer
        });
        let Some(site) = self.latest.get_mut(&*origin).filter(|site| site.date == date) else {
            self.latest.insert(origin.into(), Site { date, answer, rivals: Vec::new() });
            return;
        };
        if answer.rank() > site.answer.rank() {
            std::mem::swap(&mut answer, &mut site.answer);
        }
        let is_new = answer != site.answer && !site.rivals.contains(&answer);
        if is_new && site.rivals.len() < RIVAL_LIMIT {
            site.rivals.push(answer);
        }
    }

    /// Forgets every origin but these few.
    pub fn keep_only(&mut self, origins: &[String]) {
        self.latest.retain(|own, _| origins.iter().any(|origin| **origin == **own));
        self.drop_unused();
    }

    fn drop_unused(&mut self) {
        self.distinct.retain(|answer| Arc::strong_count(answer) > 1);
        self.in_use = self.distinct.len();
    }

    /// The answer, if there is one, for an origin as a URL writes it; `None` if that is no origin.
    pub fn of(&self, origin: &str) -> Option<Option<&Site>> {
        let get = |origin: &str| self.latest.get(origin);
        // Nearly every origin is written in its normal form, and need not be parsed.
        get(origin).map(Some).or_else(|| Some(get(&normal(origin)?)))
    }
}

/// A status that means what `outcome` says, which was told with the headers at hand.
fn meaning(outcome: Option<&str>, status: Option<i64>, body: Option<&[u8]>) -> u16 {
    let status =
        status.map(|it| u16::try_from(it).ok().filter(|&it| it < 1000).unwrap_or(NO_ANSWER));
    match (outcome.map(Outcome::from_name), status) {
        // Neither a status nor content is how tables note a fetch that failed.
        (None, None) if body.is_none_or(<[u8]>::is_empty) => NO_ANSWER,
        (None, None) | (Some(Some(Outcome::File)), None | Some(206)) => 200,
        (None | Some(Some(Outcome::File)), Some(status)) => status,
        (Some(Some(Outcome::Unavailable)), Some(status @ 400..500)) => status,
        // Too many redirects do not show that there is no file.
        (Some(Some(Outcome::Unavailable)), Some(300..400)) => 400,
        (Some(Some(Outcome::Unavailable)), _) => 404,
        (Some(Some(Outcome::Unreachable)), _) => 503,
        _ => NO_ANSWER,
    }
}

/// Numbers that sort as the dates do.
fn times(dates: &dyn Array) -> PyResult<Vec<Option<i64>>> {
    if let Some(numbers) = dates.as_primitive_opt::<Int64Type>() {
        return Ok(numbers.iter().collect());
    }
    let time = |date: &str| {
        let in_utc =
            |_| date.parse::<civil::DateTime>().and_then(|it| TimeZone::UTC.to_timestamp(it));
        let time = date.parse().or_else(in_utc).map(Timestamp::as_microsecond);
        time.map_err(|_| value_error(format!("a date in robots is not in ISO 8601: {date:.99}")))
    };
    texts(dates)?.iter().map(|date| date.map(str::trim).map(time).transpose()).collect()
}
