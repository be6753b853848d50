//! Says briefly which crawlers, and which URLs, a sentence is about.

use std::collections::HashSet;

use botrules::Agent;
use botrules::registry::{self, Crawler, Purpose};
use botrules_reason::{ANY_OTHER, Area, Coverage, MAIN_SEARCH_CRAWLERS};

use crate::{Text, text};

/// `names` out of `all`, in words that can follow "to" or "für". Up to `most` are named. Of more, it
/// says who is missing, or else counts them by purpose.
pub fn crawlers_among(names: &[impl AsRef<str>], all: &[impl AsRef<str>], most: usize) -> Text {
    let names = Vec::from_iter(names.iter().map(AsRef::as_ref));
    if names.contains(&ANY_OTHER) && all.len() >= 10 {
        let present = HashSet::<_>::from_iter(&names);
        let missing = || all.iter().map(AsRef::as_ref).filter(|name| !present.contains(name));
        let ignores_star = |name: &&str| registry::find(name).is_some_and(Crawler::ignores_star);
        let ignoring = all.iter().map(AsRef::as_ref).filter(ignores_star).count();
        let is_star = ignoring > 0 && missing().filter(ignores_star).count() == ignoring;
        let missing = Vec::from_iter(missing().filter(|name| !(is_star && ignores_star(name))));
        if missing.len() <= most.min(names.len()) {
            let whom = if is_star { text!("whom.all-that-heed-star") } else { text!("whom.all") };
            return match missing.is_empty() {
                true => whom,
                false => text!("whom.except", whom, agents = Text::list(missing, most)),
            };
        }
    }
    if names.len() <= most {
        Text::list(names.into_iter().map(named), most)
    } else {
        by_purpose(&names, most)
    }
}

/// Whether `name` is the token of an AI crawler in use. Every count of "AI crawlers" means these.
pub(crate) fn is_known_ai_crawler(name: &str) -> bool {
    let is_ai = |it| matches!(it, Purpose::AiTraining | Purpose::AiSearch | Purpose::AiUser);
    registry::selectable(false)
        .any(|it| it.token() == name && !it.is_draft() && is_ai(it.purpose()))
}

fn named(name: &str) -> Text {
    if name == ANY_OTHER { text!("whom.unknown") } else { name.into() }
}

/// "22 search crawlers (such as Googlebot and bingbot), GPTBot and 3 other crawlers"
fn by_purpose(names: &[&str], most: usize) -> Text {
    let [mut search, mut ai, mut others] = [Vec::new(), Vec::new(), Vec::new()];
    for &name in names.iter().filter(|&&name| name != ANY_OTHER) {
        match Agent::new(name).crawler().map(Crawler::purpose) {
            Some(Purpose::Search) => search.push(name),
            _ if is_known_ai_crawler(name) => ai.push(name),
            _ => others.push(name),
        }
    }
    search.sort_by_cached_key(|name| !MAIN_SEARCH_CRAWLERS.contains(name));
    let mut parts = Vec::new();
    for (group, members) in [("search", search), ("ai", ai), ("others", others)] {
        if members.len() <= 2 {
            parts.extend(members.into_iter().map(Text::from));
            continue;
        }
        let counted = text!("whom.counted", group, count = members.len(), first = parts.is_empty());
        let main = members.iter().filter(|name| MAIN_SEARCH_CRAWLERS.contains(name)).count();
        let examples = &members[..if main > 0 { main } else { 2 }];
        // Only the group that matters most has room for examples in a short sentence.
        parts.push(match parts.is_empty() || most > 5 {
            true => {
                text!("whom.such-as", counted, agents = Text::list(examples.iter().copied(), 2))
            }
            false => counted,
        });
    }
    parts.extend(names.contains(&ANY_OTHER).then(|| named(ANY_OTHER)));
    Text::list(parts, usize::MAX)
}

/// "`/a/` and `/b/` (each with exceptions)", "some URLs such as `/a/x`", or "the whole site".
pub fn areas(areas: &[Area], most: usize) -> Text {
    if let Some(site) = areas.iter().find(|area| area.is_site()) {
        return match site.exceptions.is_empty() {
            true => text!("area.site", whole = site.coverage == Coverage::Whole),
            false => {
                text!("area.site-except", patterns = exceptions(&site.exceptions, most.max(2)))
            }
        };
    }
    let (narrow, broad): (Vec<_>, Vec<_>) =
        areas.iter().partition(|it| it.coverage == Coverage::InPart);
    let with_exceptions = match broad.iter().filter(|it| it.coverage != Coverage::Whole).count() {
        0 => "none",
        _ if broad.len() == 1 => "one",
        count if count == broad.len() => "each",
        _ => "some",
    };
    let patterns = Text::list(broad.iter().map(|it| &it.pattern), most);
    let broad =
        (!broad.is_empty()).then(|| text!("area.patterns", patterns, exceptions = with_exceptions));
    let witness =
        Text::list(narrow.iter().take(most.div_ceil(3)).map(|it| &it.witness), usize::MAX);
    let narrow =
        (!narrow.is_empty()).then(|| text!("area.some-urls", witness, more = broad.is_some()));
    Text::list(broad.into_iter().chain(narrow), 2)
}

/// The patterns of some exceptions, among which `/$` is "the home page".
pub(crate) fn exceptions(patterns: &[String], most: usize) -> Text {
    let said = |it: &String| if it == "/$" { text!("area.home-page") } else { it.into() };
    Text::list(patterns.iter().map(said), most)
}
