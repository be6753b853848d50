//! `botrules survey`

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;

use botrules::Agent;
use botrules::registry::Purpose;
use botrules_report::{CsvWriter, grouped, write_json_pretty};
use botrules_survey::{Count, Options, Outcome, Site, Summary, Survey};

use crate::error::{Error, unless_pipe_closed};
use crate::output::{self, BOLD, JsonStream, ListFormat, PLAIN, paint};
use crate::table::Table;
use crate::{Status, agents, files, progress};

/// See what thousands of sites allow, from folders of robots.txt files or WARC archives
#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 with a report, even if damaged records were skipped; 2 if no \
site was found.

Examples:
  botrules survey sites/ --purpose ai-training
  botrules survey *.warc.gz --no-lint --format csv --summary summary.json > sites.csv"
)]
pub struct Args {
    /// robots.txt files, WARC archives, and folders of either
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    /// Write the summary to this file too, as JSON
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,

    /// Leave out the findings, which take most of the time
    #[arg(long)]
    no_lint: bool,

    #[command(flatten)]
    agents: agents::Args,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// The summary, for a terminal
    #[default]
    Text,
    /// The summary, as one object
    Json,
    /// An object for each site
    Jsonl,
    /// A row for each site, with a column for each crawler
    Csv,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let (mut options, audience) = (Options::default(), args.agents.reading.everyone());
    let mut names = args.agents.names(&[]);
    if names.is_empty() {
        names = args.agents.everyone_known();
    }
    options.agents = names.iter().map(|name| audience.agent(name)).collect();
    options.lints = !args.no_lint;
    let stdin =
        |path: &PathBuf| if files::is_stdin(path) { "/dev/stdin".into() } else { path.clone() };

    let bar = progress::files();
    let survey =
        Survey::read(&Vec::from_iter(args.paths.iter().map(stdin)), &options, || bar.inc(1))?;
    let summary = survey.summary()?;
    drop(bar);

    for sample in summary.skipped_samples.iter().skip(usize::from(summary.sites == 0)) {
        output::warning(format_args!("{}: {}", sample.file, sample.cause));
    }
    if summary.skipped > 0 && summary.sites > 0 {
        output::warning(format_args!("damaged records or files skipped: {}", summary.skipped));
    }
    // Among real files, an error page is a site's answer. By itself, it is the wrong input.
    let is_plain_file =
        |site: Result<botrules_survey::Site<'_>, _>| site.is_ok_and(|it| it.status().is_none());
    if summary.sites > 0
        && summary.no_robots_txt == summary.sites
        && survey.sites()?.all(is_plain_file)
    {
        return Err(Error::usage(
            "there is no site to survey, since none of the files is a robots.txt",
            "give robots.txt files, or WARC archives with answers for /robots.txt",
        ));
    }
    if summary.no_robots_txt > 0 {
        output::warning(format_args!(
            "files that are no robots.txt, such as error pages, and count as open: {}",
            grouped(summary.no_robots_txt)
        ));
    }
    if let Some(sample) = summary.skipped_samples.first().filter(|_| summary.sites == 0) {
        return Err(Error::usage(
            format!("there is no site to survey; {}: {}", sample.file, sample.cause),
            "give robots.txt files, or WARC archives with answers for /robots.txt",
        ));
    } else if summary.sites == 0 {
        return Err(Error::usage(
            "there is no site to survey",
            "give robots.txt files, or WARC archives with answers for /robots.txt",
        ));
    }
    if let Some(path) = &args.summary {
        let mut json = Vec::new();
        write_json_pretty(&mut json, &summary)?;
        files::replace(path, &json)?;
    }
    unless_pipe_closed(write(args.format, &survey, &summary, &options.agents))?;
    Ok(Status::Good)
}

fn write(
    format: Format,
    survey: &Survey,
    summary: &Summary,
    agents: &[Agent],
) -> Result<(), Error> {
    let mut out = output::stdout();
    match format {
        Format::Text => text(&mut out, summary)?,
        Format::Json => write_json_pretty(&mut out, summary)?,
        Format::Jsonl => {
            let mut stream = JsonStream::new(ListFormat::Jsonl);
            survey.sites()?.try_for_each(|site| Ok::<_, Error>(stream.push(&site?)?))?;
            stream.finish()?;
        }
        Format::Csv => {
            let mut csv = CsvWriter::new(&mut out);
            csv.row(Site::columns(agents))?;
            survey.sites()?.try_for_each(|site| Ok::<_, Error>(csv.row(site?.cells())?))?;
            csv.flush()?;
        }
    }
    Ok(out.flush()?)
}

fn text(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let outcomes = [
        (Outcome::File, "with a file"),
        (Outcome::Unavailable, "without one"),
        (Outcome::Unreachable, "unreachable"),
        (Outcome::Unresolved, "whose file is in none of the archives"),
    ];
    let parts = outcomes.iter().filter_map(|(key, words)| {
        let count = summary.outcomes.get(key).filter(|&&count| count > 0)?;
        Some(format!("{} {words}", grouped(*count)))
    });
    let sites =
        format!("{} site{}", grouped(summary.sites), if summary.sites == 1 { "" } else { "s" });
    writeln!(out, "{}: {}.", paint(BOLD, &sites), Vec::from_iter(parts).join(", "))?;
    if summary.known == 0 {
        return Ok(());
    } else if summary.known < summary.sites {
        writeln!(out, "Shares are of the {} whose rules are known.", grouped(summary.known))?;
    }
    let share = |count: u64| match 100.0 * count as f64 / summary.known as f64 {
        percent if count > 0 && percent < 0.05 => " <0.1%".to_owned(),
        percent => format!("{percent:>5.1}%"),
    };

    writeln!(out)?;
    let mut agents = Vec::from_iter(&summary.agents);
    agents.sort_by_key(|it| Reverse((it.closed, it.named)));
    let mut table = Table::new(["AGENT", "PURPOSE", " NAMED", "CLOSED", "PARTLY", "  OPEN"]);
    for it in agents {
        let [named, closed, partly, open] =
            [it.named, it.closed, it.partly_closed, it.open].map(share);
        let purpose =
            it.purpose.map(Purpose::name).unwrap_or(if it.agent == "*" { "any other" } else { "" });
        table.row(
            out,
            [&*it.agent, purpose, &named, &closed, &partly, &open].map(|it| (PLAIN, it)),
        )?;
    }
    table.finish(out)?;
    if let Some(most @ 1..) = summary.agents.iter().map(|it| it.undecided).max() {
        writeln!(out, "For some crawlers, up to {} of the sites are undecided.", grouped(most))?;
    }

    for (heading, counts) in
        [("DIRECTIVE", &summary.directive_counts), ("FINDING", &summary.finding_counts)]
    {
        let mut table = Table::new([heading, " SITES"]);
        for Count { name, count, .. } in counts.iter().take(12) {
            table.row(out, [(PLAIN, name), (PLAIN, &share(*count))])?;
        }
        out.write_all(if counts.is_empty() { b"" } else { b"\n" })?;
        table.finish(out)?;
    }
    Ok(())
}
