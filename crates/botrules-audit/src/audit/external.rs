//! URLs of other origins, each judged by its own origin's file. Nothing else is requested there.

use botrules::{Agent, Origin, Robots};
use botrules_fetch::Fetcher;
use botrules_report::Severity::Note;
use botrules_report::finding;
use futures_util::{StreamExt, stream};
use indexmap::IndexMap;
use url::Url;

use super::ledger::{Ledger, Referrers};
use super::site::CrawlerRules;
use crate::markup::Role;
use crate::{SiteFinding, causes, path_of};

const CONCURRENT_FETCHES: usize = 16;
const ORIGIN_LIMIT: usize = 1_000;
/// The most links to keep. As many other references are kept besides.
const URL_LIMIT: usize = 50_000;

type References = IndexMap<(Url, Role), Referrers>;

#[derive(Default)]
pub(super) struct External {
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
            self.origins.entry(origin).or_default().entry(key).or_default().add(referrer);
        }
    }

    pub async fn judge(
        &mut self,
        fetcher: &Fetcher,
        own: &Origin,
        agent: &Agent,
        ledger: &mut Ledger,
        findings: &mut Vec<SiteFinding>,
    ) {
        let has_only_links =
            |references: &References| references.keys().all(|(_, role)| *role == Role::Link);
        self.origins.sort_by_cached_key(|_, references| has_only_links(references));
        let fetches =
            stream::iter(self.origins.iter().take(ORIGIN_LIMIT)).map(
                |(origin, references)| async move {
                    (fetcher.fetch_linked(origin, own).await, references)
                },
            );
        let mut fetches = fetches.buffer_unordered(CONCURRENT_FETCHES);
        while let Some((fetched, references)) = fetches.next().await {
            if fetched.outcome().is_failure() {
                let cause = causes::of_fetch(&fetched);
                let found = finding!(Note, "not-checked.foreign-robots", cause);
                let found = SiteFinding::new(found, fetched.url());
                findings.extend(references.first().map(|(_, referrers)| referrers.add_to(found)));
                continue;
            }
            self.unjudged -= references.len() as u64;
            let judge =
                CrawlerRules::new(&Robots::parse(fetched.body().unwrap_or_default()), agent);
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
