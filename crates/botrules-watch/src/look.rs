//! One look at a site: its robots.txt, and its key URLs.

use botrules::access::Outcome;
use botrules::{Agent, Origin, Robots};
use botrules_audit::causes;
use botrules_fetch::{Errand, Failure, Fetched, Fetcher, Page, Trail, is_web, keeps_headers};
use botrules_reason::MAIN_SEARCH_CRAWLERS;
use botrules_report::{Text, text};
use futures_util::{StreamExt, stream};
use sha2::{Digest as _, Sha256};
use tokio::time::{Instant, timeout_at};
use url::Url;

use crate::Site;
use crate::record::Digest;

/// Googlebot reads no more of a page.
const PAGE_LIMIT: usize = 2 << 20;
const PAGES_AT_ONCE: usize = 4;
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

    pub fn is_refusal(&self) -> bool {
        matches!(self.status, 401 | 403)
    }

    /// Whether there is none, or something else such as a web page.
    pub fn is_no_file(&self) -> bool {
        self.is_absent() || self.robots.is_foreign()
    }
}

/// How a fetch failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// No answer came, or this machine could not even ask.
    Unconnected,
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

impl Look {
    pub fn is_unconnected(&self) -> bool {
        matches!(self.file, Err((Trouble::Unconnected, _)))
    }
}

pub(crate) fn digest(bytes: &[u8]) -> Digest {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) async fn look(fetcher: &Fetcher, site: &Site) -> Look {
    let fetcher = &fetcher.with_headers(&site.headers);
    let fetched = fetcher.fetch(&site.origin).await;
    let status = fetched.status().unwrap_or_default();
    let cause = || causes::of_answer(fetched.failure(), fetched.status());
    let file = match fetched.outcome() {
        _ if status == 202
            || fetched.is_challenge()
            || has_challenge_page(fetcher, &fetched).await =>
        {
            Err((Trouble::Challenge, text!("cause.challenge", status)))
        }
        Outcome::File(robots) => {
            Ok(Served { status, robots: robots.clone(), digest: digest(robots.as_bytes()) })
        }
        outcome if outcome.is_failure() => Err((trouble(&fetched), cause())),
        _ => Ok(Served { status, robots: Robots::parse(""), digest: Digest::new() }),
    };
    let pages = match &file {
        Ok(served) => key_urls(fetcher, site, &served.robots).await,
        Err(_) => Vec::new(),
    };
    Look { file, pages }
}

/// They have a deadline together, so that slow pages do not hold up the round.
async fn key_urls(fetcher: &Fetcher, site: &Site, robots: &Robots) -> Vec<Indexing> {
    let deadline = Instant::now() + 2 * fetcher.timeout();
    let pages = stream::iter(&site.key_urls).map(async |url| {
        let late = || Indexing::Unknown(text!("watch-url.no-time"));
        match Instant::now() < deadline {
            true => timeout_at(deadline, indexing(fetcher, site, url, robots)).await.ok(),
            false => None,
        }
        .unwrap_or_else(late)
    });
    pages.buffered(PAGES_AT_ONCE).collect().await
}

fn trouble(fetched: &Fetched) -> Trouble {
    match (fetched.failure(), fetched.outcome()) {
        (Some(Failure::Local(_)), _) => Trouble::Unconnected,
        // A bad certificate shows that the server was reached.
        (Some(Failure::Network(cause)), _) if cause.contains("certificate") => Trouble::Other,
        (_, Outcome::SiteDown) => Trouble::Unconnected,
        _ => Trouble::Other,
    }
}

/// Whether a refusal's body is a challenge. A fetch of robots.txt does not read that, as no crawler does.
async fn has_challenge_page(fetcher: &Fetcher, fetched: &Fetched) -> bool {
    let (Some(401 | 403 | 405 | 406 | 429 | 503), Ok(first), Ok(last)) =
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

/// The rules for `url`, to which a key URL has redirected. `own` are those of the site.
async fn rules(fetcher: &Fetcher, site: &Site, url: &Url, own: &Robots) -> Result<Robots, Text> {
    let Some(origin) = Origin::of(url.as_str()).ok().filter(|it| *it != site.origin) else {
        return Ok(own.clone());
    };
    let fetched = fetcher.fetch_linked(&origin, &site.origin).await;
    match fetched.outcome() {
        Outcome::File(robots) => Ok(robots.clone()),
        outcome if outcome.is_failure() => {
            let cause = causes::of_answer(fetched.failure(), fetched.status());
            Err(Text::joined([fetched.url().into(), cause], ": "))
        }
        _ => Ok(Robots::parse("")),
    }
}

async fn indexing(fetcher: &Fetcher, site: &Site, first: &Url, own: &Robots) -> Indexing {
    let (mut url, mut trail) = (first.clone(), Trail::default());
    loop {
        let robots = match rules(fetcher, site, &url, own).await {
            Ok(robots) => robots,
            Err(cause) => return Indexing::Unknown(cause),
        };
        if !shut_out(&robots, &url).is_empty() {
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
