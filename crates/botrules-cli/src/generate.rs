//! `botrules generate`

use std::io::Write;
use std::path::PathBuf;

use botrules::Robots;
use botrules::registry::Purpose;
use botrules_reason::{Audience, Diff};
use botrules_report::{Finding, Kind, Severity, Text, text, write_json_pretty};
use botrules_write::{
    DefaultAccess, Preset, Server, Treatment, Wishes, merge, refuse_closed_crawlers,
    why_not_refused,
};
use serde::Serialize;

use crate::agents::named;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, said, say};
use crate::network::Network;
use crate::output::ReportFormat;
use crate::{Status, diff, files, output};

/// Without `--details`, so many notes are shown.
const NOTES: usize = 5;

/// Write a robots.txt from plain wishes, proved to meet them
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 on success; 2 if a wish is refused.

Examples:
  botrules generate --merge robots.txt --block-purpose ai-training --write
  botrules generate --disallow /admin/ --ai block --sitemap https://example.com/sitemap.xml
  botrules generate --merge robots.txt --server nginx")]
pub struct Args {
    /// Wishes in a TOML file; flags add to its lists and replace its other values
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// Apply the wishes to this robots.txt, keeping its comments and other groups
    #[arg(long, value_name = "ROBOTS")]
    merge: Option<PathBuf>,

    /// Change the merged file in place
    #[arg(long, requires = "merge")]
    write: bool,

    /// Print the rules with which this server refuses the blocked crawlers, not the file
    #[arg(long, value_parser = named::<Server>(), ignore_case = true)]
    server: Option<Server>,

    /// After the summary of a merge, show every change with an example URL, and every note
    #[arg(long)]
    details: bool,
    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,

    #[command(flatten)]
    everyone: Everyone,

    #[command(flatten)]
    crawlers: Crawlers,

    #[command(flatten)]
    usage: Usage,

    #[command(flatten)]
    network: Network,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "For everyone")]
struct Everyone {
    /// Whether the paths that are not listed are open or closed [default: allow]
    #[arg(long, value_parser = named::<DefaultAccess>(), ignore_case = true)]
    default: Option<DefaultAccess>,

    /// Start from the rules for this kind of site
    #[arg(long, value_parser = named::<Preset>(), ignore_case = true)]
    preset: Option<Preset>,

    /// A closed path; `*` and a final `$` are wildcards (repeats)
    #[arg(long, value_name = "PATH")]
    disallow: Vec<String>,

    /// An open path, as an exception to the closed ones (repeats)
    #[arg(long, value_name = "PATH")]
    allow: Vec<String>,

    /// A trap path, proved closed to every crawler (repeats)
    #[arg(long, value_name = "PATH")]
    honeypot: Vec<String>,

    /// A sitemap's absolute URL (repeats)
    #[arg(long, value_name = "URL")]
    sitemap: Vec<String>,

    /// The wait between two requests, for the crawlers that heed it
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    crawl_delay: Option<String>,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(
    next_help_heading = "For some crawlers (the finer wish wins; those with a name or purpose repeat)"
)]
struct Crawlers {
    /// Whether AI crawlers follow `*`, are blocked, or are let in but for the closed paths
    /// [default: inherit]
    #[arg(long, value_name = "TREATMENT", value_parser = named::<Treatment>(), ignore_case = true)]
    ai: Option<Treatment>,

    /// Close the site to every known crawler with this purpose
    #[arg(long, value_name = "PURPOSE", value_parser = named::<Purpose>(), ignore_case = true)]
    block_purpose: Vec<Purpose>,

    /// Open the site to them, but for the closed paths
    #[arg(long, value_name = "PURPOSE", value_parser = named::<Purpose>(), ignore_case = true, hide_possible_values = true)]
    allow_purpose: Vec<Purpose>,

    /// Let --ai and the purposes take in the community-listed names too
    #[arg(long)]
    community: bool,
    /// Close the site to this crawler
    #[arg(long, value_name = "AGENT")]
    block_agent: Vec<String>,

    /// Open the site to it, but for the closed paths
    #[arg(long, value_name = "AGENT")]
    allow_agent: Vec<String>,

