//! Reads the expectations file. Unknown keys are errors, because a misspelt key would otherwise
//! leave a promise unchecked.

use std::cell::Cell;
use std::ops::Range;

use botrules::registry::Purpose;
use botrules::{Agent, SplitUrl};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Expectation, Promise, Subject};
use crate::{Audience, Claim};

const VERSION: &str = "1";
/// Each pattern is compared with each exception in its table. This limits the number of such pairs.
const PAIR_LIMIT: usize = 1_000_000;
const FILE_KEYS: [&str; 2] = ["version", "expect"];
const EXPECT_KEYS: [&str; 10] = [
    "name",
    "everyone",
    "agents",
    "purposes",
    "except-agents",
    "open",
    "closed",
    "all-open",
    "all-closed",
    "except",
];

/// A fault in an expectations file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct ExpectationsError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// What to write instead.
    pub suggestion: Option<String>,
}

type Value<'a> = Spanned<DeValue<'a>>;

/// The file's text, from which errors get their line and column.
struct Source<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    /// How many pairs of a pattern and an exception have been read.
    pairs: Cell<usize>,
}

pub(super) fn parse(text: &str) -> Result<Vec<Expectation>, ExpectationsError> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(i, _)| i + 1)).collect();
    let source = Source { text, line_starts, pairs: Cell::new(0) };
    let root = DeTable::parse(text)
        .map_err(|e| source.fault(e.span().unwrap_or(0..0), e.message(), None))?;
    let root = root.get_ref();

    // Check the version first, so that the keys of a later format are not reported as typos.
    if let Some(version) = root.get("version")
        && version.get_ref().as_integer().is_none_or(|v| v.as_str() != VERSION)
    {
        let message = format!("version {} is not known", &text[version.span()]);
        return Err(source.fault(
            version.span(),
            &message,
            Some("this release reads `version = 1`"),
        ));
    }
    source.check_keys(root, &FILE_KEYS)?;
    if root.get("version").is_none() {
        return Err(source.fault(
            0..0,
            "the version is missing",
            Some("start the file with `version = 1`"),
        ));
    }
    let no_tables = |span| {
        source.fault(
            span,
            "there is no [[expect]] table",
            Some("start each expectation with `[[expect]]`"),
        )
    };
    let tables = root.get("expect").ok_or_else(|| no_tables(0..0))?;
    let array = tables
        .get_ref()
        .as_array()
        .filter(|array| !array.is_empty())
        .ok_or_else(|| no_tables(tables.span()))?;
    let read = |value: &Value<'_>| {
        source.expectation(
            value.get_ref().as_table().ok_or_else(|| no_tables(value.span()))?,
            value.span(),
        )
    };
    array.iter().map(read).collect()
}

