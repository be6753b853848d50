//! `botrules watch`

mod channels;
pub mod history;
mod sites;
mod text;

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;

use botrules_fetch::Fetcher;
use botrules_report::{write_json, write_json_pretty};
use botrules_watch::{Options, Outbox, Round, Sites, State, Undelivered, Watcher};
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use tokio::net::TcpListener;
use tokio::time::MissedTickBehavior;

use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, said, say, word};
use crate::network::{self, Network};
use crate::output::{self, ReportFormat};
use crate::{Status, files, replace};

/// Watch the robots.txt of many sites, and alert when a change matters
#[derive(clap::Args)]
#[command(after_help = "A change of comments or order is kept in the history, and alerts nobody.

Exit status: with --once, 1 if an event alerts, or else 2 if a row of SITES is left out, or else 0; \
with --test-alert, 1 if a channel fails; 2 if the job could not be done.

Examples:
  botrules watch sites.txt --state watch.db --listen 8080
  botrules watch sites.toml --state watch.db --once --report status.html
  botrules watch sites.toml --test-alert")]
pub struct Args {
    /// A list of URLs in any form that `check --urls` reads, a TOML file with settings, or one URL
    #[arg(required_unless_present = "test_alert")]
    sites: Option<PathBuf>,

    /// The SQLite file with the history, which is made if need be
    #[arg(long, value_name = "FILE", required_unless_present = "test_alert")]
    state: Option<PathBuf>,

    /// The time from one round to the next, such as 90s, 15m or 2h
    #[arg(long, value_name = "TIME", default_value = "15m", value_parser = interval, conflicts_with = "once")]
    every: Duration,

    /// Do one round, try each pending alert once, and end
    #[arg(long)]
    once: bool,

    /// How many rounds in a row robots.txt must be unreachable before that alerts
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    failures: u32,

    /// The time before the second fetch, which confirms a change; 0 is at once
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = duration)]
    confirm_after: Duration,

    /// How many sites are fetched at once
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..=1024))]
    concurrency: u16,

    /// Send a test alert through each channel, and end
    #[arg(long)]
    test_alert: bool,

    /// First give up on the alerts that still wait, as for a channel that keeps refusing one
    #[arg(long)]
    drop_pending: bool,

    /// Serve a dashboard, and metrics at /metrics; a port alone is on loopback
    #[arg(long, value_name = "ADDRESS", value_parser = address, conflicts_with = "once")]
    listen: Option<SocketAddr>,

    /// Write the dashboard to this HTML file after each round
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,

    /// The column of a list with the URLs, by heading or by number from 1 [default: found by its content]
    #[arg(long)]
    column: Option<String>,

    /// The workbook's sheet with the URLs [default: found by its content]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,

    /// The output's format; without --once, JSON is one line for each round
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,

    #[command(flatten)]
    channels: channels::Args,

    #[command(flatten)]
    network: Network,
}

/// Seconds, or a time with units, of up to a year.
fn duration(text: &str) -> Result<Duration, &'static str> {
    let days = text.strip_suffix('d').and_then(|days| days.parse::<u16>().ok());
    let with_units = || Duration::try_from(text.parse::<SignedDuration>().ok()?).ok();
    let time = days.map(|days| Duration::from_hours(24 * u64::from(days)));
    let time = time.or_else(|| crate::audit::delay(text).ok()).or_else(with_units);
    time.filter(|it| *it <= Duration::from_hours(366 * 24))
        .ok_or("give seconds, or a time of up to a year such as 90s, 15m, 2h or 1d")
}

fn interval(text: &str) -> Result<Duration, &'static str> {
    Some(duration(text)?).filter(|time| !time.is_zero()).ok_or("give a time above 0")
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text
        .trim_start_matches(':')
        .parse()
        .ok()
        .map(|port: u16| (Ipv4Addr::LOCALHOST, port).into());
    let whole = || text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6);
    port.or_else(whole).ok_or("give a port, or an address with one such as 0.0.0.0:8080")
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let list =
        botrules_input::Options::default().column(args.column.clone()).sheet(args.sheet.clone());
    let read = args.sites.as_deref().map(|path| sites::read(path, list));
    let mut sites = read.transpose()?.unwrap_or_default();
    args.channels.add_to(&mut sites)?;
    let fetcher = &args.network.fetcher()?;
    let messenger = &args.network.fetcher_without_headers()?;
    let Some(path) = args.state.as_deref().filter(|_| !args.test_alert) else {
        return network::block_on(test_alert(&sites, messenger))?;
    };
    if sites.is_empty() {
        return Err(Error::usage(word!("watch-cli.no-sites"), word!("watch-help.settings")));
    }
    let state = &State::open(path)?;
    if let Some(report) = &args.report {
        files::ensure_new_output(report, args.sites.as_deref().into_iter().chain([path]))?;
    }
    if args.drop_pending {
        output::note(say!("watch-cli.dropped", count = state.drop_pending()?));
    }
    let options = Options {
        failures: args.failures,
        confirm_after: args.confirm_after,
        concurrency: args.concurrency.into(),
        language: language(),
    };
    let watcher = Watcher { fetcher, sites: &sites, state, options };
    let outbox = Outbox { fetcher: messenger, state, channels: sites.channels() };
    network::block_on(async {
        match args.once {
            true => once(args, &watcher, &outbox).await,
            false => until_stopped(args, &watcher, &outbox, path).await,
        }
    })?
}

