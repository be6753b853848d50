//! URLs that the owner has listed, to be found again among those of a log.

use std::borrow::Cow;

use botrules::{Dialect, SplitUrl, engine};
use foldhash::HashMap;

use crate::urls::escaped;
use crate::worker::host_of;

/// The URLs of a sitemap, or of another list.
///
/// They are compared by path and query. Two spellings of an escape, or `é` and `%C3%A9`, are equal.
#[derive(Clone, Debug, Default)]
pub struct UrlList {
    /// Each path and query as a client sends it, with the number of its host.
    urls: Vec<(Box<str>, usize)>,
    hosts: HashMap<Vec<u8>, usize>,
}

impl UrlList {
    /// Adds a URL or a path.
    pub fn insert(&mut self, url: SplitUrl<'_>) {
        let next = self.hosts.len();
        let host = *self.hosts.entry(site(url.origin().unwrap_or_default())).or_insert(next);
        let slash = if url.path().starts_with('/') { "" } else { "/" };
        self.urls.push((format!("{slash}{}", escaped(url.path().as_bytes())).into(), host));
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = &str> {
        self.urls.iter().map(|(target, _)| &**target)
    }

    /// Its URLs on `hosts`. If it has none there, the log names its hosts in another way, and all count.
    pub(crate) fn on_hosts(&self, hosts: &[String]) -> Listed<'_> {
        let mut wanted = Vec::from_iter(hosts.iter().filter_map(|it| self.hosts.get(&site(it))));
        if !wanted.is_empty() {
            wanted.extend(self.hosts.get(&b""[..]));
        }
        let urls = self.urls.iter().filter(|(_, host)| wanted.is_empty() || wanted.contains(&host));
        let mut listed = Listed::new(urls.clone().map(|(target, _)| &**target));
        listed.on_other_hosts = self.urls.len() - urls.count();
        listed
    }
}

/// A host without `www.`, since one of the two usually only redirects to the other.
fn site(host: &str) -> Vec<u8> {
    let host = host_of(host);
    host.strip_prefix(b"www.").unwrap_or(&host).to_vec()
}

/// Different listed URLs, each with a number.
pub(crate) struct Listed<'a> {
    pub targets: Vec<&'a str>,
    numbers: HashMap<Cow<'a, [u8]>, usize>,
    pub on_other_hosts: usize,
}

fn normal(target: &str) -> Cow<'_, [u8]> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.?=&,+:;~".contains(&byte);
    match target.bytes().all(is_plain) {
        true => target.as_bytes().into(),
        false => engine::normalize_pattern(Dialect::Rfc9309, target.as_bytes()).into(),
    }
}

impl<'a> Listed<'a> {
    pub fn new(all: impl Iterator<Item = &'a str>) -> Self {
        let (mut targets, mut numbers) = (Vec::new(), HashMap::default());
        for target in all {
            numbers.entry(normal(target)).or_insert_with(|| {
                targets.push(target);
                targets.len() - 1
            });
        }
        Listed { targets, numbers, on_other_hosts: 0 }
    }

    pub fn number(&self, target: &str) -> Option<usize> {
        (!self.targets.is_empty()).then(|| self.numbers.get(&*normal(target)).copied())?
    }
}
