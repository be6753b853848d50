//! `botrules diff`

mod csv;
mod json;
mod markdown;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use botrules_reason::{Change, Cohort, Decision, Diff, Equivalence, Flip, RecordChange};
use serde::Serialize;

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
row is no URL, or the answer is undecided.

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

/// A format. The URL list is streamed, so it comes after the proof.
trait View {
    fn proof(&mut self, out: &mut Stdout, diff: &Diff) -> io::Result<()>;
    fn flip(&mut self, out: &mut Stdout, diff: &Diff, url: &str, flip: &Flip<'_>)
    -> io::Result<()>;
    fn finish(&mut self, out: &mut Stdout, tally: Option<Tally>) -> io::Result<()>;
}

/// Counts of a list's URLs. One may open for some crawlers and close for others.
#[derive(Clone, Copy, Default, Serialize)]
struct Tally {
    checked: usize,
    flipped: usize,
    opened: usize,
    closed: usize,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    files::one_stdin([&*args.old, &args.new].into_iter().chain(args.list.path.as_deref()))?;
    let (old, new) =
        (files::robots(&args.old, &args.network)?, files::robots(&args.new, &args.network)?);
    let list = args.list.open()?;
    let diff = Diff::new(&old, &new, &args.agents.audience(&[&old, &new]));

    let mut view: Box<dyn View> = match args.format {
        Format::Text => Box::new(text::Text::new()),
        Format::Json => Box::new(json::Json::new(list.is_some())),
        Format::Csv => Box::new(csv::Csv { has_list: list.is_some() }),
        Format::Markdown => Box::new(markdown::Markdown::default()),
    };
    let mut out = output::stdout();
    unless_pipe_closed(view.proof(&mut out, &diff))?;
    let (mut intake, mut tally, has_list) = (Intake::default(), Tally::default(), list.is_some());
    let read = intake.read(&[], list, |given, url| {
        let flips = diff.flips(url);
        tally.checked += 1;
        tally.flipped += usize::from(!flips.is_empty());
        tally.opened += usize::from(flips.iter().any(|flip| flip.new.is_allowed()));
        tally.closed += usize::from(flips.iter().any(|flip| flip.old.is_allowed()));
        Ok(flips.iter().try_for_each(|flip| view.flip(&mut out, &diff, given, flip))?)
    });
    // A list that broke off has no total.
    unless_pipe_closed(
        view.finish(&mut out, (has_list && read.is_ok()).then_some(tally))
            .and_then(|()| out.flush()),
    )?;
    unless_pipe_closed(read)?;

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
    let _ = text::proof(&mut anstream::stderr().lock(), diff);
}

fn headline(diff: &Diff) -> (&'static str, String) {
    let changed: usize = diff.cohorts().iter().map(|cohort| cohort.agents.len()).sum();
    match diff.result() {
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

/// Cohorts whose changes differ only in line numbers, as those of a block list with a group for
/// each crawler do.
struct Section<'a>(Vec<&'a Cohort>);

impl<'a> Section<'a> {
    fn all(diff: &'a Diff) -> Vec<Self> {
        let mut places = std::collections::HashMap::new();
        let mut sections = Vec::<Self>::new();
        for cohort in diff.cohorts() {
            let wording: Vec<_> =
                cohort.all_changes().map(|c| (&c.witness, &c.old.rule, &c.new.rule)).collect();
            let place = *places.entry(wording).or_insert(sections.len());
            sections.resize_with(sections.len().max(place + 1), || Section(Vec::new()));
            sections[place].0.push(cohort);
        }
        sections
    }

    fn agents(&self, diff: &Diff) -> String {
        let agents: Vec<_> = self.0.iter().flat_map(|cohort| &cohort.agents).collect();
        names::among(&agents, diff.agents(), 20)
    }

    /// Each change and then its further ones, with the places of the old and the new rule.
    fn rows(&self) -> Vec<Row<'a>> {
        let changes: Vec<Vec<_>> =
            self.0.iter().map(|cohort| cohort.all_changes().collect()).collect();
        let lines = |i: usize, side: fn(&Change) -> &Decision| {
            let lines: std::collections::BTreeSet<_> =
                changes.iter().filter_map(|c| side(c[i]).line).collect();
            let lines: Vec<_> = lines.iter().map(usize::to_string).collect();
            format!(
                "{} {}",
                if lines.len() == 1 { "line" } else { "lines" },
                names::some(&lines, 4)
            )
        };
        let causes = self.0[0]
            .changes
            .iter()
            .flat_map(|c| [None].into_iter().chain(c.further.iter().map(move |_| Some(c))));
        let row = |(i, cause)| Row {
            change: changes[0][i],
            cause,
            places: [lines(i, |c| &c.old), lines(i, |c| &c.new)],
        };
        causes.enumerate().map(row).collect()
    }

    /// `2 openings, 1 closing`
    fn counts(&self) -> String {
        let opened = self.0[0].changes.iter().filter(|change| change.new.is_allowed()).count();
        format!(
            "{}, {}",
            count(opened, "opening"),
            count(self.0[0].changes.len() - opened, "closing")
        )
    }
}

struct Row<'a> {
    change: &'a Change,
    /// The change of which this is a further one.
    cause: Option<&'a Change>,
    places: [String; 2],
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

impl Tally {
    fn sentence(self) -> String {
        let Tally { checked, flipped, opened, closed } = self;
        let detail = if flipped > 0 {
            format!(": {opened} now open, {closed} now closed")
        } else {
            String::new()
        };
        format!(
            "The verdict changes for {flipped} of {} in the list{detail}.",
            count(checked, "URL")
        )
    }
}
