//! Changes a file, as little as will do, until each crawler is told its target.

use std::collections::{BTreeMap, HashMap, HashSet};

use botrules::Robots;
use botrules::registry::{Crawler, Purpose};
use botrules::syntax::{Key, Line};

use super::plan::TRAINING_GROUP;
use super::policy::{Entry, Policy, RECORDS};
use super::resolver::Resolver;
use super::target::Target;
use super::text::Text;
use super::{Refusal, whole};

pub(super) fn apply(
    old: &[u8],
    targets: &[Target],
    sitemaps: &[String],
) -> Result<Vec<u8>, Refusal> {
    let mut robots = whole(old)?;
    // Each round names more crawlers: those that are to have groups, then `*` if the file lacks it,
    // then those that ignore `*` or that a new group has caught by their fallback.
    let mut is_named: Vec<_> = targets.iter().map(|target| target.is_named).collect();
    for candidates in [0, 1, targets.len()] {
        let mut resolver = Resolver::new(&robots);
        let mut is_due = candidates == 0;
        for (place, (target, is_named)) in targets.iter().zip(&mut is_named).enumerate() {
            if candidates > 0 && (*is_named || place < candidates) && !resolver.tells(target) {
                (*is_named, is_due) = (true, true);
            }
        }
        if !is_due {
            continue;
        }
        let named = targets.iter().zip(&is_named).filter(|(_, is_named)| **is_named);
        let named: Vec<_> = named.map(|(target, _)| target).collect();
        // Rules come first, so that a group whose only rule is replaced does not fall empty.
        robots = whole(&add(&robots, &named, true))?;
        robots = whole(&comment_out(&robots, &named))?;
        robots = whole(&add(&robots, &named, false))?;
    }
    Ok(add_sitemaps(&robots, sitemaps))
}

/// A group's lines with records, and the targets that it names with what they are told so far.
#[derive(Default)]
struct Group<'a> {
    lines: Vec<(Line<'a>, Entry)>,
    members: Vec<usize>,
}

/// The groups by their first lines, and what each of `targets` is told by its own groups.
fn survey<'a>(
    robots: &'a Robots,
    targets: &[&Target],
) -> (BTreeMap<usize, Group<'a>>, Vec<Option<Policy>>) {
    let mut groups: BTreeMap<_, _> =
        robots.groups().map(|g| (g.line(), Group::default())).collect();
    for line in robots.lines() {
        let of_group = |key: Key| key == Key::UserAgent || key.is_rule() || RECORDS.contains(&key);
        if let Some(record) = line.record().filter(|record| of_group(record.key()))
            && let Some((_, group)) = groups.range_mut(..=line.number()).next_back()
        {
            group.lines.push((line, Entry::new(record.key(), record.value())));
        }
    }
    let mut resolver = Resolver::new(robots);
    let told = targets.iter().enumerate().map(|(member, target)| {
        let (rules, told) = resolver.told(&target.agent);
        if rules.token() != Some(target.agent.first_token()) {
            return None;
        }
        rules.groups().for_each(|g| groups.entry(g.line()).or_default().members.push(member));
        Some(told)
    });
    let told = told.collect();
    (groups, told)
}

