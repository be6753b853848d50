//! `botrules audit`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use botrules::Origin;
use botrules_audit::{AuditOptions, AuditReport, Chromium, MAIN_CRAWLERS, Stop, audit};
use botrules_report::write_json_pretty;

use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, said, say, word};
use crate::network::{self, Network};
use crate::output::{self, DocumentFormat, PLAIN, YELLOW, paint};
use crate::{Status, agents, files, letterhead, progress, replace, site_report};

/// Crawl your site, and find where it disagrees with its own robots.txt
#[derive(clap::Args)]
#[command(
    after_help = "Without --render it runs no JavaScript, and fetches only robots.txt of other \
origins. Ctrl-C gives the report so far.

Exit status: 0 if there are notes at most; 1 for a warning or an error; 2 if the site cannot be \
reached, or the crawl is interrupted or refused.

Examples:
  botrules audit https://example.com --format html > audit.html
  botrules audit https://example.com --render --probe-agents --fix-to draft.txt
  botrules audit https://example.com --robots draft.txt --ignore-robots"
)]
pub struct Args {
    /// The start page
    url: String,

    /// Judge by this draft in place of the live file
    #[arg(short, long)]
    robots: Option<PathBuf>,

    /// The crawler whose rules count
    #[arg(short, long, default_value = "Googlebot")]
    agent: String,

    /// Request closed URLs too, to see what the rules hide; only for your own site
    #[arg(long)]
    ignore_robots: bool,

    /// A further origin of yours to crawl, such as https://www.example.com (repeats)
    #[arg(long = "origin", value_name = "URL", value_parser = Origin::of)]
    origins: Vec<Origin>,

    /// Request nothing from other origins, not even their robots.txt
    #[arg(long)]
    no_external: bool,

    /// Load a sample of the pages in Chromium, as a search engine does
    #[arg(long)]
    render: bool,

    /// The browser for --render [default: chromium or google-chrome on PATH]
    #[arg(long, value_name = "PROGRAM", requires = "render")]
    chromium: Option<PathBuf>,

    /// Ask for a few pages under these crawlers' names, to see whom the server turns away [default:
    /// the main ones for search and AI search]
    #[arg(long, value_name = "NAMES", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    probe_agents: Option<Vec<String>>,

    /// Write robots.txt with the smallest changes that open what crawlers need
    #[arg(long, value_name = "FILE")]
    fix_to: Option<PathBuf>,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: DocumentFormat,

    #[command(flatten)]
    bounds: Bounds,

    #[command(flatten)]
    reading: agents::Reading,

    #[command(flatten)]
    network: Network,

    #[command(flatten)]
    letterhead: letterhead::Args,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Pace and bounds")]
struct Bounds {
    /// How many requests may be under way
    #[arg(long, value_name = "N", default_value_t = AuditOptions::default().concurrency as u16, value_parser = clap::value_parser!(u16).range(1..=256))]
    concurrency: u16,

    /// The time between two requests; 0 for none [default: the Crawl-delay, up to 60]
    #[arg(long, value_name = "SECONDS", value_parser = delay)]
    delay: Option<Duration>,

    /// The most URLs to request, sitemaps aside
    #[arg(long, value_name = "N", default_value_t = AuditOptions::default().max_pages)]
    max_pages: u64,

    /// The most pages to render
    #[arg(long, value_name = "N", requires = "render", default_value_t = AuditOptions::default().max_rendered, value_parser = clap::value_parser!(u64).range(1..))]
    max_rendered: u64,

    /// The most links to follow from the start page or a sitemap's entry
    #[arg(long, value_name = "N", default_value_t = AuditOptions::default().max_depth)]
    max_depth: u32,

    /// The most queries of one path to request
    #[arg(long, value_name = "N", default_value_t = AuditOptions::default().max_variants)]
    max_variants: u32,

    /// The most bytes to read
    #[arg(long, value_name = "BYTES", default_value_t = AuditOptions::default().max_bytes)]
    max_bytes: u64,

