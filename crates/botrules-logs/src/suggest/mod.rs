//! From a log to rules that end its crawler traps.

mod html;
mod report;
mod words;

use botrules::{Agent, Dialect, Robots, engine};
use botrules_reason::{ANY_OTHER, MAIN_SEARCH_CRAWLERS};
use botrules_traps::{Task, Visit};
use foldhash::HashMap;
use jiff::Timestamp;
use jiff::tz::Offset;

pub use self::report::{LeftOpen, SuggestedRule, Suggestion};
use crate::run::{Reading, read};
use crate::url_list::Listed;
use crate::urls::{Row, requests};
use crate::{Error, Log, Options, UrlList, Version};

/// A log with fewer requests of crawlers is too short to judge.
pub(crate) const LEAST_REQUESTS: u64 = 200;

/// Finds the crawler traps in `logs`, and adds rules for them to the file `robots`.
///
/// The rules close no URL in `keep` or in [`Options::sitemap`], and the new file is proved to open
/// nothing. Of the other options, those count that select and verify requests.
///
/// ```
/// use botrules_logs::{Log, Options, UrlList, suggest};
///
/// let line = |url: String| {
///     format!("192.0.2.1 - - [17/May/2026:10:05:03 +0000] \"GET {url} HTTP/1.1\" 200 512 \"-\" \"Googlebot\"\n")
/// };
/// let urls = (0..150).flat_map(|n| [format!("/post-{n}/"), format!("/post-{n}/?replytocom={n}")]);
/// let log = String::from_iter(urls.map(line));
///
/// let logs = [Log::new("access.log", log.as_bytes())];
/// let suggestion = suggest(logs, b"User-agent: *\nDisallow: /admin/\n", &UrlList::default(), &Options::default())?;
/// assert_eq!(suggestion.rules[0].rule, "Disallow: /*?replytocom=");
/// # Ok::<(), botrules_logs::Error>(())
/// ```
pub fn suggest<'a>(
    logs: impl IntoIterator<Item = Log<'a>>,
    robots: &[u8],
    keep: &UrlList,
    options: &Options,
) -> Result<Suggestion, Error> {
    let refused =
        |refusal: botrules_write::Refusal| Error::Unchangeable { findings: refusal.findings };
    // A file that cannot take rules is refused before the log is read.
    botrules_write::add_to_groups(robots, &[], "", &[]).map_err(refused)?;
    let reading = read(logs, options, &[Version::new(Robots::parse(robots), None)], true)?;
    let listed =
        Listed::new(keep.targets().chain(options.sitemap.iter().flat_map(UrlList::targets)));
    let rows = reading.table.rows();
    let mut suggestion = Suggestion::without_rules(&reading, &rows, &listed, robots, options);
    if !suggestion.is_too_short {
        let end = reading.tally.span.and_then(|(_, last)| Timestamp::from_second(last).ok());
        let all = rows.iter().map(Row::target).chain(listed.targets.iter().copied());
        let respelled = respelled(all);
        let mut visits = visits(&rows, &listed);
        for visit in visits.iter_mut().filter(|_| !respelled.is_empty()) {
            visit.target = respelled.get(visit.target).map_or(visit.target, String::as_str);
        }
        let task = Task {
            visits: &visits,
            year: end.map(|end| Offset::UTC.to_datetime(end).year().unsigned_abs()),
            robots,
            agents: &agents(&reading),
        };
        suggestion.add_plan(botrules_traps::plan(&task).map_err(refused)?, &rows, &reading);
    }
    suggestion.translate(suggestion.language);
    Ok(suggestion)
}

/// Each of `targets` that the matcher spells otherwise, as it does `%2c`, with that spelling.
fn respelled<'a>(targets: impl Iterator<Item = &'a str>) -> HashMap<&'a str, String> {
    let other = |target: &'a str| {
        let normal = engine::normalize_path(Dialect::Google, target.as_bytes());
        (*normal != *target.as_bytes()).then(|| (target, String::from_utf8_lossy(&normal).into()))
    };
    targets.filter_map(other).collect()
}

/// One for each row, and after those one for each listed URL that the log lacks.
fn visits<'a>(rows: &[Row<'a>], listed: &Listed<'a>) -> Vec<Visit<'a>> {
    let mut unseen = Vec::from_iter(listed.targets.iter().copied().map(Some));
    let mut visits = Vec::from_iter(rows.iter().map(|row| {
        let (target, number) = (row.target(), listed.number(row.target()));
        number.into_iter().for_each(|number| _ = unseen[number].take_if(|it| *it == target));
        let open = row.by_crawler().flat_map(|(_, it)| it).filter(|it| !it.outcome.is_violation());
        let count = |statuses: &[u16]| {
            let those = open
                .clone()
                .filter(|it| statuses.is_empty() || statuses.contains(&it.outcome.status()));
            u32::try_from(requests(those)).unwrap_or(u32::MAX)
        };
        let page = row.visits.iter().find(|it| it.outcome.status() == 200);
        Visit {
            target,
            requests: count(&[]),
            moved: count(&[301, 308]),
            diverted: count(&[302, 303, 307]),
            gone: count(&[404, 410]),
            size: page
                .map_or(0, |it| (it.bytes / u64::from(it.requests)).try_into().unwrap_or(u32::MAX)),
            is_served: row
                .visits
                .iter()
                .any(|it| it.outcome.is_page() || matches!(it.outcome.status(), 0 | 301 | 308)),
            has_arrivals: row.arrivals() > 0,
            is_listed: number.is_some(),
        }
    }));
    let listed = |target| Visit { target, is_served: true, is_listed: true, ..Visit::default() };
    visits.extend(unseen.into_iter().flatten().map(listed));
    visits
}

/// The crawlers that need the rules, the busiest first.
fn agents(reading: &Reading) -> Vec<Agent> {
    let came = reading.tally.each_crawler(&reading.members);
    let mut came = Vec::from_iter(
        came.filter(|(it, counts)| it.follows_links() && counts.real_requests() > 0),
    );
    came.sort_by_key(|(it, counts)| (std::cmp::Reverse(counts.real_requests()), it.agent.name()));
    let others =
        MAIN_SEARCH_CRAWLERS.map(Agent::named).into_iter().chain([Agent::token(ANY_OTHER)]);
    came.into_iter().map(|(it, _)| it.agent.clone()).chain(others).collect()
}
