//! `botrules inspect`

mod text;

use std::io::Write;
use std::time::Duration;

use botrules::access::Policy;
use botrules::uses::Signal;
use botrules::{Agent, Dialect};
use botrules_audit::{Conclusion, InspectOptions, Inspector};
use botrules_fetch::{BuildError, Client, Fetcher};
use botrules_report::write_json_pretty;

use crate::agents::{self, named};
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, said, word};
use crate::network::{self, Network};
use crate::output::{self, ReportFormat};
use crate::urls::{self, Intake};
use crate::{Status, causes, progress};

/// Fetch URLs, and say whether each may be crawled, indexed and used for AI, and what says so
#[derive(clap::Args)]
#[command(
    after_help = "It reports what sites say, and gives no legal advice. A URL is requested only if \
robots.txt opens it to the agent and to botrules.

Exit status: 0 if each URL may be crawled; 1 if one may not; 2 if that could not be told for each. The \
uses do not change it.

Examples:
  botrules inspect https://example.com/article -a MyBot
  botrules inspect --urls pages.csv -a CCBot --ignore-signal training-crawler --format json"
)]
pub struct Args {
    /// Absolute URLs
    #[arg(value_name = "URL", required_unless_present = "list")]
    urls: Vec<String>,

    /// The crawler, by name or whole User-Agent header [default: Googlebot]
    #[arg(short, long, value_parser = agents::has_name)]
    agent: Option<String>,

    #[command(flatten)]
    reading: agents::Reading,

    /// Request URLs even where robots.txt closes them, as on your own site
    #[arg(long)]
    ignore_robots: bool,

    /// Leave this kind of signal out of the uses (repeats)
    #[arg(long, value_name = "SIGNAL", value_parser = named::<Signal>(), ignore_case = true, value_delimiter = ',')]
    ignore_signal: Vec<Signal>,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,

    #[command(flatten)]
    list: urls::Args,

    #[command(flatten)]
    network: Network,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let fetcher = args.network.fetcher()?;
    let (mut urls, mut intake, mut unfit) = (Vec::new(), Intake::of_any_origin(), 0);
    intake.read(&args.urls, args.list.open()?, |given, _| {
        match network::origin(given, &fetcher) {
            Ok(_) => urls.push(given.to_owned()),
            Err(error) => {
                unfit += 1;
                output::error(error);
            }
        }
        Ok(())
    })?;
    if urls.is_empty() {
        output::help(word!("cli-network.no-site-help"));
        return Ok(Status::Failed);
    }

    let name = args.agent.as_deref().unwrap_or_else(|| {
        output::note(word!("inspect.default-agent"));
        "Googlebot"
    });
    args.reading.warn_of_unknown([name].into_iter(), &[]);
    let agent = args.reading.everyone().agent(name);
    let inspector = inspector(args, fetcher, agent.clone()).map_err(|cause| {
        Error::usage(said(causes::of_client(&cause)), word!("cli-network.setup-help"))
    })?;

    let bar = progress::urls();
    let work = inspector.inspect_all(&urls, progress::of_urls(&bar), network::interrupt());
    let report = network::block_on(work)??;
    drop(bar);
    let mut out = output::stdout();
    let written = match args.format {
        ReportFormat::Text => text::write(&mut out, &report, &agent),
        ReportFormat::Json => write_json_pretty(&mut out, &report),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    if report.partial {
        output::warning(word!("inspect.interrupted"));
    }
    let statuses = report.urls.iter().map(|it| match it.crawl {
        Conclusion::Allow => Status::Good,
        Conclusion::Disallow => Status::Bad,
        _ => Status::Failed,
    });
    let is_whole = !report.partial && intake.rejected + unfit == 0;
    Ok(statuses.max().filter(|_| is_whole).unwrap_or(Status::Failed))
}

fn inspector(args: &Args, fetcher: Fetcher, agent: Agent) -> Result<Inspector, BuildError> {
    // One answer holds for the whole run, however short a lifetime the server gives it.
    let policy = Policy::new(Dialect::Rfc9309).least_lifetime(Duration::MAX);
    let mut options = InspectOptions::default();
    options.ignores_robots = args.ignore_robots;
    options.ignored.clone_from(&args.ignore_signal);
    options.requester = Some(args.network.requester());
    options.language = language();
    let client = Client::builder(fetcher).agent(agent).policy(policy).build()?;
    Ok(Inspector::new(client)?.with_options(options))
}
