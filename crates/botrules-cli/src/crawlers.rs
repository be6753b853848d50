//! `botrules crawlers`

use std::io::{self, Write};

use botrules::Agent;
use botrules::registry::{self, Crawler, Purpose};
use botrules_report::{CrawlerFacts, CsvWriter};

use crate::error::{Error, unless_pipe_closed};
use crate::output::{self, BOLD, JsonStream, ListFormat, PLAIN, YELLOW, paint};
use crate::table::Table;
use crate::{Status, agents};

/// List the known crawlers, and what their operators say about them
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0; 2 if -a names no known crawler.

Examples:
  botrules crawlers --purpose ai-training
  botrules crawlers openai
  botrules crawlers -a 'Mozilla/5.0 (compatible; bingbot/2.0)'")]
pub struct Args {
    /// Only those with this text in their names, operator, purpose or status
    search: Option<String>,

    /// All about one crawler, by name or whole User-Agent header (repeats)
    #[arg(short, long = "agent", value_name = "AGENT")]
    agents: Vec<String>,

    /// Only those with this purpose (repeats)
    #[arg(long = "purpose", value_name = "PURPOSE", value_parser = agents::named::<Purpose>(), ignore_case = true)]
    purposes: Vec<Purpose>,

    /// Every known crawler that is in use [default: the retired and community-listed names too]
    #[arg(long, conflicts_with_all = ["agents", "purposes"])]
    all_agents: bool,
    /// Let --purpose and --all-agents take in the community-listed names too
    #[arg(long)]
    community: bool,

    /// The output's format
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: ListFormat,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let identify = |given: &String| {
        let agent = Agent::new(given);
        agent.crawler().ok_or_else(|| {
            let remedy = match botrules_lint::similar_crawlers(agent.name()).first() {
                Some(likely) => format!("did you mean {}?", likely.token()),
                None => "`botrules crawlers` lists them; other commands take any name".into(),
            };
            Error::usage(format!("`{}` is no known crawler", agent.name()), remedy)
        })
    };
    let named: Vec<_> = args.agents.iter().map(identify).collect::<Result<_, _>>()?;
    let search = args.search.as_deref().unwrap_or_default().to_lowercase();
    let is_all = named.is_empty() && args.purposes.is_empty() && !args.all_agents;
    let in_bulk = registry::selectable(args.community)
        .filter(|c| args.all_agents || c.serves(&args.purposes));
    let chosen = Vec::from_iter(in_bulk.chain(named.iter().copied()).map(Crawler::token));
    let crawlers: Vec<_> = registry::all()
        .filter(|c| is_all || chosen.contains(&c.token()))
        .filter(|c| {
            c.names()
                .chain([c.operator(), c.purpose().name(), status(c)])
                .any(|text| text.to_lowercase().contains(&search))
        })
        .collect();
    if crawlers.is_empty() {
        output::note("no known crawler fits");
    }
    unless_pipe_closed(match args.format {
        ListFormat::Text if named.is_empty() => table(&crawlers),
        ListFormat::Text => details(&crawlers),
        ListFormat::Csv => csv(&crawlers),
        format => JsonStream::write_all(format, crawlers.iter().map(|&c| CrawlerFacts::from(c))),
    })?;
    Ok(Status::Good)
}

/// How far the facts about it can be trusted.
fn status(crawler: &Crawler) -> &'static str {
    match (crawler.is_retired(), crawler.is_community_listed()) {
        (true, true) => "retired, community-listed",
        (true, false) => "retired",
        (false, true) => "community-listed",
        _ if crawler.is_confirmed() => "confirmed",
        _ => "unconfirmed",
    }
}

/// `value`, marked if only third parties report it.
fn doubted(crawler: &Crawler, fact: &str, value: &str, mark: &str) -> String {
    let is_doubted = crawler.unconfirmed_facts().contains(&fact) && !value.is_empty();
    format!("{value}{}", if is_doubted { mark } else { "" })
}

