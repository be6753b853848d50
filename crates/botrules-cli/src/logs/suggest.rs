//! `botrules suggest`

use std::io::{self, Write};
use std::path::PathBuf;

use botrules::Robots;
use botrules_logs::{SuggestedRule, Suggestion, suggest};
use botrules_report::{CsvWriter, write_json_pretty};

use super::source::{self, Identity, Source, read_lists};
use super::text::{findings, paragraph};
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, said, say, word};
use crate::network::Network;
use crate::output::{self, BOLD, DIM, DocumentFormat, PLAIN, excerpt, paint};
use crate::{Status, files, letterhead};

/// Find the crawler traps in access logs, and rules that are proved safe to end them
#[derive(clap::Args)]
#[command(
    after_help = "It finds facet combinations, sort orders, theme switches, share, reply and cart \
links, internal search, session ids, calendars, wiki histories and broken relative links. It proposes \
at most 12 lines. They close no listed URL, none at which people arrive from search, and none in the \
log that looks like an ordinary page, an image, a style or a script. Only --write changes your file.

Exit status: 0 with a result, also if there is no rule; 2 if an input cannot be read.

Examples:
  botrules suggest access.log* --robots robots.txt --sitemap sitemap.xml
  botrules suggest access.log --robots https://example.com --output robots.new.txt
  botrules suggest access.log --robots robots.txt --keep landing-pages.csv --write"
)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// The site's present file, `-` for standard input, or the site's URL
    #[arg(short, long, value_name = "ROBOTS")]
    robots: PathBuf,

    /// Close no URL of this list: plain lines, CSV, xlsx or a sitemap (repeats)
    #[arg(long, value_name = "LIST")]
    keep: Vec<PathBuf>,

    /// Close no URL of this sitemap (repeats)
    #[arg(long, value_name = "LIST")]
    sitemap: Vec<PathBuf>,

    /// Add the rules to the file in place
    #[arg(long)]
    write: bool,

    /// Save the draft as this file
    #[arg(short, long, value_name = "FILE", conflicts_with = "write")]
    output: Option<PathBuf>,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: DocumentFormat,

    #[command(flatten)]
    identity: Identity,

    #[command(flatten)]
    network: Network,

    #[command(flatten)]
    letterhead: letterhead::Args,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let is_html = args.format == DocumentFormat::Html;
    let (letterhead, paths) = (args.letterhead.letterhead(is_html)?, args.source.paths()?);
    let lists = [&args.keep[..], &args.sitemap].concat();
    let inputs = paths.iter().chain(&lists).chain([&args.robots]).map(PathBuf::as_path);
    files::one_stdin(inputs.clone())?;
    args.output.iter().try_for_each(|path| files::ensure_new_output(path, inputs.clone()))?;
    if args.write {
        files::ensure_replaceable(&args.robots)?;
    }
    let options = args.source.options(&args.identity)?;
    let old = files::whole_robots(&args.robots, &args.network)?;
    if old.is_refused() {
        let cause = say!("suggest-usage.refused", name = files::name(&args.robots));
        return Err(Error::usage(cause, word!("suggest-usage.refused-help")));
    }
    files::ensure_robots(&args.robots, &old.content)?;
    files::warn_of_form(&files::name(&args.robots), &Robots::parse(&old.content));
    let keep = read_lists(&lists)?.unwrap_or_default();

    let mut suggestion =
        source::with_logs(&paths, is_html, |logs| suggest(logs, &old.content, &keep, &options))?;
    suggestion.translate(language());
    let has_rules = !suggestion.rules.is_empty();
    let saved = args.output.as_ref().or((args.write && has_rules).then_some(&args.robots));
    saved.into_iter().try_for_each(|path| files::replace(path, suggestion.draft()))?;

    let mut out = output::stdout();
    let written = match args.format {
        DocumentFormat::Text => text(&mut out, &suggestion),
        DocumentFormat::Json => write_json_pretty(&mut out, &suggestion),
        DocumentFormat::Csv => csv(&mut out, &suggestion),
        DocumentFormat::Html => suggestion.write_html_with(&letterhead, &mut out),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    if args.format == DocumentFormat::Csv {
        suggestion.findings.iter().for_each(output::finding);
    }
    match saved {
        Some(path) => output::note(say!(
            "suggest-usage.saved",
            name = files::name(path),
            lines = suggestion.rules.len()
        )),
        None if has_rules && args.format == DocumentFormat::Text => {
            output::help(word!("suggest-usage.apply"));
        }
        None => {}
    }
    Ok(Status::Good)
}

fn text(out: &mut impl Write, suggestion: &Suggestion) -> io::Result<()> {
    writeln!(out, "{}", paint(BOLD, &said(suggestion.period())))?;
    suggestion.verdict().into_iter().try_for_each(|sentence| paragraph(out, "", sentence))?;
    suggestion.by_trap().try_for_each(|rules| trap(out, rules))?;
    if !suggestion.left_open.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, word!("suggest-section.left-open")))?;
    }
    for left in &suggestion.left_open {
        writeln!(out, "  {}", paint(PLAIN, &said(left.title())))?;
        writeln!(out, "    {}", paint(DIM, &excerpt(&left.example)))?;
        paragraph(out, "    ", left.reason_text())?;
    }
    for (title, sentences) in [
        (word!("suggest-section.proof"), suggestion.assurances()),
        (word!("html.not-checked"), suggestion.not_checked()),
    ] {
        if !sentences.is_empty() {
            writeln!(out, "\n{}", paint(BOLD, title))?;
        }
        sentences.into_iter().try_for_each(|sentence| paragraph(out, "  - ", sentence))?;
    }
    findings(out, &suggestion.findings)
}

/// Writes the rules for one trap.
fn trap(out: &mut impl Write, rules: &[SuggestedRule]) -> io::Result<()> {
    writeln!(out, "\n{}", paint(BOLD, &said(rules[0].title())))?;
    paragraph(out, "", rules[0].reason_text())?;
    for rule in rules {
        writeln!(out, "  {}", paint(BOLD, &rule.rule))?;
        paragraph(out, "    ", if rule.is_allow { rule.reason_text() } else { rule.effect() })?;
        for example in rule.examples.iter().take(2) {
            writeln!(out, "    {}", paint(DIM, &excerpt(example)))?;
        }
    }
    paragraph(out, &format!("{} ", word!("suggest-rule.caution")), rules[0].caution_text())
}

fn csv(out: impl Write, suggestion: &Suggestion) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    let numbers = ["requests", "distinct_urls", "saved_requests", "saved_bytes"];
    csv.row(["rule", "trap"].iter().chain(&numbers).chain(&["example", "reason", "caution"]))?;
    for rule in suggestion.rules.iter().cloned() {
        let numbers = [rule.requests, rule.distinct_urls, rule.saved_requests, rule.saved_bytes];
        let example = rule.examples.into_iter().next().unwrap_or_default();
        let start =
            [rule.rule, rule.trap.into()].into_iter().chain(numbers.map(|it| it.to_string()));
        csv.row(start.chain([example, rule.reason, rule.caution.unwrap_or_default()]))?;
    }
    csv.flush()
}
