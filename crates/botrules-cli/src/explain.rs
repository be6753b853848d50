//! `botrules explain`

use std::io::{self, Write};

use botrules_lint::{Check, checks};
use botrules_report::RuleText;

use crate::Status;
use crate::error::{Error, unless_pipe_closed};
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
    one_of(entries().into_iter().map(|(code, ..)| code), given)
}

fn one_of<'a>(codes: impl Iterator<Item = &'a str>, given: &str) -> Result<String, String> {
    let given = given.trim().to_lowercase();
    match codes.min_by_key(|code| strsim::levenshtein(code, &given)).unwrap_or_default() {
        code if code == given => Ok(given),
        _ if entries().iter().any(|entry| entry.0 == given) => {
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

/// Each code with its summary and explanation. One that several commands give comes once.
fn entries() -> Vec<RuleText> {
    let of_files =
        checks().iter().map(|check| (check.code(), check.summary(), check.explanation()));
    let kinds = [botrules_audit::kinds(), botrules_write::kinds(), botrules_logs::kinds()].concat();
    let others = kinds.into_iter().map(|kind| (kind.code(), kind.summary(), kind.remedy()));
    let mut entries: Vec<_> = of_files.chain(others).collect();
    entries.sort_by_key(|&(code, ..)| code);
    entries.dedup_by_key(|&mut (code, ..)| code);
    entries
}

fn write(out: &mut Stdout, args: &Args) -> io::Result<()> {
    let entries = entries();
    if let Some((code, summary, text)) = entries.iter().find(|e| Some(e.0) == args.code.as_deref())
    {
        return writeln!(out, "{code}: {summary}\n\n{text}");
    }
    if args.all {
        writeln!(out, "# Findings\n\nThis page is the output of `botrules explain --all`.")?;
        return entries.iter().try_for_each(|(code, summary, text)| {
            writeln!(out, "\n## {code}\n\n{summary}\n\n{text}")
        });
    }
    let mut table = Table::new(["CODE", "FINDS"]);
    entries
        .iter()
        .try_for_each(|&(code, summary, _)| table.row(out, [(PLAIN, code), (PLAIN, summary)]))?;
    table.finish(out)
}