async fn once(args: &Args, watcher: &Watcher<'_>, outbox: &Outbox<'_>) -> Result<Status, Error> {
    // What was stored before the state failed is still delivered, if that can be done.
    let (round, undelivered) = (watcher.round(Timestamp::now()).await, outbox.deliver_once().await);
    let (round, left_out) = (round?, watcher.sites.left_out);
    show(args, &round, undelivered.as_deref().unwrap_or_default(), left_out)?;
    undelivered?.iter().for_each(text::undelivered);
    if let Some(damage) = round.damage {
        return Err(damage.into());
    }
    report(args, watcher.state)?;
    Ok(match round.events.iter().any(|event| event.alerts) {
        true => Status::Bad,
        false if left_out > 0 => Status::Failed,
        false => Status::Good,
    })
}

async fn until_stopped(
    args: &Args,
    watcher: &Watcher<'_>,
    outbox: &Outbox<'_>,
    path: &Path,
) -> Result<Status, Error> {
    if let Some(address) = args.listen {
        let cannot = |cause: std::io::Error| {
            let cause = say!(
                "watch-cli.cannot-listen",
                address = address.to_string(),
                cause = cause.to_string()
            );
            Error::usage(cause, word!("watch-cli.other-address"))
        };
        let listener = TcpListener::bind(address).await.map_err(cannot)?;
        let address = listener.local_addr().map_err(cannot)?;
        output::note(say!("watch-cli.listening", url = format!("http://{address}/")));
        if !address.ip().is_loopback() {
            output::warning(word!("watch-cli.no-login"));
        }
        tokio::spawn(botrules_watch::serve(listener, path.into(), language(), args.every));
    }
    if outbox.channels.is_empty() {
        output::note(word!("watch-cli.no-channel"));
    }
    let rounds = async {
        let mut clock = tokio::time::interval(args.every);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut is_broken = false;
        loop {
            clock.tick().await;
            let failure = watcher.round(Timestamp::now()).await.map(|round| {
                // Alerts matter more than the log and the report.
                let written =
                    [show(args, &round, &[], watcher.sites.left_out), report(args, watcher.state)];
                written.iter().filter_map(|it| it.as_ref().err()).for_each(Error::report);
                round.damage
            });
            // A full disk may get room again, and the other sites do not depend on one damaged text.
            let failure = failure.unwrap_or_else(Some);
            let was_broken = std::mem::replace(&mut is_broken, failure.is_some());
            if let Some(error) = failure {
                if !was_broken {
                    outbox.tell_of(&error, language()).await;
                }
                Error::from(error).report();
            }
        }
    };
    tokio::select! {
        never = rounds => never,
        never = outbox.deliver(text::undelivered) => match never {},
        () = network::termination() => Ok(Status::Good),
    }
}

fn show(
    args: &Args,
    round: &Round,
    undelivered: &[Undelivered],
    rows_left_out: usize,
) -> Result<(), Error> {
    #[derive(Serialize)]
    struct Shown<'a> {
        #[serde(flatten)]
        round: &'a Round,
        rows_left_out: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        undelivered: Option<u32>,
    }
    let undelivered = args.once.then(|| undelivered.iter().map(|it| it.alerts).sum());
    let (mut out, shown) = (output::stdout(), Shown { round, rows_left_out, undelivered });
    let written = match (args.format, args.once) {
        (ReportFormat::Json, true) => write_json_pretty(&mut out, &shown),
        (ReportFormat::Json, false) => write_json(&mut out, &shown).and_then(|()| writeln!(out)),
        (ReportFormat::Text, false) if round.events.is_empty() => Ok(()),
        (ReportFormat::Text, _) => text::round(&mut out, round),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))
}

fn report(args: &Args, state: &State) -> Result<(), Error> {
    let Some(path) = &args.report else { return Ok(()) };
    replace::replace(path, &botrules_watch::write_report(state, language(), None)?)
}

async fn test_alert(sites: &Sites, messenger: &Fetcher) -> Result<Status, Error> {
    if sites.channels().is_empty() {
        return Err(Error::usage(
            word!("watch-cli.nothing-to-test"),
            word!("watch-cli.give-channel"),
        ));
    }
    let mut status = Status::Good;
    for channel in sites.channels() {
        let name = channel.name();
        match channel.test(messenger, language()).await {
            Ok(()) => output::note(say!("watch-cli.tested", name)),
            Err(cause) => {
                output::error(said(botrules_report::text!("watch-cli.test-failed", name, cause)));
                status = Status::Bad;
            }
        }
    }
    Ok(status)
}
