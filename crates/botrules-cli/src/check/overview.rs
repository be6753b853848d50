//! `botrules check` without URLs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use botrules::Robots;
use botrules::registry::{Purpose, Stance};
use botrules_reason::{Openness, Standing, Witness, overview};
use botrules_report::{CsvWriter, Text};

use super::Args;
use crate::Status;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{said, word};
use crate::output::{self, GREEN, JsonStream, ListFormat, PLAIN, RED, YELLOW};
use crate::table::Table;

pub fn run(args: &Args, robots: &Robots) -> Result<Status, Error> {
    let standings = overview(robots, &args.agents.audience(&[robots]));
    unless_pipe_closed(match args.format {
        ListFormat::Text => text(&standings),
        ListFormat::Csv => csv(&standings),
        format => JsonStream::write_all(format, &standings),
    })?;
    let undecided: Vec<_> =
        standings.iter().filter(|s| s.access == Openness::Undecided).map(|s| &s.agent).collect();
    if undecided.is_empty() {
        return Ok(Status::Good);
    }
    output::undecided(&said(Text::crawlers(undecided, 5)));
    Ok(Status::Failed)
}

fn text(standings: &[Standing]) -> io::Result<()> {
    let mut by_purpose = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for standing in standings {
        let purpose = standing.purpose;
        by_purpose
            .entry((purpose.is_none(), purpose))
            .or_default()
            .entry(standing.access)
            .or_default()
            .push(standing);
    }
    let mut out = output::stdout();
    let mut table = Table::new([
        word!("check-heading.purpose"),
        word!("check-heading.access"),
        word!("check-heading.crawlers"),
    ]);
    for ((_, purpose), by_access) in by_purpose {
        let mut purpose = &*said(purpose);
        for (access, standings) in by_access {
            let (style, mut access) = match access {
                Openness::Open => (GREEN, word!("check-overview.open")),
                Openness::PartlyClosed => (YELLOW, word!("check-overview.partly-closed")),
                Openness::Closed => (RED, word!("check-overview.closed")),
                _ => (YELLOW, word!("check-overview.undecided")),
            };
            for line in wrapped(standings.into_iter().map(marked)) {
                table.row(&mut out, [(PLAIN, purpose), (style, access), (PLAIN, &line)])?;
                (purpose, access) = ("", "");
            }
        }
    }
    table.finish(&mut out)?;
    writeln!(out, "\n{}", word!("check-overview.scope"))?;
    for (mark, meaning) in [
        (IGNORES_STAR, word!("check-overview.ignores-star")),
        (MAY_IGNORE, word!("check-overview.may-ignore")),
    ] {
        if standings.iter().any(|standing| marks(standing).contains(&mark)) {
            writeln!(out, "{mark} {meaning}")?;
        }
    }
    out.flush()
}

const IGNORES_STAR: &str = "[1]";
const MAY_IGNORE: &str = "[2]";

fn marks(standing: &Standing) -> Vec<&'static str> {
    let may_ignore =
        standing.access != Openness::Open && matches!(standing.obeys, Stance::No | Stance::Partly);
    [standing.ignores_star.then_some(IGNORES_STAR), may_ignore.then_some(MAY_IGNORE)]
        .into_iter()
        .flatten()
        .collect()
}

fn marked(standing: &Standing) -> String {
    said(Text::crawlers([&standing.agent], 1)) + &marks(standing).concat()
}

fn wrapped(names: impl Iterator<Item = String>) -> Vec<String> {
    const WIDTH: usize = 70;
    let mut lines = Vec::<String>::new();
    for name in names {
        match lines.last_mut() {
            Some(line) if line.len() + name.len() + 2 < WIDTH => line.extend([", ", &name]),
            last => {
                last.into_iter().for_each(|line| line.push(','));
                lines.push(name);
            }
        }
    }
    lines
}

fn csv(standings: &[Standing]) -> io::Result<()> {
    let mut csv = CsvWriter::new(output::stdout());
    csv.row(["agent", "purpose", "access", "open", "closed", "ignores_star", "obeys"])?;
    for s in standings {
        let path = |witness: &Option<Witness>| {
            witness.as_ref().map(|w| w.path.clone()).unwrap_or_default()
        };
        let (open, closed, ignores_star) =
            (path(&s.open), path(&s.closed), s.ignores_star.to_string());
        csv.row([
            s.agent.as_str(),
            s.purpose.map_or("", Purpose::name),
            s.access.name(),
            &open,
            &closed,
            &ignores_star,
            s.obeys.name(),
        ])?;
    }
    csv.flush()
}