    /// A further closed path for one crawler
    #[arg(long, num_args = 2, value_names = ["AGENT", "PATH"])]
    disallow_for: Vec<String>,

    /// A further open path for one crawler
    #[arg(long, num_args = 2, value_names = ["AGENT", "PATH"])]
    allow_for: Vec<String>,

    /// One crawler's own wait between two requests
    #[arg(long, num_args = 2, value_names = ["AGENT", "SECONDS"], allow_negative_numbers = true)]
    crawl_delay_for: Vec<String>,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "What content may be used for (these close nothing)")]
struct Usage {
    /// Cloudflare's Content-Signal, such as "search=yes, ai-train=no" (repeats)
    #[arg(long, value_name = "VALUE")]
    content_signal: Vec<String>,

    /// The IETF draft's Content-Usage, such as "train-ai=n" (repeats)
    #[arg(long, value_name = "VALUE")]
    content_usage: Vec<String>,

    /// What the draft group `__usage_ai-training` says [default: inherit, which writes none]
    #[arg(long, value_name = "TREATMENT", value_parser = named::<Treatment>(), ignore_case = true)]
    training_group: Option<Treatment>,
}

#[derive(Serialize)]
struct Report<'a> {
    robots: Option<String>,
    server_config: Option<&'a str>,
    diff: Option<&'a Diff>,
    findings: &'a [Finding],
}

pub fn run(args: &Args) -> Result<Status, Error> {
    files::one_stdin([&args.config, &args.merge].into_iter().flatten().map(PathBuf::as_path))?;
    let in_place = args.merge.as_deref().filter(|_| args.write);
    in_place.map(files::ensure_replaceable).transpose()?;
    let wishes = wishes(args)?;
    let old = args
        .merge
        .as_deref()
        .map(|path| files::whole_robots(path, &args.network))
        .transpose()?
        .map(|it| it.content);
    in_place.zip(old.as_ref()).map(|(path, old)| files::ensure_robots(path, old)).transpose()?;

    let is_file = |path: &&std::path::Path| path.is_file() && !args.write;
    if let Some(path) =
        args.merge.as_deref().filter(is_file).filter(|_| old.as_ref().is_some_and(Vec::is_empty))
    {
        output::warning(say!("generate.old-is-empty", name = files::name(path)));
    }
    let translate =
        |findings: &mut [Finding]| findings.iter_mut().for_each(|it| it.translate(language()));
    let mut new = match merge(old.as_deref().unwrap_or_default(), &wishes) {
        Ok(new) => new,
        Err(mut refusal) => {
            translate(&mut refusal.findings);
            refusal.findings.iter().for_each(output::finding);
            if args.format == ReportFormat::Json {
                print_json(&Report {
                    robots: None,
                    server_config: None,
                    diff: None,
                    findings: &refusal.findings,
                })?;
            }
            return Ok(Status::Failed);
        }
    };
    translate(&mut new.findings);
    let robots = Robots::parse(&new.bytes);
    let refuse = |server| {
        refuse_closed_crawlers(&robots, server).ok_or_else(|| {
            let advice =
                why_not_refused(&robots).into_iter().chain([text!("generate.block-by-token")]);
            Error::usage(say!("generate.nobody-to-refuse"), said(Text::joined(advice, " ")))
        })
    };
    let server = args.server.map(refuse).transpose()?;
    let to_change = in_place.filter(|_| old.as_ref() != Some(&new.bytes));
    to_change.map(|path| files::replace(path, &new.bytes)).transpose()?;
    let diff = old.map(|old| Diff::new(&Robots::parse(old), &robots, &Audience::everyone()));
    match (args.format, &server) {
        (ReportFormat::Json, _) => print_json(&Report {
            robots: Some(String::from_utf8_lossy(&new.bytes).into()),
            server_config: server.as_deref(),
            diff: diff.as_ref(),
            findings: &new.findings,
        })?,
        (ReportFormat::Text, Some(server)) => unless_pipe_closed(output::file(server.as_bytes()))?,
        (ReportFormat::Text, None) if !args.write => unless_pipe_closed(output::file(&new.bytes))?,
        (ReportFormat::Text, None) => {}
    }
    let is_news = |diff: &&Diff| server.is_none() || !diff.cohorts().is_empty();
    diff.iter().filter(is_news).for_each(|diff| diff::show_on_stderr(diff, args.details));
    if args.format == ReportFormat::Text {
        // The server's rules are the answer to that warning.
        new.findings.retain(|it| server.is_none() || it.code != "ignored-by-crawler");
        show_findings(new.findings, args.details);
    }
    if let Some(path) = to_change {
        output::note(say!("generate.changed", name = files::name(path)));
    }
    Ok(Status::Good)
}

