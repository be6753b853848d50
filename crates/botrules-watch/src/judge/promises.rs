//! Works out which of a site's expectations and key URLs break, and which hold again.

use botrules::Robots;
use botrules_reason::{Audience, Expectations, PromiseResult, Status};
use botrules_report::{Text, Visibility, promises, text};
use serde_json::json;
use url::Url;

use super::Judge;
use crate::flapping::CALM;
use crate::look::{Indexing, Look, digest, shut_out};
use crate::record::KeyUrl;
use crate::tell::News;
use crate::{Error, Kind, Rank};

/// The promises that have turned in this round.
#[derive(Default)]
struct Turned {
    broken: Vec<Text>,
    kept: Vec<Text>,
}

/// What is now known of one key URL.
enum Standing {
    Kept,
    Closed(Text),
    Barred(Text),
    /// Only one of two looks has found it barred.
    Wavering(Text),
    /// There may be a reason to show.
    Unknown(Option<Text>),
}

impl Judge<'_> {
    /// Whether a page says something else than the record has.
    pub(super) fn has_page_turned(&self, look: &Look) -> bool {
        self.site.key_urls.iter().zip(&look.pages).any(|(url, page)| {
            let known = self.record.key_urls.get(url.as_str());
            let was_broken = known.is_some_and(|it| it.fault.is_some());
            matches!((page, was_broken), (Indexing::Allowed, true) | (Indexing::Barred(_), false))
        })
    }

    pub(super) fn test_promises(&mut self, looks: &[&Look]) -> Result<(), Error> {
        // While files take turns, a promise must hold in all of them.
        let turns = self.record.alternation.iter().flat_map(|it| &it.files);
        let digests = Vec::from_iter(self.record.current.iter().chain(turns).cloned());
        let has_any = self.site.expectations.is_some() || !self.site.key_urls.is_empty();
        let files = digests.iter().filter(|_| has_any).map(|it| Ok(self.file(it)?.robots));
        let files = files.collect::<Result<Vec<_>, Error>>()?;

        let mut turned = Turned::default();
        let tested = self.site.expectations.as_ref().map(|(_, source)| {
            digest(format!("{digests:?}{source}{}", env!("CARGO_PKG_VERSION")).as_bytes())
        });
        if std::mem::replace(&mut self.record.tested, tested) != self.record.tested {
            self.test_expectations(&files, &mut turned);
        }
        self.test_key_urls(&files, looks, &mut turned);

        let left = self.record.broken_promises().count();
        for (kind, all) in [(Kind::PromiseBroken, turned.broken), (Kind::PromiseKept, turned.kept)]
        {
            let Some(first) = all.first().cloned() else { continue };
            let headline = text!("watch-promise.headline", first, more = all.len() - 1);
            let mut details = if all.len() > 1 { all } else { Vec::new() };
            let has_left = kind == Kind::PromiseKept && left > 0;
            details.extend(has_left.then(|| text!("watch-promise.left", left)));
            self.news.push(News { details, ..News::new(kind, Rank::High, headline) });
        }
        Ok(())
    }

    /// One that cannot be proved counts as broken. The current file comes first.
    fn test_expectations(&mut self, files: &[Robots], turned: &mut Turned) {
        let mut before = std::mem::take(&mut self.record.broken);
        let expectations = self.site.expectations.as_ref().map(|(it, _)| it);
        self.record.is_meant_closed =
            expectations.zip(files.first()).is_some_and(|(it, file)| demands_closing(it, file));
        let Some(expectations) = expectations else { return };
        let results = files.iter().flat_map(|it| expectations.results(it, &Audience::everyone()));
        let (kept, broken): (Vec<_>, Vec<_>) = results.partition(|it| it.result == Status::Kept);
        for result in &broken {
            let evidence = result.breaches.first().map(promises::evidence);
            let evidence =
                evidence.or_else(|| promises::reason(result)).unwrap_or_else(|| "".into());
            let fault =
                text!("watch-promise.broken", promise = promises::promise(result), evidence);
            let (key, said) = (key(result), self.say(&fault));
            let was_broken = before.remove(&key).is_some();
            if self.record.broken.insert(key, said).is_none() && !was_broken {
                turned.broken.push(fault);
            }
        }
        let mended = kept.iter().filter(|it| before.remove(&key(it)).is_some());
        turned
            .kept
            .extend(mended.map(|it| text!("watch-promise.kept", promise = promises::promise(it))));
    }

    fn test_key_urls(&mut self, files: &[Robots], looks: &[&Look], turned: &mut Turned) {
        let mut before = std::mem::take(&mut self.record.key_urls);
        for (place, address) in self.site.key_urls.iter().enumerate() {
            let url = address.as_str();
            let KeyUrl { fault: was, is_closed: was_closed, mut relapses, .. } =
                before.remove(url).unwrap_or_default();
            let standing = standing(address, files, looks.iter().map(|it| it.pages.get(place)));
            let is_closed = matches!(standing, Standing::Closed(_));
            let (mut is_over, mut unchecked) = (was_closed, None);
            let fault = match standing {
                Standing::Kept => {
                    is_over |= relapses.rests();
                    None
                }
                Standing::Closed(fault) => Some(fault),
                Standing::Barred(fault) => {
                    relapses.add(was.is_none().into());
                    Some(fault)
                }
                Standing::Wavering(fault) => {
                    relapses.add(2);
                    relapses.is_unsteady().then_some(fault)
                }
                Standing::Unknown(cause) => {
                    unchecked = cause.map(|cause| text!("watch-url.unchecked", url, cause));
                    None
                }
            };
            let fault = fault.map(|fault| match relapses.is_unsteady() && !is_closed {
                true => text!("watch-url.unsteady", url, fault, rounds = u64::from(CALM)),
                false => text!("watch-url.broken", url, fault),
            });
            let said = fault.as_ref().map(|it| self.say(it));
            match (fault, &was) {
                (Some(fault), None) => turned.broken.push(fault),
                (None, Some(_)) if is_over => turned.kept.push(text!("watch-url.kept", url)),
                _ => {}
            }
            let (fault, unchecked) =
                (said.or(was.filter(|_| !is_over)), unchecked.map(|it| self.say(&it)));
            let known = KeyUrl { fault, is_closed, unchecked, relapses };
            self.record.key_urls.extend((known != KeyUrl::default()).then(|| (url.into(), known)));
        }
    }
}

