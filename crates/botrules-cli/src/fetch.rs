//! `botrules fetch`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use botrules::access::Outcome;
use botrules::{Form, SIZE_LIMIT};
use botrules_fetch::Fetched;
use botrules_report::write_json_pretty;

use crate::error::{Error, unless_pipe_closed};
use crate::network::Network;
use crate::output::{self, BOLD, GREEN, PLAIN, RED, ReportFormat, YELLOW, count, paint};
use crate::{Status, files};

/// Fetch a site's robots.txt, and say what the server's answer means to crawlers
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 whatever the server answers, or if it does not; 2 if the \
arguments are wrong or --save cannot write.

Example:
  botrules fetch https://example.com --save robots.txt")]
pub struct Args {
    /// Any URL of the site
    url: String,

    /// Keep the body in this file, if the answer is a robots.txt
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,

    #[command(flatten)]
    network: Network,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    args.save.as_deref().map(files::ensure_replaceable).transpose()?;
    let fetched = args.network.fetch(&args.url)?;
    if let Outcome::File(robots) = fetched.outcome() {
        files::warn_of_form("the file", robots);
    }
    let mut out = output::stdout();
    let written = match args.format {
        ReportFormat::Text => text(&mut out, &fetched),
        ReportFormat::Json => write_json_pretty(&mut out, &fetched),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    match (&args.save, fetched.body()) {
        (Some(path), Some(body)) => files::replace(path, body)?,
        (Some(path), None) => output::warning(format_args!(
            "there is no file, so {} is left as it is",
            path.display()
        )),
        (None, _) => {}
    }
    Ok(Status::Good)
}

fn text(out: &mut impl Write, fetched: &Fetched) -> io::Result<()> {
    for redirect in fetched.redirects() {
        writeln!(out, "{}  {}", redirect.status, paint(PLAIN, &redirect.url))?;
    }
    match fetched.redirects().last() {
        Some(last) if fetched.status() == Some(last.status) && fetched.final_url() == last.url => {
            writeln!(out, "     {} (not followed)", paint(PLAIN, &last.location))?;
        }
        _ => {
            let status = fetched.status().map_or("---".to_owned(), |status| status.to_string());
            writeln!(out, "{status}  {}", paint(PLAIN, fetched.final_url()))?;
        }
    }
    writeln!(out)?;
    let size = fetched.body().map(|body| match body.len() {
        size if size > SIZE_LIMIT => "over 500 KiB, of which the rest is not read".to_owned(),
        size => count(size, "byte"),
    });
    let is_failure = fetched.outcome().is_failure();
    let facts = [
        ("trouble", fetched.failure().map(|_| fetched.summary())),
        ("type", fetched.header("content-type").map(output::excerpt)),
        ("size", size),
        (
            if is_failure { "retried" } else { "cached" },
            Some(format!(
                "{} {}",
                if is_failure { "after" } else { "for" },
                span(fetched.lifetime())
            )),
        ),
    ];
    for (label, fact) in facts {
        fact.map(|fact| writeln!(out, "{label:<9}{}", paint(PLAIN, &fact))).transpose()?;
    }
    let (style, headline, meaning) = match fetched.outcome() {
        Outcome::File(robots) if robots.form() != Form::Text || robots.is_foreign() => (
            YELLOW,
            "Crawlers find few rules or none in this file.",
            "`botrules lint` with the same URL says why.",
        ),
        Outcome::Forbidden => (
            YELLOW,
            "Crawlers that are refused like this may fetch everything.",
            "If only this command is refused, try --header or --user-agent.",
        ),
        Outcome::File(_) => (
            GREEN,
            "Crawlers obey this file.",
            "`botrules check -r` with the same URL says what it allows.",
        ),
        _ if is_failure => (
            RED,
            "Crawlers fetch nothing from this site: its robots.txt is unreachable.",
            "If that lasts, Google goes back to its last good copy after 12 hours, and a crawler that\nfollows RFC 9309 after 30 days. `botrules simulate` shows the timeline.",
        ),
        _ => (
            YELLOW,
            "Crawlers may fetch everything: there is no robots.txt.",
            "Whatever the body of this answer says is not read.",
        ),
    };
    writeln!(out, "\n{}\n{meaning}", paint(style | BOLD.get_effects(), headline))
}

/// `24 hours`, `90 minutes`.
fn span(time: Duration) -> String {
    let seconds = time.as_secs() as usize;
    let units = [(3600, "hour"), (60, "minute")];
    let unit =
        units.into_iter().find(|(size, _)| seconds.is_multiple_of(*size) || seconds >= 10 * size);
    unit.map_or_else(|| count(seconds, "second"), |(size, name)| count(seconds / size, name))
}
