//! `botrules explain`

use std::io::{self, Write};

use botrules_lint::{Check, checks};
use botrules_report::Kind;

use crate::Status;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, word};
use crate::output::{self, PLAIN, Stdout};
use crate::table::Table;

/// Say what a finding means
#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0; 2 if there is no such code.\n\nExample:\n  botrules explain group-reopens-path"
)]
pub struct Args {
    /// The finding's code [default: list them]
    #[arg(value_parser = any_code)]
    code: Option<String>,

    /// Explain every code, as Markdown
    #[arg(long, conflicts_with = "code")]
    all: bool,
}

/// Parses the code of one of the linter's checks.
pub fn code(given: &str) -> Result<String, String> {
    one_of(checks().iter().map(Check::code), given)
}

fn any_code(given: &str) -> Result<String, String> {
    one_of(Kind::all().iter().map(|kind| kind.code()), given)
}

fn one_of<'a>(codes: impl Iterator<Item = &'a str>, given: &str) -> Result<String, String> {
    let given = given.trim().to_lowercase();
    match codes.min_by_key(|code| strsim::levenshtein(code, &given)).unwrap_or_default() {
        code if code == given => Ok(given),
        _ if Kind::all().iter().any(|kind| kind.code() == given) => {
            Err("`lint` does not look for it".into())
        }
        code if strsim::levenshtein(code, &given) <= given.len() / 2 => {
            Err(format!("no such code; did you mean `{code}`? `botrules explain` lists them"))
        }
        _ => Err("no such code; `botrules explain` lists them".into()),
    }
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let mut out = output::stdout();
    unless_pipe_closed(write(&mut out, args).and_then(|()| out.flush()))?;
    Ok(Status::Good)
}

fn write(out: &mut Stdout, args: &Args) -> io::Result<()> {
    let mut kinds = Kind::all().to_vec();
    kinds.sort_by_key(|kind| kind.code());
    if let Some(kind) = kinds.iter().find(|kind| Some(kind.code()) == args.code.as_deref()) {
        return explain(out, &format!("{}: ", kind.code()), kind);
    }
    if args.all {
        writeln!(out, "# {}\n\n{}", word!("explain.heading"), word!("explain.about"))?;
        return kinds.iter().try_for_each(|kind| {
            writeln!(out, "\n## {}\n", kind.code()).and_then(|()| explain(out, "", kind))
        });
    }
    let mut table = Table::new([word!("explain.code"), word!("explain.finds")]);
    kinds.iter().try_for_each(|kind| {
        table.row(out, [(PLAIN, kind.code()), (PLAIN, kind.summary_in(language()))])
    })?;
    table.finish(out)
}

/// Writes all that the catalogue says about `kind`, as Markdown, after `start`.
fn explain(out: &mut Stdout, start: &str, kind: &Kind) -> io::Result<()> {
    let summary = format!("{start}{}", kind.summary_in(language()));
    let remedy = format!("{} {}", word!("explain.what-to-do"), kind.remedy_in(language()));
    let parts = [
        Some(&*summary),
        kind.explanation_in(language()),
        Some(&remedy),
        kind.command_line_in(language()),
    ];
    for line in Vec::from_iter(parts.into_iter().flatten()).join("\n\n").lines() {
        output::wrapped("", line).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(())
}
