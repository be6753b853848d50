//! `botrules lint`

mod text;

use std::collections::{BTreeSet, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use botrules::{Origin, Robots};
use botrules_lint::{Finding, Fixes, Intent, Options, Severity, checks};
use botrules_reason::{Audience, Diff};
use botrules_report::Visibility;
use botrules_report::html::Letterhead;
use botrules_report::{LintHtml, Text, github_annotation, sarif, text, write_json_pretty};
use serde::Serialize;

use crate::agents::named;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, said, say};
use crate::network::Network;
use crate::output::{self, Stdout};
use crate::{Status, diff, explain, files, letterhead};

/// Find what is wrong with robots.txt files
#[derive(clap::Args)]
#[command(
    after_help = "A comment `# botrules: ignore CODE` on a line or above it silences a finding; \
`# botrules: ignore-file CODE` does so for the file. `botrules explain` lists the codes.

Exit status: 0 if nothing is found but notes; 1 if a warning or error is; 2 if a file cannot be read.

Examples:
  botrules lint robots.txt
  botrules lint robots.txt --fix --unsafe-fixes --origin https://example.com
  botrules lint sites/*.txt --format sarif"
)]
pub struct Args {
    /// The files, `-` for standard input, or sites' URLs
    #[arg(required = true)]
    robots: Vec<PathBuf>,

    /// Run only these checks; `final-star` runs only if it is named here
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    select: Vec<String>,

    /// Do not run these checks
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    ignore: Vec<String>,

    /// The least severity that makes the exit status 1
    #[arg(
        long,
        value_enum,
        value_name = "SEVERITY",
        default_value = "warning",
        ignore_case = true
    )]
    fail_on: FailOn,

    /// Apply the fixes that are proved to change no verdict, in place
    #[arg(long)]
    fix: bool,

    /// Also apply those that do what the author evidently meant, and show the change of verdicts
    #[arg(long, requires = "fix")]
    unsafe_fixes: bool,

    /// After the summary of what --unsafe-fixes changed, show every change with an example URL
    #[arg(long, requires = "unsafe_fixes")]
    details: bool,
    /// Make it an error if the site is closed to Googlebot (public), or if any URL is open (private)
    #[arg(long, value_parser = named::<Intent>(), ignore_case = true)]
    intent: Option<Intent>,

    /// Where the site is served, for fixes that need its host
    #[arg(long, value_name = "URL", value_parser = Origin::of)]
    origin: Option<Origin>,

    /// A key that is not to be called unknown (repeats)
    #[arg(long, value_name = "KEY")]
    known_key: Vec<String>,

    /// The output's format
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    letterhead: letterhead::Args,
    #[command(flatten)]
    network: Network,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FailOn {
    Error,
    Warning,
    Note,
    Never,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// With source snippets
    Text,
    /// One object
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations for GitHub Actions
    Github,
    /// One self-contained page
    Html,
}

/// A finding with its file.
#[derive(Serialize)]
struct Row {
    file: String,
    #[serde(flatten)]
    finding: Finding,
    /// The text of its line.
    #[serde(skip)]
    source: String,
}

/// What was found in all files.
#[derive(Default, Serialize)]
struct Report {
    findings: Vec<Row>,
    /// For each file that was read, its name and that of its site.
    #[serde(skip)]
    read: Vec<(String, String)>,
    #[serde(skip)]
    unread: Vec<String>,
    #[serde(skip)]
    lacks_file: bool,
    #[serde(skip)]
    refusal: Option<u16>,
    #[serde(skip)]
    hidden: Option<Visibility>,
    /// The codes that comments in the files silence.
    #[serde(skip)]
    silenced: BTreeSet<String>,
}

pub fn run(mut args: Args) -> Result<Status, Error> {
    args.select = explain::lint_codes(&args.select)?;
    args.ignore = explain::lint_codes(&args.ignore)?;
    let args = &args;
    files::one_stdin(args.robots.iter().map(PathBuf::as_path))?;
    if args.fix {
        args.robots.iter().try_for_each(|path| files::ensure_replaceable(path))?;
    }
    let is_html = args.format == Format::Html;
    let letterhead = args.letterhead.letterhead(is_html)?;
    let paths = || args.robots.iter().map(PathBuf::as_path);
    let names = match args.format {
        Format::Html => letterhead::short_names(paths()),
        _ => paths().map(files::name).collect(),
    };
    let (mut out, mut report) = (output::stdout(), Report::default());
    for (path, file) in paths().zip(names) {
        match lint(args, path) {
            Ok((input, findings)) => {
                if args.format == Format::Text {
                    unless_pipe_closed(write_text(&mut out, &file, &input.content, &findings))?;
                }
                report.add(args, path, file, &input, findings);
            }
            Err(error) => {
                if args.robots.len() == 1 {
                    letterhead::report_outage(is_html, &letterhead, &error);
                }
                error.report();
                report.unread.push(file);
            }
        }
    }
    // An empty report must not pass for a clean one.
    let is_misleading =
        !report.unread.is_empty() && report.findings.is_empty() && args.format == Format::Text;
    if !report.read.is_empty() && !is_misleading {
        unless_pipe_closed(finish(&mut out, args, &letterhead, &report))?;
        not_checked(args).for_each(|what| output::note(say!("lint-text.not-checked", what)));
    }
    let least = match args.fail_on {
        FailOn::Error => Some(Severity::Error),
        FailOn::Warning => Some(Severity::Warning),
        FailOn::Note => Some(Severity::Note),
        FailOn::Never => None,
    };
    let is_bad =
        least.is_some_and(|least| report.findings.iter().any(|row| row.finding.severity >= least));
    Ok(if !report.unread.is_empty() {
        Status::Failed
    } else if is_bad {
        Status::Bad
    } else {
        Status::Good
    })
}

impl Report {
    fn add(
        &mut self,
        args: &Args,
        path: &Path,
        file: String,
        input: &files::Input<Vec<u8>>,
        findings: Vec<Finding>,
    ) {
        let (mut site, mut lines) = (String::new(), Vec::new());
        if args.format == Format::Html {
            let of_origin = args.origin.as_ref().map(|origin| origin.host().to_owned());
            let robots = Robots::parse(&input.content);
            site = of_origin.unwrap_or_else(|| letterhead::site(&[(path, &robots)]));
            let is_unmeant =
                |it: &Visibility| it.is_hidden() && args.intent != Some(Intent::Private);
            self.hidden = self.hidden.or(Some(Visibility::of(&robots)).filter(is_unmeant));
            self.refusal = self.refusal.or(input.status.filter(|_| input.is_refused()));
            self.silenced.extend(botrules_lint::silenced_codes(&input.content));
            lines.extend(botrules::syntax::lines(&input.content).map(|line| line.content_span()));
        }
        for finding in findings {
            let span = finding.line.and_then(|line| lines.get(line.checked_sub(1)?).cloned());
            let source = String::from_utf8_lossy(&input.content[span.unwrap_or_default()]);
            self.findings.push(Row {
                file: file.clone(),
                finding,
                source: format!("{:.120}", source.trim()),
            });
        }
        self.read.push((file, site));
        self.lacks_file |= input.status.is_some();
    }
}

/// What the arguments kept from being looked for, so that "Nothing found" does not seem to cover it.
fn not_checked(args: &Args) -> impl Iterator<Item = Text> {
    let is_selected = |code: &str| args.select.iter().any(|own| own == code);
    let count =
        checks().iter().filter(|check| !check.is_opt_in() && !is_selected(check.code())).count();
    let gaps = [
        (!args.select.is_empty()).then(|| text!("lint-text.unselected", count)),
        (!args.ignore.is_empty())
            .then(|| text!("lint-text.ignored", codes = Text::joined(&args.ignore, ", "))),
        (is_selected("site-open") && args.intent != Some(Intent::Private))
            .then(|| text!("lint-text.needs-intent")),
    ];
    gaps.into_iter().flatten()
}

/// What a `ROBOTS` argument tells the linter. `status` is what a site answered in place of a file.
pub fn options_for(path: &Path, status: Option<u16>) -> Options {
    let mut options = Options::default();
    options.status = status;
    match files::site(path) {
        Some(site) => options.origin = Some(site),
        None => options.file_name = path.file_name().map(|name| name.to_string_lossy().into()),
    }
    options
}

/// Why crawlers read less of an input than it seems, or why it may not be the file that they get.
pub fn form_findings(input: &files::Input<Robots>) -> Vec<Finding> {
    match input.is_refused() {
        true => botrules_lint::lint(b"", &options_for(Path::new(""), input.status)),
        false => botrules_lint::form_findings(&input.content),
    }
}

/// The file, fixed if that was asked for, and what is still to be found in it.
fn lint(args: &Args, path: &Path) -> Result<(files::Input<Vec<u8>>, Vec<Finding>), Error> {
    let files::Input { content: mut bytes, status } = files::whole_robots(path, &args.network)?;
    let mut options = options_for(path, status);
    options.select.clone_from(&args.select);
    options.ignore.clone_from(&args.ignore);
    options.known_keys.clone_from(&args.known_key);
    options.origin = args.origin.clone().or(options.origin);
    options.intent = args.intent;
    if args.fix {
        let fixed = botrules_lint::fix(
            &bytes,
            &options,
            if args.unsafe_fixes { Fixes::All } else { Fixes::Safe },
        );
        if fixed.bytes != bytes {
            files::replace(path, &fixed.bytes)?;
            let codes = Text::joined(BTreeSet::from_iter(fixed.codes.iter().copied()), ", ");
            output::note(say!("lint-text.fixed", name = files::name(path), codes));
            if args.unsafe_fixes {
                let [old, new] = [&bytes, &fixed.bytes].map(Robots::parse);
                diff::show_on_stderr(&Diff::new(&old, &new, &Audience::everyone()), args.details);
            }
            bytes = fixed.bytes;
        }
    }
    let mut findings = botrules_lint::lint(&bytes, &options);
    findings.iter_mut().for_each(|finding| finding.translate(language()));
    if args.unsafe_fixes {
        for finding in findings.iter().filter(|finding| finding.fix.is_some()) {
            output::warning(say!(
                "lint-text.fix-unproved",
                name = files::name(path),
                code = finding.code
            ));
        }
    }
    Ok((files::Input { content: bytes, status }, findings))
}

fn write_text(out: &mut Stdout, file: &str, bytes: &[u8], findings: &[Finding]) -> io::Result<()> {
    let mut shown = HashSet::new();
    findings.iter().try_for_each(|finding| {
        let remedy = Some(finding.remedy()).filter(|remedy| shown.insert(remedy.clone()));
        text::finding(out, file, bytes, finding, remedy.as_deref())
    })
}

fn finish(
    out: &mut Stdout,
    args: &Args,
    letterhead: &Letterhead,
    report: &Report,
) -> io::Result<()> {
    let rows = &report.findings;
    match args.format {
        Format::Text => {
            let tally = Text::tally(rows.iter().map(|row| row.finding.severity));
            let worst = rows.iter().rev().max_by_key(|row| row.finding.severity);
            let learn_more =
                |row: &Row| text!("lint-text.learn-more", tally, code = row.finding.code);
            writeln!(
                out,
                "{}",
                said(worst.map_or_else(|| text!("lint-text.nothing"), learn_more))
            )?;
        }
        Format::Json => write_json_pretty(&mut *out, report)?,
        Format::Sarif => {
            let kinds = checks().iter().map(botrules_lint::Check::kind);
            let findings = rows.iter().map(|row| (&*row.file, &row.finding));
            write_json_pretty(&mut *out, &sarif(kinds, findings, language()))?;
        }
        Format::Github => {
            for Row { file, finding: it, .. } in rows {
                writeln!(
                    out,
                    "{}",
                    github_annotation(it.severity, file, it.line, it.code, &it.message())
                )?;
            }
        }
        Format::Html => {
            let sites = BTreeSet::from_iter(report.read.iter().map(|(_, site)| site));
            let unread = Some(&report.unread).filter(|it| !it.is_empty());
            let unread =
                unread.map(|files| text!("lint-text.unread", files = Text::list(files, 10)));
            let silenced = Some(&report.silenced).filter(|it| !it.is_empty());
            let silenced =
                silenced.map(|codes| text!("lint-view.silenced", codes = Text::list(codes, 10)));
            let page = LintHtml {
                site: said(Text::list(sites, 3)),
                files: report.read.iter().map(|(file, _)| file.clone()).collect(),
                findings: rows.iter().map(|row| (&*row.file, &row.finding, &*row.source)).collect(),
                gaps: unread.into_iter().chain(not_checked(args)).chain(silenced).collect(),
                refusal: report.refusal,
                hidden: report.hidden,
                lacks_file: report.lacks_file,
            };
            page.write(letterhead, out)?;
        }
    }
    out.flush()
}
