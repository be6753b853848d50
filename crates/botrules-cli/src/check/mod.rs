//! `botrules check`

mod explain;
mod overview;
mod sink;

use std::path::{Path, PathBuf};

use botrules::{Agent, Rules, SplitUrl};
use botrules_report::Check;

use self::sink::Sink;
use crate::error::{Error, unless_pipe_closed};
use crate::output::{self, ListFormat};
use crate::urls::{self, Intake};
use crate::{Status, agents, files};

/// Say whether crawlers may fetch URLs, and which line decides
#[derive(clap::Args)]
#[command(
    after_help = "Without a choice of crawlers it checks Googlebot. Without URLs it proves, for every \
crawler, whether the site is open, partly closed or closed.

Exit status: 0 if every URL is allowed, or with --only; 1 if one is disallowed; 2 if a file cannot \
be read or a row is no URL.

Examples:
  botrules check -r robots.txt
  botrules check -r robots.txt /admin/login https://example.com/shop/
  botrules check -r robots.txt --urls export.csv --purpose ai-training --format csv
  botrules check -r robots.txt --urls sitemap.xml.gz --only disallowed"
)]
pub struct Args {
    /// Absolute URLs, or paths that start with `/`
    #[arg(value_name = "URL")]
    urls: Vec<String>,

    /// The robots.txt file, or `-` for standard input
    #[arg(short, long)]
    robots: Option<PathBuf>,

    /// Show the group chosen, the fallback taken, and the rules that matched and lost
    #[arg(long)]
    explain: bool,

    /// Show only these verdicts; as text for one crawler, just the URLs
    #[arg(long, value_enum)]
    only: Option<Only>,

    /// The output's format
    #[arg(long, value_enum, default_value = "text")]
    format: ListFormat,

    #[command(flatten)]
    list: urls::Args,

    #[command(flatten)]
    agents: agents::Args,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Only {
    Allowed,
    Disallowed,
}

/// One crawler's view of the file.
struct Subject {
    given: String,
    agent: Agent,
    rules: Rules,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let path = validate(args)?;
    let robots = files::robots(path)?;
    let list = args.list.open()?;
    if args.urls.is_empty() && list.is_none() {
        return overview::run(args, &robots);
    }
    let mut names = args.agents.names(&[&robots]);
    if names.is_empty() {
        output::note(
            "checking Googlebot; choose other crawlers with -a, --purpose or --all-agents",
        );
        names.push("Googlebot".to_owned());
    }
    let subject = |given: String| {
        let agent = args.agents.reading.everyone().agent(&given);
        Subject { rules: robots.rules_for(&agent), given, agent }
    };
    let subjects: Vec<_> = names.into_iter().map(subject).collect();

    let (mut sink, mut intake) = (Sink::new(args, subjects.len()), Intake::default());
    let mut is_refused = vec![false; subjects.len()];
    let read = intake.read(&args.urls, list, |given, url| {
        for (subject, is_refused) in subjects.iter().zip(&mut is_refused) {
            let mut check = Check::new(given, url, &subject.given, &subject.rules);
            *is_refused |= !check.is_allowed();
            if args.only.is_none_or(|only| check.is_allowed() == (only == Only::Allowed)) {
                if args.explain {
                    check.explain(url, &subject.rules);
                }
                sink.push(&check, &subject.agent)?;
            }
        }
        Ok(())
    });
    // What was read before a fault is still shown, and as valid JSON.
    unless_pipe_closed(sink.finish(read.is_ok()))?;
    match read {
        // A filter has no answer to lose. Otherwise an unread rest must not pass for allowed.
        Err(error)
            if error.is_closed_pipe() && (args.only.is_some() || is_refused.contains(&true)) => {}
        read => read?,
    }

    let refused = subjects.iter().zip(&is_refused).filter(|(_, is_refused)| **is_refused);
    agents::note_disobedient(refused.filter_map(|(subject, _)| subject.agent.crawler()));
    Ok(if intake.rejected > 0 {
        Status::Failed
    } else if args.only.is_none() && is_refused.contains(&true) {
        Status::Bad
    } else {
        Status::Good
    })
}

/// The robots.txt file, once the arguments make sense together.
fn validate(args: &Args) -> Result<&Path, Error> {
    if let Some(file) = args.urls.iter().find(|url| is_meant_as_file(url)) {
        let cause = format!("{file} is a file, not a URL");
        return Err(match &args.robots {
            None => Error::usage(cause, format!("botrules check --robots {file} /some/path")),
            Some(robots) => Error::usage(
                cause,
                format!("botrules check --robots {} --urls {file}", robots.display()),
            ),
        });
    }
    let Some(robots) = &args.robots else {
        return Err(Error::usage(
            "no robots.txt is given",
            "botrules check --robots robots.txt /some/path",
        ));
    };
    if args.urls.is_empty() && args.list.path.is_none() && (args.explain || args.only.is_some()) {
        return Err(Error::usage(
            "--explain and --only need URLs",
            "add URLs or paths, or a list with --urls FILE",
        ));
    }
    if args.explain && args.format == ListFormat::Csv {
        return Err(Error::usage(
            "an explanation does not fit in CSV",
            "use --format text, json or jsonl",
        ));
    }
    files::one_stdin(args.list.path.as_deref().into_iter().chain([&**robots]))?;
    Ok(robots)
}

/// `/etc/passwd` is a fair path to ask about, though it is a file here; `/home/me/urls.csv` is not.
fn is_meant_as_file(text: &str) -> bool {
    let path = Path::new(text);
    let is_list = |end: &std::ffi::OsStr| {
        ["txt", "csv", "tsv", "xlsx", "xml", "gz"].iter().any(|e| end.eq_ignore_ascii_case(e))
    };
    match SplitUrl::parse(text) {
        Ok(_) => {
            path.extension().is_some_and(is_list) && path.components().count() > 2 && path.is_file()
        }
        Err(_) => text == "-" || path.is_file(),
    }
}