/// Makes comments of the lines that tell a crawler what it is not to be told.
///
/// Where others in the group need such a line, the crawler's `User-agent` line goes instead.
/// Whoever loses too much by either gets it back from [`add`].
fn comment_out(robots: &Robots, targets: &[&Target]) -> Vec<u8> {
    let (groups, told) = survey(robots, targets);
    let mut text = Text::new(robots);
    for group in groups.values() {
        let unwanted = |member: usize, entry: &Entry| {
            told[member].as_ref().is_some_and(|told| told.contains(entry))
                && !targets[member].policy.contains(entry)
        };
        let (names, said): (Vec<_>, Vec<_>) =
            group.lines.iter().partition(|(_, entry)| entry.key == Key::UserAgent);
        let objects = |&member: &usize| said.iter().any(|(_, entry)| unwanted(member, entry));
        let mut objectors: Vec<_> = group.members.iter().copied().filter(objects).collect();
        // A record between two names is for those above it, and would stray.
        let is_plain = group.lines[names.len()..].iter().all(|(_, e)| e.key != Key::UserAgent);
        if is_plain && objectors.len() < group.members.len() {
            let mut by_name = HashMap::<_, Vec<_>>::new();
            for (line, entry) in names {
                by_name.entry(entry.value.to_ascii_lowercase()).or_default().push(line);
            }
            objectors.retain(|&member| {
                let own = by_name.get(&targets[member].agent.first_token().to_ascii_lowercase());
                own.into_iter().flatten().for_each(|line| text.comment_out(line));
                own.is_none()
            });
        }
        let (dropped, kept): (Vec<_>, Vec<_>) = (said.into_iter())
            .partition(|(_, entry)| objectors.iter().any(|&member| unwanted(member, entry)));
        let mut replaced = HashSet::new();
        for (line, entry) in &dropped {
            text.comment_out(line);
            // A record's place says whom it is for, so its successor takes that place.
            let successors = |&member: &usize| -> Policy {
                let is_new =
                    |new: &&Entry| told[member].as_ref().is_none_or(|told| !told.contains(*new));
                targets[member].policy.with_key(entry.key).filter(is_new).cloned().collect()
            };
            let mut all =
                objectors.iter().filter(|&&member| unwanted(member, entry)).map(successors);
            if !entry.key.is_rule()
                && let Some(first) = all.next().filter(|first| !first.is_empty())
                && all.all(|other| other == first)
                && replaced.insert(entry.key)
            {
                text.insert_after(line, &lines(&first));
            }
        }
        // Without a rule, the group would run into the next.
        if let Some((line, _)) = dropped.iter().rfind(|(_, entry)| entry.key.is_rule())
            && !kept.iter().any(|(_, entry)| entry.key.is_rule())
        {
            text.insert_after(line, "Disallow:\n");
        }
    }
    text.finish()
}

/// Adds what crawlers are not yet told: to their groups where all in one lack the same, else in new ones.
fn add(robots: &Robots, targets: &[&Target], only_rules: bool) -> Vec<u8> {
    let (groups, told) = survey(robots, targets);
    let lacking = |(target, told): (&&Target, &Option<Policy>)| {
        let lacks = |entry: &&Entry| told.as_ref().is_none_or(|told| !told.contains(*entry));
        let is_due = |entry: &&Entry| !only_rules || entry.key.is_rule() || told.is_none();
        let lacking: Policy = target.policy.iter().filter(lacks).filter(is_due).cloned().collect();
        (told.is_none() || !lacking.is_empty()).then_some(lacking)
    };
    let mut lacking: Vec<_> = targets.iter().zip(&told).map(lacking).collect();

    let mut text = Text::new(robots);
    let mut is_open_ended = false;
    for group in groups.values() {
        let Some((last, _)) = group.lines.last() else { continue };
        is_open_ended = !group.lines.iter().any(|(_, entry)| entry.key.is_rule());
        // Of records between names, each crawler heeds only those right below its own.
        let mut after_names = group.lines.iter().skip_while(|(_, e)| e.key == Key::UserAgent);
        let is_plain = after_names.all(|(_, entry)| entry.key != Key::UserAgent);
        if let Some(common) = group.members.first().and_then(|&member| lacking[member].clone())
            && group.members.iter().all(|&member| lacking[member].as_ref() == Some(&common))
            && (is_plain || common.iter().all(|entry| entry.key.is_rule()))
        {
            is_open_ended &= !common.iter().any(|entry| entry.key.is_rule());
            text.insert_after(last, &lines(&common));
            group.members.iter().for_each(|&member| lacking[member] = None);
        }
    }

    let new = targets.iter().zip(&told).zip(&lacking).filter_map(|((target, told), lacking)| {
        let heading = if told.is_some() { FURTHER } else { heading(target) };
        Some((heading, target.agent.first_token(), lacking.as_ref()?))
    });
    let new = new_groups(new);
    if !new.is_empty() {
        match groups.values().next_back().and_then(|group| group.lines.last()) {
            Some((last, _)) => {
                let end = if is_open_ended { "Disallow:\n" } else { "" };
                text.insert_after(&end_of_paragraph(robots, last), &format!("{end}\n{new}"));
            }
            None => text.append(&new),
        }
    }
    text.finish()
}

