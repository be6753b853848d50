//! `botrules crawlers`

use std::io::{self, Write};

use botrules::Agent;
use botrules::registry::{self, Crawler, Purpose, Stance};
use botrules_report::words::Message;
use botrules_report::{CrawlerFacts, CsvWriter, Language, Text, message};

use crate::error::{Error, unless_pipe_closed};
use crate::language::{language, said, say, word};
use crate::output::{self, BOLD, JsonStream, ListFormat, PLAIN, YELLOW, paint};
use crate::table::{Table, label_width};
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
                Some(likely) => say!("crawler-list.misspelt-help", likely = likely.token()),
                None => word!("crawler-list.unknown-help").into(),
            };
            Error::usage(say!("crawler-list.unknown", name = agent.name()), remedy)
        })
    };
    let named: Vec<_> = args.agents.iter().map(identify).collect::<Result<_, _>>()?;
    let search = args.search.as_deref().unwrap_or_default().to_lowercase();
    let is_all = named.is_empty() && args.purposes.is_empty() && !args.all_agents;
    let in_bulk = registry::selectable(args.community)
        .filter(|c| args.all_agents || c.serves(&args.purposes));
    let chosen = Vec::from_iter(in_bulk.chain(named.iter().copied()).map(Crawler::token));
    // The search finds the words that the output shows, and always the English ones.
    let shown_in = if args.format == ListFormat::Text { language() } else { Language::English };
    let crawlers: Vec<_> = registry::all()
        .filter(|crawler| is_all || chosen.contains(&crawler.token()))
        .filter(|crawler| [Language::English, shown_in].iter().any(|&it| has(crawler, &search, it)))
        .collect();
    if crawlers.is_empty() {
        output::note(word!("crawler-list.none"));
    }
    unless_pipe_closed(match args.format {
        ListFormat::Text if named.is_empty() => table(&crawlers),
        ListFormat::Text => details(&crawlers),
        ListFormat::Csv => csv(&crawlers),
        format => JsonStream::write_all(format, crawlers.iter().map(|&c| CrawlerFacts::from(c))),
    })?;
    Ok(Status::Good)
}

/// Whether its names, operator, purpose or status have `search`, which is in lower case.
fn has(crawler: &Crawler, search: &str, language: Language) -> bool {
    let purpose = Text::from(crawler.purpose()).render(language);
    let has = |text: &str| text.to_lowercase().contains(search);
    crawler.names().any(has)
        || [crawler.operator(), &purpose, status(crawler).get(language)].into_iter().any(has)
}

/// Its job in a few words, in the chosen language.
pub fn description(crawler: &Crawler) -> &'static str {
    match language() {
        Language::German => crawler.description_de(),
        _ => crawler.description(),
    }
}

fn operator(crawler: &Crawler) -> &'static str {
    match crawler.operator() {
        "unknown" => word!("crawler-fact.unknown-operator"),
        name => name,
    }
}

/// How far the facts about it can be trusted.
fn status(crawler: &Crawler) -> &'static Message {
    match (crawler.is_retired(), crawler.is_community_listed()) {
        (true, true) => message!("crawler-status.retired-community"),
        (true, false) => message!("crawler-status.retired"),
        (false, true) => message!("crawler-status.community"),
        _ if crawler.is_confirmed() => message!("crawler-status.confirmed"),
        _ => message!("crawler-status.unconfirmed"),
    }
}

fn stance(stance: Stance) -> &'static str {
    match stance {
        Stance::Yes => word!("crawler-stance.yes"),
        Stance::Partly => word!("crawler-stance.partly"),
        Stance::No => word!("crawler-stance.no"),
        _ => word!("crawler-stance.unknown"),
    }
}

/// `value`, followed by `mark` if only third parties report this `fact`.
fn marked(crawler: &Crawler, fact: &str, value: &str, mark: &str) -> String {
    let is_doubted = crawler.unconfirmed_facts().contains(&fact) && !value.is_empty();
    format!("{value}{}", if is_doubted { mark } else { "" })
}

