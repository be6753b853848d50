//! How long a response says that it holds.

use std::time::{Duration, SystemTime};

use botrules::access::Outcome;

use crate::transport::Response;

/// How long an answer with this status and these headers says that it holds, for
/// [`Answer::new`](botrules::access::Answer::new) in a crawler that does its own fetching.
///
/// ```
/// let wait = botrules_fetch::holds_for(503, [("Retry-After", "120")]);
/// assert_eq!(wait, Some(std::time::Duration::from_mins(2)));
/// ```
pub fn holds_for<'a>(
    status: u16,
    headers: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Option<Duration> {
    let add = |response: Response, (name, value)| response.with_header(name, value);
    of(&headers.into_iter().fold(Response::new(status, tokio::io::empty()), add))
}

pub(crate) fn of(response: &Response) -> Option<Duration> {
    let is_failure = Outcome::of_status(response.status).is_some_and(|o| o.is_failure());
    if is_failure { retry_after(response) } else { lifetime(response) }
}

/// What is left of the lifetime that `Cache-Control`, or else `Expires`, gives.
fn lifetime(response: &Response) -> Option<Duration> {
    let directives = response.headers("cache-control").flat_map(|value| value.split(','));
    let lifetimes = directives.filter_map(|directive| {
        let directive = directive.trim().to_ascii_lowercase();
        match directive.split_once('=') {
            Some(("max-age", value)) => seconds(value.trim_matches('"')),
            None if directive == "no-store" || directive == "no-cache" => Some(Duration::ZERO),
            _ => None,
        }
    });
    let expires = || Some(until(response, response.header("expires")?).unwrap_or_default());
    let age = response.header("age").and_then(seconds).unwrap_or_default();
    Some(lifetimes.min().or_else(expires)?.saturating_sub(age))
}

pub(crate) fn retry_after(response: &Response) -> Option<Duration> {
    let value = response.header("retry-after")?;
    seconds(value).or_else(|| until(response, value))
}

fn seconds(text: &str) -> Option<Duration> {
    let text = text.trim();
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| Duration::from_secs(text.parse().unwrap_or(u64::MAX)))
}

/// By the server's own clock where it tells that, since the two may differ.
fn until(response: &Response, date: &str) -> Option<Duration> {
    let parse = |date| httpdate::parse_http_date(date).ok();
    let now = response.header("date").and_then(parse).unwrap_or_else(SystemTime::now);
    Some(parse(date)?.duration_since(now).unwrap_or_default())
}
