//! The state as one page: the sites' health, who may crawl them, and what happened when.

use std::collections::HashMap;
use std::time::Duration;

use botrules_reason::{Audience, Reach, Standing, overview};
use botrules_report::html::{Cell, Document, Letterhead, Moment, Outline, Step, Timeline, Tone};
use botrules_report::{Language, Text, text};
use jiff::Timestamp;

use crate::state::Watched;
use crate::tell::time;
use crate::{Error, Event, Health, State};

const CRAWLERS: [&str; 8] = [
    "Googlebot",
    "bingbot",
    "OAI-SearchBot",
    "PerplexityBot",
    "GPTBot",
    "ClaudeBot",
    "Google-Extended",
    "CCBot",
];
/// So many sites get a timeline: first those in trouble, and then those that changed last.
const TIMELINE_LIMIT: usize = 200;
/// So many edits, and so many other events, are in one.
const EVENTS_SHOWN: [i64; 2] = [3, 20];
const ALERTS_SHOWN: u32 = 10;
const STEP_LIMIT: usize = 10;

/// The page. If rounds are due `every` so often, it says when the last one is overdue.
pub fn write_report(
    state: &State,
    language: Language,
    every: Option<Duration>,
) -> Result<Vec<u8>, Error> {
    let (now, network, last_round) = (Timestamp::now(), state.network()?, state.last_round()?);
    let sites = state.sites()?.into_iter().filter(|site| site.is_watched);
    let mut sites = Vec::from_iter(sites.map(|site| (site.record.health(network.is_some()), site)));
    sites.sort_by_key(|(health, site)| (*health, std::cmp::Reverse(site.record.changed_at)));
    let (pending, left_out) = (state.pending_counts()?, state.left_out()?);
    let is_overdue = last_round.zip(every).is_some_and(|(last, every)| {
        now.as_second().abs_diff(last.as_second())
            > every.as_secs().saturating_mul(2).saturating_add(600)
    });

    let troubled = Vec::from_iter(sites.iter().filter(|(health, _)| *health != Health::Ok));
    let (count, all) = (troubled.len(), sites.len());
    let (tone, answer) = match troubled.first() {
        _ if last_round.is_none() => (Tone::Doubtful, text!("watch-page.no-round")),
        _ if is_overdue => (Tone::Bad, text!("watch-page.overdue")),
        _ if network.is_some() => (Tone::Bad, text!("watch-page.network-down")),
        Some((health, _)) => (tone(*health), text!("watch-page.troubled", count, all)),
        None if left_out > 0 => (Tone::Bad, text!("watch-page.left-out", count = left_out)),
        None if !pending.is_empty() => (Tone::Doubtful, text!("watch-page.fine", all)),
        None => (Tone::Good, text!("watch-page.fine", all)),
    };
    let basis = last_round
        .map_or(text!("watch-page.wait"), |it| text!("watch-page.last-round", time = time(it)));
    let undelivered = pending.iter().map(|(channel, count)| Step {
        problem: text!("watch-page.pending", channel, count = u64::from(*count)),
        action: text!("watch-page.try-channel"),
    });
    let steps =
        troubled.iter().filter(|_| network.is_none()).take(STEP_LIMIT).map(|(health, site)| Step {
            problem: text!("watch-page.problem", site = &site.name, health = health_name(*health)),
            action: text!("watch-page.action", health = health.name()),
        });
    let network_step = network.iter().map(|outage| Step {
        problem: Text::from(&outage.cause),
        action: text!("watch-event.network-means"),
    });
    let list_step = (left_out > 0).then(|| Step {
        problem: text!("watch-page.left-out", count = left_out),
        action: text!("watch-page.mend-list"),
    });
    let mut not_checked = vec![text!("watch-page.only-robots"), text!("watch-page.as-us")];
    not_checked.push(text!("watch-page.shown", sites = TIMELINE_LIMIT));
    let outline = Outline {
        title: text!("watch-page.title"),
        site: text!("watch-page.sites", all).plain(language),
        scope: text!("watch-page.scope"),
        tone,
        verdict: [answer, basis],
        next_steps: network_step.chain(list_step).chain(undelivered).chain(steps).collect(),
        not_checked,
    };
    let letterhead = Letterhead::new(language, std::time::SystemTime::now());
    let mut page = Document::new(&letterhead, outline);
    add_alerts(&mut page, state.latest_alerts(ALERTS_SHOWN)?);
    add_health(&mut page, &sites);
    add_matrix(&mut page, &sites, state)?;
    let mut timelines = Vec::new();
    let own = state.events(None, EVENTS_SHOWN)?;
    if !own.is_empty() {
        timelines.push(timeline(0, text!("watch-page.network"), network.is_some(), own));
    }
    for (health, site) in sites.iter().take(TIMELINE_LIMIT) {
        let events = state.events(Some(site.id), EVENTS_SHOWN)?;
        timelines.push(timeline(site.id, Text::from(&site.name), *health != Health::Ok, events));
    }
    page.timelines(text!("watch-page.timelines"), timelines);
    let mut bytes = Vec::new();
    // Writing to memory does not fail.
    let _ = page.write(&mut bytes);
    Ok(bytes)
}

