//! Finds out who a User-Agent header says it is.

use crate::registry::{self, Known};

/// What browsers call themselves. Crawlers copy these and add their own name.
const BROWSER_PRODUCTS: &str = "android applewebkit build chrome chromium crios edg edge fedora \
    firefox gecko headlesschrome khtml konqueror linux mobile mozilla msie opera opr presto safari \
    trident ubuntu version windows";

/// What else browsers say of themselves and their devices.
const BROWSER_DETAILS: &str = "compatible intel ipad iphone ipod like mac macintosh samsungbrowser \
    win64 wow64 x11 x64 x86_64";

/// Whether people's browsers have `name`, or its first word, in their User-Agent.
pub fn is_browser_word(name: &str) -> bool {
    let mut words = BROWSER_PRODUCTS.split(' ').chain(BROWSER_DETAILS.split(' '));
    !name.contains(char::is_alphabetic) || words.any(|known| known.eq_ignore_ascii_case(word(name)))
}

/// Whether `text` is more than a name: it has a comment, an address, or a version after a space.
pub(super) fn is_header(text: &str) -> bool {
    text.contains(['/', '(', ';', '@', '[', '<'])
        || text.split_once(' ').is_some_and(|(_, rest)| rest.contains('.'))
}

/// The crawler that a User-Agent header claims to be, or else its product's name.
pub(super) fn identify(text: &str) -> Result<Known, &str> {
    // A name may have a version in it: `Brightbot 1.0`.
    let listed = |name| registry::find_name(name).filter(|(_, it)| !it.is_ordinary_word());
    if let Some(known) = listed(text) {
        return Ok(known);
    }
    // A community's name never takes a header from another product, as `Scrapy` would from the
    // crawlers that are built with it. It counts only where it is the product.
    claimed(text).or_else(|name| listed(name).ok_or(name))
}

fn claimed(text: &str) -> Result<Known, &str> {
    let claims = || word_starts(text).map(|start| text.split_at(start)).filter(is_claim);
    let compatibles = || {
        claims().filter_map(|(before, rest)| {
            let before = before.trim_end().strip_suffix([';', ','])?;
            ends_with_ignoring_case(before, "compatible").then_some(rest)
        })
    };
    // A header that starts with a product of its own is that product's, whoever else it mentions.
    if let Some(own) = product(text) {
        return crawler_at(text).or_else(|| compatibles().find_map(crawler_at)).ok_or(own);
    }
    if let Some(known) = claims().find_map(|(_, rest)| crawler_at(rest)) {
        return Ok(known);
    }
    let robotic = || {
        let is_robotic = |name: &&str| {
            ["bot", "crawler", "spider"].iter().any(|end| ends_with_ignoring_case(name, end))
        };
        claims().filter(|(_, rest)| !rest[word(rest).len()..].starts_with('@')).find_map(
            |(_, rest)| {
                let listed = name_at(rest, |(_, crawler)| !crawler.is_ordinary_word());
                listed.map(|(name, _)| name).or(Some(word(rest)).filter(is_robotic))
            },
        )
    };
    let versioned = || {
        claims().find_map(|(_, rest)| {
            product(word(rest)).filter(|name| rest[name.len()..].starts_with('/'))
        })
    };
    let first = text.split(['/', '(', ';']).next().unwrap_or(text).trim_end();
    Err(compatibles().find_map(product).or_else(robotic).or_else(versioned).unwrap_or(first))
}

/// The crawler that `text` starts with, unless only a community's list knows it.
fn crawler_at(text: &str) -> Option<Known> {
    name_at(text, |(_, crawler)| !crawler.is_community_listed() || crawler.is_retired())
}

/// Among the names that `count`, the longest that `text` starts with as a whole word.
fn name_at(text: &str, counts: impl Fn(&&Known) -> bool) -> Option<Known> {
    let starts_with = |name: &str| {
        text.split_at_checked(name.len()).is_some_and(|(start, rest)| {
            // `bingbot@example.com` and `gptbot.example.com` are addresses.
            start.eq_ignore_ascii_case(name)
                && !rest.starts_with('@')
                && word(rest).len() <= 1
                && !rest.starts_with(|c: char| c.is_alphanumeric())
        })
    };
    let candidates = registry::names_with_initial_of(text).iter().filter(counts);
    let found = candidates.filter(|(name, _)| starts_with(name));
    found.max_by_key(|(name, _)| name.len()).copied()
}

/// The product that `text` starts with, less its version, unless it is a browser or an address.
fn product(text: &str) -> Option<&str> {
    let end = text.find(['/', '(', ')', ';', ',', ':', '+', '@', '[', '<']).unwrap_or(text.len());
    let is_version = |word: &str| word.trim_start_matches('v').starts_with(char::is_numeric);
    let mut name = text[..end].trim_end();
    if text[end..].starts_with([':', '@']) {
        name = name.rsplit_once(' ').map_or("", |(name, _)| name);
    }
    if let Some((space, _)) = name.match_indices(' ').find(|(i, _)| is_version(&name[i + 1..])) {
        name = &name[..space];
    }
    let name = name.trim_end_matches([' ', '-']);
    let is_browser =
        BROWSER_PRODUCTS.split(' ').any(|browser| browser.eq_ignore_ascii_case(word(name)));
    (name.contains(char::is_alphabetic) && !is_browser).then_some(name)
}

/// Whether a word says who the client is, unlike one in a URL or after "like".
fn is_claim(&(before, _): &(&str, &str)) -> bool {
    !before.ends_with(['/', '@', '=', '#', '?'])
        && !["like ", "compatible with "].iter().any(|cue| ends_with_ignoring_case(before, cue))
}

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '-' | '_' | '.')
}

fn word(text: &str) -> &str {
    text.split(|c| !in_word(c)).next().unwrap_or(text)
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let starts = text.char_indices().filter(|&(i, c)| in_word(c) && !text[..i].ends_with(in_word));
    starts.map(|(i, _)| i)
}

fn ends_with_ignoring_case(text: &str, end: &str) -> bool {
    let tail = text.len().checked_sub(end.len()).and_then(|start| text.get(start..));
    tail.is_some_and(|tail| tail.eq_ignore_ascii_case(end))
}
