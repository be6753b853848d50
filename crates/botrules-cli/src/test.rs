//! `botrules test`

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use botrules_reason::{Apart, Caveat, Expectations, PromiseResult, Status as Kept};
use botrules_report::write_json_pretty;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::error::{Error, unless_pipe_closed};
use crate::network::Network;
use crate::output::{self, DIM, GREEN, PLAIN, RED, ReportFormat, Stdout, YELLOW, paint};
use crate::{Status, agents, files, names};

/// Prove that robots.txt keeps your promises
#[derive(clap::Args)]
#[command(after_help = r#"An expectations file:

  version = 1

  [[expect]]
  everyone = true            # or agents = ["Googlebot"], or purposes = ["ai-training"]
  open = ["/", "/shop/"]     # single URLs; likewise `closed`
  all-closed = ["/admin/"]   # every URL that matches; likewise `all-open`
  except = ["/admin/help/"]

Exit status: 0 if every promise is kept; 1 if one is broken; 2 if a file cannot be read or the
answer is undecided.

Example:
  botrules test robots.txt expectations.toml"#)]
pub struct Args {
    /// The robots.txt file, `-` for standard input, or a site's URL
    robots: PathBuf,

    /// The TOML file with the promises
    expectations: PathBuf,

    /// The output's format
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: ReportFormat,

    /// Let `everyone` and `purposes` take in the community-listed names too
    #[arg(long)]
    community: bool,
    #[command(flatten)]
    reading: agents::Reading,

    #[command(flatten)]
    network: Network,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    files::one_stdin([&*args.robots, &args.expectations])?;
    let input = files::robots(&args.robots, &args.network)?;
    let robots = &input.content;
    let expectations = read(&args.expectations)?;
    // A slip that the file shares is the worst: the promise is kept, and binds nobody.
    args.reading.warn_of_unknown(expectations.agents(), &[]);
    let reading = args.reading.everyone().community(args.community);
    let results = || expectations.results(robots, &reading);
    // A site may really serve such a thing. A file on disk is more likely the wrong one.
    let is_wrong_file = robots.is_foreign() && files::site(&args.robots).is_none();
    if (is_wrong_file || input.is_refused()) && results().all(|it| it.result == Kept::Kept) {
        let what = if is_wrong_file { "is no robots.txt" } else { "did not show its robots.txt" };
        let cause = format!("{} {what}, so it keeps no promise", files::name(&args.robots));
        return Err(Error::usage(cause, "botrules test ROBOTS EXPECTATIONS"));
    }

    // The results of a large file would fill gigabytes, so each is written and dropped.
    let (mut out, tally) = (output::stdout(), RefCell::new(Tally::default()));
    let mut results = results().inspect(|outcome| tally.borrow_mut().add(outcome));
    let written = match args.format {
        ReportFormat::Text => {
            let file = files::name(&args.expectations);
            (results.try_for_each(|outcome| text(&mut out, &outcome, &file)))
                .and_then(|()| tally.borrow().write(&mut out))
        }
        ReportFormat::Json => write_json_pretty(
            &mut out,
            &Json { results: Results(RefCell::new(&mut results)), tally: &tally },
        ),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    // The exit status is for all promises, also if nobody reads on.
    results.for_each(drop);
    let tally = tally.into_inner();
    if !tally.undecided.is_empty() {
        output::undecided(&names::some(&tally.undecided, 5));
    }
    Ok(match tally.worst() {
        Kept::Kept => Status::Good,
        Kept::Broken => Status::Bad,
        Kept::Undecided => Status::Failed,
    })
}

fn read(path: &Path) -> Result<Expectations, Error> {
    let (name, text) = (files::name(path), files::toml(path, "the expectations")?);
    if botrules::Robots::parse(&text).groups().len() > 0 && !text.contains(['"', '\'']) {
        return Err(Error::usage(
            format!("{name} is a robots.txt, not an expectations file"),
            "botrules test ROBOTS EXPECTATIONS",
        ));
    }
    Expectations::parse(&text).map_err(|cause| Error::Expectations { name, cause })
}

/// A [`botrules_reason::TestReport`], written as its results come.
struct Json<'a> {
    results: Results<'a>,
    tally: &'a RefCell<Tally>,
}

struct Results<'a>(RefCell<&'a mut dyn Iterator<Item = PromiseResult>>);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut report = serializer.serialize_struct("TestReport", 2)?;
        report.serialize_field("expectations", &self.results)?;
        report.serialize_field("result", &self.tally.borrow().worst())?;
        report.end()
    }
}

impl Serialize for Results<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut **self.0.borrow_mut())
    }
}