fn tone(health: Health) -> Tone {
    match health {
        Health::Ok => Tone::Good,
        Health::Unchecked | Health::Alternating => Tone::Doubtful,
        _ => Tone::Bad,
    }
}

/// Its name for people.
pub fn health_name(health: Health) -> Text {
    text!("watch-health", health = health.name())
}

fn add_alerts(page: &mut Document<'_>, alerts: Vec<Event>) {
    let rows = alerts.into_iter().map(|event| {
        let kind = Cell::Badge(event.tone(), text!("watch-kind", kind = event.kind.name()));
        vec![Cell::Name(time(event.time).into()), kind, Cell::Text(event.summary.into())]
    });
    let headings =
        [text!("watch-page.time"), text!("watch-page.event"), text!("watch-page.timelines")];
    page.table(text!("watch-page.alerts"), headings, rows);
}

fn add_health(page: &mut Document<'_>, sites: &[(Health, Watched)]) {
    let rows =
        sites.iter().enumerate().map(|(place, (health, Watched { id, name, record, .. }))| {
            let changed = record.changed_at.map(time);
            vec![
                match place < TIMELINE_LIMIT {
                    true => Cell::Jump(name.into(), *id),
                    false => Cell::Text(name.into()),
                },
                Cell::Badge(tone(*health), health_name(*health)),
                Cell::Text(Text::joined(record.remarks().into_iter().take(3), "\n")),
                Cell::Name(changed.unwrap_or_else(|| "–".to_owned()).into()),
                Cell::Number(record.versions),
            ]
        });
    let headings = [
        text!("watch-page.site"),
        text!("watch-page.health"),
        text!("watch-page.remarks"),
        text!("watch-page.changed"),
        text!("watch-page.versions"),
    ];
    page.table(text!("watch-page.health"), headings, rows);
}

fn add_matrix(
    page: &mut Document<'_>,
    sites: &[(Health, Watched)],
    state: &State,
) -> Result<(), Error> {
    let (audience, mut known, mut rows) = (Audience::of(CRAWLERS), HashMap::new(), Vec::new());
    for (_, site) in sites {
        let name = Cell::Text(Text::from(&site.name));
        let Some(digest) = &site.record.current else {
            let unknown = CRAWLERS.map(|_| Cell::Text("?".into()));
            rows.push([name].into_iter().chain(unknown).collect());
            continue;
        };
        if !known.contains_key(digest) {
            let standings = overview(&state.file(digest)?.robots, &audience);
            let reach = |name| standings.iter().find(|it| it.agent == name).map(Standing::reach);
            known.insert(digest, CRAWLERS.map(|name| reach(name).unwrap_or(Reach::Unknown)));
        }
        let cells = known[digest].iter().enumerate().map(|(column, reach)| {
            let tone = match reach {
                Reach::All | Reach::Most => Tone::Good,
                // To shut out an AI crawler is a choice. To shut out Google mostly is not.
                Reach::Little | Reach::Nothing if column < 2 => Tone::Bad,
                Reach::Little | Reach::Nothing => Tone::Neutral,
                _ => Tone::Doubtful,
            };
            Cell::Badge(tone, text!("watch-page.reach", reach = reach.name()))
        });
        rows.push([name].into_iter().chain(cells).collect());
    }
    let headings =
        Vec::from_iter([text!("watch-page.site")].into_iter().chain(CRAWLERS.map(Text::from)));
    page.table(text!("watch-page.matrix"), headings, rows);
    Ok(())
}

fn timeline(anchor: i64, title: Text, is_open: bool, events: Vec<Event>) -> Timeline {
    let moment = |event: Event| Moment {
        time: time(event.time),
        badge: (event.tone(), text!("watch-kind", kind = event.kind.name())),
        headline: event.headline().to_owned(),
        details: event.details,
        lines: event.lines,
    };
    Timeline { anchor, title, is_open, moments: events.into_iter().map(moment).collect() }
}