/// The groups that it obeys where none names it, in order.
fn fallbacks(crawler: &Crawler, mark: &str) -> String {
    let named = marked(crawler, "fallbacks", &crawler.fallbacks().join(", "), mark);
    let last = match (named.is_empty(), crawler.ignores_star()) {
        (true, true) => word!("crawler-fact.no-fallback"),
        (false, true) => "",
        (true, false) => "*",
        (false, false) => ", *",
    };
    marked(crawler, "ignores_star", &(named + last), mark)
}

fn table(crawlers: &[&Crawler]) -> io::Result<()> {
    let mut out = output::stdout();
    let mut table = Table::new([
        word!("crawler-heading.token"),
        word!("crawler-heading.operator"),
        word!("crawler-heading.purpose"),
        word!("crawler-heading.obeys"),
        "CRAWL-DELAY",
        word!("crawler-heading.fallbacks"),
        word!("crawler-heading.status"),
    ]);
    for crawler in crawlers {
        let is_reliable = crawler.is_confirmed() && !crawler.is_retired();
        table.row(
            &mut out,
            [
                (PLAIN, crawler.token()),
                (PLAIN, operator(crawler)),
                (PLAIN, &said(crawler.purpose())),
                (PLAIN, &marked(crawler, "obeys", stance(crawler.obeys()), "?")),
                (PLAIN, &marked(crawler, "crawl_delay", stance(crawler.crawl_delay()), "?")),
                (PLAIN, &fallbacks(crawler, "?")),
                (if is_reliable { PLAIN } else { YELLOW }, &said(status(crawler))),
            ],
        )?;
    }
    table.finish(&mut out)?;
    if !crawlers.is_empty() {
        writeln!(out, "\n{}\n{}", word!("crawler-list.source"), word!("crawler-list.details"))?;
    }
    out.flush()
}

fn details(crawlers: &[&Crawler]) -> io::Result<()> {
    let mut out = output::stdout();
    for (i, crawler) in crawlers.iter().enumerate() {
        writeln!(out, "{}{}", if i > 0 { "\n" } else { "" }, paint(BOLD, crawler.token()))?;
        let facts = facts(crawler);
        let width = label_width(facts.iter().map(|&(label, _)| label));
        for (label, value) in facts.iter().filter(|(_, value)| !value.is_empty()) {
            writeln!(out, "  {label:<width$}{value}")?;
        }
    }
    out.flush()
}

/// Each label with its value, which is empty where there is nothing to say.
fn facts(crawler: &Crawler) -> Vec<(&'static str, String)> {
    let mark = word!("crawler-fact.doubted");
    let fact = |fact: &str, value: &str| marked(crawler, fact, value, mark);
    let has_status = crawler.is_retired() || crawler.is_community_listed();
    let status = if has_status { said(status(crawler)) } else { String::new() };
    let purpose = format!("{}: {}", said(crawler.purpose()), description(crawler));
    let in_requests = if crawler.is_retired() {
        word!("crawler-fact.no-longer-sent")
    } else if crawler.is_ordinary_word() {
        word!("crawler-fact.ordinary-word")
    } else if crawler.sends_token() {
        word!("crawler-stance.yes")
    } else {
        word!("crawler-fact.never-sent")
    };
    let checked = match crawler.is_confirmed() {
        true => say!("crawler-fact.confirmed", month = crawler.checked()),
        false => say!("crawler-fact.unconfirmed", month = crawler.checked()),
    };
    let addresses = fact("address_lists", &crawler.address_lists().join(" "));
    vec![
        (word!("crawler-label.aliases"), crawler.aliases().join(", ")),
        (word!("crawler-label.operator"), operator(crawler).to_owned()),
        (word!("crawler-label.status"), status),
        (word!("crawler-label.purpose"), purpose),
        (word!("crawler-label.obeys"), fact("obeys", stance(crawler.obeys()))),
        (word!("crawler-label.fallbacks"), fallbacks(crawler, mark)),
        ("Crawl-delay", fact("crawl_delay", stance(crawler.crawl_delay()))),
        (word!("crawler-label.dialect"), crawler.dialect().to_string()),
        (word!("crawler-label.in-requests"), in_requests.to_owned()),
        ("Reverse DNS", fact("reverse_dns", &crawler.reverse_dns().join(", "))),
        (word!("crawler-label.addresses"), addresses),
        (word!("crawler-label.page"), fact("page", crawler.page().unwrap_or_default())),
        (word!("crawler-label.checked"), checked),
    ]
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
