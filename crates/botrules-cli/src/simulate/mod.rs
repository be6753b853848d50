//! `botrules simulate`

mod events;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use botrules::access::{Outcome, Response};
use botrules::{Agent, Robots, SplitUrl};
use botrules_reason::{Phase, PhaseRuling, Timeline};
use botrules_report::write_json_pretty;
use serde::Serialize;

use self::events::Event;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{said, say, word};
use crate::network::Network;
use crate::output::{self, DIM, GREEN, PLAIN, RED, ReportFormat, YELLOW, paint};
use crate::table::Table;
use crate::{Status, causes, check, files};

const WIDTH: u64 = 72;

/// Show what Google and the standard make of a server's answers over time
#[derive(clap::Args)]
#[command(
    after_help = "An answer is a status, or `down` where the whole site does not answer. Each but \
the first has a time: `day 2`, `hour 6`, or `@2d`. A 200 serves --robots, or the file after `with`.

Exit status: 0 with a timeline; 2 if the answers or a file cannot be read.

Examples:
  botrules simulate -r robots.txt \"200, 503 from day 2, 200 again on day 40\" --url /admin/
  botrules simulate 200 with old.txt, 410 @1d, 200 with new.txt @3.5d"
)]
pub struct Args {
    /// The answers to /robots.txt, in order
    #[arg(required = true, value_name = "ANSWERS")]
    answers: Vec<String>,

    /// What a 200 serves: a file, `-` for standard input, or a site's URL
    #[arg(short, long)]
    robots: Option<PathBuf>,

    /// A URL or path to give the verdict on in each phase (repeats)
    #[arg(long = "url", value_name = "URL")]
    urls: Vec<String>,

    /// The crawler whose rules count
    #[arg(short, long, default_value = "Googlebot")]
    agent: String,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,

    #[command(flatten)]
    network: Network,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let events = events::parse(&args.answers)?;
    files::one_stdin(events.iter().map(|e| &e.file).chain([&args.robots]).flatten().map(|p| &**p))?;
    let robots = args
        .robots
        .as_deref()
        .map(|path| files::robots(path, &args.network))
        .transpose()?
        .map(|it| it.content);
    let outcome = |event: &Event| Ok((event.start, outcome(event, robots.as_ref(), args)?));
    let outcomes = events.iter().map(outcome).collect::<Result<Vec<_>, Error>>()?;
    let paths = args.urls.iter().map(|url| {
        let fault = |cause| {
            let cause = say!("url-list.no-url", text = url, cause = causes::of_url(&cause));
            Error::usage(cause, word!("simulate-error.url-help"))
        };
        SplitUrl::parse(url).map(|url| url.path()).map_err(fault)
    });
    let paths = paths.collect::<Result<Vec<_>, _>>()?;
    let timeline = Timeline::new(&outcomes, &Agent::new(&args.agent), &paths).map_err(|cause| {
        Error::usage(said(causes::of_timeline(&cause)), word!("simulate-error.times-help"))
    })?;

    #[derive(Serialize)]
    struct Report<'a> {
        /// Null for `down`.
        answers: Vec<Option<u16>>,
        urls: &'a [String],
        phases: &'a [Phase],
    }
    let mut out = output::stdout();
    let written = match args.format {
        ReportFormat::Text => text(&mut out, &timeline, &events, &args.urls),
        ReportFormat::Json => {
            let answers = events.iter().map(|event| event.status).collect();
            write_json_pretty(
                &mut out,
                &Report { answers, urls: &args.urls, phases: &timeline.phases },
            )
        }
    };
    unless_pipe_closed(written.and_then(|()| out.flush())).map(|()| Status::Good)
}

fn outcome(event: &Event, robots: Option<&Robots>, args: &Args) -> Result<Outcome, Error> {
    let Some(status) = event.status else { return Ok(Outcome::SiteDown) };
    let response = Response::new(status);
    match (&event.file, robots) {
        _ if (300..400).contains(&status) => Err(Error::usage(
            say!("simulate-error.redirect", status),
            word!("simulate-error.redirect-help"),
        )),
        _ if !response.needs_body() => Ok(response.outcome()),
        (Some(path), _) => files::robots(path, &args.network).map(|it| Outcome::File(it.content)),
        (None, Some(robots)) => Ok(Outcome::File(robots.clone())),
        (None, None) if args.urls.is_empty() => Ok(Outcome::File(Robots::default())),
        (None, None) => Err(Error::usage(
            say!("simulate-error.no-file", status),
            word!("simulate-error.no-file-help"),
        )),
    }
}