    /// The most time to take
    #[arg(long, value_name = "SECONDS", default_value = "3600", value_parser = network::seconds)]
    max_time: Duration,
}

pub fn delay(text: &str) -> Result<Duration, &'static str> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { network::seconds(text) }
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let letterhead = args.letterhead.letterhead(args.format == DocumentFormat::Html)?;
    let (mut options, bounds) = (AuditOptions::default(), &args.bounds);
    args.reading.warn_of_unknown([&*args.agent].into_iter(), &[]);
    options.agent = args.reading.everyone().agent(&args.agent);
    options.draft = args
        .robots
        .as_deref()
        .map(|path| files::whole_robots(path, &args.network))
        .transpose()?
        .map(|it| it.content);
    options.origins = args.origins.clone();
    (options.ignores_robots, options.checks_external) = (args.ignore_robots, !args.no_external);
    (options.concurrency, options.delay) = (bounds.concurrency.into(), bounds.delay);
    (options.max_pages, options.max_depth) = (bounds.max_pages, bounds.max_depth);
    (options.max_variants, options.max_bytes) = (bounds.max_variants, bounds.max_bytes);
    (options.max_time, options.max_rendered) = (bounds.max_time, bounds.max_rendered);
    options.chromium = args.render.then(|| chromium(args)).transpose()?;
    if let Some(names) = &args.probe_agents {
        let mut names =
            Vec::from_iter(names.iter().map(|it| it.trim()).filter(|it| !it.is_empty()));
        if names.is_empty() {
            names.extend(MAIN_CRAWLERS);
        }
        args.reading.warn_of_unknown(names.iter().copied(), &[]);
        options.probe_agents = names.iter().map(|it| args.reading.everyone().agent(it)).collect();
    }

    let (fetcher, bar) = (args.network.fetcher()?, progress::urls());
    let mut report = network::block_on(audit(
        &fetcher,
        &args.url,
        &options,
        progress::of_urls(&bar),
        network::interrupt(),
    ))??;
    drop(bar);
    report.translate(language());

    let mut out = output::stdout();
    let written = match args.format {
        DocumentFormat::Text => text(&mut out, &report),
        DocumentFormat::Json => write_json_pretty(&mut out, &report),
        DocumentFormat::Csv => site_report::csv(&mut out, &report.findings),
        DocumentFormat::Html => report.write_html_with(&letterhead, &mut out),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    if args.format != DocumentFormat::Text {
        report.partial_notice().into_iter().map(said).for_each(output::warning);
    }
    if args.format == DocumentFormat::Csv {
        report.blind_spots().into_iter().map(said).for_each(output::note);
    }
    if let Some(path) = &args.fix_to {
        fix(path, &report)?;
    }
    Ok(match report.stop {
        Some(Stop::Interrupted | Stop::Overload) => Status::Failed,
        _ => site_report::status(&report.findings),
    })
}

fn chromium(args: &Args) -> Result<Chromium, Error> {
    let chromium = Chromium::find(args.chromium.as_deref()).map_err(|_| {
        let cause = match &args.chromium {
            Some(path) => say!("audit-browser.no-program", name = files::name(path)),
            None => say!("audit-browser.missing"),
        };
        Error::usage(cause, word!("audit-browser.get-it"))
    })?;
    if !chromium.has_sandbox() {
        output::warning(word!("audit-browser.no-sandbox"));
    }
    Ok(chromium)
}

fn fix(path: &Path, report: &AuditReport) -> Result<(), Error> {
    let name = files::name(path);
    let Some(draft) = report.mended_robots_txt() else {
        output::warning(say!("audit-fix.no-file", name));
        return Ok(());
    };
    replace::replace(path, draft)?;
    let [mended, left] = report.mended_rules();
    output::note(match mended {
        0 => say!("audit-fix.unchanged", name),
        _ => say!("audit-fix.written", name, count = mended),
    });
    if left > 0 {
        output::warning(say!("audit-fix.left", count = left));
    }
    Ok(())
}

fn text(out: &mut impl Write, report: &AuditReport) -> io::Result<()> {
    site_report::text(out, &report.blocks())?;
    let tally = site_report::tally(&report.findings);
    let total = say!(
        "audit-total",
        tally,
        pages = report.pages,
        agent = &report.agent,
        draft = report.draft
    );
    writeln!(out, "{}", paint(PLAIN, &total))?;
    if let Some(notice) = report.partial_notice() {
        writeln!(out, "{}", paint(YELLOW, &said(notice)))?;
    }
    let mut lines = report.blind_spots().into_iter().flat_map(|it| output::wrapped("", &said(it)));
    lines.try_for_each(|line| writeln!(out, "{line}"))
}
