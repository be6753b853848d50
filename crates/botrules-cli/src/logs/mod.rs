//! `botrules logs`

mod source;
pub mod suggest;
mod text;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use botrules_logs::{Options, Report, Version, analyze};
use botrules_report::{CsvWriter, write_json_pretty};
use botrules_write::{Gatekeeper, deny_list, geo_deny_list};

use self::source::{Identity, Source, read_lists, time};
use crate::agents::named;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, say};
use crate::network::Network;
use crate::output::{self, DocumentFormat};
use crate::{Status, agents, files, letterhead};

/// Read access logs: who came, who was real, who broke the rules, and where the visits went
#[derive(clap::Args)]
#[command(
    after_help = "It knows the logs of the common web servers, proxies, CDNs and clouds, plain, gzip \
or zstd, also inside the lines of Docker, Kubernetes, syslog and other collectors. \
A time is a date or such as 2026-05-17T10:00, in UTC unless it has an offset. \
Without a choice of crawlers, unknown bots are listed too; -a finds any text in a User-Agent.

Exit status: 0 with a report, whatever it shows; 2 if a log cannot be read.

Examples:
  botrules logs access.log* --ip-ranges ranges/ --robots robots.txt
  botrules logs access.log --robots old.txt --robots new.txt@2026-05-17 --format html > logs.html
  botrules logs access.log --sitemap sitemap.xml --compare 2026-05-17 --per-url urls.csv
  botrules logs access.log --honeypot /trap/ --verify-dns --deny-list nginx"
)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// Say what the requests would come to at this size of response
    #[arg(long, value_name = "BYTES")]
    what_if_bytes: Option<u64>,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: DocumentFormat,

    #[command(flatten)]
    budget: Budget,

    #[command(flatten)]
    identity: Identity,

    #[command(flatten)]
    rules: Rules,

    #[command(flatten)]
    agents: agents::Choice,

    #[command(flatten)]
    network: Network,

    #[command(flatten)]
    letterhead: letterhead::Args,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Crawl budget")]
struct Budget {
    /// Show which URLs of this sitemap or URL list were crawled, and when last (repeats)
    #[arg(long, value_name = "LIST")]
    sitemap: Vec<PathBuf>,

    /// Compare the requests before this date or time with those from then on
    #[arg(long, value_name = "DATE", value_parser = time)]
    compare: Option<SystemTime>,

    /// Also write CSV with a row for each URL and crawler to this file
    #[arg(long, value_name = "FILE")]
    per_url: Option<PathBuf>,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Rules")]
struct Rules {
    /// Find violations of this file; with @TIME, it is in force from then (repeats)
    #[arg(short, long, value_name = "ROBOTS[@TIME]")]
    robots: Vec<String>,

    /// Judge each request by the rules then in force, from the state of `botrules watch`
    #[arg(long, value_name = "FILE", conflicts_with = "robots")]
    robots_history: Option<PathBuf>,

    /// The site in that state, by its name or URL [default: the only one, or that of --host]
    #[arg(long, requires = "robots_history")]
    site: Option<String>,

    /// How long a crawler may still follow the version before
    #[arg(long, value_name = "HOURS", default_value_t = 24)]
    grace_hours: u32,

    /// Say which wanted URLs this file would close, and what it would have saved
    #[arg(long, value_name = "ROBOTS")]
    proposed: Option<PathBuf>,

    /// List the clients that entered this trap (repeats)
    #[arg(long, value_name = "PATH")]
    honeypot: Vec<String>,

    /// Print instead a list that denies them, the addresses of crawlers' operators aside
    #[arg(long, value_name = "SERVER", requires = "honeypot", conflicts_with_all = ["format", "verified_only"], value_parser = named::<Gatekeeper>(), ignore_case = true)]
    deny_list: Option<Gatekeeper>,
    /// Write nginx's list as a `geo` block, which holds in every `location`
    #[arg(long, requires = "deny_list")]
    geo: bool,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    if args.rules.geo && args.rules.deny_list != Some(Gatekeeper::Nginx) {
        return Err(Error::usage(say!("logs-usage.geo"), say!("logs-usage.geo-help")));
    }
    let letterhead = args.letterhead.letterhead(args.format == DocumentFormat::Html)?;
    let paths = args.source.paths()?;
    let files = args.rules.robots.iter().map(Path::new).chain(args.rules.proposed.as_deref());
    let files = files.chain(args.rules.robots_history.as_deref());
    let inputs = paths.iter().chain(&args.budget.sitemap).map(PathBuf::as_path).chain(files);
    files::one_stdin(inputs.clone())?;
    args.budget
        .per_url
        .iter()
        .try_for_each(|path| files::ensure_new_output(path, inputs.clone()))?;
    let options = options(args)?;

