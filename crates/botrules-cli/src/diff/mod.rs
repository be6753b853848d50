//! `botrules diff`

mod markdown;
mod text;

use std::io::Write;
use std::path::PathBuf;

use botrules_reason::{Decision, Diff, Equivalence, RecordChange, Section, SectionRow, Tally};
use botrules_report::{DiffCsv, DiffJson, DiffView};

use crate::error::{Error, unless_pipe_closed};
use crate::network::Network;
use crate::output::{self, Stdout, count};
use crate::urls::{self, Intake};
use crate::{Status, agents, files, names};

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

    /// The output's format
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    list: urls::Args,

    #[command(flatten)]
    agents: agents::Args,

    #[command(flatten)]
    network: Network,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// One object
    Json,
    /// For a pull request comment
    Markdown,
    /// A row for each URL of the list that turns; without a list, for each witness
    Csv,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    files::one_stdin([&*args.old, &args.new].into_iter().chain(args.list.path.as_deref()))?;
    let (old, new) =
        (files::robots(&args.old, &args.network)?, files::robots(&args.new, &args.network)?);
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
        Format::Text => Box::new(text::Text::new()),
        Format::Json => Box::new(DiffJson::new(list.is_some())),
        Format::Csv => Box::new(DiffCsv { has_list: list.is_some() }),
        Format::Markdown => Box::new(markdown::Markdown::default()),
    };
    let mut out = output::stdout();
    unless_pipe_closed(view.proof(&mut out, &diff))?;
    let (mut intake, mut tally, has_list) = (Intake::default(), Tally::default(), list.is_some());
    let read = intake.read(&[], list, |given, url| {
        let flips = diff.flips(url);
        tally.add(&flips);
        Ok(flips.iter().try_for_each(|flip| view.flip(&mut out, &diff, given, flip))?)
    });
    // A list that broke off has no total.
    unless_pipe_closed(
        view.finish(&mut out, (has_list && read.is_ok()).then_some(tally))
            .and_then(|()| out.flush()),
    )?;
    unless_pipe_closed(read)?;

    if diff.has_no_robots_txt() {
        let cause = "neither input is a robots.txt, so there is nothing to compare";
        return Err(Error::usage(cause, "`botrules lint` says what each is"));
    }
    if !diff.undecided().is_empty() {
        output::undecided(&names::among(diff.undecided(), diff.agents(), 5));
    }
    Ok(match diff.result() {
        _ if intake.rejected > 0 => Status::Failed,
        Equivalence::Equivalent => Status::Good,
        Equivalence::Different => Status::Bad,
        Equivalence::Undecided if tally.flipped > 0 => Status::Bad,
        Equivalence::Undecided => Status::Failed,
    })
}

/// Shows the change of verdicts that another command has made.
pub fn show_on_stderr(diff: &Diff) {
    // With standard error gone, there is nobody left to tell.
    let mut out = std::io::BufWriter::new(anstream::stderr().lock());
    let _ = text::proof(&mut out, diff).and_then(|()| out.flush());
}

fn headline(diff: &Diff) -> (&'static str, String) {
    let changed = diff.changed_count();
    match diff.result() {
        _ if diff.has_no_robots_txt() => {
            ("Not compared", "neither input is a robots.txt.".to_owned())
        }
        Equivalence::Equivalent => (
            "Equivalent",
            format!(
                "no URL changes its verdict for {}.",
                names::among(diff.agents(), diff.agents(), 5)
                    .replace("every crawler", "any crawler")
            ),
        ),
        Equivalence::Different if diff.undecided().is_empty() => (
            "Different",
            format!("verdicts change for {changed} of {}.", count(diff.agents().len(), "crawler")),
        ),
        Equivalence::Different => {
            ("Different", "verdicts change, perhaps more than are listed.".to_owned())
        }
        Equivalence::Undecided => {
            ("Undecided", "no change was found, but the proof ran out of work.".to_owned())
        }
    }
}

fn agents_of(section: &Section<'_>, diff: &Diff) -> String {
    names::among(&section.agents(), diff.agents(), 20)
}

/// Where the old and the new rule stand, as `line 2` or `lines 2, 5`.
fn places(row: &SectionRow<'_>) -> [String; 2] {
    row.lines.each_ref().map(|lines| {
        let numbers = Vec::from_iter(lines.iter().map(usize::to_string));
        format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, names::some(&numbers, 4))
    })
}

fn direction(new: &Decision) -> &'static str {
    if new.is_allowed() { "now open" } else { "now closed" }
}

/// What a record's change is, with each value put through `quote`, and for whom.
fn record(diff: &Diff, change: &RecordChange, quote: impl Fn(&str) -> String) -> String {
    let list =
        |values: &[String]| values.iter().map(|value| quote(value)).collect::<Vec<_>>().join(", ");
    let what = match (&change.removed[..], &change.added[..]) {
        (old @ [_], new @ [_]) => format!("{} becomes {}", list(old), list(new)),
        (removed, []) => format!("removed {}", list(removed)),
        ([], added) => format!("added {}", list(added)),
        (removed, added) => format!("removed {}; added {}", list(removed), list(added)),
    };
    let whom = change
        .agents
        .as_ref()
        .map(|agents| format!(" for {}", quote(&names::among(agents, diff.agents(), 5))));
    format!("{}{}: {what}", change.record, whom.unwrap_or_default())
}

fn tally_sentence(Tally { checked, flipped, opened, closed }: Tally) -> String {
    let detail = if flipped > 0 {
        format!(": {opened} now open, {closed} now closed")
    } else {
        String::new()
    };
    format!("The verdict changes for {flipped} of {} in the list{detail}.", count(checked, "URL"))
}
