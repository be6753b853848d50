//! `botrules logs`

mod text;

use std::fs::File;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use botrules_logs::{
    AddressRange, Dns, FormatError, Log, LogFormat, Options, Ranges, Report, Version, analyze,
};
use botrules_report::{CsvWriter, write_json_pretty};
use botrules_write::{Gatekeeper, deny_list, geo_deny_list};
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

use crate::agents::named;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, say};
use crate::network::Network;
use crate::output::{self, DocumentFormat};
use crate::{Status, agents, files, letterhead, progress};

/// Read access logs: who came, who was real, and who broke the rules
#[derive(clap::Args)]
#[command(
    after_help = "It knows the logs of Apache, nginx, Caddy, Cloudflare, CloudFront, ALB and IIS, \
plain, gzip or zstd. A time is a date or such as 2026-05-17T10:00, in UTC unless it has an offset. \
Without a choice of crawlers, unknown bots are listed too; -a finds any text in a User-Agent.

Exit status: 0 with a report, whatever it shows; 2 if a log cannot be read.

Examples:
  botrules logs access.log* --ip-ranges ranges/ --robots robots.txt
  botrules logs access.log --robots old.txt --robots new.txt@2026-05-17 --format html > logs.html
  botrules logs access.log --honeypot /trap/ --verify-dns --deny-list nginx"
)]
pub struct Args {
    /// Files, patterns such as "logs/*.gz", or `-` for standard input
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,

    /// The format string of nginx or Apache, for a layout that is not detected
    #[arg(long, value_name = "FORMAT")]
    log_format: Option<String>,

    /// Only requests from this time
    #[arg(long, value_name = "TIME", value_parser = time)]
    since: Option<SystemTime>,

    /// Only requests before this time, or up to the end of this date
    #[arg(long, value_name = "TIME", value_parser = end_time)]
    until: Option<SystemTime>,

    /// Only requests for this host
    #[arg(long)]
    host: Option<String>,

    /// Say what the requests would come to at this size of response
    #[arg(long, value_name = "BYTES")]
    what_if_bytes: Option<u64>,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: DocumentFormat,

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
#[command(next_help_heading = "Identity")]
struct Identity {
    /// Verify by the operators' address lists in this folder; `botrules ip-ranges` downloads them
    #[arg(long, value_name = "DIR")]
    ip_ranges: Option<PathBuf>,

    /// Verify by reverse and forward DNS
    #[arg(long)]
    verify_dns: bool,

    /// The DNS server to ask [default: the system's]
    #[arg(long, value_name = "ADDRESS", requires = "verify_dns", value_parser = dns_server)]
    dns_server: Option<SocketAddr>,

    /// An address or range whose forwarded client addresses count (repeats)
    #[arg(long, value_name = "RANGE", value_delimiter = ',')]
    trusted_proxy: Vec<AddressRange>,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Rules")]
struct Rules {
    /// Find violations of this file; with @TIME, it is in force from then (repeats)
    #[arg(short, long, value_name = "ROBOTS[@TIME]")]
    robots: Vec<String>,

    /// How long a crawler may still follow the version before
    #[arg(long, value_name = "HOURS", default_value_t = 24)]
    grace_hours: u32,

    /// Say what this file would have saved, and closed
    #[arg(long, value_name = "ROBOTS")]
    proposed: Option<PathBuf>,

    /// List the clients that entered this trap (repeats)
    #[arg(long, value_name = "PATH")]
    honeypot: Vec<String>,

    /// Print instead a list that denies them, the addresses of crawlers' operators aside
    #[arg(long, value_name = "SERVER", requires = "honeypot", conflicts_with = "format", value_parser = named::<Gatekeeper>(), ignore_case = true)]
    deny_list: Option<Gatekeeper>,
    /// Write nginx's list as a `geo` block, which holds in every `location`
    #[arg(long, requires = "deny_list")]
    geo: bool,
}

fn time(text: &str) -> Result<SystemTime, &'static str> {
    let bare = || Offset::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    let time = text.parse::<Timestamp>().ok().or_else(bare);
    time.and_then(|time| time.try_into().ok()).ok_or("write it as 2026-05-17 or 2026-05-17T10:00")
}

fn end_time(text: &str) -> Result<SystemTime, &'static str> {
    let is_date = text.len() == 10 && text.parse::<Date>().is_ok();
    time(text)?
        .checked_add(Duration::from_hours(if is_date { 24 } else { 0 }))
        .ok_or("it is too late")
}

fn dns_server(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse()
        .or_else(|_| text.parse().map(|ip| SocketAddr::new(ip, 53)))
        .or(Err("give an address, with or without a port"))
}

