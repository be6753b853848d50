//! The signals in a response's headers and in its page.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, fmt::rfc2822};

use super::evidence::{Spot, clipped};
use super::html::{self, RSL_TYPE, Tag};
use super::{Evidence, Position, Remark, Signal, Source, Use, statement};
use crate::directives::{self, Directive, Value, Vocabulary};
use crate::{Agent, registry};

/// The most bytes in a header line or a meta tag's content with signals: 8 KiB.
const VALUE_LIMIT: usize = 8 << 10;

/// What the caller has of the response for the URL.
#[derive(Clone, Debug, Default)]
pub(super) struct Response<'a> {
    pub status: Option<u16>,
    pub headers: Option<Vec<(&'a str, &'a str)>>,
    pub are_joined: bool,
    pub html: Option<&'a str>,
}

impl Response<'_> {
    pub fn evidence(&self, agent: &Agent) -> Vec<Evidence> {
        let headers = self.headers.as_deref().unwrap_or_default();
        let header = |name| headers.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        let status = self.status.unwrap_or(200);
        let unread = |source, remark| Evidence::unread(source, remark, &format!("HTTP {status}"));
        let both = |remark| vec![unread(Source::Header, remark), unread(Source::Page, remark)];
        let response = crate::access::Response::new(status).headers(headers.iter().copied());
        // The firewall of AWS sends its challenge with 202.
        if status == 202 || response.body(self.html.unwrap_or_default().as_bytes()).is_challenge() {
            return both(Remark::Refused);
        } else if !(200..300).contains(&status) {
            return both(Remark::Unreachable);
        }
        let date = header("date").and_then(|(_, date)| time(date));
        let mut reader = Reader { agent, date, are_joined: self.are_joined, found: Vec::new() };
        for (name, value) in headers {
            // Browsers' tools join lines with line breaks. One before a space only folds a line.
            let value = value.replace('\r', "").replace("\n ", " ").replace("\n\t", " ");
            value.split('\n').for_each(|line| reader.header(name.trim(), line.trim()));
        }
        self.html.into_iter().for_each(|html| reader.page(html));
        // No content, or a part of it.
        let is_partial = matches!(status, 204..=206);
        reader.found.extend(is_partial.then(|| unread(Source::Page, Remark::Unreachable)));
        reader.found
    }
}

struct Reader<'a> {
    agent: &'a Agent,
    /// When the response was sent.
    date: Option<Timestamp>,
    are_joined: bool,
    found: Vec<Evidence>,
}

