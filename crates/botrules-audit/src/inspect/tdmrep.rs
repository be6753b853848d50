//! Each origin's tdmrep.json, fetched once for many URLs.

use std::hash::RandomState;
use std::sync::Arc;
use std::time::{Duration, Instant};

use botrules::uses::{Remark, Source, Sources, TdmRep};
use botrules_fetch::{Page, keeps_headers};
use botrules_report::{Language, Text};
use quick_cache::Weighter;
use quick_cache::sync::{Cache, DefaultLifecycle};
use url::Url;

use super::Inspector;
use super::walk::End;
use crate::Error;

const LIFETIME: Duration = Duration::from_hours(1);
const FAILURE_LIFETIME: Duration = Duration::from_mins(1);
const MEMORY_LIMIT: u64 = 64 << 20;

/// The file's URL, whether it is asked for with the further headers, and whether in spite of robots.txt.
type Key = (Url, bool, bool);

#[derive(Clone)]
pub(super) struct TdmReps(Arc<Cache<Key, Arc<Answer>, BySize, RandomState>>);

pub(super) struct Answer {
    file: Result<TdmRep, (Remark, Text)>,
    size: usize,
    expires: Instant,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Arc<Answer>> for BySize {
    /// A parsed entry takes several times the bytes of its JSON.
    fn weight(&self, _: &Key, answer: &Arc<Answer>) -> u64 {
        512 + 4 * answer.size as u64
    }
}

impl Default for TdmReps {
    fn default() -> Self {
        let cache =
            Cache::with(64, MEMORY_LIMIT, BySize, RandomState::new(), DefaultLifecycle::default());
        TdmReps(Arc::new(cache))
    }
}

impl Answer {
    pub fn add_to<'a>(&'a self, sources: Sources<'a>, language: Language) -> Sources<'a> {
        match &self.file {
            Ok(file) => sources.tdmrep(file),
            Err((remark, cause)) => {
                sources.unread_for(Source::TdmRep, *remark, &cause.render(language))
            }
        }
    }
}

impl Inspector {
    /// The answer for the origin of `page`, to which `first` has led.
    pub(super) async fn tdmrep(&self, first: &Url, page: &Url) -> Result<Arc<Answer>, Error> {
        let mut url = page.clone();
        url.set_path(TdmRep::PATH);
        url.set_query(None);
        let key = (url.clone(), keeps_headers(first, &url), self.options.ignores_robots);
        self.tdmreps.0.remove_if(&key, |answer| answer.expires < Instant::now());
        let fetch = async {
            let limit =
                |page: &Page| if page.response().needs_body() { TdmRep::SIZE_LIMIT + 1 } else { 0 };
            let (file, size, has_failed) = match self.walk(first, url, limit).await?.end {
                End::Page(page) => {
                    let has_failed = page.response().outcome().is_failure();
                    (Ok(TdmRep::of_response(&page.response())), page.body().len(), has_failed)
                }
                end => (Err(end.gap()), 0, true),
            };
            let expires = Instant::now() + if has_failed { FAILURE_LIFETIME } else { LIFETIME };
            Ok(Arc::new(Answer { file, size, expires }))
        };
        self.tdmreps.0.get_or_insert_async(&key, fetch).await
    }
}
