//! The flags for reaching sites, and what a fetch means to a command that needs the file.

use std::path::PathBuf;
use std::time::Duration;

use botrules::access::Outcome;
use botrules::{Origin, SplitUrl};
use botrules_fetch::{BuildError, Failure, Fetched, Fetcher};

use crate::error::Error;
use crate::{files, output};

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
        let mut builder = Fetcher::builder(&self.user_agent)
            .timeout(self.timeout)
            .allow_private_redirects(self.allow_private_redirects);
        for (name, value) in &self.headers {
            builder = builder.header(name, value);
        }
        for path in &self.ca_cert {
            builder = builder.ca_cert(files::read(path, "the certificates", 16 << 20)?);
        }
        builder.build().map_err(|cause| match cause {
            BuildError::Certificate => Error::usage(
                format!("--ca-cert: {cause}"),
                "the file must have a `-----BEGIN CERTIFICATE-----` line",
            ),
            _ => Error::usage(cause.to_string(), "check --header, --user-agent and --ca-cert"),
        })
    }

    /// Fetches the robots.txt that governs `url`.
    pub fn fetch(&self, url: &str) -> Result<Fetched, Error> {
        let fetcher = self.fetcher()?;
        let origin = origin(url, &fetcher)?;
        if SplitUrl::parse(url)
            .is_ok_and(|url| url.path().ends_with("robots.txt") && url.path() != "/robots.txt")
        {
            output::warning(format_args!(
                "crawlers read only {}, so that is fetched",
                origin.robots_url()
            ));
        }
        if SplitUrl::parse(url)
            .is_ok_and(|url| url.origin().is_some_and(|start| start.contains('@')))
        {
            output::warning(
                "a user name and password in the URL are not sent; use --header \"Authorization: …\"",
            );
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
    let refusal = |cause: String| {
        let cause = format!("`{}` is no site's URL: {cause}", output::excerpt(url));
        Error::usage(cause, "give one that starts with https://, http:// or ftp://")
    };
    let origin = Origin::of(url).map_err(|cause| refusal(cause.to_string()))?;
    if !fetcher.supports(origin.scheme()) {
        return Err(refusal(format!("`{}:` cannot be fetched", origin.scheme())));
    }
    Ok(origin)
}

pub fn block_on<T>(work: impl Future<Output = T>) -> Result<T, Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|cause| {
        Error::usage(format!("cannot use the network: {cause}"), "see the system's limits")
    })?;
    let result = runtime.block_on(work);
    // A look-up that outlasts its deadline must not hold up the command.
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

/// Says why everything is allowed.
pub fn warn_of_absence(url: &str, cause: &str, status: Option<u16>) {
    output::warning(format_args!(
        "{url}: {cause}, so crawlers take it for an empty file and may fetch everything"
    ));
    if matches!(status.and_then(Outcome::of_status), Some(Outcome::Forbidden)) {
        output::help("if only this command is refused, try --header or --user-agent");
    }
}

/// Says why everything is disallowed.
pub fn warn_of_outage(url: &str, cause: &str) {
    output::warning(format_args!(
        "could not fetch {url}: {cause}; crawlers then fetch nothing there"
    ));
}

/// Completes on Ctrl-C.
pub async fn interrupt() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending::<()>().await;
    }
}
