//! The two periods of a comparison. They differ in length, so they are compared by requests a day.

use std::time::SystemTime;

use botrules_report::{Text, text};
use jiff::Timestamp;
use serde::Serialize;

use crate::budget::DAY;
use crate::options::seconds;
use crate::words::time_in_words;

/// How much of the log lies before and after a time.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// That time, such as `2026-05-17T00:00:00Z`.
    pub at: String,
    /// The days from the log's first request to it.
    pub days_before: f64,
    /// The days from it to the log's last request.
    pub days_after: f64,
}

impl Comparison {
    /// One at `time`, if the log has requests on both sides of it.
    pub(crate) fn new(time: SystemTime, (first, last): (i64, i64)) -> Option<Self> {
        let at = Some(seconds(time)).filter(|at| (first + 1..=last).contains(at))?;
        let [days_before, days_after] =
            [at - first, last + 1 - at].map(|it| it as f64 / DAY as f64);
        Some(Comparison {
            at: Timestamp::from_second(at).ok()?.to_string(),
            days_before,
            days_after,
        })
    }

    fn rates(&self, [before, after]: [u64; 2]) -> [f64; 2] {
        [before as f64 / self.days_before, after as f64 / self.days_after]
    }

    /// The requests a day in each period. Any request makes it at least 1.
    pub(crate) fn per_day(&self, requests: [u64; 2]) -> [u64; 2] {
        self.rates(requests).map(|rate| if rate > 0.0 { rate.round().max(1.0) as u64 } else { 0 })
    }

    pub(crate) fn change(&self, requests: [u64; 2]) -> Text {
        let [before, after] = self.rates(requests);
        if requests[0] == 0 {
            return text!("logs-label.new");
        }
        text!("logs-label.percent", percent = format!("{:+.0}", 100.0 * (after / before - 1.0)))
    }

    pub(crate) fn title(&self) -> Text {
        let [before, after] =
            [self.days_before, self.days_after].map(|days| Text::decimal(days, 1));
        let time = time_in_words(self.at.parse().unwrap_or_default());
        text!("logs-section.comparison", time, before, after)
    }
}
