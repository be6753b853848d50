//! The list in a robots meta tag or an `X-Robots-Tag`: `googlebot: noindex, max-snippet:20`.

use super::{Directive, ImagePreview, Source, Value, is_known_crawler};

/// These have a colon too, but name no crawler.
const WITH_VALUES: [&str; 6] = [
    "ai-grounding",
    "ai-training",
    "max-image-preview",
    "max-snippet",
    "max-video-preview",
    "unavailable_after",
];

/// The directives in `list`. They are for `agent`, until a crawler's name and a colon say otherwise.
pub(super) fn read<'a>(
    list: &'a str,
    mut agent: Option<&'a str>,
    source: Source,
) -> Vec<Directive> {
    let mut directives = Vec::new();
    let mut items = list.split([',', ';']).map(str::trim).peekable();
    while let Some(mut item) = items.next() {
        let mut is_after_comma = true;
        while let Some((name, rest)) = split(item).filter(|(name, rest)| names_crawler(name, rest))
        {
            let is_everyone = name == "*" || name.eq_ignore_ascii_case("robots");
            (agent, item, is_after_comma) = ((!is_everyone).then_some(name), rest, false);
        }
        // A date such as `Friday, 25-Jun-10` has a comma of its own.
        let is_day = |next: &&str| next.starts_with(|c: char| c.is_ascii_digit());
        let item = match items.next_if(is_day) {
            Some(rest) => format!("{item}, {rest}"),
            None => item.to_owned(),
        };
        for (text, value) in values(&item) {
            let (agent, text) = (agent.map(str::to_owned), text.to_owned());
            directives.push(Directive { value, agent, source, text, is_after_comma });
        }
    }
    directives
}

fn split(item: &str) -> Option<(&str, &str)> {
    item.split_once(':').map(|(name, rest)| (name.trim(), rest.trim()))
}

/// Whether the word before a colon is a crawler's name. An unknown word is one only if a known
/// directive follows: were a new directive taken for a crawler, it would hide all after it.
fn names_crawler(name: &str, rest: &str) -> bool {
    let is_directive = starts_directive(rest);
    let lower = name.to_ascii_lowercase();
    let is_like_directive = ["ai-", "max-", "tdm"].iter().any(|start| lower.starts_with(start));
    is_known_crawler(name)
        || is_directive && !is_like_directive && !has_value(name) && !name.contains(' ')
}

/// What an item says, with the text that says it. Commas are often forgotten, so spaces separate too.
fn values(mut item: &str) -> Vec<(&str, Value)> {
    let word_end = |text: &str| text.find(char::is_whitespace).unwrap_or(text.len());
    let mut found = Vec::new();
    while !item.is_empty() {
        let (name, rest) =
            item.split_at(item.find(|c: char| c == ':' || c.is_whitespace()).unwrap_or(item.len()));
        let Some(rest) = rest.trim_start().strip_prefix(':').map(str::trim_start) else {
            found.extend(flag(name).into_iter().map(|value| (name, value)));
            item = rest.trim_start();
            continue;
        };
        let (name, mut end) = (name.to_ascii_lowercase(), word_end(rest));
        // A date has spaces, and runs up to the next directive.
        while name == "unavailable_after"
            && end < rest.len()
            && !starts_directive(rest[end..].trim_start())
        {
            let next = rest[end..].trim_start();
            end = rest.len() - next.len() + word_end(next);
        }
        let (value, after) = rest.split_at(end);
        found.push((
            &item[..item.len() - after.len()],
            with_value(&name, value).unwrap_or(Value::Unknown),
        ));
        item = after.trim_start();
    }
    found
}

fn has_value(name: &str) -> bool {
    WITH_VALUES.iter().any(|own| own.eq_ignore_ascii_case(name))
}

fn starts_directive(text: &str) -> bool {
    let word = text.split([' ', ':']).next().unwrap_or_default();
    has_value(word) || !flag(word).contains(&Value::Unknown)
}

fn flag(word: &str) -> Vec<Value> {
    vec![match &*word.to_ascii_lowercase() {
        "none" => return vec![Value::NoIndex, Value::NoFollow],
        "all" | "index" | "follow" => Value::Unrestricted,
        "noindex" => Value::NoIndex,
        "nofollow" => Value::NoFollow,
        "nosnippet" => Value::NoSnippet,
        "noarchive" => Value::NoArchive,
        "nocache" => Value::NoCache,
        "noimageindex" => Value::NoImageIndex,
        "notranslate" => Value::NoTranslate,
        "indexifembedded" => Value::IndexIfEmbedded,
        "noai" => Value::NoAi,
        "noimageai" => Value::NoImageAi,
        _ => Value::Unknown,
    }]
}

fn with_value(name: &str, value: &str) -> Option<Value> {
    let limit = || if value == "-1" { Some(None) } else { value.parse().ok().map(Some) };
    let lower = value.to_ascii_lowercase();
    let is_allowed = match &*lower {
        "allow" => Some(true),
        "disallow" | "disallowextended" => Some(false),
        _ => None,
    };
    match name {
        "max-snippet" => limit().map(Value::MaxSnippet),
        "max-video-preview" => limit().map(Value::MaxVideoPreview),
        "max-image-preview" => ImagePreview::from_name(&lower).map(Value::MaxImagePreview),
        "unavailable_after" => Some(Value::UnavailableAfter(value.to_owned())),
        "ai-training" => is_allowed.map(Value::AiTraining),
        "ai-grounding" => is_allowed.map(Value::AiGrounding),
        _ => None,
    }
}