impl Source<'_> {
    fn expectation(
        &self,
        table: &DeTable<'_>,
        span: Range<usize>,
    ) -> Result<Expectation, ExpectationsError> {
        self.check_keys(table, &EXPECT_KEYS)?;
        let plain = |key| {
            Ok(self
                .strings(table, key)?
                .into_iter()
                .map(|(text, _)| text.to_owned())
                .collect::<Vec<_>>())
        };
        let everyone = table.get("everyone").map(|value| {
            value
                .get_ref()
                .as_bool()
                .ok_or_else(|| self.fault(value.span(), "`everyone` must be true or false", None))
        });
        let purposes = self.strings(table, "purposes")?.into_iter().map(|(name, span)| {
            let names: Vec<_> = Purpose::ALL.iter().map(|purpose| purpose.name()).collect();
            Purpose::from_name(&name.to_lowercase())
                .ok_or_else(|| self.unknown(span, "purpose", name, &names))
        });
        let expectation = Expectation {
            name: plain("name")?.pop(),
            everyone: everyone.transpose()?.unwrap_or(false),
            agents: plain("agents")?,
            purposes: purposes.collect::<Result<_, _>>()?,
            except_agents: plain("except-agents")?,
            promises: self.promises(table)?,
        };

        for (name, span) in
            [self.strings(table, "agents")?, self.strings(table, "except-agents")?].concat()
        {
            match Agent::new(name).name() {
                "*" | "" => {
                    return Err(self.fault(
                        span,
                        &format!("`{name}` is no crawler"),
                        Some("for all, write `everyone = true`"),
                    ));
                }
                list if list.contains(',') => {
                    return Err(self.fault(
                        span,
                        "this would be one name",
                        Some("quote each: [\"GPTBot\", \"CCBot\"]"),
                    ));
                }
                _ => {}
            }
        }
        let everyone = Audience::everyone();
        let mut admits = expectation.crawler_filter(&everyone);
        if !expectation.everyone
            && !expectation.listed(&everyone).any(|(_, agent, _)| admits(&agent))
        {
            let remedy =
                "add `agents = [\"Googlebot\"]`, `purposes = [\"search\"]` or `everyone = true`";
            return Err(self.fault(span, "this expectation is about no crawler", Some(remedy)));
        }
        if expectation.promises.is_empty() {
            let remedy =
                "add URLs under `open` or `closed`, or patterns under `all-open` or `all-closed`";
            return Err(self.fault(span, "this expectation promises nothing", Some(remedy)));
        }
        Ok(expectation)
    }

    fn promises(&self, table: &DeTable<'_>) -> Result<Vec<Promise>, ExpectationsError> {
        let exceptions = self.strings(table, "except")?;
        let mut promises = Vec::new();
        for (key, is_open) in
            [("open", true), ("closed", false), ("all-open", true), ("all-closed", false)]
        {
            for (target, span) in self.strings(table, key)? {
                let subject = match key.starts_with("all-") {
                    true => self.pattern(is_open, (target, span.clone()), &exceptions)?,
                    false => Subject::Path(self.path(key, target, span.clone())?),
                };
                let promise = Promise {
                    line: self.line(span.start),
                    is_open,
                    target: target.to_owned(),
                    subject,
                };
                promises.push((span.start, promise));
            }
        }
        if let Some((_, span)) = exceptions.first()
            && !promises.iter().any(|(_, p)| matches!(p.subject, Subject::Pattern(..)))
        {
            return Err(self.fault(
                span.clone(),
                "`except` applies only to `all-open` and `all-closed`",
                None,
            ));
        }
        promises.sort_by_key(|&(start, _)| start);
        Ok(promises.into_iter().map(|(_, promise)| promise).collect())
    }

    fn path(&self, key: &str, url: &str, span: Range<usize>) -> Result<String, ExpectationsError> {
        // If a pattern were checked as a single URL, the test could pass without proving anything
        // about the URLs that the pattern matches.
        if url.contains('*') || url.ends_with('$') {
            let remedy = format!("put patterns under `all-{key}`; in a URL, write `%2A` and `%24`");
            return Err(self.fault(
                span,
                &format!("`{url}` is a pattern, not a URL"),
                Some(&remedy),
            ));
        }
        let remedy = Some("write a path that starts with `/`, or an absolute URL");
        let fault = |cause| self.fault(span, &format!("`{url}` is no URL: {cause}"), remedy);
        Ok(SplitUrl::parse(url).map_err(fault)?.path().to_owned())
    }

    fn pattern(
        &self,
        is_open: bool,
        (pattern, span): (&str, Range<usize>),
        exceptions: &[(&str, Range<usize>)],
    ) -> Result<Subject, ExpectationsError> {
        self.pairs.update(|pairs| pairs + exceptions.len());
        if self.pairs.get() > PAIR_LIMIT {
            let remedy = "put each `except` in a table with only the patterns that it is for";
            return Err(self.fault(
                span,
                "patterns and exceptions make over a million pairs",
                Some(remedy),
            ));
        }
        let claim = if is_open { Claim::open(pattern) } else { Claim::closed(pattern) };
        let mut claim = claim.map_err(|cause| self.fault(span, &cause.to_string(), None))?;
        let mut overlapping = Vec::new();
        for (exception, span) in exceptions {
            if claim.may_overlap(exception) {
                let fault =
                    |cause| self.fault(span.clone(), &format!("{cause} (for `{pattern}`)"), None);
                claim = claim.except(exception).map_err(fault)?;
                overlapping.push((*exception).to_owned());
            }
        }
        Ok(Subject::Pattern(claim, overlapping))
    }

    /// The list of strings under `key`. A single string counts as a list of one.
    fn strings<'t>(
        &self,
        table: &'t DeTable<'_>,
        key: &str,
    ) -> Result<Vec<(&'t str, Range<usize>)>, ExpectationsError> {
        let Some(value) = table.get(key) else { return Ok(Vec::new()) };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| array);
        let string = |item: &'t Value<'_>| match item.get_ref().as_str().map(str::trim) {
            Some(text) if !text.is_empty() => Ok((text, item.span())),
            _ => Err(self.fault(
                item.span(),
                &format!("`{key}` takes text in quotes, and not empty"),
                None,
            )),
        };
        items.iter().map(string).collect()
    }

    fn check_keys(&self, table: &DeTable<'_>, known: &[&str]) -> Result<(), ExpectationsError> {
        let unknown = table.keys().filter(|key| !known.contains(&&**key.get_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let mut fault = self.unknown(key.span(), "key", key.get_ref(), known);
        if EXPECT_KEYS.contains(&&**key.get_ref()) {
            fault.suggestion = Some("put it under an `[[expect]]` line".to_owned());
        }
        Err(fault)
    }

    /// The error for an unknown key or purpose. It suggests a similar name, or lists all of them.
    fn unknown(
        &self,
        span: Range<usize>,
        what: &str,
        name: &str,
        known: &[&str],
    ) -> ExpectationsError {
        let similarity =
            |candidate: &&&str| (1000.0 * strsim::jaro(&name.to_lowercase(), candidate)) as u32;
        let suggestion =
            match known.iter().max_by_key(similarity).filter(|nearest| similarity(nearest) > 750) {
                Some(nearest) => format!("did you mean `{nearest}`?"),
                None => format!("the {what}s here are: {}", known.join(", ")),
            };
        self.fault(span, &format!("unknown {what} `{name}`"), Some(&suggestion))
    }

    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    fn fault(
        &self,
        span: Range<usize>,
        message: &str,
        suggestion: Option<&str>,
    ) -> ExpectationsError {
        let line = self.line(span.start);
        let before = self.text.get(self.line_starts[line - 1]..span.start).unwrap_or_default();
        let (message, suggestion) = (message.to_owned(), suggestion.map(str::to_owned));
        ExpectationsError { line, column: before.chars().count() + 1, message, suggestion }
    }
}