/// What tells a promise from the others. It stays the same where its line or its wording changes.
fn key(promise: &PromiseResult) -> String {
    let PromiseResult { everyone, agents, purposes, except_agents, expects_open, .. } = promise;
    let whom = json!([everyone, agents, purposes, except_agents]);
    json!([whom, expects_open, promise.url, promise.pattern, promise.except]).to_string()
}

/// Whether `expectations` want the site closed to each main search crawler from which `file` hides it.
fn demands_closing(expectations: &Expectations, file: &Robots) -> bool {
    let results = Vec::from_iter(expectations.results(&Robots::parse(""), &Audience::everyone()));
    let wants_closed = |it: &&PromiseResult| {
        let wanted = it.pattern.as_ref().or(it.url.as_ref());
        !it.expects_open && wanted.is_some_and(|it| it.trim_matches(['/', '*']).is_empty())
    };
    let breaches = results.iter().filter(wants_closed).flat_map(|it| &it.breaches);
    let agents = Vec::from_iter(breaches.flat_map(|it| &it.agents));
    Visibility::of(file)
        .hidden_from()
        .all(|name| agents.iter().any(|it| it.eq_ignore_ascii_case(name)))
}

/// By the `files` in force, and by what the `pages` say in each look.
fn standing<'a>(
    url: &Url,
    files: &[Robots],
    pages: impl Iterator<Item = Option<&'a Indexing>>,
) -> Standing {
    if let Some(agents) = files.iter().map(|it| shut_out(it, url)).find(|it| !it.is_empty()) {
        return Standing::Closed(text!("watch-url.closed", agents = Text::list(agents, 2)));
    }
    let pages = Vec::from_iter(pages);
    match pages[..] {
        _ if pages.iter().all(|it| matches!(it, Some(Indexing::Allowed))) => Standing::Kept,
        [Some(Indexing::Barred(fault))]
        | [Some(Indexing::Barred(_)), Some(Indexing::Barred(fault))] => {
            Standing::Barred(fault.clone())
        }
        [Some(Indexing::Barred(fault)), _] | [_, Some(Indexing::Barred(fault))] => {
            Standing::Wavering(fault.clone())
        }
        [.., Some(Indexing::Unknown(cause))] | [Some(Indexing::Unknown(cause)), _] => {
            Standing::Unknown(Some(cause.clone()))
        }
        _ => Standing::Unknown(None),
    }
}
