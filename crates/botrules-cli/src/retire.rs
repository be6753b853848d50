//! `botrules retire`

use std::io::{self, Write};

use botrules::Origin;
use botrules_audit::{Block, RetireOptions, RetireReport, retire};
use botrules_report::write_json_pretty;
use botrules_write::{Goal, Server, retirement_config};

use crate::agents::named;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, say, word};
use crate::network::{self, Network};
use crate::output::{self, BOLD, PLAIN, ReportFormat, paint};
use crate::urls::{self, Intake};
use crate::{Status, progress, simulate, site_report};

/// Check that a host which is shut down is set up for its goal
#[derive(clap::Args)]
#[command(
    after_help = "The goals conflict: to leave the search index (deindex), crawlers must be let \
in; to shed load (unload), they must be kept out.

Exit status: 0 if there are notes at most; 1 for a warning or an error; 2 if the job could not be done.

Examples:
  botrules retire https://old.example.com http://old.example.com --goal deindex --urls pages.csv
  botrules retire --goal unload --server nginx"
)]
pub struct Args {
    /// A URL of each origin of the host; each is requested too
    #[arg(value_name = "URL", required_unless_present = "server")]
    urls: Vec<String>,

    /// What the shutdown is to achieve
    #[arg(long, value_parser = named::<Goal>(), ignore_case = true)]
    goal: Goal,

    /// Print this server's configuration for the goal, and check nothing
    #[arg(long, value_parser = named::<Server>(), ignore_case = true)]
    server: Option<Server>,

    /// The time between two requests; 0 for none [default: the Crawl-delay, up to 60]
    #[arg(long, value_name = "SECONDS", value_parser = crate::audit::delay)]
    delay: Option<std::time::Duration>,

    /// Do not follow redirects to origins that are not given here
    #[arg(long)]
    no_external: bool,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,

    #[command(flatten)]
    list: urls::Args,

    #[command(flatten)]
    network: Network,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    if let Some(server) = args.server {
        if !args.urls.is_empty() {
            output::note(word!("retire.server-only"));
        }
        let config = retirement_config(args.goal, server);
        let written = match args.format {
            ReportFormat::Text => output::file(config.as_bytes()),
            ReportFormat::Json => write_json_pretty(
                output::stdout(),
                &std::collections::BTreeMap::from([("server_config", config)]),
            ),
        };
        return unless_pipe_closed(written).map(|()| Status::Good);
    }
    let fetcher = args.network.fetcher()?;
    let origins = args
        .urls
        .iter()
        .map(|url| network::origin(url, &fetcher))
        .collect::<Result<Vec<_>, _>>()?;
    let (mut urls, mut intake, mut foreign) =
        (args.urls.clone(), Intake::of_any_origin(), (0, String::new()));
    intake.read(&[], args.list.open()?, |given, url| {
        match Origin::of(given) {
            Ok(origin) if origins.contains(&origin) => urls.push(given.to_owned()),
            _ if let Some(origin) = url.origin() => foreign = (foreign.0 + 1, origin.to_owned()),
            _ => urls.push(url.path().to_owned()),
        }
        Ok(())
    })?;
    if let (count @ 1_usize.., origin) = foreign {
        if urls.len() == args.urls.len() {
            let cause = say!("retire.only-other-origins", origin);
            return Err(Error::usage(cause, word!("retire.give-origin")));
        }
        output::warning(say!("retire.other-origins", count, origin));
    }

    let mut options = RetireOptions::default();
    (options.delay, options.skips_external) = (args.delay, args.no_external);
    let bar = progress::urls();
    let check =
        retire(&fetcher, &urls, args.goal, &options, progress::of_urls(&bar), network::interrupt());
    let mut report = network::block_on(check)??;
    drop(bar);
    report.translate(language());
    let mut out = output::stdout();
    let written = match args.format {
        ReportFormat::Text => text(&mut out, &report),
        ReportFormat::Json => write_json_pretty(&mut out, &report),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    if report.partial {
        output::warning(word!("retire.interrupted"));
    }
    let is_whole = !report.partial && intake.rejected == 0;
    Ok(if is_whole { site_report::status(&report.findings) } else { Status::Failed })
}

fn text(out: &mut impl Write, report: &RetireReport) -> io::Result<()> {
    site_report::text(out, &Block::of_alike(&report.findings))?;
    if report.findings.iter().any(|found| found.finding.code == "robots-failing") {
        writeln!(out, "{}", paint(BOLD, word!("retire.outage")))?;
        simulate::outage(out)?;
        writeln!(out)?;
    }
    let (tally, goal) = (site_report::tally(&report.findings), report.goal.to_string());
    let total = say!("retire.total", tally, pages = report.pages, origins = report.origins.clone());
    writeln!(out, "{}", paint(PLAIN, &total))?;
    if !report.partial && site_report::status(&report.findings) == Status::Good {
        writeln!(out, "{}", say!("retire.is-set-up", goal = &goal))?;
    }
    writeln!(out, "\n{}", paint(BOLD, &say!("retire.steps", goal)))?;
    for (step, number) in report.steps.iter().zip(1..) {
        writeln!(out, "  {number}. {step}")?;
    }
    writeln!(out, "\n{}", paint(BOLD, word!("retire.what-to-expect")))?;
    let mut lines = report.what_to_expect.iter().flat_map(|it| output::wrapped("  - ", it));
    lines.try_for_each(|line| writeln!(out, "{line}"))
}
