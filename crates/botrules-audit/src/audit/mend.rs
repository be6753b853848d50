//! Sums up the closed URLs by the rule that closes them, and finds the change that opens them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use botrules::{Origin, Robots};
use botrules_reason::{Audience, Diff};
use botrules_report::{Severity, Text, text, whom};
use botrules_write::{Opening, Shape, Wanted};
use indexmap::{IndexMap, IndexSet};

use super::crawl::Crawl;
use super::ledger::Closed;
use super::site::CrawlerRules;
use crate::closing::{Addition, ClosingRule, Mend};
use crate::path_of;
use crate::role::Role;

/// Each change takes a proof, so only the rules that close the most get one.
const MEND_LIMIT: usize = 100;
const EXAMPLES: usize = 3;

/// The rules behind the warnings and errors, and the first origin's file with all its changes.
pub(super) fn by_rule(
    closed: &[Closed<'_>],
    crawl: &Crawl<'_>,
) -> (Vec<ClosingRule>, Option<Vec<u8>>) {
    let (problems, others): (Vec<_>, Vec<_>) =
        closed.iter().partition(|it| it.found.finding.severity > Severity::Note);
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for &it in &problems {
        it.found.cause().into_iter().for_each(|cause| groups.entry(cause).or_default().push(it));
    }
    groups.sort_by_cached_key(|_, closed| Reverse(closed.len()));
    let needed = HashSet::<_>::from_iter(problems.iter().map(|it| it.url));
    let spared = IndexSet::<_>::from_iter(others.iter().map(|it| it.url));

    let first = crawl.sites.first();
    let (mut rules, mut all_changes, mut all_wanted) = (Vec::new(), Opening::default(), Vec::new());
    for ((robots_url, line), closed) in groups {
        let robots = closed[0].rules.robots();
        let Ok(origin) = Origin::of(&robots_url) else { continue };
        let mend = (rules.len() < MEND_LIMIT).then(|| {
            let judge = CrawlerRules::new(robots, &crawl.options.agent);
            let spared =
                spared.iter().filter(|it| !needed.contains(*it) && origin.contains(it.as_str()));
            let spared = Vec::from_iter(spared.map(|url| path_of(url)));
            let wanted = Vec::from_iter(closed.iter().flat_map(|it| wanted(it, &judge)));
            let opening = Opening::of(robots.as_bytes(), &wanted, &spared)?;
            let new = Robots::parse(opening.apply(robots.as_bytes(), &wanted)?);
            let mend = mend(&opening, [robots, &new], &spared, crawl);
            if first.is_some_and(|site| site.origin == origin) {
                all_changes.join(&opening);
                all_wanted.extend(wanted);
            }
            Some(mend)
        });
        let urls = HashSet::<_>::from_iter(closed.iter().map(|it| it.url)).len();
        let rule = closed[0].found.rule.clone().unwrap_or_default();
        let (what, pages) = what_is_closed(&closed, &crawl.ledger.sheets);
        let summary = match first.is_some_and(|site| site.origin == origin) {
            true => text!("audit-rule.closes", line, what),
            false => text!("audit-rule.closes-there", line, what, robots_url = &robots_url),
        };
        rules.push(ClosingRule {
            robots_url,
            line,
            rule,
            urls,
            pages,
            mend: mend.flatten(),
            summary,
        });
    }
    let has_file =
        |site: &&super::site::Site| crawl.options.draft.is_some() || site.fetched.body().is_some();
    let file = first.filter(has_file).map(|site| site.judge.rules.robots().as_bytes());
    (rules, file.and_then(|file| all_changes.apply(file, &all_wanted)))
}

/// The URL, for each crawler that needs it.
fn wanted(closed: &Closed<'_>, judge: &CrawlerRules) -> Vec<Wanted> {
    let (target, role) = (path_of(closed.url), closed.role.unwrap_or(Role::Link));
    let shape = match role {
        Role::Start => Shape::Start,
        Role::Data => Shape::Data,
        _ if role.is_page() => Shape::Page,
        _ => Shape::File,
    };
    let slug = closed.found.linked_from.iter().find_map(|page| {
        let (before, last) = page.split('?').next()?.trim_end_matches('/').rsplit_once('/')?;
        let is_one_of_many = before.matches('/').count() > 2 || last.contains('-');
        (is_one_of_many && target.contains(&format!("/{last}"))).then(|| last.to_owned())
    });
    let agents = judge.shut_out(target, role).map(|(agent, _)| agent.clone());
    agents
        .map(|agent| Wanted { target: target.to_owned(), shape, slug: slug.clone(), agent })
        .collect()
}

fn mend(opening: &Opening, [old, new]: [&Robots; 2], spared: &[&str], crawl: &Crawl<'_>) -> Mend {
    let mut audience = Audience::everyone();
    if crawl.options.agent.crawler().is_none() {
        audience = audience.dialect(Some(crawl.options.agent.dialect()));
    }
    let diff = Diff::new(old, new, &audience);
    let causes = diff.causes();
    let areas = causes.iter().flat_map(|cause| &cause.areas);
    let areas = IndexMap::<_, _>::from_iter(areas.map(|it| (it.pattern.clone(), it.clone())));
    let agents =
        Vec::from_iter(IndexSet::<&str>::from_iter(causes.iter().flat_map(|it| it.agents.clone())));
    let is_opened = |target: &&&str| {
        botrules::SplitUrl::parse(target).is_ok_and(|url| !diff.flips(url).is_empty())
    };
    let opened = Vec::from_iter(spared.iter().filter(is_opened).map(|it| (*it).to_owned()));
    // The rules that stay, and yet lose some of their URLs to a longer exception.
    let changes = diff.cohorts().iter().flat_map(botrules_reason::Cohort::all_changes);
    let is_mended =
        |line: &usize| opening.removed.contains(line) || opening.added.contains_key(line);
    let overridden = changes.filter(|it| it.old.line.is_some_and(|line| !is_mended(&line)));
    let overridden = IndexSet::<_>::from_iter(overridden.filter_map(|it| it.old.rule.as_ref()));

    let what = whom::areas(&Vec::from_iter(areas.values().cloned()), 6);
    let whom = whom::crawlers_among(&agents, diff.agents(), 3);
    let mut effect = vec![match diff.undecided().is_empty() && !areas.is_empty() {
        true => text!("audit-mend.proved", what, whom),
        false => text!("audit-mend.undecided"),
    }];
    if !overridden.is_empty() {
        effect.push(text!("audit-mend.overrides", rules = Text::list(overridden, EXAMPLES)));
    }
    if !opened.is_empty() {
        effect.push(text!("audit-mend.also-opens", urls = Text::list(&opened, EXAMPLES)));
    }
    let allowed = opening.added.iter().map(|(&after, patterns)| Addition {
        after,
        lines: patterns.iter().map(|pattern| format!("Allow: {pattern}")).collect(),
    });
    let fillers = opening.removed.iter().filter(|&&line| opening.needs_filler(line, old));
    let fillers = fillers.map(|&after| Addition { after, lines: vec!["Disallow:".to_owned()] });
    Mend {
        remove: opening.removed.iter().copied().collect(),
        add: allowed.chain(fillers).collect(),
        opens: areas.into_keys().collect(),
        also_opens: opened.into_iter().take(EXAMPLES).collect(),
        effect: Text::joined(effect, " "),
    }
}

/// "212 scripts and 3 images on 1,480 pages, and 2 URLs in sitemaps", and the number of those pages.
fn what_is_closed(closed: &[&Closed<'_>], sheets: &HashSet<u64>) -> (Text, usize) {
    let (mut counts, mut referrers) = (BTreeMap::<_, usize>::new(), HashSet::<u64>::new());
    for it in closed {
        let role = match it.role {
            Some(Role::DescribedImage | Role::Preview) => Role::Image,
            Some(Role::ListedImage | Role::ListedVideo) => Role::Listed,
            Some(Role::Canonical | Role::Moved | Role::Navigation) | None => Role::Link,
            Some(role) => role,
        };
        *counts.entry(role).or_default() += 1;
        referrers.extend(it.referrers.filter(|_| role.is_resource()).iter().flat_map(|it| &it.all));
    }
    let counted = |(&role, &count): (&Role, &usize)| match role {
        Role::Start => text!("audit-rule.start"),
        Role::Listed => text!("audit-rule.listed", count),
        Role::Sitemap => text!("audit-rule.sitemaps", count),
        Role::Style => text!("audit-rule.styles", count),
        Role::Script => text!("audit-rule.scripts", count),
        Role::Data => text!("audit-rule.data", count),
        Role::Frame => text!("audit-rule.frames", count),
        Role::Font => text!("audit-rule.fonts", count),
        Role::Image => text!("audit-rule.images", count),
        Role::Media => text!("audit-rule.media", count),
        _ => text!("audit-rule.pages", count),
    };
    let sheets = referrers.intersection(sheets).count();
    let pages = referrers.len() - sheets;
    let files = Vec::from_iter(counts.range(Role::Style..).map(counted));
    let files = (!files.is_empty()).then(|| {
        let what = Text::list(files, usize::MAX);
        match (pages, sheets) {
            (_, 0) => text!("audit-rule.on-pages", what, pages),
            (0, _) => text!("audit-rule.in-sheets", what, sheets),
            _ => text!("audit-rule.on-both", what, pages, sheets),
        }
    });
    (Text::list(counts.range(..Role::Style).map(counted).chain(files), usize::MAX), pages)
}
