//! Why a request gave no usable answer, in the words of the catalogue.

use botrules_fetch::{Failure, Fetched};
use botrules_report::{Text, text};

/// What went wrong with a request.
pub fn of_failure(failure: &Failure) -> Text {
    match failure {
        Failure::Network(cause) => of_system(cause),
        Failure::Local(cause) => text!("cause.local", cause = of_system(cause)),
        Failure::Timeout(time) => text!("cause.timeout", time = format!("{time:?}")),
        Failure::Body(cause) => text!("cause.body", cause = of_system(cause)),
        Failure::BadRedirect(location) => text!("cause.bad-redirect", location),
        Failure::PrivateRedirect(url) => text!("cause.private-redirect", url),
        Failure::TooManyRedirects => text!("cause.too-many-redirects"),
        Failure::Scheme(scheme) => text!("cause.scheme", scheme),
        other => other.to_string().into(),
    }
}

/// What `Fetched::summary` says: the failure if there is one, or else the status.
pub fn of_answer(failure: Option<&Failure>, status: Option<u16>) -> Text {
    failure.map_or_else(|| text!("cause.status", status = status.unwrap_or_default()), of_failure)
}

/// What the fetch of a robots.txt ended with.
pub(crate) fn of_fetch(fetched: &Fetched) -> Text {
    of_answer(fetched.failure(), fetched.status())
}

/// A cause as the operating system or a library gives it. English keeps its exact words, which can be
/// searched for. Other languages translate the common ones.
pub fn of_system(cause: &str) -> Text {
    let lower = cause.to_ascii_lowercase();
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
    if has(&["connection refused", "actively refused"]) {
        text!("system-cause.refused", cause)
    } else if has(&["temporary failure in name resolution"]) {
        text!("system-cause.dns-failing", cause)
    } else if has(&["failed to lookup address", "no such host is known"]) {
        text!("system-cause.unknown-host", cause)
    } else if has(&["connection reset", "connection closed before", "forcibly closed"]) {
        text!("system-cause.reset", cause)
    } else if has(&["network is unreachable", "no route to host"]) {
        text!("system-cause.no-route", cause)
    } else if has(&["connection timed out", "operation timed out"]) {
        text!("system-cause.timed-out", cause)
    } else if has(&["too many open files"]) {
        text!("system-cause.open-files", cause)
    } else if !has(&["invalid peer certificate"]) {
        cause.into()
    } else if has(&["expired"]) {
        text!("system-cause.certificate-expired", cause)
    } else if has(&["unknownissuer"]) {
        text!("system-cause.certificate-issuer", cause)
    } else if has(&["not valid for name", "notvalidforname"]) {
        text!("system-cause.certificate-name", cause)
    } else {
        text!("system-cause.certificate", cause)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use botrules_report::Language::{English, German};

    use super::*;

    #[test]
    fn english_is_what_the_fetcher_says_and_german_is_not() {
        for failure in [
            Failure::Network("Connection refused (os error 111)".into()),
            Failure::Network("failed to lookup address information: Name not known".into()),
            Failure::Network("invalid peer certificate: UnknownIssuer".into()),
            Failure::Local("Too many open files (os error 24)".into()),
            Failure::Timeout(Duration::from_secs(30)),
            Failure::Body("cut".into()),
            Failure::BadRedirect("mailto:a".into()),
            Failure::PrivateRedirect("http://10.0.0.1/".into()),
            Failure::TooManyRedirects,
            Failure::Scheme("gopher".into()),
        ] {
            assert_eq!(of_failure(&failure).render(English), failure.to_string());
            assert_ne!(of_failure(&failure).render(German), failure.to_string());
        }
        assert_eq!(of_answer(None, Some(503)).render(German), "der Server antwortet mit 503");
        assert_eq!(of_system("something odd").render(German), "something odd");
    }
}
