//! `botrules history`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use botrules_reason::{Audience, Diff};
use botrules_report::write_json_pretty;
use botrules_watch::{History, Kind, State, Version, changed_lines, time};
use serde::Serialize;

use crate::error::{Error, unless_pipe_closed};
use crate::language::{say, word};
use crate::output::{self, BOLD, PLAIN, ReportFormat, paint};
use crate::table::Table;
use crate::{Status, diff};

/// A longer run of edits is only counted in the text.
const EDITS_LISTED: usize = 10;

/// Show what a watched site's robots.txt said, and when
#[derive(clap::Args)]
#[command(after_help = "It can be used while `botrules watch` runs.

Exit status: 0, or 2 if the state, the site or the version is not found.

Examples:
  botrules history shop.example.com --state watch.db
  botrules history shop.example.com --state watch.db --show 3 > robots.txt
  botrules history shop.example.com --state watch.db --diff 3 4")]
pub struct Args {
    /// The site's name, URL or host
    site: String,

    /// The file in which `botrules watch` keeps the history
    #[arg(long, value_name = "FILE")]
    state: PathBuf,

    /// Print the file of this version, as it was served
    #[arg(long, value_name = "VERSION", conflicts_with_all = ["diff", "format"])]
    show: Option<u64>,

    /// Prove what changed from one version to another, and show the lines
    #[arg(long, value_names = ["OLD", "NEW"], num_args = 2, action = clap::ArgAction::Set)]
    diff: Vec<u64>,

    /// The output's format
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let state = State::read(&args.state)?;
    let history = state.history(Some(&args.site))?;
    if let Some(number) = args.show {
        let version = history.version(number)?;
        if version.sha256.is_none() {
            output::warning(say!("history.no-file", status = version.status));
        }
        return unless_pipe_closed(output::file(history.file(version)?.as_bytes()))
            .map(|()| Status::Good);
    }
    let mut out = output::stdout();
    let written = match (&args.diff[..], args.format) {
        (&[old, new], format) => {
            let (old, new) =
                (history.file(history.version(old)?)?, history.file(history.version(new)?)?);
            let (diff, lines) =
                (&Diff::new(&old, &new, &Audience::everyone()), changed_lines(&old, &new));
            difference(&mut out, &Difference { diff, lines }, format)
        }
        (_, ReportFormat::Json) => write_json_pretty(&mut out, &history),
        (_, ReportFormat::Text) => list(&mut out, &history),
    };
    unless_pipe_closed(written.and_then(|()| out.flush())).map(|()| Status::Good)
}

#[derive(Serialize)]
struct Difference<'a> {
    #[serde(flatten)]
    diff: &'a Diff,
    lines: Vec<String>,
}

fn difference(out: &mut impl Write, it: &Difference<'_>, format: ReportFormat) -> io::Result<()> {
    if format == ReportFormat::Json {
        return write_json_pretty(out, it);
    }
    diff::write_with_details(out, it.diff)?;
    if !it.lines.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, word!("history.lines")))?;
    }
    super::text::lines(out, it.lines.iter(), "")
}

fn list(out: &mut impl Write, history: &History<'_>) -> io::Result<()> {
    writeln!(
        out,
        "{}",
        paint(BOLD, &say!("history.title", site = &history.site, count = history.versions.len()))
    )?;
    let mut table = Table::new([
        word!("history.version"),
        word!("history.seen"),
        "HTTP",
        word!("history.event"),
    ]);
    let is_edit = |version: &Version| version.kind == Kind::Edited.name();
    for run in history.versions.chunk_by(|a, b| is_edit(a) && is_edit(b)) {
        // A file with the time in a comment has a hundred edits a day.
        let shown = if run.len() > EDITS_LISTED { &run[run.len() - 1..] } else { run };
        if shown.len() < run.len() {
            let more = say!("history.edits", count = run.len() - 1);
            table.row(out, ["…", &time(run[0].seen), "", &more].map(|it| (PLAIN, it)))?;
        }
        for version in shown {
            let summary = version.summary.as_deref().unwrap_or(word!("history.in-turns"));
            let [number, status] = [version.number, version.status.into()].map(|it| it.to_string());
            table.row(
                out,
                [
                    (PLAIN, &*number),
                    (PLAIN, &time(version.seen)),
                    (PLAIN, &status),
                    (PLAIN, summary),
                ],
            )?;
        }
    }
    table.finish(out)
}

/// The files of one site in the state at `path`, each in force from when it was first seen.
pub fn for_logs(path: &Path, site: Option<&str>) -> Result<Vec<botrules_logs::Version>, Error> {
    let state = State::read(path)?;
    let history = state.history(site).map_err(|cause| match cause {
        botrules_watch::Error::NoSite { .. } => {
            Error::usage(crate::language::said(cause.text()), word!("history.choose-site"))
        }
        cause => cause.into(),
    })?;
    if history.versions.is_empty() {
        return Err(Error::usage(
            say!("history.never-answered", site = &history.site),
            word!("history.give-file"),
        ));
    }
    let versions = history.rules_in_force()?.into_iter();
    Ok(versions
        .map(|(robots, since)| botrules_logs::Version::new(robots, since.try_into().ok()))
        .collect())
}