impl Reader<'_> {
    fn header(&mut self, name: &str, value: &str) {
        let text = format!("{name}: {}", clipped(value));
        let spot = Spot { source: Source::Header, line: None, text: &text };
        let lower = name.to_ascii_lowercase();
        let vocabulary = Vocabulary::from_name(&lower);
        match (&*lower, vocabulary) {
            ("link", _) if value.to_ascii_lowercase().contains(RSL_TYPE) => {
                self.found.push(spot.unknown(Signal::Rsl, Remark::Licence));
            }
            ("x-robots-tag" | "tdm-reservation", _) | (_, Some(_)) if value.len() > VALUE_LIMIT => {
                self.found.push(Evidence::unread(Source::Header, Remark::TooLarge, &text));
            }
            // Within a line the last label counts, but between lines a refusal does.
            (_, Some(vocabulary)) => {
                let is_split = self.are_joined && vocabulary == Vocabulary::ContentUsage;
                let lines = value.split(|c| is_split && c == ',');
                self.found.extend(lines.flat_map(|it| statement::evidence(vocabulary, it, spot)));
            }
            // Two lines of it may have been joined.
            ("tdm-reservation", _) => {
                value
                    .split(',')
                    .for_each(|value| self.add(&directives::in_header(name, value), spot));
            }
            _ => self.add(&directives::in_header(name, value), spot),
        }
    }

    fn page(&mut self, html: &str) {
        // A body that is still packed, or in UTF-16, would pass for a page without a tag.
        let start = &html.as_bytes()[..html.len().min(1024)];
        let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31));
        if start.contains(&0) || controls.count() * 50 > start.len() {
            return self.found.push(Evidence::unread(Source::Page, Remark::Malformed, ""));
        }
        html::read(html, |tag, line, text| {
            let spot = Spot { source: Source::Page, line: Some(line), text };
            match tag {
                Tag::Meta { name, content } => {
                    name.split(',').for_each(|name| self.meta(name.trim(), &content, spot));
                }
                Tag::Licence => self.found.push(spot.unknown(Signal::Rsl, Remark::Licence)),
                Tag::Paywall => {
                    let paywall = spot.says(Signal::Paywall, Position::Reserved);
                    let is_heeded = self.operator() == Some("Apple");
                    self.found.push(addressed(paywall, Some("Applebot"), is_heeded));
                }
            }
        });
    }

    fn meta(&mut self, name: &str, content: &str, spot: Spot<'_>) {
        let name = if name.eq_ignore_ascii_case("x-robots-tag") { "robots" } else { name };
        // As in `content=noai/>`.
        let content = content.trim_end_matches('/');
        // Another crawler's tag is read too, to be shown.
        let named =
            registry::find(name).filter(|it| !it.is_ordinary_word()).map(|_| Agent::token(name));
        let read =
            |content| directives::in_meta(name, content, named.as_ref().unwrap_or(self.agent));
        if content.len() <= VALUE_LIMIT {
            self.add(&read(content), spot);
        } else if !read("all").is_empty() {
            let unread = Evidence::unread(Source::Page, Remark::TooLarge, spot.text);
            self.found.push(Evidence { line: spot.line, ..unread });
        }
    }

    fn add(&mut self, directives: &[Directive], spot: Spot<'_>) {
        for directive in directives {
            let Some(evidence) = self.meaning(directive, spot) else { continue };
            let is_heeded = directive.is_for(self.agent);
            let is_unclear =
                self.are_joined && spot.source == Source::Header && directive.is_after_comma;
            self.found.push(match evidence.says {
                Position::Reserved if is_unclear && !is_heeded && evidence.counts() => {
                    evidence.doubted()
                }
                _ => addressed(evidence, directive.agent(), is_heeded),
            });
        }
    }

    fn meaning(&self, directive: &Directive, spot: Spot<'_>) -> Option<Evidence> {
        let value = directive.value();
        let is_about = |name| directive.text().to_ascii_lowercase().starts_with(name);
        let unclear = |of| spot.unknown(Signal::AiDirective, Remark::Malformed).about(&[of]);
        let reserves = |signal| spot.says(signal, Position::Reserved);
        let allows = |signal, is_allowed| {
            spot.says(signal, if is_allowed { Position::Permitted } else { Position::Reserved })
        };
        Some(match value {
            Value::NoAi => reserves(Signal::NoAi),
            Value::NoImageAi => reserves(Signal::NoImageAi),
            Value::NoIndex => reserves(Signal::NoIndex),
            Value::UnavailableAfter(end) => match (time(end), self.date) {
                (None, _) => spot.idle(Signal::NoIndex, Remark::NoMeaning),
                (_, None) => spot.unknown(Signal::NoIndex, Remark::Undated),
                (end, date) if end < date => reserves(Signal::NoIndex),
                _ => spot.idle(Signal::NoIndex, Remark::NotYet),
            },
            Value::NoSnippet | Value::MaxSnippet(Some(0)) => reserves(Signal::NoSnippet),
            Value::MaxSnippet(Some(_)) => spot.idle(Signal::NoSnippet, Remark::Limit),
            // These are how Amazon and Microsoft tell owners to opt out. Google ignores both.
            Value::NoArchive | Value::NoCache => match (self.operator(), value) {
                (Some("Amazon"), Value::NoArchive) => {
                    reserves(Signal::NoArchive).about(&[Use::Training])
                }
                (Some("Amazon" | "Google"), _) => {
                    reserves(Signal::NoArchive).remarked(Remark::OtherCrawler)
                }
                _ => reserves(Signal::NoArchive),
            },
            Value::AiTraining(it) => allows(Signal::AiDirective, *it).about(&[Use::Training]),
            Value::AiGrounding(it) => allows(Signal::AiDirective, *it).about(&[Use::AiAnswers]),
            Value::TdmReservation(is_reserved) => allows(Signal::TdmRep, !is_reserved),
            Value::UnsetTdmReservation => spot.idle(Signal::TdmRep, Remark::NoMeaning),
            Value::Unknown if is_about("ai-training") => unclear(Use::Training),
            Value::Unknown if is_about("ai-grounding") => unclear(Use::AiAnswers),
            _ => return None,
        })
    }

    fn operator(&self) -> Option<&'static str> {
        self.agent.crawler().map(registry::Crawler::operator)
    }
}

fn addressed(evidence: Evidence, crawler: Option<&str>, is_heeded: bool) -> Evidence {
    let evidence = Evidence { crawlers: crawler.map(clipped).into_iter().collect(), ..evidence };
    if is_heeded { evidence } else { evidence.remarked(Remark::OtherCrawler) }
}

/// Whether `end`, the value of an `unavailable_after`, is a time before `now`.
pub fn has_passed(end: &str, now: std::time::SystemTime) -> bool {
    time(end).zip(Timestamp::try_from(now).ok()).is_some_and(|(end, now)| end < now)
}

/// A time in the form of RFC 822, RFC 850 or ISO 8601. Without a zone, it is in UTC.
fn time(text: &str) -> Option<Timestamp> {
    let mail = || Some(rfc2822::parse(text).ok()?.timestamp());
    let http = || httpdate::parse_http_date(text).ok()?.try_into().ok();
    let civil = || TimeZone::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    mail().or_else(http).or_else(|| text.parse().ok()).or_else(civil)
}