/// The last of the comments and unknown lines that follow `line` without a gap.
fn end_of_paragraph<'a>(robots: &'a Robots, line: &Line<'a>) -> Line<'a> {
    let belongs = |next: &Line<'_>| {
        !robots.as_bytes()[next.span()].trim_ascii().is_empty()
            && next.record().is_none_or(|record| record.key() != Key::Sitemap)
    };
    robots.lines().skip(line.number()).take_while(belongs).last().unwrap_or(*line)
}

/// A group for each heading, name and policy; those that are named for a mere technicality share one.
fn new_groups<'a>(new: impl Iterator<Item = (&'static str, &'a str, &'a Policy)>) -> String {
    let mut groups = Vec::<(&str, Vec<&str>, &Policy)>::new();
    for (heading, name, policy) in new {
        let is_shared = [IGNORE_STAR, FURTHER].contains(&heading);
        match groups.last_mut().filter(|last| is_shared && last.0 == heading && last.2 == policy) {
            Some((_, names, _)) => names.push(name),
            None => groups.push((heading, vec![name], policy)),
        }
    }
    let mut last_heading = "";
    let group = |(heading, names, policy): (&'static str, Vec<&str>, &Policy)| {
        let is_new =
            std::mem::replace(&mut last_heading, heading) != heading && !heading.is_empty();
        let heading = if is_new { format!("# {heading}\n") } else { String::new() };
        let names: String = names.iter().map(|name| format!("User-agent: {name}\n")).collect();
        let has_rule = policy.iter().any(|entry| entry.key.is_rule());
        format!("{heading}{names}{}{}", if has_rule { "" } else { "Disallow:\n" }, lines(policy))
    };
    groups.into_iter().map(group).collect::<Vec<_>>().join("\n")
}

const FURTHER: &str = "Further rules";
const IGNORE_STAR: &str = "These ignore the group for *";

fn heading(Target { agent, is_named, .. }: &Target) -> &'static str {
    match agent.crawler().map(Crawler::purpose) {
        _ if agent.name() == TRAINING_GROUP => "AI training by anyone who adopts it (a draft)",
        _ if !is_named && agent.ignores_star() => IGNORE_STAR,
        Some(_) if !is_named => "It would follow another crawler's group",
        Some(Purpose::Search) => "Search engines",
        Some(Purpose::AiTraining) => "AI training",
        Some(Purpose::AiSearch) => "AI search",
        Some(Purpose::AiUser) => "AI assistants, at a user's request",
        Some(Purpose::Ads) => "Advertising and shopping",
        Some(Purpose::Seo) => "SEO tools",
        Some(Purpose::Archive) => "Archives",
        Some(Purpose::Preview) => "Link previews",
        _ if agent.name() == "*" => "",
        _ => "Other crawlers",
    }
}

fn lines(policy: &Policy) -> String {
    let in_order = [Key::Disallow, Key::Allow].into_iter().chain(RECORDS);
    let line = |Entry { key, value }: &Entry| {
        let comment = match key {
            Key::ContentUsage => "# An IETF draft\n",
            Key::ContentSignal => "# A convention of Cloudflare's, not a standard\n",
            _ => "",
        };
        format!("{comment}{}: {value}\n", key.name().unwrap_or_default())
    };
    in_order.flat_map(|key| policy.with_key(key)).map(line).collect()
}

fn add_sitemaps(robots: &Robots, sitemaps: &[String]) -> Vec<u8> {
    let known: HashSet<_> = robots.sitemaps().collect();
    let new = sitemaps.iter().filter(|url| !known.contains(url.as_str()));
    let new: String = new.map(|url| format!("Sitemap: {url}\n")).collect();
    let mut text = Text::new(robots);
    match robots.lines().filter(|line| line.record().is_some()).last() {
        _ if new.is_empty() => {}
        Some(last) if last.record().is_some_and(|record| record.key() == Key::Sitemap) => {
            text.insert_after(&last, &new);
        }
        _ => text.append(&new),
    }
    text.finish()
}
