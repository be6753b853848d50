//! Finds the tags of a page that can hold a signal. Those in the body count too, as they do for Google.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer, naive_next_state};
use serde_json::Value;

pub(super) const RSL_TYPE: &str = "application/rsl+xml";

pub(super) enum Tag {
    Meta {
        /// All that may name it, between commas.
        name: String,
        content: String,
    },
    /// An RSL licence, or a link to one.
    Licence,
    /// JSON-LD which says that the page is not free to read.
    Paywall,
}

/// Calls `take` with each tag, its line and its text.
pub(super) fn read(html: &str, mut take: impl FnMut(Tag, usize, &str)) {
    let mut tokens = Tokenizer::new_with_emitter(html, DefaultEmitter::<usize>::new_with_span());
    let (mut line, mut counted) = (1, 0);
    let mut line_at = |start: usize| {
        let between = html.as_bytes().get(counted..start).unwrap_or_default();
        (line, counted) = (line + memchr::memchr_iter(b'\n', between).count(), start);
        line
    };
    let mut is_linked_data = false;
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => {
                // A crawler that runs no scripts reads what `noscript` holds. In SVG and XHTML, a
                // tag can close itself.
                let holds_text = **tag.name != *b"noscript" && !tag.self_closing;
                let state = naive_next_state(&tag.name).filter(|_| holds_text);
                state.into_iter().for_each(|state| tokens.set_state(state));
                let is_type = |kind| attribute(&tag, "type").to_ascii_lowercase().contains(kind);
                is_linked_data = **tag.name == *b"script" && is_type("application/ld+json");
                let found = match &**tag.name {
                    b"meta" => Tag::Meta {
                        name: ["name", "http-equiv", "property"]
                            .map(|it| attribute(&tag, it))
                            .join(","),
                        content: attribute(&tag, "content"),
                    },
                    b"link" | b"script" if is_type(RSL_TYPE) => Tag::Licence,
                    _ => continue,
                };
                let text = html.get(tag.span.start..tag.span.end).unwrap_or_default();
                take(found, line_at(tag.span.start), text);
            }
            Token::String(json)
                if is_linked_data
                    && serde_json::from_slice(&json.value).is_ok_and(|it| has_paywall(&it)) =>
            {
                take(Tag::Paywall, line_at(json.span.start), "\"isAccessibleForFree\": false");
            }
            Token::EndTag(_) => is_linked_data = false,
            _ => {}
        }
    }
}

fn attribute(tag: &StartTag<usize>, name: &str) -> String {
    let value = tag.attributes.get(name.as_bytes());
    value.map(|it| String::from_utf8_lossy(&it.value).into_owned()).unwrap_or_default()
}

/// The parser's limit on nesting bounds the recursion.
fn has_paywall(json: &Value) -> bool {
    let is_false =
        |it: &Value| *it == false || it.as_str().is_some_and(|it| it.eq_ignore_ascii_case("false"));
    match json {
        Value::Object(fields) => {
            fields.get("isAccessibleForFree").is_some_and(is_false)
                || fields.values().any(has_paywall)
        }
        Value::Array(items) => items.iter().any(has_paywall),
        _ => false,
    }
}
