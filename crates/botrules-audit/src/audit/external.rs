//! URLs of other origins, each judged by its own origin's file.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use botrules::{Agent, Origin, Robots, Rules};
use botrules_fetch::Fetcher;
use botrules_report::Severity::Note;
use botrules_report::{Text, finding};
use futures_util::{StreamExt, stream};
use indexmap::IndexMap;
use tokio::sync::OnceCell;
use url::Url;

use super::ledger::{Ledger, Referrers};
use super::site::CrawlerRules;
use crate::role::Role;
use crate::{SiteFinding, causes, lock, path_of};

const CONCURRENT_FETCHES: usize = 16;
const ORIGIN_LIMIT: usize = 1_000;
/// The most links to keep. As many other references are kept besides.
const URL_LIMIT: usize = 50_000;

type References = IndexMap<(Url, Role), Referrers>;

/// What another origin's robots.txt says, or why it is unreachable.
type File = Arc<Result<CrawlerRules, Text>>;

/// Fetches the files of other origins.
pub(super) struct ForeignFiles<'a> {
    fetcher: &'a Fetcher,
    own: &'a Origin,
    agent: &'a Agent,
    /// Those that the browser has needed.
    kept: Mutex<HashMap<Origin, Arc<OnceCell<File>>>>,
}

impl<'a> ForeignFiles<'a> {
    pub fn new(fetcher: &'a Fetcher, own: &'a Origin, agent: &'a Agent) -> Self {
        ForeignFiles { fetcher, own, agent, kept: Mutex::default() }
    }

    /// The file of `origin`. If it is to be kept, it is fetched only once.
    pub async fn get(&self, origin: &Origin, keep: bool) -> File {
        let cell = {
            let mut kept = lock(&self.kept);
            match keep && kept.len() < ORIGIN_LIMIT {
                true => Arc::clone(kept.entry(origin.clone()).or_default()),
                false => kept.get(origin).cloned().unwrap_or_default(),
            }
        };
        let fetch = || async {
            let fetched = self.fetcher.fetch_linked(origin, self.own).await;
            let robots = Robots::parse(fetched.body().unwrap_or_default());
            Arc::new(match fetched.outcome().is_failure() {
                true => Err(causes::of_fetch(&fetched)),
                false => Ok(CrawlerRules::new(&robots, self.agent)),
            })
        };
        Arc::clone(cell.get_or_init(fetch).await)
    }
}

#[derive(Default)]
pub(super) struct External {
    /// The rules of the origins whose URLs a sitemap lists.
    pub rules_of_listed: HashMap<Origin, Rules>,
    origins: IndexMap<Origin, References>,
    /// How many are kept of links, and of all else.
    kept: [usize; 2],
    /// Those that are not yet judged, or could not be.
    pub unjudged: u64,
}

impl External {
    pub fn add(&mut self, url: Url, role: Role, referrer: &str) {
        let Ok(origin) = Origin::of(url.as_str()) else { return };
        let (key, kept) = ((url, role), &mut self.kept[usize::from(role != Role::Link)]);
        let is_new = self.origins.get(&origin).is_none_or(|known| !known.contains_key(&key));
        self.unjudged += u64::from(is_new);
        if !is_new || *kept < URL_LIMIT {
            *kept += usize::from(is_new);
            self.origins.entry(origin).or_default().entry(key).or_default().add_in(role, referrer);
        }
    }

    pub async fn judge(
        &mut self,
        files: &ForeignFiles<'_>,
        ledger: &mut Ledger,
        findings: &mut Vec<SiteFinding>,
    ) {
        let has_only_links =
            |references: &References| references.keys().all(|(_, role)| *role == Role::Link);
        self.origins.sort_by_cached_key(|_, references| has_only_links(references));
        let fetches =
            stream::iter(self.origins.iter().take(ORIGIN_LIMIT)).map(
                |(origin, references)| async move {
                    (origin, files.get(origin, false).await, references)
                },
            );
        let mut fetches = fetches.buffer_unordered(CONCURRENT_FETCHES);
        while let Some((origin, file, references)) = fetches.next().await {
            let judge = match &*file {
                Ok(judge) => judge,
                Err(cause) => {
                    let found = finding!(Note, "not-checked.foreign-robots", cause = cause.clone());
                    let found = SiteFinding::new(found, origin.robots_url());
                    findings.extend(references.first().map(|(_, it)| it.add_to(found)));
                    continue;
                }
            };
            self.unjudged -= references.len() as u64;
            if references.keys().any(|(_, role)| *role == Role::Listed) {
                self.rules_of_listed.insert(origin.clone(), judge.rules.clone());
            }
            for ((url, role), referrers) in references {
                if let Some(closed) = judge.closes(path_of(url), *role)
                    && let Some(kept) = ledger.closed(url, *role, closed)
                {
                    *kept = referrers.clone();
                }
            }
        }
    }
}
