//! `botrules fetch`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use botrules::access::Outcome;
use botrules::{Form, SIZE_LIMIT};
use botrules_audit::causes::of_failure;
use botrules_fetch::Fetched;
use botrules_report::write_json_pretty;

use crate::error::{Error, unless_pipe_closed};
use crate::language::{said, say, word};
use crate::network::Network;
use crate::output::{self, BOLD, GREEN, PLAIN, RED, ReportFormat, YELLOW, paint};
use crate::table::label_width;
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
        files::warn_of_form(word!("fetch.file"), robots);
    }
    let mut out = output::stdout();
    let written = match args.format {
        ReportFormat::Text => text(&mut out, &fetched),
        ReportFormat::Json => write_json_pretty(&mut out, &fetched),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    match (&args.save, fetched.body()) {
        (Some(path), Some(body)) => files::replace(path, body)?,
        (Some(path), None) => output::warning(say!("fetch.not-saved", path = files::name(path))),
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
            writeln!(
                out,
                "     {} ({})",
                paint(PLAIN, &last.location),
                word!("fetch.not-followed")
            )?;
        }
        _ => {
            let status = fetched.status().map_or("---".to_owned(), |status| status.to_string());
            writeln!(out, "{status}  {}", paint(PLAIN, fetched.final_url()))?;
        }
    }
    writeln!(out)?;
    let size = fetched.body().map(|body| match body.len() {
        size if size > SIZE_LIMIT => say!("fetch.too-large"),
        count => say!("fetch.size", count),
    });
    let is_failure = fetched.outcome().is_failure();
    let (count, unit) = in_largest_unit(fetched.lifetime());
    let facts = [
        (word!("fetch-label.trouble"), fetched.failure().map(|it| said(of_failure(it)))),
        (word!("fetch-label.type"), fetched.header("content-type").map(output::excerpt)),
        (word!("fetch-label.size"), size),
        (word!("fetch-label.retried"), is_failure.then(|| say!("fetch.retried", count, unit))),
        (word!("fetch-label.cached"), (!is_failure).then(|| say!("fetch.cached", count, unit))),
    ];
    let width = label_width(facts.iter().map(|&(label, _)| label));
    for (label, fact) in facts {
        fact.map(|fact| writeln!(out, "{label:<width$}{}", paint(PLAIN, &fact))).transpose()?;
    }
    let (style, headline, meaning) = match fetched.outcome() {
        Outcome::File(robots) if robots.form() != Form::Text || robots.is_foreign() => {
            (YELLOW, word!("fetch-outcome.unreadable"), word!("fetch-outcome.unreadable-detail"))
        }
        Outcome::Forbidden => {
            (YELLOW, word!("fetch-outcome.refused"), word!("fetch-outcome.refused-detail"))
        }
        Outcome::File(_) => {
            (GREEN, word!("fetch-outcome.file"), word!("fetch-outcome.file-detail"))
        }
        _ if is_failure => {
            (RED, word!("fetch-outcome.unreachable"), word!("fetch-outcome.unreachable-detail"))
        }
        _ => (YELLOW, word!("fetch-outcome.absent"), word!("fetch-outcome.absent-detail")),
    };
    writeln!(out, "\n{}", paint(style | BOLD.get_effects(), headline))?;
    writeln!(out, "{}", textwrap::fill(meaning, 90))
}

/// `time` as a count of the largest unit that it is a multiple of, or that it has ten of.
fn in_largest_unit(time: Duration) -> (u64, &'static str) {
    let seconds = time.as_secs();
    let units = [(3600, "hour"), (60, "minute")];
    let unit =
        units.into_iter().find(|(size, _)| seconds.is_multiple_of(*size) || seconds >= 10 * size);
    unit.map_or((seconds, "second"), |(size, name)| (seconds / size, name))
}
