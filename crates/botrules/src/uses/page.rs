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
pub const VALUE_LIMIT: usize = 8 << 10;

pub(super) fn evidence(
    headers: &[(&str, &str)],
    are_joined: bool,
    html: Option<&str>,
    agent: &Agent,
) -> Vec<Evidence> {
    let date = headers.iter().find(|(name, _)| name.eq_ignore_ascii_case("date"));
    let date = date.and_then(|(_, date)| time(date));
    let mut reader = Reader { agent, date, are_joined, found: Vec::new() };
    headers.iter().for_each(|(name, value)| reader.header(name.trim(), value.trim()));
    html.into_iter().for_each(|html| reader.page(html));
    reader.found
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
            (_, Some(vocabulary)) => {
                self.found.extend(statement::evidence(vocabulary, value, spot))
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
        if html.bytes().take(1024).any(|byte| byte == 0) {
            return self.found.push(Evidence::unread(Source::Page, Remark::Malformed, ""));
        }
        html::read(html, |tag, line, text| {
            let spot = Spot { source: Source::Page, line: Some(line), text };
            match tag {
                Tag::Meta { name, content } => self.meta(name.trim(), &content, spot),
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
            let Some(evidence) = self.meaning(directive.value(), spot) else { continue };
            let is_heeded = directive.is_for(self.agent);
            let is_unclear =
                self.are_joined && spot.source == Source::Header && directive.is_after_comma;
            self.found.push(match evidence.says {
                Position::Reserved if is_unclear && !is_heeded && evidence.counts() => {
                    Evidence { says: Position::Unknown, ..evidence }.remarked(Remark::Ambiguous)
                }
                _ => addressed(evidence, directive.agent(), is_heeded),
            });
        }
    }

    fn meaning(&self, value: &Value, spot: Spot<'_>) -> Option<Evidence> {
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

/// A time in the form of RFC 822, RFC 850 or ISO 8601. Without a zone, it is in UTC.
fn time(text: &str) -> Option<Timestamp> {
    let mail = || Some(rfc2822::parse(text).ok()?.timestamp());
    let http = || httpdate::parse_http_date(text).ok()?.try_into().ok();
    let civil = || TimeZone::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    mail().or_else(http).or_else(|| text.parse().ok()).or_else(civil)
}