/// Draws what follows when a file that was served fails for good.
pub fn outage(out: &mut impl Write) -> io::Result<()> {
    let outcomes = [
        (Duration::ZERO, Outcome::File(Robots::default())),
        (Duration::from_hours(24), Outcome::Unreachable),
    ];
    let event = |start, status| Event { start, status, file: None };
    let events = [event(outcomes[0].0, Some(200)), event(outcomes[1].0, Some(503))];
    let timeline =
        Timeline::new(&outcomes, &Agent::new("Googlebot"), &[]).map_err(io::Error::other)?;
    text(out, &timeline, &events, &[])
}

fn text(
    out: &mut impl Write,
    timeline: &Timeline,
    events: &[Event],
    urls: &[String],
) -> io::Result<()> {
    picture(out, timeline)?;
    let mut table = Table::new([word!("simulate.from"), "SERVER", "GOOGLE", "RFC 9309"]);
    for phase in &timeline.phases {
        let status = events[phase.event]
            .status
            .map_or_else(|| say!("simulate.down"), |status| status.to_string());
        let [google, standard] =
            [&phase.google, &phase.rfc9309].map(|ruling| (look(ruling).0, words(ruling)));
        table.row(out, [(PLAIN, &time(phase.start)), (PLAIN, &status), google, standard])?;
        for (i, url) in urls.iter().enumerate() {
            let [google, standard] = [&phase.google, &phase.rfc9309].map(|ruling| {
                format!("  {:<8} {url}", check::verdict(ruling.verdicts[i].is_allowed()))
            });
            table.row(out, [(PLAIN, ""), (PLAIN, ""), (DIM, &google), (DIM, &standard)])?;
        }
    }
    table.finish(out)
}

/// A bar for each policy. Every phase gets a cell at least, so the scale is rough.
fn picture(out: &mut impl Write, timeline: &Timeline) -> io::Result<()> {
    let ends = timeline.phases.iter().skip(1).map(|phase| phase.start).chain([timeline.end]);
    let cells =
        |(phase, end): (&Phase, u64)| ((end - phase.start) * WIDTH / timeline.end).max(1) as usize;
    let widths: Vec<_> = timeline.phases.iter().zip(ends).map(cells).collect();
    let start = time(0);
    let rest = widths.iter().sum::<usize>().saturating_sub(start.chars().count());
    writeln!(out, "{:10}{start}{:>rest$}", "", time(timeline.end))?;
    for (name, is_google) in [("Google", true), ("RFC 9309", false)] {
        write!(out, "{name:10}")?;
        for (phase, &width) in timeline.phases.iter().zip(&widths) {
            let (style, cell) = look(if is_google { &phase.google } else { &phase.rfc9309 });
            write!(out, "{}", paint(style, &cell.repeat(width)))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{:10}{}\n", "", word!("simulate.legend"))
}

fn look(ruling: &PhaseRuling) -> (anstyle::Style, &'static str) {
    match ruling.access {
        "rules" => (GREEN, "▒"),
        "disallow-all" => (RED, "█"),
        _ => (YELLOW, "·"),
    }
}

fn words(ruling: &PhaseRuling) -> &'static str {
    match (ruling.why, ruling.access) {
        ("fetched", _) => word!("simulate-phase.rules"),
        ("cached", "rules") => word!("simulate-phase.cached-rules"),
        ("cached", _) => word!("simulate-phase.cached-absence"),
        ("unavailable", _) => word!("simulate-phase.no-file"),
        ("last-good-copy", "rules") => word!("simulate-phase.last-good-copy"),
        ("last-good-copy" | "no-copy", _) => word!("simulate-phase.no-copy"),
        ("given-up", _) => word!("simulate-phase.given-up"),
        ("site-down", _) => word!("simulate-phase.site-down"),
        _ => word!("simulate-phase.no-crawling"),
    }
}

/// `day 2`, `day 2, 12:00`.
fn time(seconds: u64) -> String {
    let day = say!("simulate.day", day = (seconds / 86_400).to_string());
    match seconds % 86_400 / 60 {
        0 => day,
        minutes => format!("{day}, {}:{:02}", minutes / 60, minutes % 60),
    }
}
