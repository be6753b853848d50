//! `botrules survey`

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;

use botrules::Agent;
use botrules_report::{CsvWriter, Kind, Text, text, write_json_pretty};
use botrules_survey::{Count, Options, Outcome, Site, Skipped, Summary, Survey};

use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, said, say, word};
use crate::output::{self, BOLD, JsonStream, ListFormat, PLAIN, paint};
use crate::table::Table;
use crate::{Status, agents, causes, files, progress};

/// So many of the commonest directives and findings are shown as text.
const TOP: usize = 12;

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

    vet(&survey, &summary)?;
    if let Some(path) = &args.summary {
        let mut json = Vec::new();
        write_json_pretty(&mut json, &summary)?;
        files::replace(path, &json)?;
    }
    unless_pipe_closed(write(args.format, &survey, &summary, &options.agents))?;
    Ok(Status::Good)
}

/// Warns of input that was skipped or is no robots.txt, and refuses a survey that has nothing else.
fn vet(survey: &Survey, summary: &Summary) -> Result<(), Error> {
    let refusal = |cause: String| Err(Error::usage(cause, word!("survey.no-site-help")));
    let explained = |it: &Skipped| format!("{}: {}", it.file, said(causes::of_stored(&it.cause)));
    let mut skipped = summary.skipped_samples.iter().map(explained);
    let first = if summary.sites == 0 { skipped.next() } else { None };
    skipped.for_each(output::warning);
    if summary.sites == 0 {
        let reason = first.map(|first| format!("; {first}")).unwrap_or_default();
        return refusal(say!("survey.no-site") + &reason);
    }
    if summary.skipped > 0 {
        output::warning(say!("survey.skipped", count = summary.skipped));
    }
    // Among real files, an error page is a site's answer. By itself, it is the wrong input.
    let is_plain_file = |site: Result<Site<'_>, _>| site.is_ok_and(|it| it.status().is_none());
    if summary.no_robots_txt == summary.sites && survey.sites()?.all(is_plain_file) {
        return refusal(say!("survey.all-foreign"));
    }
    if summary.no_robots_txt > 0 {
        output::warning(say!("survey.foreign", count = summary.no_robots_txt));
    }
    Ok(())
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
            survey.sites()?.try_for_each(|site| Ok::<_, Error>(stream.push(&mut out, &site?)?))?;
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
    let parts = summary.outcomes.iter().filter(|&(_, &count)| count > 0);
    let parts = parts.map(|(outcome, &count)| match outcome {
        Outcome::File => text!("survey.with-file", count),
        Outcome::Unavailable => text!("survey.without-file", count),
        Outcome::Unreachable => text!("survey.unreachable", count),
        _ => text!("survey.unresolved", count),
    });
    let sites = say!("survey.sites", count = summary.sites);
    writeln!(out, "{}: {}.", paint(BOLD, &sites), said(Text::joined(parts, ", ")))?;
    if summary.known == 0 {
        return Ok(());
    } else if summary.known < summary.sites {
        writeln!(out, "{}", say!("survey.base", count = summary.known))?;
    }
    agent_table(out, summary)?;
    signal_table(out, summary)?;
    directive_table(out, summary)?;
    finding_table(out, summary)
}

/// A column of shares of the sites whose rules are known, aligned to the right with its heading.
struct Shares {
    heading: String,
    total: u64,
}

impl Shares {
    fn new(heading: &str, summary: &Summary) -> Self {
        let width = say!("survey.percent", number = Text::decimal(100.0, 1)).chars().count();
        Shares { heading: format!("{heading:>width$}"), total: summary.known }
    }

    fn cell(&self, count: u64) -> String {
        let number = match 100.0 * count as f64 / self.total as f64 {
            percent if count > 0 && percent < 0.05 => {
                Text::joined([Text::from("<"), Text::decimal(0.1, 1)], "")
            }
            percent => Text::decimal(percent, 1),
        };
        let width = self.heading.chars().count();
        format!("{:>width$}", say!("survey.percent", number))
    }
}

