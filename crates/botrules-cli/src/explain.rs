//! `botrules explain`

use std::io::{self, Write};

use botrules_lint::{Check, checks};
use botrules_report::Kind;

use crate::Status;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, say, word};
use crate::output::{self, PLAIN, Stdout};
use crate::table::Table;

/// Say what a finding means
#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0; 2 if there is no such code.\n\nExample:\n  botrules explain group-reopens-path"
)]
pub struct Args {
    /// The finding's code [default: list them]
    code: Option<String>,

    /// Explain every code, as Markdown
    #[arg(long, conflicts_with = "code")]
    all: bool,
}

/// The codes of the linter's checks that the user means. clap cannot check them, because the
/// language of its errors would have to be known before the arguments are read.
pub fn lint_codes(given: &[String]) -> Result<Vec<String>, Error> {
    given.iter().map(|given| one_of(checks().iter().map(Check::code), given)).collect()
}

fn one_of<'a>(codes: impl Iterator<Item = &'a str>, given: &str) -> Result<String, Error> {
    let given = &given.trim().to_lowercase();
    let unknown = |help| Error::usage(say!("wrong-code.unknown", given), help);
    match codes.min_by_key(|code| strsim::levenshtein(code, given)).unwrap_or_default() {
        code if code == given => Ok(code.to_owned()),
        _ if Kind::all().iter().any(|kind| kind.code() == given) => Err(Error::usage(
            say!("wrong-code.not-of-lint", given),
            say!("wrong-code.see-code", given),
        )),
        code if strsim::levenshtein(code, given) <= given.len() / 2 => {
            Err(unknown(say!("wrong-code.nearest", code)))
        }
        _ => Err(unknown(say!("wrong-code.see-list"))),
    }
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let known = Kind::all().iter().map(|kind| kind.code());
    let code = args.code.as_deref().map(|given| one_of(known, given)).transpose()?;
    let mut out = output::stdout();
    unless_pipe_closed(write(&mut out, code.as_deref(), args.all).and_then(|()| out.flush()))?;
    Ok(Status::Good)
}

fn write(out: &mut Stdout, code: Option<&str>, explains_all: bool) -> io::Result<()> {
    let mut kinds = Kind::all().to_vec();
    kinds.sort_by_key(|kind| kind.code());
    if let Some(kind) = kinds.iter().find(|kind| Some(kind.code()) == code) {
        return explain(out, &format!("{}: ", kind.code()), kind);
    }
    if explains_all {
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
