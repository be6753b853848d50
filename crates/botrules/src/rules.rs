use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::dialect::Name;
use crate::matcher::{Matcher, Rank, glob};
use crate::simd::{self, Text};
use crate::syntax::{Key, Record};
use crate::{Dialect, Group, RequestRate, Robots, Rule, SplitUrl, UrlError, Verdict};

/// What a file says to one crawler: its groups, merged. Cheap to clone and to share.
#[derive(Clone)]
pub struct Rules {
    pub(crate) robots: Robots,
    pub(crate) matcher: Arc<Matcher>,
    /// What chose the groups: one of the agent's tokens, or `None` for `*`.
    token: Option<Arc<str>>,
    /// If they are known, a group of many names need not be read for each name.
    records: Option<Records>,
}

/// The entries of the records under a name, in runs that it shares with the names beside it.
pub(crate) type Records = Arc<[Arc<[usize]>]>;

impl Rules {
    /// `token` chose the matcher's groups.
    pub(crate) fn new(robots: &Robots, matcher: Arc<Matcher>, token: Option<&str>) -> Self {
        Rules { robots: robots.clone(), matcher, token: token.map(Arc::from), records: None }
    }

    pub(crate) fn with_records(self, records: Records) -> Self {
        Rules { records: Some(records), ..self }
    }

    /// The verdict on a path with its query, such as `/a?b`.
    ///
    /// An absolute URL counts by its path.
    /// The path loses its fragment, gets a leading `/` if it has none, and is percent-encoded
    /// where it has spaces, controls or bytes outside ASCII. For a path that needs none of
    /// that, nothing is allocated, except once for the index (see [`Rules::prepare`]).
    #[inline]
    pub fn check_path(&self, path: impl AsRef<[u8]>) -> Verdict<'_> {
        self.check(path.as_ref())
    }

    /// The verdict on an absolute URL, or on a path that starts with `/`.
    ///
    /// The origin is not looked at: fetching the right file for it is the caller's job.
    pub fn check_url(&self, url: impl AsRef<str>) -> Result<Verdict<'_>, UrlError> {
        Ok(self.check_path(SplitUrl::with_fragment(url.as_ref())?.path()))
    }

    #[inline]
    fn check(&self, path: &[u8]) -> Verdict<'_> {
        match self.matcher.settled() {
            Some(best) if Dialect::is_never_exempt(path) => Verdict::new(self, best),
            _ => self.check_against_rules(path),
        }
    }

    fn check_against_rules(&self, path: &[u8]) -> Verdict<'_> {
        let best = simd::with_room(
            path,
            #[inline(always)]
            |text| match self.dialect().is_plain_path(text) {
                true => self.matcher.best(&self.robots.0, text),
                false => self.best_of_odd(path),
            },
        );
        Verdict::new(self, best)
    }

    /// Apart, so that a check of a plain path has nothing to free.
    #[cold]
    #[inline(never)]
    fn best_of_odd(&self, path: &[u8]) -> Option<Rank> {
        let path = self.dialect().normalize_path(path);
        if self.dialect().exempts(&path) {
            return Some(Rank::EXEMPTION);
        }
        simd::with_room(&path, |path| self.matcher.best(&self.robots.0, path))
    }

    /// Builds the index now. Left alone, it is built once a few checks have shown it worthwhile.
    pub fn prepare(&self) {
        self.matcher.index(&self.robots.0);
    }

    /// Every rule that matches `path`, from the strongest down.
    pub fn matching(&self, path: impl AsRef<[u8]>) -> Vec<Rule<'_>> {
        let path = self.dialect().normalize_path(path.as_ref());
        let patterns = self.matcher.patterns(&self.robots.0);
        let matching = patterns.filter(|&(_, pattern)| glob::matches(pattern, Text::new(&path)));
        let mut ranks: Vec<_> = matching.map(|(rank, _)| rank).collect();
        ranks.sort_unstable_by_key(|&rank| Reverse(rank));
        // An `Allow` of an index page can match in two ways.
        let mut seen = HashSet::new();
        ranks.retain(|rank| seen.insert(rank.entry()));
        ranks.into_iter().map(|rank| self.rule(rank.entry())).collect()
    }

    /// The token by which the groups were chosen: the agent's own, a fallback, or `*`.
    /// `None` if no group applies.
    pub fn token(&self) -> Option<&str> {
        (!self.matcher.groups.is_empty()).then(|| self.token.as_deref().unwrap_or("*"))
    }

    /// The groups that apply.
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        self.matcher.groups.iter().map(|&group| Group::new(&self.robots.0, group))
    }

    /// The dialect of the verdicts.
    pub fn dialect(&self) -> Dialect {
        self.matcher.dialect
    }

    /// The file that the rules are from.
    pub fn robots(&self) -> &Robots {
        &self.robots
    }

    /// The first valid `Crawl-delay`, whether or not the crawler heeds it.
    ///
    /// The number is the site's and may be absurd: cap it before you sleep.
    pub fn crawl_delay(&self) -> Option<Duration> {
        self.values(Key::CrawlDelay).find_map(|value| crate::records::crawl_delay(&value))
    }

    /// The valid `Request-rate` records. There may be several, for different times of day.
    pub fn request_rates(&self) -> impl Iterator<Item = RequestRate> {
        self.values(Key::RequestRate).filter_map(|value| RequestRate::parse(&value))
    }

    /// The `License` URLs of the crawler's groups, or else those of [`Robots::licenses`].
    pub fn licenses(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.numbered_licenses().map(|(_, url)| url)
    }

    /// Those URLs, each with its line.
    pub(crate) fn numbered_licenses(&self) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        let (mut own, file) = (self.numbered_values(Key::License).peekable(), &self.robots.0);
        let global =
            own.peek().is_none().then(|| file.numbered_values(file.preamble(), Key::License));
        own.chain(global.into_iter().flatten())
    }

    /// The records under the crawler's name whose key is [`Key::Unknown`], such as `Visit-time`.
    pub fn unknown_records(&self) -> impl Iterator<Item = Record<'_>> {
        let (mut groups, mut is_own) = (self.robots.groups().zip(0..).peekable(), false);
        let mut addressees = Addressees::of(self);
        self.robots.lines().filter_map(move |line| {
            if let Some((_, group)) = groups.next_if(|(group, _)| group.line() == line.number()) {
                is_own = self.matcher.groups.binary_search(&group).is_ok();
                addressees = Addressees::of(self);
            }
            let record = line.record().filter(|_| is_own)?;
            let is_addressed = addressees.read(record.key(), Text::new(record.value()));
            (is_addressed && record.key() == Key::Unknown).then_some(record)
        })
    }

    /// The values of `key` under the crawler's name.
    pub(crate) fn values(&self, key: Key) -> impl Iterator<Item = Cow<'_, str>> {
        self.numbered_values(key).map(|(_, value)| value)
    }

    /// Those values, each with its line.
    pub(crate) fn numbered_values(&self, key: Key) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        let file = &self.robots.0;
        let known = self.records.iter().flat_map(|runs| runs.iter().flat_map(|run| run.iter()));
        let known = known.map(|&place| file.entries[place]);
        let unread = self.matcher.groups.iter().take_while(|_| self.records.is_none());
        let read = unread.flat_map(move |&group| {
            let mut addressees = Addressees::of(self);
            // Half a number or URL is worth nothing, so the cut line goes in either dialect.
            let entries = file.numbered(group, Dialect::Rfc9309).map(|(_, entry)| entry);
            entries.filter(move |&entry| addressees.read(entry.key, file.value(entry)))
        });
        known.chain(read).filter(move |entry| entry.key == key).filter_map(|entry| {
            let value = file.value(entry).bytes();
            (!value.is_empty()).then(|| (entry.line as usize, String::from_utf8_lossy(value)))
        })
    }

    #[inline]
    pub(crate) fn rule(&self, entry: usize) -> Rule<'_> {
        Rule::new(&self.robots.0, entry)
    }
}

