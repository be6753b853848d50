//! The smallest change to a file that opens some closed URLs.

use std::collections::{BTreeMap, BTreeSet};

use botrules::{Dialect, Robots, Rules, engine};

use super::text::Text;
use super::{editable, whole};

/// So many lines are still easy to read.
const FEW_LINES: usize = 6;
/// So many are still better than to take the rule out.
const SOME_LINES: usize = 20;
/// So many are accepted if fewer would open a URL that is to stay closed.
const MANY_LINES: usize = 100;

/// How far a URL stands for others like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The site's start page. A rule that closes everything is then the fault itself.
    Start,
    /// A page, which stands for itself.
    Page,
    /// A style sheet, script or the like. Its query, and a hash in its name, change with each release.
    File,
    /// What a script asks for. Pages that were not rendered ask for its neighbours.
    Data,
}

/// A closed URL that is to be open.
#[derive(Clone, Debug)]
pub struct Wanted {
    /// Its path and query.
    pub target: String,
    /// What it is.
    pub shape: Shape,
    /// The last segment of a page that loads it, if that page is one of many with the same template.
    pub slug: Option<String>,
    /// A crawler to which it is closed.
    pub agent: botrules::Agent,
}

/// Lines to take out of a file, and `Allow` rules to add.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// The numbers of the lines that become comments.
    pub removed: BTreeSet<usize>,
    /// The patterns of the new rules, by the line after which they go.
    pub added: BTreeMap<usize, BTreeSet<String>>,
}

impl Opening {
    /// A change that is checked to open all of `wanted`. If a few lines can, it opens none of `spared`.
    pub fn of(file: &[u8], wanted: &[Wanted], spared: &[&str]) -> Option<Self> {
        let robots = editable(file).ok()?;
        let mut by_rule = BTreeMap::<_, (Vec<u8>, Vec<_>)>::new();
        for (url, rules) in with_rules(&robots, wanted) {
            if let Some(rule) = rules.check_path(&url.target).rule().filter(|it| !it.is_allow()) {
                let pattern = || engine::normalize_pattern(Dialect::Google, rule.pattern());
                by_rule.entry(rule.line()).or_insert_with(|| (pattern(), Vec::new())).1.push(url);
            }
        }
        let mut whole_change = Opening::default();
        for (line, (rule, urls)) in by_rule {
            let mut choices = choices(line, &String::from_utf8_lossy(&rule), &urls, spared);
            let opens = |it: &Opening| it.apply(file, urls.iter().copied()).is_some();
            whole_change.join(&choices.find(opens)?);
        }
        whole_change.apply(file, wanted).map(|_| whole_change)
    }

    /// Adds the changes of `other`.
    pub fn join(&mut self, other: &Opening) {
        self.removed.extend(&other.removed);
        for (&line, patterns) in &other.added {
            self.added.entry(line).or_default().extend(patterns.iter().cloned());
        }
    }

    /// The changed file, if all of `wanted` are open in it.
    pub fn apply<'a>(
        &self,
        file: &[u8],
        wanted: impl IntoIterator<Item = &'a Wanted>,
    ) -> Option<Vec<u8>> {
        let old = editable(file).ok()?;
        let mut text = Text::new(&old);
        for line in old.lines() {
            let rules = self.added.get(&line.number()).into_iter().flatten();
            let mut rules = String::from_iter(rules.map(|it| format!("Allow: {it}\n")));
            if self.removed.contains(&line.number()) {
                text.comment_out(&line);
                if self.needs_filler(line.number(), &old) {
                    rules.push_str("Disallow:\n");
                }
            }
            if !rules.is_empty() {
                text.insert_after(&line, &rules);
            }
        }
        let bytes = text.finish();
        let new = whole(&bytes).ok()?;
        let is_open = |(url, rules): (&Wanted, Rules)| rules.check_path(&url.target).is_allowed();
        with_rules(&new, wanted).all(is_open).then_some(bytes)
    }

    /// Whether an empty `Disallow` must follow the removed `line`, since a group without a rule would
    /// run into the next one.
    pub fn needs_filler(&self, line: usize, robots: &Robots) -> bool {
        !self.added.contains_key(&line)
            && robots.groups().any(|group| {
                group.rules().last().is_some_and(|last| last.line() == line)
                    && group.rules().all(|rule| self.removed.contains(&rule.line()))
            })
    }
}

/// Each URL with the rules of its crawler.
fn with_rules<'a>(
    robots: &Robots,
    wanted: impl IntoIterator<Item = &'a Wanted>,
) -> impl Iterator<Item = (&'a Wanted, Rules)> {
    let mut known = BTreeMap::new();
    wanted.into_iter().map(move |url| {
        let rules = known.entry(url.agent.name()).or_insert_with(|| robots.rules_for(&url.agent));
        (url, rules.clone())
    })
}

