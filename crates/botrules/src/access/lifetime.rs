//! How long a response says that it holds.

use std::time::{Duration, SystemTime};

use super::{Outcome, Response};

impl Response<'_> {
    /// `Retry-After` for an error status, and otherwise what is left of the lifetime that
    /// `Cache-Control`, or else `Expires`, gives.
    pub fn holds_for(&self, now: SystemTime) -> Option<Duration> {
        if Outcome::of_status(self.status()).is_some_and(|outcome| outcome.is_failure()) {
            return self.retry_after(now);
        }
        let directives = self.all("cache-control").flat_map(|value| value.split(','));
        let lifetimes = directives.filter_map(|directive| {
            let directive = directive.trim().to_ascii_lowercase();
            match directive.split_once('=') {
                Some(("max-age", value)) => seconds(value.trim_matches('"')),
                None if directive == "no-store" || directive == "no-cache" => Some(Duration::ZERO),
                _ => None,
            }
        });
        let expires = || Some(self.until(self.header("expires")?, now).unwrap_or_default());
        let age = self.header("age").and_then(seconds).unwrap_or_default();
        Some(lifetimes.min().or_else(expires)?.saturating_sub(age))
    }

    /// How long `Retry-After` asks to wait from `now`.
    pub fn retry_after(&self, now: SystemTime) -> Option<Duration> {
        let value = self.header("retry-after")?;
        seconds(value).or_else(|| self.until(value, now))
    }

    /// By the server's own clock where it tells that, since the two may differ.
    fn until(&self, date: &str, now: SystemTime) -> Option<Duration> {
        let parse = |date| httpdate::parse_http_date(date).ok();
        let now = self.header("date").and_then(parse).unwrap_or(now);
        Some(parse(date)?.duration_since(now).unwrap_or_default())
    }
}

fn seconds(text: &str) -> Option<Duration> {
    let text = text.trim();
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| Duration::from_secs(text.parse().unwrap_or(u64::MAX)))
}