/// Follows a group's lines, to tell whom its records are for.
///
/// Only a rule ends a run of `User-agent` lines, so two agents that each have just a `Crawl-delay`
/// share a group. Each gets only what is written under its own name.
struct Addressees<'a> {
    dialect: Dialect,
    name: Name<'a>,
    has_name: bool,
    /// Whether a record has come since the last `User-agent` line, so that the next starts anew.
    is_complete: bool,
}

impl<'a> Addressees<'a> {
    fn of(rules: &'a Rules) -> Self {
        let token = rules.token.as_ref();
        let name = token.map_or(Name::Everyone, |token| Name::Token(token.as_bytes()));
        Addressees { dialect: rules.dialect(), name, has_name: false, is_complete: false }
    }

    /// Takes in the next record, and says whether it stands under the crawler's name.
    #[inline]
    fn read(&mut self, key: Key, value: Text<'_>) -> bool {
        match key {
            Key::UserAgent => {
                self.has_name &= !std::mem::take(&mut self.is_complete);
                self.has_name = self.has_name || self.dialect.addresses(value, self.name);
            }
            _ if key.is_of_file() => {}
            _ => self.is_complete = true,
        }
        self.has_name
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("token", &self.token())
            .field("dialect", &self.dialect())
            .field("groups", &self.groups().collect::<Vec<_>>())
            .finish()
    }
}
