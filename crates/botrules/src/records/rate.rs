//! `Crawl-delay` and `Request-rate`.

use std::time::Duration;

/// Seconds in decimal, such as `10`, `0.5` or `.5`.
pub(crate) fn crawl_delay(value: &str) -> Option<Duration> {
    // `f64` alone would take `inf`, `1e9` and a sign.
    if !value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return None;
    }
    // A century at most, which any `Instant` can have added to it.
    Duration::try_from_secs_f64(value.parse::<f64>().ok()?.min(3e9)).ok()
}

/// `Request-rate: 100/15m 0600-0845`: so many requests in a period, perhaps at certain hours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestRate {
    requests: u32,
    period: Duration,
    window: Option<(Duration, Duration)>,
}

impl RequestRate {
    pub(crate) fn parse(value: &str) -> Option<Self> {
        let (requests, rest) = value.split_once('/')?;
        let requests = requests.trim().parse().ok().filter(|&requests| requests > 0)?;
        let rest = rest.trim_start();
        let (period, window) = rest.split_once([' ', '\t']).unwrap_or((rest, ""));
        let count = period.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let unit = match &period[count.len()..] {
            "" | "s" | "S" => 1,
            "m" | "M" => 60,
            "h" | "H" => 60 * 60,
            "d" | "D" => 24 * 60 * 60,
            _ => return None,
        };
        let count = if count.is_empty() && !period.is_empty() { "1" } else { count };
        let period = crawl_delay(count).filter(|count| !count.is_zero())?.saturating_mul(unit);
        let window = match window.split_once('-') {
            Some((from, to)) => Some((time_of_day(from)?, time_of_day(to)?)),
            None if window.is_empty() => None,
            None => return None,
        };
        Some(RequestRate { requests, period, window })
    }

    /// How many requests may be made in one period; at least one.
    pub fn requests(&self) -> u32 {
        self.requests
    }

    /// The period.
    pub fn period(&self) -> Duration {
        self.period
    }

    /// The time between evenly spread requests.
    pub fn interval(&self) -> Duration {
        self.period / self.requests
    }

    /// From when to when, after midnight, the rate holds; the end may lie before the start.
    /// `None` means all day. The zone is commonly taken for UTC, which is unconfirmed.
    pub fn window(&self) -> Option<(Duration, Duration)> {
        self.window
    }
}

/// `HHMM` or `HH:MM`.
fn time_of_day(text: &str) -> Option<Duration> {
    let text = text.trim();
    let (hours, minutes) = text.split_once(':').or_else(|| text.split_at_checked(2))?;
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    let total = u64::from(hours) * 60 + u64::from(minutes);
    (minutes < 60 && total <= 24 * 60).then(|| Duration::from_secs(total * 60))
}
