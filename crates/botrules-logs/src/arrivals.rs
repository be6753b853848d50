//! Tells whether a person came from a search engine's results, which shows that the URL ranks.

use botrules_traps::Url;
use memchr::memchr2;

use crate::format::Request;

/// Those with a domain in many countries, by the name before the suffix.
const ENGINES_OF_MANY_DOMAINS: [&str; 3] = ["google", "yandex", "search.yahoo"];

const ENGINES: [&str; 21] = [
    "bing.com",
    "duckduckgo.com",
    "baidu.com",
    "ecosia.org",
    "qwant.com",
    "startpage.com",
    "search.brave.com",
    "search.naver.com",
    "search.daum.net",
    "search.seznam.cz",
    "search.aol.com",
    "sogou.com",
    "so.com",
    "ya.ru",
    "ask.com",
    "kagi.com",
    "mojeek.com",
    "perplexity.ai",
    "chatgpt.com",
    "go.mail.ru",
    "com.google.android.googlequicksearchbox",
];

/// Whether the request of a client that is no crawler leads from search to a page.
///
/// A link that only acts answers 302, and referrer spam poses as Google on such links. A 301 counts,
/// since it leads to the page.
pub(crate) fn is_arrival(request: &Request<'_>) -> bool {
    matches!(request.status, None | Some(200..=299 | 301 | 304 | 308))
        && host(&request.referrer).is_some_and(is_search_engine)
}

/// Whether a URL is that of a click on an advertisement, which comes from the results but does not rank.
pub(crate) fn is_paid(target: &str) -> bool {
    const CLICK_IDS: [&str; 5] = ["gclid", "gbraid", "wbraid", "msclkid", "yclid"];
    Url::new(target).parameters().any(|parameter| CLICK_IDS.contains(&parameter.name))
}

fn host(referrer: &[u8]) -> Option<&str> {
    let scheme = referrer[..referrer.len().min(16)].windows(3).position(|it| it == b"://");
    let rest = &referrer[scheme.map_or(0, |at| at + 3)..];
    str::from_utf8(&rest[..memchr2(b'/', b'?', rest).unwrap_or(rest.len())]).ok()
}

fn is_search_engine(host: &str) -> bool {
    let prefixes = ["www.", "m.", "encrypted.", "images.", "html.", "lite.", "cn.", "news."];
    let host = prefixes.iter().find_map(|prefix| host.strip_prefix(prefix)).unwrap_or(host);
    // Such as `com`, `de` or `co.uk`.
    let is_suffix = |suffix: &str| suffix.split('.').all(|label| matches!(label.len(), 2 | 3));
    let is_of = |name: &&str| {
        host.strip_prefix(name).and_then(|it| it.strip_prefix('.')).is_some_and(is_suffix)
    };
    ENGINES.contains(&host)
        || ENGINES_OF_MANY_DOMAINS.iter().any(is_of)
        || host.ends_with(".search.yahoo.com")
}