fn text(out: &mut Stdout, outcome: &PromiseResult, file: &str) -> io::Result<()> {
    let (style, status) = match outcome.result {
        Kept::Kept => (GREEN, "kept  "),
        Kept::Broken => (RED, "BROKEN"),
        Kept::Undecided => (YELLOW, "undecided"),
    };
    let place = format!("({file}:{})", outcome.line);
    writeln!(
        out,
        "{}  {} {}",
        paint(style, status),
        paint(PLAIN, &promise(outcome)),
        paint(DIM, &place)
    )?;
    if outcome.result == Kept::Broken && outcome.breaches.is_empty() {
        writeln!(out, "        the file says so, but a crawler that is named here ignores it")?;
    }
    for breach in &outcome.breaches {
        let (path, decision) = (&breach.witness.path, &breach.witness.decision);
        let state = if decision.is_allowed() { "open" } else { "closed" };
        let why = decision
            .line
            .zip(decision.rule.as_ref())
            .map(|(line, rule)| format!("line {line}: {rule}"));
        let breach = format!("{path} is {state} to {}", names::some(&breach.agents, 3));
        writeln!(
            out,
            "        {}\n          {}",
            paint(PLAIN, &breach),
            paint(PLAIN, why.as_deref().unwrap_or("no rule matches"))
        )?;
    }
    Ok(())
}

/// What is said of all promises together.
#[derive(Default)]
struct Tally {
    counts: BTreeMap<Kept, usize>,
    /// The crawlers that a "closed" may not keep out, each with why.
    apart: HashSet<(Caveat, String)>,
    last_apart: Vec<Apart>,
    /// The crawlers of the first promise that was undecided for any.
    undecided: Vec<String>,
}

impl Tally {
    fn add(&mut self, outcome: &PromiseResult) {
        *self.counts.entry(outcome.result).or_default() += 1;
        if !outcome.apart.is_empty() && outcome.apart != self.last_apart {
            for Apart { reason, agents, .. } in &outcome.apart {
                self.apart.extend(agents.iter().map(|agent| (*reason, agent.clone())));
            }
            self.last_apart.clone_from(&outcome.apart);
        }
        if self.undecided.is_empty() {
            self.undecided.clone_from(&outcome.undecided);
        }
    }

    fn worst(&self) -> Kept {
        self.counts.keys().max().copied().unwrap_or(Kept::Kept)
    }

    fn write(&self, out: &mut Stdout) -> io::Result<()> {
        let reasons = [
            (
                Caveat::IgnoresStar,
                "These ignore *, and no group names them, so nothing is closed to them",
            ),
            (Caveat::IgnoresRobotsTxt, "These ignore robots.txt, so nothing is closed to them"),
            (Caveat::MayIgnoreRobotsTxt, "These may fetch a closed URL all the same"),
        ];
        for (reason, sentence) in reasons {
            let apart = self.apart.iter().filter(|(caveat, _)| *caveat == reason);
            let mut agents = Vec::from_iter(apart.map(|(_, agent)| agent));
            agents.sort_by_cached_key(|&name| (name.to_lowercase(), name));
            if !agents.is_empty() {
                writeln!(
                    out,
                    "\n{sentence}:\n  {}",
                    paint(PLAIN, &agents.into_iter().cloned().collect::<Vec<_>>().join(", "))
                )?;
            }
        }

        let count = |status| self.counts.get(&status).copied().unwrap_or_default();
        let undecided =
            Some(count(Kept::Undecided)).filter(|&n| n > 0).map(|n| format!(", {n} undecided"));
        writeln!(
            out,
            "\n{} kept, {} broken{}",
            count(Kept::Kept),
            count(Kept::Broken),
            undecided.unwrap_or_default()
        )
    }
}

/// `name: all of /admin/ but /admin/help/ is closed to everyone but GPTBot`
fn promise(outcome: &PromiseResult) -> String {
    let but = |exceptions: &[String]| {
        if exceptions.is_empty() {
            String::new()
        } else {
            format!(" but {}", names::some(exceptions, 5))
        }
    };
    let what = match &outcome.pattern {
        Some(pattern) => format!("all of {pattern}{}", but(&outcome.except)),
        None => outcome.url.clone().unwrap_or_default(),
    };
    let purposes = outcome.purposes.iter().map(|purpose| format!("{purpose} crawlers"));
    let whom: Vec<_> = outcome.agents.iter().cloned().chain(purposes).collect();
    let whom = if outcome.everyone { "everyone".to_owned() } else { names::some(&whom, 5) };
    let name = outcome.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
    format!(
        "{name}{what} is {} to {whom}{}",
        if outcome.expects_open { "open" } else { "closed" },
        but(&outcome.except_agents)
    )
}