    let is_html = args.format == DocumentFormat::Html;
    let mut report = source::with_logs(&paths, is_html, |logs| analyze(logs, &options))?;
    report.translate(language());
    if let Some(path) = &args.budget.per_url {
        let written = File::create(path).and_then(|file| report.write_urls(file));
        written.map_err(|cause| Error::Replace { name: files::name(path), cause })?;
    }

    let mut out = output::stdout();
    let written = match (args.rules.deny_list, args.format) {
        _ if args.rules.geo => out.write_all(geo_deny_list(report.to_deny()).as_bytes()),
        (Some(gatekeeper), _) => out.write_all(deny_list(report.to_deny(), gatekeeper).as_bytes()),
        (_, DocumentFormat::Text) => text::write(&mut out, &report),
        (_, DocumentFormat::Json) => write_json_pretty(&mut out, &report),
        (_, DocumentFormat::Csv) => csv(&mut out, &report),
        (_, DocumentFormat::Html) => report.write_html_with(&letterhead, &mut out),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    if args.rules.deny_list.is_some() || args.format == DocumentFormat::Csv {
        for finding in &report.findings {
            output::finding(finding);
            output::help(finding.remedy());
        }
    }
    if args.format == DocumentFormat::Csv
        && (report.what_if.is_some()
            || report.proposed.is_some()
            || report.honeypot.is_some()
            || report.comparison.is_some()
            || report.has_sitemap)
    {
        output::note(say!("logs-usage.csv"));
    }
    Ok(Status::Good)
}

fn options(args: &Args) -> Result<Options, Error> {
    let (mut options, Args { rules, budget, .. }) = (args.source.options(&args.identity)?, args);
    (options.what_if_bytes, options.honeypots) = (args.what_if_bytes, rules.honeypot.clone());
    (options.sitemap, options.compare) = (read_lists(&budget.sitemap)?, budget.compare);
    options.per_url = budget.per_url.is_some();
    (options.agents, options.grace) =
        (args.agents.names(), Duration::from_hours(rules.grace_hours.into()));
    options.proposed = rules
        .proposed
        .as_deref()
        .map(|path| files::robots(path, &args.network))
        .transpose()?
        .map(|it| it.content);
    if let Some(path) = &rules.robots_history {
        let site = rules.site.as_deref().or(options.host.as_deref());
        options.robots = crate::watch::history::for_logs(path, site)?;
    }
    let mut times = std::collections::HashSet::new();
    for given in &rules.robots {
        let dated =
            given.rsplit_once('@').and_then(|(path, since)| Some((path, Some(time(since).ok()?))));
        let (path, since) = dated.unwrap_or((given, None));
        if let Some((file, date)) =
            path.rsplit_once('@').filter(|(file, _)| Path::new(file).is_file())
        {
            return Err(Error::usage(
                say!("logs-usage.no-time", date),
                say!("logs-usage.no-time-help", file),
            ));
        }
        if !times.insert(since) {
            return Err(Error::usage(
                say!("logs-usage.same-start"),
                say!("logs-usage.same-start-help"),
            ));
        }
        options
            .robots
            .push(Version::new(files::robots(Path::new(path), &args.network)?.content, since));
    }
    Ok(options)
}

fn csv(out: impl Write, report: &Report) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.row(Report::COLUMNS)?;
    for (texts, numbers) in report.rows() {
        csv.row(
            texts.map(String::from).into_iter().chain(numbers.map(|number| number.to_string())),
        )?;
    }
    csv.flush()
}
