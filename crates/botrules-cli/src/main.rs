//! The `botrules` command: arguments in, rendering out.

mod agents;
mod audit;
mod causes;
mod check;
mod crawlers;
mod describe;
mod diff;
mod error;
#[cfg(test)]
mod examples;
mod explain;
mod fetch;
mod files;
mod generate;
mod inspect;
mod ip_ranges;
mod language;
mod letterhead;
mod lint;
mod logs;
mod network;
mod output;
mod progress;
mod replace;
mod retire;
mod shell;
mod simulate;
mod site_report;
mod survey;
mod table;
mod test;
mod tidy;
mod urls;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Test robots.txt as crawlers read it, and prove what it does
#[derive(Parser)]
#[command(name = "botrules", version, max_term_width = 100, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    language: language::Args,
}

const EXIT_STATUS: &str = "Exit status: 0 is the good answer, 1 the bad one, 2 means that the job \
    could not be done.

Examples:
  botrules describe robots.txt
  botrules check -r robots.txt /admin/login
  botrules diff robots.txt robots.new.txt
  botrules generate --merge robots.txt --block-purpose ai-training";

#[derive(Subcommand)]
enum Command {
    Describe(describe::Args),
    Check(check::Args),
    Diff(diff::Args),
    Test(test::Args),
    Lint(lint::Args),
    Tidy(tidy::Args),
    Generate(Box<generate::Args>),
    Fetch(fetch::Args),
    Inspect(inspect::Args),
    Simulate(simulate::Args),
    Audit(Box<audit::Args>),
    Retire(retire::Args),
    Watch(Box<watch::Args>),
    History(watch::history::Args),
    Logs(Box<logs::Args>),
    Suggest(Box<logs::suggest::Args>),
    IpRanges(ip_ranges::Args),
    Survey(survey::Args),
    Explain(explain::Args),
    Crawlers(crawlers::Args),
    Completions(shell::Completions),
    Man(shell::Man),
}

/// How a command ends. The numbers are its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Good = 0,
    Bad = 1,
    Failed = 2,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    language::choose(&cli.language);
    let result = match cli.command {
        Command::Describe(args) => describe::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Lint(args) => lint::run(args),
        Command::Tidy(args) => tidy::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Fetch(args) => fetch::run(&args),
        Command::Inspect(args) => inspect::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Retire(args) => retire::run(&args),
        Command::Watch(args) => watch::run(&args),
        Command::History(args) => watch::history::run(&args),
        Command::Logs(args) => logs::run(&args),
        Command::Suggest(args) => logs::suggest::run(&args),
        Command::IpRanges(args) => ip_ranges::run(&args),
        Command::Survey(args) => survey::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Crawlers(args) => crawlers::run(&args),
        Command::Completions(args) => shell::completions(&args),
        Command::Man(args) => shell::man(&args),
    };
    let status = result.unwrap_or_else(|error| {
        error.report();
        Status::Failed
    });
    ExitCode::from(status as u8)
}
