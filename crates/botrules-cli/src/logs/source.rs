//! The arguments that say which logs to read and how, for `logs` and `suggest`.

use std::fs::File;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use botrules_logs::{
    AddressRange, Dns, FieldsError, FormatError, Log, LogFields, LogFormat, Options, Ranges,
    UrlList,
};
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

use crate::error::Error;
use crate::language::say;
use crate::urls::{Intake, List};
use crate::{files, letterhead, output, progress};

#[derive(clap::Args)]
#[group(skip)]
pub struct Source {
    /// Files, patterns such as "logs/*.gz", or `-` for standard input
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,

    /// The format string of nginx or Apache, for a layout that is not detected
    #[arg(long, value_name = "FORMAT")]
    log_format: Option<String>,

    /// The keys of a JSON or CSV log that is not detected, such as `url=req.path,status=code`
    ///
    /// The fields are url (or path and query), host, client, forwarded, time (or date and time),
    /// status, bytes, referrer, agent and id. A dot leads into a nested object.
    #[arg(long, value_name = "FIELD=KEY,…", conflicts_with = "log_format")]
    log_fields: Vec<String>,

    /// Only requests from this time
    #[arg(long, value_name = "TIME", value_parser = time)]
    since: Option<SystemTime>,

    /// Only requests before this time, or up to the end of this date
    #[arg(long, value_name = "TIME", value_parser = end_time)]
    until: Option<SystemTime>,

    /// Only requests for this host
    #[arg(long)]
    host: Option<String>,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Identity")]
pub struct Identity {
    /// Verify by the operators' address lists in this folder; `botrules ip-ranges` downloads them
    #[arg(long, value_name = "DIR")]
    ip_ranges: Option<PathBuf>,

    /// Verify by reverse and forward DNS
    #[arg(long)]
    verify_dns: bool,

    /// The DNS server to ask [default: the system's]
    #[arg(long, value_name = "ADDRESS", requires = "verify_dns", value_parser = dns_server)]
    dns_server: Option<SocketAddr>,

    /// Count only the requests of verified crawlers
    #[arg(long)]
    verified_only: bool,

    /// An address or range whose forwarded client addresses count (repeats)
    #[arg(long, value_name = "RANGE", value_delimiter = ',')]
    trusted_proxy: Vec<AddressRange>,
}

pub fn time(text: &str) -> Result<SystemTime, &'static str> {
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

impl Source {
    pub fn paths(&self) -> Result<Vec<PathBuf>, Error> {
        expand(&self.logs)
    }

    pub fn options(&self, identity: &Identity) -> Result<Options, Error> {
        if self.since.zip(self.until).is_some_and(|(since, until)| since >= until) {
            return Err(Error::usage(say!("logs-usage.order"), say!("logs-usage.order-help")));
        }
        let mut options = Options::default();
        (options.format, options.fields) = (log_format(self)?, log_fields(self)?);
        (options.since, options.until, options.host) = (self.since, self.until, self.host.clone());
        verify(identity, &mut options)?;
        Ok(options)
    }
}

fn verify(identity: &Identity, options: &mut Options) -> Result<(), Error> {
    if identity.verified_only && identity.ip_ranges.is_none() && !identity.verify_dns {
        let remedy = say!("logs-usage.nothing-verifies-help");
        return Err(Error::usage(say!("logs-usage.nothing-verifies"), remedy));
    }
    options.trusted_proxies.clone_from(&identity.trusted_proxy);
    options.verified_only = identity.verified_only;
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
    Ok(())
}

/// Calls `job` with the logs, and shows how far it has read them.
pub fn with_logs<T>(
    paths: &[PathBuf],
    is_html: bool,
    job: impl FnOnce(&mut dyn Iterator<Item = Log<'_>>) -> T,
) -> T {
    let bar = progress::bytes(
        paths.iter().map(|path| path.metadata().map_or(0, |about| about.len())).sum(),
    );
    let names = match is_html {
        true => letterhead::short_names(paths.iter().map(PathBuf::as_path)),
        false => paths.iter().map(|path| files::name(path)).collect(),
    };
    job(&mut paths.iter().zip(&names).map(|(path, name)| match files::is_stdin(path) {
        true => Log::new(name, bar.wrap_read(io::stdin().lock())),
        false => Log::opened(name, File::open(path).map(|file| bar.wrap_read(file))),
    }))
}

/// The URLs of all these lists, if there is any. A list that is read only in part is an error, since
/// a URL that is lost would pass for one that the owner does not want.
pub fn read_lists(paths: &[PathBuf]) -> Result<Option<UrlList>, Error> {
    let mut urls = UrlList::default();
    for path in paths {
        let (mut intake, name) = (Intake::of_any_origin(), files::shown(&files::name(path)));
        intake.read(&[], Some(List::open(path, Default::default())?), |_, url| {
            urls.insert(url);
            Ok(())
        })?;
        if intake.is_sitemap_index {
            return Err(Error::usage(
                say!("logs-usage.index", name),
                say!("logs-usage.index-help"),
            ));
        } else if intake.rejected > 0 {
            let remedy = say!("logs-usage.bad-list-help");
            return Err(Error::usage(say!("logs-usage.bad-list", name), remedy));
        }
    }
    Ok((!paths.is_empty()).then_some(urls))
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

fn log_format(args: &Source) -> Result<Option<LogFormat>, Error> {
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

fn log_fields(args: &Source) -> Result<Option<LogFields>, Error> {
    let given = (!args.log_fields.is_empty()).then(|| args.log_fields.join(","));
    given.map(|text| text.parse()).transpose().map_err(|cause| {
        let cause = match cause {
            FieldsError::UnknownField { part, .. } => say!("logs-usage.fields-unknown", part),
            FieldsError::NoUrl => say!("logs-usage.fields-no-url"),
            other => format!("--log-fields: {other}"),
        };
        Error::usage(cause, say!("logs-usage.fields-help", fields = LogFields::NAMES.join(", ")))
    })
}
