//! The flags for reaching sites, and what a fetch means to a command that needs the file.

use std::path::PathBuf;
use std::time::Duration;

use botrules::access::Outcome;
use botrules::{Agent, Origin, SplitUrl};
use botrules_fetch::{BuildError, Failure, Fetched, Fetcher};
use botrules_report::{Text, text};

use crate::error::Error;
use crate::language::{said, say, word};
use crate::{causes, files, output};

const USER_AGENT: &str = concat!("botrules/", env!("CARGO_PKG_VERSION"));

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Fetching (HTTP_PROXY, HTTPS_PROXY and NO_PROXY count too)")]
pub struct Network {
    /// The User-Agent header to send
    #[arg(long, value_name = "TEXT", default_value = USER_AGENT)]
    user_agent: String,

    /// A further header, such as "Authorization: Basic …"; not sent on to other origins (repeats)
    #[arg(long = "header", short = 'H', value_name = "HEADER", value_parser = header)]
    headers: Vec<(String, String)>,

    /// The deadline for one fetch, with its redirects and body
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,

    /// Trust the certificates in this PEM file too (repeats)
    #[arg(long, value_name = "FILE")]
    ca_cert: Vec<PathBuf>,

    /// Follow redirects from a public address to a private one
    #[arg(long)]
    allow_private_redirects: bool,
}

fn header(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once(':').ok_or("write it as \"Name: value\"")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|&n: &f64| n > 0.0);
    seconds
        .and_then(|n| Duration::try_from_secs_f64(n).ok())
        .ok_or("give a number of seconds above 0")
}

impl Network {
    pub fn fetcher(&self) -> Result<Fetcher, Error> {
        self.fetcher_with(&self.headers)
    }

    /// For requests to others than the sites.
    pub fn fetcher_without_headers(&self) -> Result<Fetcher, Error> {
        self.fetcher_with(&[])
    }

    fn fetcher_with(&self, headers: &[(String, String)]) -> Result<Fetcher, Error> {
        let mut builder = Fetcher::builder(&self.user_agent)
            .timeout(self.timeout)
            .allow_private_redirects(self.allow_private_redirects);
        for (name, value) in headers {
            builder = builder.header(name, value);
        }
        for path in &self.ca_cert {
            builder =
                builder.ca_cert(files::read(path, word!("cli-content.certificates"), 16 << 20)?);
        }
        builder.build().map_err(|cause| match cause {
            BuildError::Certificate => Error::usage(
                say!("cli-network.certificate", cause = causes::of_client(&cause)),
                word!("cli-network.certificate-help"),
            ),
            _ => Error::usage(said(causes::of_client(&cause)), word!("cli-network.setup-help")),
        })
    }

    /// The crawler that a site takes these requests for.
    pub fn requester(&self) -> Agent {
        Agent::new(&self.user_agent)
    }

    /// Fetches the robots.txt that governs `url`.
    pub fn fetch(&self, url: &str) -> Result<Fetched, Error> {
        let fetcher = self.fetcher()?;
        let origin = origin(url, &fetcher)?;
        if SplitUrl::parse(url)
            .is_ok_and(|url| url.path().ends_with("robots.txt") && url.path() != "/robots.txt")
        {
            output::warning(say!("cli-network.other-path", url = origin.robots_url()));
        }
        if SplitUrl::parse(url)
            .is_ok_and(|url| url.origin().is_some_and(|start| start.contains('@')))
        {
            output::warning(word!("cli-network.password"));
        }
        let fetched = block_on(fetcher.fetch(&origin))?;
        match fetched.failure() {
            Some(Failure::Local(cause)) => {
                Err(Error::Local { url: origin.robots_url(), cause: cause.clone() })
            }
            _ => Ok(fetched),
        }
    }
}

/// The origin of a URL that can be fetched.
pub fn origin(url: &str, fetcher: &Fetcher) -> Result<Origin, Error> {
    let refusal = |cause: Text| {
        let cause = say!("cli-network.no-site", url = output::excerpt(url), cause);
        Error::usage(cause, word!("cli-network.no-site-help"))
    };
    let origin = Origin::of(url).map_err(|cause| refusal(causes::of_url(&cause)))?;
    if !fetcher.supports(origin.scheme()) {
        return Err(refusal(text!("cli-network.scheme", scheme = origin.scheme())));
    }
    Ok(origin)
}

pub fn block_on<T>(work: impl Future<Output = T>) -> Result<T, Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|cause| {
        Error::usage(
            say!("cli-network.no-runtime", cause = cause.to_string()),
            word!("cli-network.no-runtime-help"),
        )
    })?;
    let result = runtime.block_on(work);
    // A DNS look-up cannot be cancelled, and the command must not wait for one that has timed out.
    runtime.shutdown_background();
    Ok(result)
}

/// The file as crawlers take it: empty where there is none, which is warned of.
pub fn content(fetched: &Fetched) -> Result<&[u8], Error> {
    let (url, cause) = (fetched.url().to_owned(), fetched.summary());
    match fetched.outcome() {
        outcome if outcome.is_failure() => return Err(Error::Unreachable { url, cause }),
        Outcome::File(_) => {}
        _ => warn_of_absence(&url, &cause, fetched.status()),
    }
    Ok(fetched.body().unwrap_or_default())
}

/// Says why everything is allowed. `summary` is that of the fetch.
pub fn warn_of_absence(url: &str, summary: &str, status: Option<u16>) {
    output::warning(say!("cli-network.absent", url, cause = causes::of_stored(summary)));
    if matches!(status.and_then(Outcome::of_status), Some(Outcome::Forbidden)) {
        output::help(word!("cli-network.refused-help"));
    }
}

/// Says why everything is disallowed. `summary` is that of the fetch.
pub fn warn_of_outage(url: &str, summary: &str) {
    output::warning(say!("cli-network.outage", url, cause = causes::of_stored(summary)));
}

/// Completes on Ctrl-C, or when a service manager asks the process to stop.
pub async fn termination() {
    #[cfg(unix)]
    if let Ok(mut stop) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        return tokio::select! {
            _ = stop.recv() => {}
            () = interrupt() => {}
        };
    }
    interrupt().await;
}

/// Completes on Ctrl-C.
pub async fn interrupt() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending::<()>().await;
    }
}
