//! One look at a site: its robots.txt, and its key URLs.

use botrules::access::Outcome;
use botrules::{Agent, Robots};
use botrules_audit::causes;
use botrules_fetch::{Errand, Failure, Fetched, Fetcher, Page, Trail, is_web, keeps_headers};
use botrules_reason::MAIN_SEARCH_CRAWLERS;
use botrules_report::{Text, text};
use sha2::{Digest as _, Sha256};
use url::Url;

use crate::Site;
use crate::record::{Digest, Record};

/// Googlebot reads no more of a page.
const PAGE_LIMIT: usize = 2 << 20;
const CHALLENGE_START: usize = 4096;

/// An answer that says what the site's rules are.
#[derive(Clone)]
pub(crate) struct Served {
    pub status: u16,
    /// Empty where there is no file.
    pub robots: Robots,
    pub digest: Digest,
}

impl Served {
    pub fn is_absent(&self) -> bool {
        self.digest.is_empty()
    }
}

/// How a fetch failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// No connection came about.
    Unconnected,
    /// This machine could not even try.
    Local,
    /// A firewall has answered in the site's place.
    Challenge,
    Other,
}

/// What a key URL says.
pub(crate) enum Indexing {
    Allowed,
    /// robots.txt closes it, so it was not requested.
    Closed,
    /// It says noindex, or redirects to a closed URL.
    Barred(Text),
    Unknown(Text),
}

pub(crate) struct Look {
    pub file: Result<Served, (Trouble, Text)>,
    /// One for each key URL, if the file was served.
    pub pages: Vec<Indexing>,
}

pub(crate) fn digest(bytes: &[u8]) -> Digest {
    format!("{:x}", Sha256::digest(bytes))
}

pub(crate) async fn look(fetcher: &Fetcher, site: &Site, record: &Record) -> Look {
    let fetcher = &fetcher.with_headers(&site.headers);
    let fetched = fetcher.fetch(&site.origin).await;
    let status = fetched.status().unwrap_or_default();
    let cause = || causes::of_answer(fetched.failure(), fetched.status());
    let was_absent = record.current.as_deref() == Some("");
    let file = match fetched.outcome() {
        _ if status == 202
            || fetched.is_challenge()
            || !was_absent && has_challenge_page(fetcher, &fetched).await =>
        {
            Err((Trouble::Challenge, text!("cause.challenge", status)))
        }
        Outcome::File(robots) => {
            Ok(Served { status, robots: robots.clone(), digest: digest(robots.as_bytes()) })
        }
        outcome if outcome.is_failure() => Err((trouble(&fetched), cause())),
        _ => Ok(Served { status, robots: Robots::parse(""), digest: Digest::new() }),
    };
    let mut pages = Vec::new();
    if let Ok(served) = &file {
        for url in &site.key_urls {
            pages.push(indexing(fetcher, url, &served.robots).await);
        }
    }
    Look { file, pages }
}

fn trouble(fetched: &Fetched) -> Trouble {
    match (fetched.failure(), fetched.outcome()) {
        (Some(Failure::Local(_)), _) => Trouble::Local,
        // A bad certificate shows that the server was reached.
        (Some(Failure::Network(cause)), _) if cause.contains("certificate") => Trouble::Other,
        (_, Outcome::SiteDown) => Trouble::Unconnected,
        _ => Trouble::Other,
    }
}

/// Whether a refusal's body is a challenge. A fetch of robots.txt does not read that, as no crawler does.
async fn has_challenge_page(fetcher: &Fetcher, fetched: &Fetched) -> bool {
    let (Some(401 | 403 | 405 | 406), Ok(first), Ok(last)) =
        (fetched.status(), Url::parse(fetched.url()), Url::parse(fetched.final_url()))
    else {
        return false;
    };
    let page = get(fetcher, &first, &last, CHALLENGE_START).await;
    page.is_ok_and(|page| page.response().is_challenge())
}

/// Requests `url`, to which redirects from `first` have led.
async fn get(fetcher: &Fetcher, first: &Url, url: &Url, limit: usize) -> Result<Page, Failure> {
    let errand = Errand::default().foreign_to((!keeps_headers(first, url)).then_some(first));
    fetcher.send(url.as_str(), errand, |_| limit).await
}

/// The main search crawlers to which `robots` closes `url`.
pub(crate) fn shut_out(robots: &Robots, url: &Url) -> Vec<&'static str> {
    let is_closed =
        |name: &&str| !robots.rules_for(&Agent::new(name)).check_path(url.as_str()).is_allowed();
    MAIN_SEARCH_CRAWLERS.into_iter().filter(is_closed).collect()
}

async fn indexing(fetcher: &Fetcher, first: &Url, robots: &Robots) -> Indexing {
    let (mut url, mut trail) = (first.clone(), Trail::default());
    loop {
        if url.origin() == first.origin() && !shut_out(robots, &url).is_empty() {
            return match url == *first {
                true => Indexing::Closed,
                false => {
                    Indexing::Barred(text!("watch-url.moved-to-closed", target = url.as_str()))
                }
            };
        }
        let page = match get(fetcher, first, &url, PAGE_LIMIT).await {
            Ok(page) => page,
            Err(failure) => return Indexing::Unknown(causes::of_failure(&failure)),
        };
        let status = page.status();
        url = match trail.follow(&url, &page.response(), is_web) {
            Ok(Some(next)) => next,
            Err(failure) => return Indexing::Unknown(causes::of_failure(&failure)),
            _ if status == 202 || page.response().is_challenge() => {
                return Indexing::Unknown(text!("cause.challenge", status));
            }
            _ if status >= 300 => return Indexing::Unknown(causes::of_answer(None, Some(status))),
            _ => {
                let mut agents = MAIN_SEARCH_CRAWLERS.map(Agent::new).into_iter();
                return match agents.any(|it| botrules_audit::says_noindex(&page, &url, &it)) {
                    true => Indexing::Barred(text!("watch-url.noindex")),
                    false => Indexing::Allowed,
                };
            }
        };
    }
}
