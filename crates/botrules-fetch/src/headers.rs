//! How long a response says that it holds.

use std::time::{Duration, SystemTime};

use botrules::access::Response;

/// How long an answer with this status and these headers says that it holds, as
/// [`Response::holds_for`] gives it now.
///
/// ```
/// let wait = botrules_fetch::holds_for(503, [("Retry-After", "120")]);
/// assert_eq!(wait, Some(std::time::Duration::from_mins(2)));
/// ```
pub fn holds_for<'a>(
    status: u16,
    headers: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Option<Duration> {
    Response::new(status).headers(headers).holds_for(SystemTime::now())
}