/// The changes that may open `urls`, which `rule` on `line` closes. The best comes first.
fn choices(
    line: usize,
    rule: &str,
    urls: &[&Wanted],
    spared: &[&str],
) -> impl Iterator<Item = Opening> + use<> {
    // A rule for just this file, or for all files of its type, has no other purpose.
    let is_aimed = |url: &&Wanted| {
        let rule = rule.trim_end_matches(['$', '*']);
        let is_for_type =
            |end: &str| path(&url.target).ends_with(end) && matches!(end, ".css" | ".js");
        url.target == rule && !rule.ends_with('/')
            || rule.trim_start_matches('/').strip_prefix('*').is_some_and(is_for_type)
    };
    let is_fault_itself = urls.iter().all(is_aimed)
        || engine::is_blanket(rule.as_bytes()) && urls.iter().any(|it| it.shape == Shape::Start);
    let exposes = |pattern: &str| spared.iter().any(|target| matches(pattern, target));
    let rank = if is_fault_itself { 0 } else { 3 + 2 * u8::from(exposes(rule)) };
    let mut ranked = vec![(rank, Opening { removed: [line].into(), ..Opening::default() })];

    let common = common_folder(urls);
    let widths: [&dyn Fn(&Wanted) -> String; 3] =
        [&|url| narrowest(url, rule), &|url| alike_in(folder(&url.target), url), &|url| {
            alike_in(common, url)
        }];
    for width in widths {
        let mut by_pattern = BTreeMap::<_, Vec<_>>::new();
        urls.iter().for_each(|url| by_pattern.entry(width(url)).or_default().push(&url.target));
        if by_pattern.len() > MANY_LINES {
            continue;
        }
        // The shorter patterns come first, since they may make the longer ones needless.
        let mut by_pattern = Vec::from_iter(by_pattern);
        by_pattern.sort_by_key(|(pattern, _)| pattern.len());
        let mut patterns = Vec::<String>::new();
        for (pattern, mut targets) in by_pattern {
            targets.retain(|target| !patterns.iter().any(|it| matches(it, target)));
            if cancels(&pattern, rule) || exposes(&pattern) {
                let exact = BTreeSet::from_iter(targets.iter().map(|target| format!("{target}$")));
                patterns.extend(exact.into_iter().take(MANY_LINES + 1));
            } else if !targets.is_empty() {
                patterns.push(pattern);
            }
        }
        let rank = match patterns.len() {
            count if count <= FEW_LINES => 1,
            count if count <= SOME_LINES => 2,
            ..=MANY_LINES => 4,
            _ => continue,
        };
        let patterns = patterns.into_iter().map(|it| outranking(it, rule)).collect();
        ranked.push((rank, Opening { added: [(line, patterns)].into(), ..Opening::default() }));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, opening)| opening)
}

fn matches(pattern: &str, target: &str) -> bool {
    engine::matches(pattern.as_bytes(), target.as_bytes())
}

/// Whether such an exception would leave next to nothing of the rule.
fn cancels(pattern: &str, rule: &str) -> bool {
    !pattern.contains(['*', '$']) && rule.starts_with(pattern.trim_end_matches('/'))
}

fn path(target: &str) -> &str {
    target.split('?').next().unwrap_or(target)
}

fn folder(target: &str) -> &str {
    let path = path(target);
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

fn common_folder<'a>(urls: &[&'a Wanted]) -> &'a str {
    let mut common = urls.first().map_or("/", |url| folder(&url.target));
    for url in urls {
        while !url.target.starts_with(common) {
            common = folder(&common[..common.len() - 1]);
        }
    }
    common
}

/// A pattern for the URL, and for no more than what stands or falls with it.
fn narrowest(url: &Wanted, rule: &str) -> String {
    let (path, folder) = (path(&url.target), folder(&url.target));
    let name = &path[folder.len()..];
    let digits = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
    let has_hash = name.split(['.', '-', '_']).any(|word| word.len() >= 8 && digits(word) >= 2);
    let is_version = name.strip_prefix('v').is_some_and(|it| digits(it) == it.len());
    // The same call for the other pages of a template.
    let around_slug = url.slug.as_ref().and_then(|slug| path.rsplit_once(&format!("/{slug}")));
    match url.shape {
        Shape::File if has_hash && name.contains('.') => alike_in(folder, url),
        Shape::Data if let Some((before, "")) = around_slug => format!("{before}/"),
        Shape::Data if let Some((before, after)) = around_slug => {
            format!("{before}/*{after}{}", if path == url.target { '$' } else { '?' })
        }
        Shape::Data if digits(name) > 0 && !is_version && !cancels(folder, rule) => {
            alike_in(folder, url)
        }
        Shape::File | Shape::Data if path != url.target => format!("{path}?"),
        _ => format!("{}$", url.target),
    }
}

/// A pattern for all in `folder` that is of the URL's type.
fn alike_in(folder: &str, url: &Wanted) -> String {
    let path = path(&url.target);
    let extension = path.rsplit_once('.').filter(|(_, end)| !end.contains('/'));
    match extension.filter(|_| matches!(url.shape, Shape::File | Shape::Data)) {
        Some((_, end)) if path == url.target => format!("{folder}*.{end}$"),
        Some((_, end)) => format!("{folder}*.{end}?"),
        None => folder.to_owned(),
    }
}

/// The longer pattern wins, so this one is filled up with stars where they change nothing.
fn outranking(mut pattern: String, rule: &str) -> String {
    let place = pattern.find('*').or((!pattern.ends_with('$')).then_some(pattern.len()));
    if let Some(place) = place {
        pattern.insert_str(place, &"*".repeat(rule.len().saturating_sub(pattern.len())));
    }
    pattern
}
