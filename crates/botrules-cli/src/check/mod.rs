//! `botrules check`

mod batches;
pub mod explain;
mod live;
mod overview;
mod sink;

use std::path::{Path, PathBuf};

use botrules::access::{Access, AgentRuling, Outcome, Policy, Ruling};
use botrules::{Agent, Dialect, Robots, SplitUrl, engine};
use botrules_report::Check;

pub use self::explain::verdict;
use self::sink::Sink;
use crate::error::{Error, unless_pipe_closed};
use crate::language::{say, word};
use crate::network::{self, Network};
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
  botrules check https://example.com/shop/
  botrules check -r robots.txt
  botrules check -r robots.txt /admin/login https://example.com/shop/
  botrules check -r robots.txt --urls export.csv --purpose ai-training --format csv
  botrules check -r robots.txt --urls sitemap.xml.gz --only disallowed"
)]
pub struct Args {
    /// Absolute URLs, or paths that start with `/`
    #[arg(value_name = "URL")]
    urls: Vec<String>,

    /// The robots.txt file, `-` for standard input, or a site's URL [default: each URL's own is fetched]
    #[arg(short, long)]
    robots: Option<PathBuf>,

    /// Show the group chosen, the fallback taken, and the rules that matched and lost
    #[arg(long)]
    explain: bool,

    /// Show only these verdicts; as text for one crawler, just the URLs
    #[arg(long, value_enum, value_name = "VERDICT", ignore_case = true)]
    only: Option<Only>,

    /// The output's format
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: ListFormat,

    #[command(flatten)]
    list: urls::Args,

    #[command(flatten)]
    agents: agents::Args,

    #[command(flatten)]
    network: Network,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Only {
    #[value(alias = "allow", alias = "open")]
    Allowed,
    #[value(alias = "disallow", alias = "closed")]
    Disallowed,
}

impl Only {
    fn shows(only: Option<Self>, is_allowed: bool) -> bool {
        only.is_none_or(|only| is_allowed == (only == Only::Allowed))
    }
}

/// What one origin's robots.txt says to each crawler.
struct Site<'a> {
    crawlers: &'a Crawlers,
    rulings: Vec<AgentRuling>,
    /// Why the file is unreachable, if it is.
    outage: Option<String>,
}

/// The crawlers that are asked about.
struct Crawlers {
    /// Each as given and as understood.
    agents: Vec<(String, Agent)>,
    explains: bool,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    validate(args)?;
    let robots =
        args.robots.as_deref().map(|path| files::robots(path, &args.network).map(|it| it.content));
    let list = args.list.open()?;
    let (outcome, outage) = match robots {
        Some(robots) if args.urls.is_empty() && list.is_none() => {
            return overview::run(args, &robots?);
        }
        Some(Err(Error::Unreachable { url, cause })) => {
            network::warn_of_outage(&url, &cause);
            (Some(Outcome::Unreachable), Some(cause))
        }
        robots => (robots.transpose()?.map(Outcome::File), None),
    };
    let crawlers =
        Crawlers::new(args, if let Some(Outcome::File(it)) = &outcome { Some(it) } else { None });
    let (mut sink, mut out) = (Sink::new(args, &crawlers), output::stdout());
    let (read, rejected) = match &outcome {
        Some(outcome) => {
            let site =
                Site::new(&Policy::new(Dialect::Rfc9309).first_ruling(outcome), &crawlers, outage);
            let mut intake = Intake::of(args.robots.as_deref().and_then(files::site));
            (batches::check(args, (&mut intake, list), &site, &mut sink, &mut out), intake.rejected)
        }
        None => live::check(args, &crawlers, list, &mut sink, &mut out),
    };
    let (agents, is_refused) = (&crawlers.agents, sink.is_refused.clone());
    // What was read before a fault is still shown, and as valid JSON.
    unless_pipe_closed(sink.finish(out, read.is_ok()))?;
    match read {
        // A closed pipe is no fault where the exit status is settled already. Otherwise it is one,
        // since the URLs that were not read must not pass for allowed.
        Err(error)
            if error.is_closed_pipe() && (args.only.is_some() || is_refused.contains(&true)) => {}
        read => read?,
    }

    let refused = agents.iter().zip(&is_refused).filter(|(_, is_refused)| **is_refused);
    agents::note_disobedient(refused.filter_map(|((_, agent), _)| agent.crawler()));
    Ok(if rejected > 0 {
        Status::Failed
    } else if args.only.is_none() && is_refused.contains(&true) {
        Status::Bad
    } else {
        Status::Good
    })
}

impl<'a> Site<'a> {
    fn new(ruling: &Ruling<'_>, crawlers: &'a Crawlers, outage: Option<String>) -> Self {
        let rulings = crawlers.agents.iter().map(|(_, it)| ruling.for_agent(it)).collect();
        Site { crawlers, rulings, outage }
    }

    /// The same with a copy of the file. Each verdict counts a reference to its file, for which
    /// threads would contend: two cores then take 8% longer.
    fn unshared(&self) -> Self {
        let Some(first) = self.rulings.first() else {
            return Site { rulings: Vec::new(), outage: None, ..*self };
        };
        let copy = first.rules().map(|rules| Robots::parse(engine::source(rules.robots())));
        let access = copy.as_ref().map_or(first.access(), Access::Rules);
        Site::new(&Ruling::new(access, first.why()), self.crawlers, self.outage.clone())
    }

    /// Each crawler's verdict on the URL that was `given`.
    fn checks(&self, given: &'a str, path: &str) -> impl Iterator<Item = Check<'a>> {
        self.crawlers.agents.iter().zip(&self.rulings).map(move |((name, agent), ruling)| {
            let mut check = Check::new(given, name, &ruling.check_path(path));
            check.unreachable.clone_from(&self.outage);
            if self.crawlers.explains && self.outage.is_none() {
                check.explain(path, ruling, agent.dialect());
            }
            check
        })
    }
}

impl Crawlers {
    fn new(args: &Args, robots: Option<&Robots>) -> Self {
        let mut names = args.agents.names(robots.as_slice());
        if names.is_empty() {
            output::note(word!("check.default-agent"));
            names.push("Googlebot".to_owned());
        }
        Crawlers { agents: args.agents.members(names, robots), explains: args.explain }
    }
}

/// Refuses arguments that make no sense together.
fn validate(args: &Args) -> Result<(), Error> {
    if let Some(file) = args.urls.iter().find(|url| is_meant_as_file(url)) {
        let cause = say!("check.file-as-url", file);
        return Err(match &args.robots {
            None => Error::usage(cause, say!("check.file-as-url-help", file)),
            Some(robots) => Error::usage(
                cause,
                format!("botrules check --robots {} --urls {file}", robots.display()),
            ),
        });
    }
    if args.robots.is_none()
        && args.list.path.is_none()
        && args.urls.iter().all(|url| url.starts_with('/'))
    {
        return Err(Error::usage(word!("check.no-robots"), word!("check.no-robots-help")));
    }
    if args.urls.is_empty() && args.list.path.is_none() && (args.explain || args.only.is_some()) {
        return Err(Error::usage(word!("check.needs-urls"), word!("check.needs-urls-help")));
    }
    if args.explain && args.format == ListFormat::Csv {
        return Err(Error::usage(
            word!("check.explain-as-csv"),
            word!("check.explain-as-csv-help"),
        ));
    }
    files::one_stdin(args.list.path.as_deref().into_iter().chain(args.robots.as_deref()))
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
