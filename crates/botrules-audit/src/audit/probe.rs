//! Asks for robots.txt and a few pages under the names of crawlers, to see whom the server turns away.

use botrules::access::{AgentRuling, Outcome, Policy};
use botrules::{Agent, Robots};
use botrules_fetch::{Fetched, Fetcher, Trail, is_web};
use botrules_reason::{Audience, Diff, Equivalence};
use botrules_report::Severity::{Note, Warning};
use botrules_report::diff::words;
use botrules_report::{Finding, Text, finding, text};

use super::crawl::Crawl;
use super::site::Site;
use super::visit::{PAGE_LIMIT, SMALL_BODY};
use crate::{SiteFinding, causes, markup, web_url};

/// The main crawlers for search and for AI search, which are probed unless others are chosen.
pub const MAIN_CRAWLERS: &[&str] = &[
    "Googlebot",
    "bingbot",
    "Applebot",
    "DuckDuckBot",
    "OAI-SearchBot",
    "Claude-SearchBot",
    "PerplexityBot",
];

/// So many pages are asked for under each name.
const PAGES: usize = 3;

/// What a crawler sends. Firewalls look for the name with a version, and some for the operator's address.
fn user_agent(agent: &Agent) -> String {
    let name = String::from_iter(agent.name().chars().filter(char::is_ascii_graphic));
    let (version, page) = match &*name {
        "Googlebot" => ("2.1", Some("http://www.google.com/bot.html")),
        "bingbot" => ("2.0", Some("http://www.bing.com/bingbot.htm")),
        "Applebot" => ("0.1", Some("http://www.apple.com/go/applebot")),
        "DuckDuckBot" => {
            return "DuckDuckBot/1.1; (+http://duckduckgo.com/duckduckbot.html)".into();
        }
        "OAI-SearchBot" => ("1.0", Some("https://openai.com/searchbot")),
        "PerplexityBot" => ("1.0", Some("https://perplexity.ai/perplexitybot")),
        _ => ("1.0", agent.crawler().and_then(botrules::registry::Crawler::page)),
    };
    let page = page.map(|page| format!("; +{page}")).unwrap_or_default();
    format!(
        "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; {name}/{version}{page})"
    )
}

/// What is compared of two answers for one URL.
struct Sample {
    bytes: usize,
    is_noindex: bool,
}

/// Requests `url`, and follows its redirects on the site for as long as they are open.
async fn ask(
    fetcher: &Fetcher,
    site: &Site,
    (agent, ruling): (&Agent, &AgentRuling),
    url: &str,
) -> Result<Sample, Text> {
    let (mut url, mut trail) =
        (web_url(None, url).ok_or(text!("audit-cause.redirects"))?, Trail::default());
    loop {
        site.pace.turn().await;
        let page = fetcher
            .get(url.as_str(), |_| PAGE_LIMIT)
            .await
            .map_err(|it| causes::of_failure(&it))?;
        let (status, response) = (page.status(), page.response());
        if status == 202 || response.is_challenge() {
            return Err(text!("cause.challenge", status));
        }
        url = match trail.follow(&url, &response, is_web).map_err(|it| causes::of_failure(&it))? {
            Some(next) => {
                let is_wall = ["captcha", "challenge", "block", "denied", "login"]
                    .iter()
                    .any(|it| next.path().contains(it));
                if is_wall
                    || !site.origin.contains(next.as_str())
                    || !ruling.check_path(next.as_str()).is_allowed()
                {
                    return Err(text!("audit-cause.diverted", location = next.as_str()));
                }
                next
            }
            None if status >= 300 || status == 204 => {
                return Err(causes::of_answer(None, Some(status)));
            }
            None => {
                let is_noindex = markup::says_noindex(&page, &url, agent);
                return Ok(Sample { bytes: page.body().len(), is_noindex });
            }
        };
    }
}

/// How a crawler's answer falls short of ours, although its status is fine.
fn shortfall(theirs: &Sample, ours: &Sample) -> Option<Text> {
    if theirs.is_noindex && !ours.is_noindex {
        return Some(text!("audit-cause.noindex"));
    }
    let (bytes, usual) = (theirs.bytes, ours.bytes);
    (bytes * 4 < usual && bytes < SMALL_BODY).then(|| text!("audit-cause.stub", bytes, usual))
}

/// Why the crawler does not get the robots.txt that others get, if it gets none.
fn refusal_of_file(theirs: &Fetched, ours: &Fetched) -> Option<Text> {
    let status = theirs.status().unwrap_or_default();
    if theirs.is_challenge() && !ours.is_challenge() {
        return Some(text!("cause.challenge", status));
    }
    let is_absent = |it: &Fetched| it.failure().is_none() && matches!(it.status(), Some(404 | 410));
    let is_refused = |it: &Fetched| !matches!(it.outcome(), Outcome::File(_)) && !is_absent(it);
    (is_refused(theirs) && !is_refused(ours)).then(|| causes::of_fetch(theirs))
}

