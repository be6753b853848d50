//! `botrules diff`

mod text;

use std::io::Write;
use std::path::PathBuf;

use botrules_reason::{Diff, Equivalence, Tally};
use botrules_report::crawlers_among;
use botrules_report::diff::{DiffCsv, DiffHtml, DiffJson, DiffMarkdown, DiffView};

use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, say};
use crate::network::Network;
use crate::output::{self, Stdout};
use crate::urls::{self, Intake};
use crate::{Status, agents, files, letterhead};

/// Prove what a change to robots.txt does, and to whom
#[derive(clap::Args)]
#[command(after_help = "Without a choice of crawlers it covers every known one, every one that \
either file names, and any other.

Exit status: 0 if the files are equivalent; 1 if a verdict changes; 2 if a file cannot be read, a \
row is no URL, neither file is a robots.txt, or the answer is undecided.

Examples:
  botrules diff robots.txt robots.new.txt
  git show main:robots.txt | botrules diff - robots.txt --format markdown
  botrules diff old.txt new.txt -a Googlebot --urls export.csv --format csv")]
pub struct Args {
    /// The file before, `-` for standard input, or a site's URL
    old: PathBuf,

    /// The file after, likewise
    new: PathBuf,

    /// After the summary, show every change with an example URL, and every URL of the list that changes
    #[arg(long)]
    details: bool,
    /// The output's format
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    list: urls::Args,

    #[command(flatten)]
    agents: agents::Args,

    #[command(flatten)]
    letterhead: letterhead::Args,
    #[command(flatten)]
    network: Network,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// One object
    Json,
    /// For a pull request comment
    Markdown,
    /// A row for each URL of the list that turns; without a list, for each witness
    Csv,
    /// One self-contained page
    Html,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    files::one_stdin([&*args.old, &args.new].into_iter().chain(args.list.path.as_deref()))?;
    let is_html = args.format == Format::Html;
    let letterhead = args.letterhead.letterhead(is_html)?;
    let report_outage = |error: &Error| letterhead::report_outage(is_html, &letterhead, error);
    let read = |path| files::robots(path, &args.network).inspect_err(report_outage);
    let (old, new) = (read(&args.old)?, read(&args.new)?);
    let list = args.list.open()?;
    let mut diff =
        Diff::new(&old.content, &new.content, &args.agents.audience(&[&old.content, &new.content]));
    // Two sites that plainly have no file are equivalent. Anything else may hide one.
    let hides_file =
        |it: &files::Input<botrules::Robots>| it.is_refused() || it.content.is_foreign();
    if [&old, &new].into_iter().all(|it| hides_file(it) || it.status.is_some())
        && (hides_file(&old) || hides_file(&new))
    {
        diff.set_no_robots_txt();
    }

    let mut view: Box<dyn DiffView<Stdout>> = match args.format {
        Format::Text => Box::new(text::Terminal::new(args.details)),
        Format::Json => Box::new(DiffJson::new(list.is_some())),
        Format::Csv => Box::new(DiffCsv { has_list: list.is_some() }),
        Format::Markdown => Box::new(DiffMarkdown::new(language())),
        Format::Html => {
            let site = letterhead::site(&[(&args.new, &new.content), (&args.old, &old.content)]);
            let mut names =
                letterhead::short_names([&*args.old, &args.new].into_iter()).into_iter();
            let files = [&old, &new]
                .map(|it| (names.next().unwrap_or_default(), crate::lint::form_findings(it)));
            Box::new(DiffHtml::new(letterhead, site, files))
        }
    };
    let mut out = output::stdout();
    unless_pipe_closed(view.proof(&mut out, &diff))?;
    let (mut intake, mut tally, has_list) = (Intake::default(), Tally::default(), list.is_some());
    let read = intake.read(&[], list, |given, url| {
        let flips = diff.flips(url);
        tally.add(&flips);
        Ok(flips.iter().try_for_each(|flip| view.flip(&mut out, &diff, given, flip))?)
    });
    view.list_gaps(intake.gaps());
    // A list that broke off has no total.
    unless_pipe_closed(
        view.finish(&mut out, &diff, (has_list && read.is_ok()).then_some(tally))
            .and_then(|()| out.flush()),
    )?;
    unless_pipe_closed(read)?;

    if diff.has_no_robots_txt() {
        return Err(Error::usage(say!("diff-view.nothing-to-compare"), say!("diff-view.ask-lint")));
    }
    if !diff.undecided().is_empty() {
        output::undecided(&crawlers_among(diff.undecided(), diff.agents(), 5).plain(language()));
    }
    Ok(match diff.result() {
        _ if intake.rejected > 0 => Status::Failed,
        Equivalence::Equivalent => Status::Good,
        Equivalence::Different => Status::Bad,
        Equivalence::Undecided if tally.flipped > 0 => Status::Bad,
        Equivalence::Undecided => Status::Failed,
    })
}

/// Writes the summary and every change.
pub fn write_with_details(out: &mut impl Write, diff: &Diff) -> std::io::Result<()> {
    text::proof(out, diff, true)
}

/// Shows the change of verdicts that another command has made.
pub fn show_on_stderr(diff: &Diff, has_details: bool) {
    // With standard error gone, there is nobody left to tell.
    let mut out = std::io::BufWriter::new(anstream::stderr().lock());
    let _ = text::proof(&mut out, diff, has_details).and_then(|()| out.flush());
}
