//! `botrules lint`

mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use botrules::{Origin, Robots};
use botrules_lint::{Finding, Fixes, Intent, Options, Severity, checks};
use botrules_reason::{Audience, Diff};
use botrules_report::{github_annotation, sarif, write_json_pretty};
use serde::Serialize;

use crate::agents::named;
use crate::error::{Error, unless_pipe_closed};
use crate::network::Network;
use crate::output::{self, Stdout, count};
use crate::{Status, diff, explain, files};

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

    /// Run only these checks
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = explain::code)]
    select: Vec<String>,

    /// Do not run these checks
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = explain::code)]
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
}

/// A finding with its file.
#[derive(Serialize)]
struct Row {
    file: String,
    #[serde(flatten)]
    finding: Finding,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    files::one_stdin(args.robots.iter().map(PathBuf::as_path))?;
    if args.fix {
        args.robots.iter().try_for_each(|path| files::ensure_replaceable(path))?;
    }
    let (mut out, mut rows, mut unread) = (output::stdout(), Vec::new(), 0);
    for path in &args.robots {
        match lint(args, path) {
            Ok((bytes, findings)) => {
                let file = files::name(path);
                if args.format == Format::Text {
                    unless_pipe_closed(
                        findings.iter().try_for_each(|f| text::finding(&mut out, &file, &bytes, f)),
                    )?;
                }
                rows.extend(
                    findings.into_iter().map(|finding| Row { file: file.clone(), finding }),
                );
            }
            Err(error) => {
                error.report();
                unread += 1;
            }
        }
    }
    // An empty report must not pass for a clean one.
    if unread < args.robots.len() && !(unread > 0 && rows.is_empty() && args.format == Format::Text)
    {
        unless_pipe_closed(finish(&mut out, args.format, &rows))?;
        not_checked(args).for_each(|what| output::note(format_args!("not checked: {what}")));
    }
    let least = match args.fail_on {
        FailOn::Error => Some(Severity::Error),
        FailOn::Warning => Some(Severity::Warning),
        FailOn::Note => Some(Severity::Note),
        FailOn::Never => None,
    };
    let is_bad = least.is_some_and(|least| rows.iter().any(|row| row.finding.severity >= least));
    Ok(if unread > 0 {
        Status::Failed
    } else if is_bad {
        Status::Bad
    } else {
        Status::Good
    })
}

/// What the arguments kept from being looked for, so that "Nothing found" does not seem to cover it.
fn not_checked(args: &Args) -> impl Iterator<Item = String> {
    let is_selected = |code: &str| args.select.iter().any(|own| own == code);
    let others = checks().iter().filter(|check| !is_selected(check.code())).count();
    let gaps = [
        (!args.select.is_empty())
            .then(|| format!("{}; leave out --select", count(others, "other code"))),
        (!args.ignore.is_empty())
            .then(|| format!("{}; leave out --ignore", args.ignore.join(", "))),
        (is_selected("site-open") && args.intent != Some(Intent::Private))
            .then(|| "site-open; it needs --intent private".to_owned()),
    ];
    gaps.into_iter().flatten()
}

/// The file, fixed if that was asked for, and what is still to be found in it.
fn lint(args: &Args, path: &Path) -> Result<(Vec<u8>, Vec<Finding>), Error> {
    let mut options = Options::default();
    (options.select, options.ignore) = (args.select.clone(), args.ignore.clone());
    (options.origin, options.known_keys) = (args.origin.clone(), args.known_key.clone());
    match files::site(path) {
        Some(site) => options.origin = options.origin.or(Some(site)),
        None => options.file_name = path.file_name().map(|name| name.to_string_lossy().into()),
    }
    options.intent = args.intent;
    let files::Input { content: mut bytes, status } = files::whole_robots(path, &args.network)?;
    options.status = status;
    if args.fix {
        let fixed = botrules_lint::fix(
            &bytes,
            &options,
            if args.unsafe_fixes { Fixes::All } else { Fixes::Safe },
        );
        if fixed.bytes != bytes {
            files::replace(path, &fixed.bytes)?;
            let codes: std::collections::BTreeSet<_> = fixed.codes.iter().copied().collect();
            output::note(format_args!(
                "{}: fixed {}",
                files::name(path),
                Vec::from_iter(codes).join(", ")
            ));
            if args.unsafe_fixes {
                let [old, new] = [&bytes, &fixed.bytes].map(Robots::parse);
                diff::show_on_stderr(&Diff::new(&old, &new, &Audience::everyone()));
            }
            bytes = fixed.bytes;
        }
    }
    let findings = botrules_lint::lint(&bytes, &options);
    if args.unsafe_fixes {
        for finding in findings.iter().filter(|finding| finding.fix.is_some()) {
            let (name, code) = (files::name(path), finding.code);
            output::warning(format_args!(
                "{name}: the fix for {code} could not be proved right, and is not applied"
            ));
        }
    }
    Ok((bytes, findings))
}

fn finish(out: &mut Stdout, format: Format, rows: &[Row]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        findings: &'a [Row],
    }
    match format {
        Format::Text => {
            let of = |severity: Severity| {
                count(
                    rows.iter().filter(|row| row.finding.severity == severity).count(),
                    severity.name(),
                )
            };
            match rows.first() {
                Some(row) => writeln!(
                    out,
                    "{}, {}, {}. To learn more: botrules explain {}",
                    of(Severity::Error),
                    of(Severity::Warning),
                    of(Severity::Note),
                    row.finding.code
                )?,
                None => writeln!(out, "Nothing found.")?,
            }
        }
        Format::Json => write_json_pretty(&mut *out, &Report { findings: rows })?,
        Format::Sarif => {
            let rules =
                checks().iter().map(|check| (check.code(), check.summary(), check.explanation()));
            write_json_pretty(
                &mut *out,
                &sarif(rules, rows.iter().map(|row| (&*row.file, &row.finding))),
            )?;
        }
        Format::Github => rows
            .iter()
            .try_for_each(|row| writeln!(out, "{}", github_annotation(&row.file, &row.finding)))?,
    }
    out.flush()
}
