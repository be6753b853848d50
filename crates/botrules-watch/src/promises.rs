//! Works out which of a site's expectations and key URLs do not hold.

use std::collections::BTreeMap;

use botrules::Robots;
use botrules_reason::{Audience, Status};
use botrules_report::{Language, Text, promises, text};

use crate::Site;
use crate::look::{Indexing, Look, shut_out};
use crate::record::Record;

/// The broken promises, by a key that stays the same while each is broken.
pub(crate) type Broken = BTreeMap<String, Text>;

/// The expectations that one of `files` breaks, and the keys of all. One that cannot be proved counts
/// as broken.
pub(crate) fn test(site: &Site, files: &[Robots]) -> (Broken, Vec<String>) {
    let (mut broken, mut keys) = (Broken::new(), Vec::new());
    let Some((expectations, _)) = &site.expectations else { return (broken, keys) };
    for result in files.iter().flat_map(|it| expectations.results(it, &Audience::everyone())) {
        let promise = promises::promise(&result);
        let key = promise.plain(Language::English);
        if result.result != Status::Kept {
            let evidence = result.breaches.first().map(promises::evidence);
            let evidence =
                evidence.or_else(|| promises::reason(&result)).unwrap_or_else(|| "".into());
            broken.insert(key.clone(), text!("watch-promise.broken", promise, evidence));
        }
        keys.push(key);
    }
    (broken, keys)
}

/// Whether a page says something else than the record has.
pub(crate) fn has_page_turned(site: &Site, record: &Record, look: &Look) -> bool {
    site.key_urls.iter().zip(&look.pages).any(|(url, page)| {
        let was_broken = record.broken_urls.contains_key(url.as_str());
        matches!((page, was_broken), (Indexing::Allowed, true) | (Indexing::Barred(_), false))
    })
}

/// What is now known of one key URL.
pub(crate) enum Standing {
    Kept,
    Broken(Text),
    /// It stays as it was. There may be a reason to tell.
    Unknown(Option<Text>),
}

/// The standing of each key URL under `files`. What a page says counts only if all `looks` agree.
pub(crate) fn of_key_urls(site: &Site, files: &[Robots], looks: &[&Look]) -> Vec<Standing> {
    let standing = |(place, url): (usize, &url::Url)| {
        let broken = |fault| Standing::Broken(text!("watch-url.broken", url = url.as_str(), fault));
        if let Some(agents) = files.iter().map(|it| shut_out(it, url)).find(|it| !it.is_empty()) {
            return broken(text!("watch-url.closed", agents = Text::list(agents, 2)));
        }
        let pages = Vec::from_iter(looks.iter().map(|look| look.pages.get(place)));
        match pages[..] {
            _ if pages.iter().all(|it| matches!(it, Some(Indexing::Allowed))) => Standing::Kept,
            [Some(Indexing::Barred(fault))]
            | [Some(Indexing::Barred(_)), Some(Indexing::Barred(fault))] => broken(fault.clone()),
            [.., Some(Indexing::Unknown(cause))] => Standing::Unknown(Some(text!(
                "watch-url.unchecked",
                url = url.as_str(),
                cause = cause.clone()
            ))),
            _ => Standing::Unknown(None),
        }
    };
    site.key_urls.iter().enumerate().map(standing).collect()
}
