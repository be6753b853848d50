//! `botrules explain`

use std::io::{self, Write};

use botrules_lint::{Check, checks};

use crate::Status;
use crate::error::{Error, unless_pipe_closed};
use crate::output::{self, PLAIN, Stdout};
use crate::table::Table;

/// Say what a finding means
#[derive(clap::Args)]
#[command(after_help = "Example:\n  botrules explain group-reopens-path")]
pub struct Args {
    /// The finding's code [default: list them]
    #[arg(value_parser = code)]
    code: Option<String>,

    /// Explain every code, as Markdown
    #[arg(long, conflicts_with = "code")]
    all: bool,
}

/// Parses the code of a check.
pub fn code(given: &str) -> Result<String, String> {
    let given = given.trim().to_lowercase();
    let nearest =
        checks().iter().map(Check::code).min_by_key(|code| strsim::levenshtein(code, &given));
    match nearest.unwrap_or_default() {
        code if code == given => Ok(given),
        code => Err(format!("no such code; did you mean `{code}`? `botrules explain` lists them")),
    }
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let mut out = output::stdout();
    unless_pipe_closed(write(&mut out, args).and_then(|()| out.flush()))?;
    Ok(Status::Good)
}

fn write(out: &mut Stdout, args: &Args) -> io::Result<()> {
    let mut checks: Vec<_> = checks().iter().collect();
    checks.sort_by_key(|check| check.code());
    if let Some(check) = checks.iter().find(|check| Some(check.code()) == args.code.as_deref()) {
        return writeln!(out, "{}: {}\n\n{}", check.code(), check.summary(), check.explanation());
    }
    if args.all {
        writeln!(out, "# Checks\n\nThis page is the output of `botrules explain --all`.")?;
        return checks.iter().try_for_each(|c| {
            writeln!(out, "\n## {}\n\n{}\n\n{}", c.code(), c.summary(), c.explanation())
        });
    }
    let mut table = Table::new(["CODE", "FINDS"]);
    checks
        .iter()
        .try_for_each(|check| table.row(out, [(PLAIN, check.code()), (PLAIN, check.summary())]))?;
    table.finish(out)
}