pub fn run(args: &Args) -> Result<Status, Error> {
    if args.rules.geo && args.rules.deny_list != Some(Gatekeeper::Nginx) {
        return Err(Error::usage(say!("logs-usage.geo"), say!("logs-usage.geo-help")));
    }
    let letterhead = args.letterhead.letterhead(args.format == DocumentFormat::Html)?;
    let paths = expand(&args.logs)?;
    let files = args.rules.robots.iter().map(Path::new).chain(args.rules.proposed.as_deref());
    files::one_stdin(paths.iter().map(PathBuf::as_path).chain(files))?;
    let options = options(args)?;

    let bar = progress::bytes(
        paths.iter().map(|path| path.metadata().map_or(0, |about| about.len())).sum(),
    );
    let names = match args.format {
        DocumentFormat::Html => letterhead::short_names(paths.iter().map(PathBuf::as_path)),
        _ => paths.iter().map(|path| files::name(path)).collect(),
    };
    let logs = paths.iter().zip(&names).map(|(path, name)| match files::is_stdin(path) {
        true => Log::new(name, bar.wrap_read(io::stdin().lock())),
        false => Log::opened(name, File::open(path).map(|file| bar.wrap_read(file))),
    });
    let mut report = analyze(logs, &options)?;
    drop(bar);
    report.translate(language());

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
        && (report.what_if.is_some() || report.proposed.is_some() || report.honeypot.is_some())
    {
        output::note(say!("logs-usage.csv"));
    }
    Ok(Status::Good)
}

/// Patterns are expanded here too, for shells that do not and for lists too long for them.
fn expand(given: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    for path in given {
        let matches = match files::is_stdin(path) || path.exists() {
            true => vec![path.clone()],
            false => glob::glob(&path.to_string_lossy()).into_iter().flatten().flatten().collect(),
        };
        let shown = path.display().to_string();
        if path.is_dir() {
            let remedy =
                say!("logs-usage.folder-help", pattern = path.join("*").display().to_string());
            return Err(Error::usage(say!("logs-usage.folder", path = shown), remedy));
        } else if matches.is_empty() {
            let cause = say!("logs-usage.no-match", path = shown);
            return Err(Error::usage(cause, say!("logs-usage.no-match-help")));
        }
        paths.extend(matches.into_iter().filter(|path| !path.is_dir()));
    }
    // A log that two patterns match is not counted twice.
    let mut seen = std::collections::HashSet::new();
    paths.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
    Ok(paths)
}

fn options(args: &Args) -> Result<Options, Error> {
    let (mut options, Args { identity, rules, .. }) = (Options::default(), args);
    (options.format, options.host) = (log_format(args)?, args.host.clone());
    (options.since, options.until, options.what_if_bytes) =
        (args.since, args.until, args.what_if_bytes);
    (options.trusted_proxies, options.honeypots) =
        (identity.trusted_proxy.clone(), rules.honeypot.clone());
    (options.agents, options.grace) =
        (args.agents.names(), Duration::from_hours(rules.grace_hours.into()));
    options.proposed = rules
        .proposed
        .as_deref()
        .map(|path| files::robots(path, &args.network))
        .transpose()?
        .map(|it| it.content);
    if args.since.zip(args.until).is_some_and(|(since, until)| since >= until) {
        return Err(Error::usage(say!("logs-usage.order"), say!("logs-usage.order-help")));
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
    if let Some(folder) = &identity.ip_ranges {
        options.ranges = Ranges::from_folder(folder)
            .map_err(|cause| Error::Read { name: files::name(folder), cause })?;
        if options.ranges.lists().next().is_none() {
            output::warning(say!("logs-usage.no-lists", folder = folder.display().to_string()));
        }
    }
    if identity.verify_dns {
        let fault = |cause: io::Error| {
            Error::usage(
                say!("logs-usage.dns", cause = cause.to_string()),
                say!("logs-usage.dns-help"),
            )
        };
        options.dns = Some(Dns::new(identity.dns_server).map_err(fault)?);
    }
    Ok(options)
}

fn log_format(args: &Args) -> Result<Option<LogFormat>, Error> {
    let is_detected = |name: &&str| ["combined", "common", "vhost_combined"].contains(name);
    let given = args.log_format.as_deref().filter(|name| !is_detected(name));
    given.map(str::parse).transpose().map_err(|cause| {
        let cause = match cause {
            FormatError::NoRequest => say!("logs-usage.format-no-request"),
            FormatError::Ambiguous => say!("logs-usage.format-ambiguous"),
            other => format!("--log-format: {other}"),
        };
        Error::usage(cause, say!("logs-usage.format-help"))
    })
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