/// The warnings, and then the notes.
fn show_findings(findings: Vec<Finding>, has_details: bool) {
    const OFFER: &str = "unnamed-trainers";

    let (notes, warnings): (Vec<_>, Vec<_>) =
        findings.into_iter().partition(|it| it.severity == Severity::Note);
    let shown = if has_details || notes.len() <= NOTES + 1 { notes.len() } else { NOTES };
    for finding in warnings.iter().chain(&notes[..shown]) {
        output::finding(finding);
        // An offer is of no use without the flag that takes it up.
        let offer = Kind::all().iter().find(|it| it.code() == finding.code && it.code() == OFFER);
        offer.and_then(|it| it.command_line_in(language())).into_iter().for_each(output::help);
    }
    if shown < notes.len() {
        output::note(say!("generate.more-notes", count = notes.len() - shown));
    }
}

fn print_json(report: &Report<'_>) -> Result<(), Error> {
    let mut out = output::stdout();
    unless_pipe_closed(write_json_pretty(&mut out, report).and_then(|()| out.flush()))
}

fn wishes(Args { config, everyone, crawlers, usage, .. }: &Args) -> Result<Wishes, Error> {
    let mut wishes = match config {
        Some(path) => Wishes::from_toml(&files::toml(path, &say!("generate.the-wishes"))?)
            .map_err(|cause| Error::Config { name: files::name(path), cause })?,
        None => Wishes::default(),
    };
    wishes.default = everyone.default.or(wishes.default);
    wishes.preset = everyone.preset.or(wishes.preset);
    wishes.crawl_delay = everyone.crawl_delay.clone().or(wishes.crawl_delay);
    wishes.ai = crawlers.ai.or(wishes.ai);
    wishes.community |= crawlers.community;
    wishes.training_group = usage.training_group.or(wishes.training_group);
    wishes.disallow.extend_from_slice(&everyone.disallow);
    wishes.allow.extend_from_slice(&everyone.allow);
    wishes.honeypots.extend_from_slice(&everyone.honeypot);
    wishes.sitemaps.extend_from_slice(&everyone.sitemap);
    wishes.content_signal.extend_from_slice(&usage.content_signal);
    wishes.content_usage.extend_from_slice(&usage.content_usage);

    let Crawlers { block_purpose, allow_purpose, block_agent, allow_agent, .. } = crawlers;
    let both = block_purpose.iter().find(|p| allow_purpose.contains(p)).map(|p| p.name());
    let is_allowed = |name: &&String| allow_agent.iter().any(|a| a.eq_ignore_ascii_case(name));
    if let Some(both) = both.or(block_agent.iter().find(is_allowed).map(String::as_str)) {
        return Err(Error::usage(say!("generate.both", name = both), say!("generate.drop-one")));
    }
    for (treatment, purposes, agents) in [
        (Treatment::Block, block_purpose, block_agent),
        (Treatment::Allow, allow_purpose, allow_agent),
    ] {
        wishes.purposes.extend(purposes.iter().map(|&purpose| (purpose, treatment)));
        agents.iter().for_each(|name| wishes.agent(name).access = Some(treatment));
    }
    for [name, path] in crawlers.disallow_for.as_chunks().0 {
        wishes.agent(name).disallow.push(path.clone());
    }
    for [name, path] in crawlers.allow_for.as_chunks().0 {
        wishes.agent(name).allow.push(path.clone());
    }
    for [name, seconds] in crawlers.crawl_delay_for.as_chunks().0 {
        wishes.agent(name).crawl_delay = Some(seconds.clone());
    }
    Ok(wishes)
}