fn agent_table(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let [named, closed, partly_closed, open] = [
        word!("survey-heading.named"),
        word!("survey-heading.closed"),
        word!("survey-heading.partly-closed"),
        word!("survey-heading.open"),
    ]
    .map(|heading| Shares::new(heading, summary));
    let mut table = Table::new([
        word!("survey-heading.agent"),
        word!("survey-heading.purpose"),
        &named.heading,
        &closed.heading,
        &partly_closed.heading,
        &open.heading,
    ]);
    let mut agents = Vec::from_iter(&summary.agents);
    agents.sort_by_key(|it| Reverse((it.closed, it.named)));
    writeln!(out)?;
    for it in agents {
        let purpose = match it.purpose {
            Some(purpose) => said(purpose),
            None if it.agent == "*" => say!("survey.any-other"),
            None => String::new(),
        };
        let cells = [
            &it.agent,
            &purpose,
            &named.cell(it.named),
            &closed.cell(it.closed),
            &partly_closed.cell(it.partly_closed),
            &open.cell(it.open),
        ];
        table.row(out, cells.map(|cell| (PLAIN, cell.as_str())))?;
    }
    table.finish(out)?;
    if let Some(count @ 1..) = summary.agents.iter().map(|it| it.undecided).max() {
        writeln!(out, "{}", say!("survey.undecided", count))?;
    }
    Ok(())
}

fn signal_table(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    if summary.signals.is_empty() {
        return Ok(());
    }
    let [reserved, permitted, unknown] = [
        word!("survey-heading.reserved"),
        word!("survey-heading.permitted"),
        word!("survey-heading.unknown"),
    ]
    .map(|heading| Shares::new(heading, summary));
    let mut table = Table::new([
        word!("survey-heading.use"),
        word!("survey-heading.signal"),
        word!("survey-heading.maturity"),
        &reserved.heading,
        &permitted.heading,
        &unknown.heading,
    ]);
    writeln!(out)?;
    for it in &summary.signals {
        let cells: [&str; _] = [
            it.r#use.name(),
            it.signal.name(),
            it.maturity.name(),
            &reserved.cell(it.reserved),
            &permitted.cell(it.permitted),
            &unknown.cell(it.unknown),
        ];
        table.row(out, cells.map(|cell| (PLAIN, cell)))?;
    }
    table.finish(out)?;
    writeln!(out, "{}", word!("survey.signals"))
}

fn directive_table(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    if summary.directive_counts.is_empty() {
        return Ok(());
    }
    let sites = Shares::new(word!("survey-heading.sites"), summary);
    let mut table = Table::new([word!("survey-heading.directive"), &sites.heading]);
    writeln!(out)?;
    for Count { name, count, .. } in summary.directive_counts.iter().take(TOP) {
        table.row(out, [(PLAIN, name), (PLAIN, &sites.cell(*count))])?;
    }
    table.finish(out)
}

fn finding_table(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    /// With the longest code and a share before it, a line of a summary stays within 100 columns.
    const SUMMARY_WIDTH: usize = 64;

    if summary.finding_counts.is_empty() {
        return Ok(());
    }
    let sites = Shares::new(word!("survey-heading.sites"), summary);
    let mut table = Table::new([
        word!("survey-heading.finding"),
        &sites.heading,
        word!("survey-heading.meaning"),
    ]);
    writeln!(out)?;
    for Count { name, count, .. } in summary.finding_counts.iter().take(TOP) {
        let kind = Kind::all().iter().find(|kind| kind.code() == name);
        let meaning = kind.map_or("", |kind| kind.summary_in(language()));
        let options = textwrap::Options::new(SUMMARY_WIDTH)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let (mut code, mut share) = (name.as_str(), &*sites.cell(*count));
        for line in textwrap::wrap(meaning, options) {
            table.row(out, [(PLAIN, code), (PLAIN, share), (PLAIN, &line)])?;
            (code, share) = ("", "");
        }
    }
    table.finish(out)
}