/// How the file that the crawler gets differs in meaning from the usual one, if it does.
fn difference(agent: &Agent, files: [&Fetched; 2]) -> Option<Finding> {
    let [ours, theirs] = files.map(|it| Robots::parse(it.body().unwrap_or_default()));
    let name = agent.name();
    let own = Diff::new(&ours, &theirs, &Audience::of([name]));
    if let Some(change) = own.cohorts().first().and_then(|cohort| cohort.changes.first()) {
        let (witness, opens) = (&change.witness, change.new.is_allowed());
        return Some(finding!(Warning, "robots-varies.for-it", agent = name, witness, opens));
    }
    let record = own.records().first().map(|change| words::record(&own, change, 3));
    let is_other = botrules_reason::interchangeable(&ours, &theirs) != Equivalence::Equivalent;
    match record {
        Some(change) => Some(finding!(Note, "robots-varies.records", agent = name, change)),
        None => is_other.then(|| finding!(Note, "robots-varies.for-others", agent = name)),
    }
}

impl Crawl<'_> {
    pub async fn probe(&mut self, fetcher: &Fetcher) {
        let (agents, Some(site)) = (&self.options.probe_agents, self.sites.first()) else { return };
        if agents.is_empty() {
            return;
        }
        // The start page comes first, and then one page of each template before the second of any.
        let templates = self.atlas.pages_by_template(|url, _| url.starts_with(site.root.as_str()));
        let ranked = templates.into_iter().flat_map(|pages| pages.into_iter().enumerate());
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort_by_key(|&(rank, page)| (!self.atlas.places[page].is_start, rank));
        let pages = ranked.into_iter().filter_map(|(_, page)| self.atlas.places.get_index(page));
        let pages = Vec::from_iter(pages.map(|(url, _)| url.to_string()));
        for agent in agents {
            let mut findings = Vec::new();
            let usual_size =
                |url: &str| self.atlas.places.get(url).map_or(0, |it| it.size as usize);
            if probe(
                fetcher,
                site,
                agent,
                (&pages, self.data_url.as_ref()),
                usual_size,
                &mut findings,
            )
            .await
            {
                self.probed.push(agent.name().to_owned());
            }
            self.findings.append(&mut findings);
        }
    }
}

/// Says whether any page was asked for under the crawler's name.
async fn probe(
    fetcher: &Fetcher,
    site: &Site,
    agent: &Agent,
    (pages, data_url): (&[String], Option<&String>),
    usual_size: impl Fn(&str) -> usize,
    findings: &mut Vec<SiteFinding>,
) -> bool {
    let (name, robots_url) = (agent.name(), site.fetched.url());
    let mut add = |found, url: &str| findings.push(SiteFinding::new(found, url));
    if agent.crawler().is_some_and(|crawler| !crawler.sends_token()) {
        add(finding!(Note, "not-probed.no-header", agent = name), robots_url);
        return false;
    }
    let disguised = fetcher.disguised(&user_agent(agent));
    site.pace.turn().await;
    let fetched = disguised.fetch(&site.origin).await;
    let file_refusal = refusal_of_file(&fetched, &site.fetched);
    let is_comparable = |it: &Fetched| !it.outcome().is_failure() && !it.is_challenge();
    let file =
        if file_refusal.is_none() && is_comparable(&fetched) { &fetched } else { &site.fetched };
    if is_comparable(&site.fetched) {
        difference(agent, [&site.fetched, file]).into_iter().for_each(|it| add(it, robots_url));
    }

    let ruling = Policy::new(agent.dialect()).first_ruling(file.outcome()).for_agent(agent);
    let is_open = |url: &&String| ruling.check_path(url).is_allowed();
    let mut open = Vec::from_iter(pages.iter().filter(is_open).take(PAGES));
    if open.is_empty() {
        let found = match pages.is_empty() {
            true => finding!(Warning, "not-probed.no-page", agent = name),
            false => finding!(Note, "not-probed.closed", agent = name),
        };
        add(found, robots_url);
        return false;
    }
    open.extend(data_url.filter(is_open));
    let mut refused = Vec::new();
    for url in &open {
        let theirs = ask(&disguised, site, (agent, &ruling), url).await;
        if theirs.as_ref().is_ok_and(|it| !it.is_noindex && it.bytes * 2 >= usual_size(url)) {
            continue;
        }
        // It may be a limit on our rate, or an outage, which has nothing to do with the name.
        match (theirs, ask(fetcher, site, (agent, &ruling), url).await) {
            (_, Err(cause)) => {
                add(finding!(Warning, "not-probed.refused-too", agent = name, cause), url);
                return false;
            }
            (Err(cause), Ok(_)) => refused.push((url, cause)),
            (Ok(theirs), Ok(ours)) => refused.extend(shortfall(&theirs, &ours).map(|it| (url, it))),
        }
    }
    let (count, asked) = (refused.len(), open.len());
    if let Some((url, cause)) = refused.into_iter().next() {
        let file = file_refusal.is_some();
        add(
            finding!(Warning, "refused-crawler.pages", agent = name, cause, count, asked, file),
            url,
        );
    } else if let Some(cause) = file_refusal {
        add(finding!(Warning, "refused-crawler.file", agent = name, cause), robots_url);
    }
    true
}