fn fallbacks(crawler: &Crawler, mark: &str) -> String {
    let named = doubted(crawler, "fallbacks", &crawler.fallbacks().join(", "), mark);
    let last = match (named.is_empty(), crawler.ignores_star()) {
        (true, true) => "nothing",
        (false, true) => "",
        (true, false) => "*",
        (false, false) => ", *",
    };
    doubted(crawler, "ignores_star", &(named + last), mark)
}

fn table(crawlers: &[&Crawler]) -> io::Result<()> {
    let mut out = output::stdout();
    let mut table = Table::new([
        "TOKEN",
        "OPERATOR",
        "PURPOSE",
        "OBEYS",
        "CRAWL-DELAY",
        "FALLS BACK ON",
        "FACTS",
    ]);
    for crawler in crawlers {
        table.row(
            &mut out,
            [
                (PLAIN, crawler.token()),
                (PLAIN, crawler.operator()),
                (PLAIN, crawler.purpose().name()),
                (PLAIN, &doubted(crawler, "obeys", crawler.obeys().name(), "?")),
                (PLAIN, &doubted(crawler, "crawl_delay", crawler.crawl_delay().name(), "?")),
                (PLAIN, &fallbacks(crawler, "?")),
                (
                    if crawler.is_confirmed() && !crawler.is_retired() { PLAIN } else { YELLOW },
                    status(crawler),
                ),
            ],
        )?;
    }
    table.finish(&mut out)?;
    if !crawlers.is_empty() {
        writeln!(
            out,
            "\nThis is what the operators say, not what was measured; `?` marks a fact known only from others.\nFor all about one crawler: botrules crawlers -a TOKEN"
        )?;
    }
    out.flush()
}

fn details(crawlers: &[&Crawler]) -> io::Result<()> {
    const MARK: &str = " (unconfirmed)";
    let mut out = output::stdout();
    for (i, crawler) in crawlers.iter().enumerate() {
        let fact = |fact: &str, value: &str| doubted(crawler, fact, value, MARK);
        let source = if crawler.is_confirmed() {
            "in the operator's own text"
        } else {
            "all unconfirmed: known only from others"
        };
        writeln!(out, "{}{}", if i > 0 { "\n" } else { "" }, paint(BOLD, crawler.token()))?;
        for (label, value) in [
            ("Also comes as", crawler.aliases().join(", ")),
            ("Operator", crawler.operator().to_owned()),
            (
                "Status",
                if crawler.is_retired() || crawler.is_community_listed() {
                    status(crawler)
                } else {
                    ""
                }
                .to_owned(),
            ),
            ("Purpose", format!("{}: {}", crawler.purpose(), crawler.description())),
            ("Obeys", fact("obeys", crawler.obeys().name())),
            ("Falls back on", fallbacks(crawler, MARK)),
            ("Crawl-delay", fact("crawl_delay", crawler.crawl_delay().name())),
            ("Dialect", crawler.dialect().to_string()),
            (
                "In requests",
                match () {
                    () if crawler.is_retired() => "no longer",
                    () if crawler.is_ordinary_word() => {
                        "cannot be told: apps and devices send this word too"
                    }
                    () if crawler.sends_token() => "yes",
                    () => "never: the token only controls",
                }
                .to_owned(),
            ),
            ("Reverse DNS", fact("reverse_dns", &crawler.reverse_dns().join(", "))),
            ("Addresses", fact("address_lists", &crawler.address_lists().join(" "))),
            ("Page", fact("page", crawler.page().unwrap_or_default())),
            ("Checked", format!("{}, {source}", crawler.checked())),
        ] {
            if !value.is_empty() {
                writeln!(out, "  {label:<15}{value}")?;
            }
        }
    }
    out.flush()
}

fn csv(crawlers: &[&Crawler]) -> io::Result<()> {
    let mut csv = CsvWriter::new(output::stdout());
    for (i, &crawler) in crawlers.iter().enumerate() {
        let cells = CrawlerFacts::from(crawler).cells();
        if i == 0 {
            csv.row(cells.iter().map(|(key, _)| key))?;
        }
        csv.row(cells.iter().map(|(_, value)| value))?;
    }
    csv.flush()
}
