//! The messages for chat services. A site's text stays text in each: it pings nobody, and is no markup.

use serde_json::{Value, json};
use url::Url;

use super::{body, without_encoded_words};
use crate::tell::cut;
use crate::{Event, Rank};

/// So many alerts fit into the 28 KB of one card.
pub(super) const TEAMS_BATCH: u32 = 10;

fn size_in_json(text: &str) -> usize {
    Value::from(text).to_string().len()
}

/// A text has up to 3,000 characters.
pub(super) fn slack(event: &Event) -> Value {
    let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let texts = [escape(&event.summary), escape(&body(event, 3_000, |it| escape(it).len()))];
    let blocks = texts.iter().filter(|text| !text.is_empty()).map(
        |text| json!({"type": "section", "text": {"type": "plain_text", "text": text, "emoji": false}}),
    );
    json!({"text": texts[0], "mrkdwn": false, "unfurl_links": false, "blocks": Vec::from_iter(blocks)})
}

/// A message has up to 2,000 characters, and only a code block turns its Markdown off.
pub(super) fn discord(event: &Event, url: &mut Url) -> Value {
    // Without this, Discord answers 204 even if it has lost the message.
    if !url.query_pairs().any(|(name, _)| name == "wait") {
        url.query_pairs_mut().append_pair("wait", "true");
    }
    let escape = |text: &str| text.replace('`', "`\u{200B}");
    let size = |text: &str| escape(text).encode_utf16().count();
    let rest = body(event, 1_980_usize.saturating_sub(size(&event.summary)), size);
    let text = escape(format!("{}\n\n{rest}", event.summary).trim_end());
    json!({"content": format!("```\n{text}\n```"), "allowed_mentions": {"parse": []}, "flags": 4})
}

/// Only a `TextRun` renders no Markdown.
pub(super) fn teams(events: &[Event]) -> Value {
    let block = |run: Value| json!({"type": "RichTextBlock", "inlines": [run]});
    let blocks = events.iter().flat_map(|event| {
        let summary = json!({"type": "TextRun", "text": event.summary, "weight": "Bolder"});
        let room = (27_000 / events.len()).saturating_sub(size_in_json(&event.summary) + 100);
        let rest = body(event, room, |line| size_in_json(line) + 80);
        let lines = rest.lines().filter(|line| !line.is_empty());
        let lines = Vec::from_iter(lines.map(|line| json!({"type": "TextRun", "text": line})));
        [summary].into_iter().chain(lines).map(block)
    });
    let card = json!({"type": "AdaptiveCard", "version": "1.4", "body": Vec::from_iter(blocks)});
    let kind = "application/vnd.microsoft.card.adaptive";
    json!({"type": "message", "attachments": [{"contentType": kind, "contentUrl": null, "content": card}]})
}

pub(super) fn topic(url: &Url) -> Option<&str> {
    let topic = url.path().trim_end_matches('/').rsplit('/').next()?;
    let is_name = topic.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
    (is_name && (1..=64).contains(&topic.len())).then_some(topic)
}

/// JSON keeps the site's text out of headers, and goes to the server's root. A message has under 4 KB.
pub(super) fn ntfy(event: &Event, url: &mut Url) -> Value {
    let topic = topic(url).unwrap_or_default().to_owned();
    let root = url.path().trim_end_matches('/').strip_suffix(&topic).unwrap_or("/").to_owned();
    url.set_path(&root);
    let priority = match event.rank {
        Rank::Low => 2,
        Rank::Medium => 3,
        Rank::High => 4,
        Rank::Critical => 5,
    };
    let title = without_encoded_words(&cut(&event.summary, 200));
    let message = Some(body(event, 3_800, size_in_json)).filter(|it| !it.is_empty());
    let message = message.unwrap_or_else(|| event.summary.clone());
    json!({"topic": topic, "title": title, "message": message, "priority": priority, "tags": [event.kind.name()]})
}
