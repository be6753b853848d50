//! Parsing and checking, beside the peers.

use std::collections::HashMap;
use std::hint::black_box;
use std::sync::LazyLock;
use std::{io, slice};

use botrules::{Agent, Dialect, Robots};
use botrules_bench::generated;
use botrules_bench::sites::{self, Query, Site};
use botrules_bench::timing::{Contender, is_wanted, report};
use fast_robots::RobotsTxt;

fn main() -> io::Result<()> {
    let sites = sites::load()?;
    let large = generated::large();
    let bytes: usize = sites.iter().map(|site| site.bytes.len()).sum();
    println!(
        "{} real files, {bytes} bytes; the large file, {} bytes",
        sites.len(),
        large.bytes.len()
    );

    parse("parse, per real file", &sites);
    parse_and_check("parse and one check, per real file", &sites);
    check("check on a parsed real file", &sites);
    parse_and_check("parse and one check, large file", slice::from_ref(&large));
    check("check on the parsed large file", slice::from_ref(&large));
    for (name, shapes) in generated::SHAPES {
        check_repetitive(&format!("check on 10,000 repetitive rules: {name}"), shapes);
    }
    for (title, site) in [
        ("hostile: 250 rules of 1,000 wildcards", generated::many_wildcards()),
        ("hostile: one 10 MB line", generated::one_long_line()),
    ] {
        if is_wanted(title) {
            let job = |site: &Site| first_verdict(&site.bytes, &site.queries[0].path);
            report(title, 1, vec![each("botrules", slice::from_ref(&site), job)]);
        }
    }
    Ok(())
}

fn agent(token: &str) -> Agent {
    Agent::token(token).with_dialect(Dialect::Google)
}

fn first_verdict(bytes: &[u8], path: &str) -> bool {
    static GOOGLEBOT: LazyLock<Agent> = LazyLock::new(|| agent("Googlebot"));
    Robots::parse(bytes).rules_for(&GOOGLEBOT).check_path(path).is_allowed()
}

/// The queries' paths in one piece, so that fetching them from memory is not what is measured.
fn packed<'a>(
    queries: impl Iterator<Item = &'a Query> + Clone,
) -> impl Iterator<Item = &'static str> {
    let mut rest: &str = queries.clone().map(|query| &*query.path).collect::<String>().leak();
    queries.map(move |query| {
        let path;
        (path, rest) = rest.split_at(query.path.len());
        path
    })
}

/// A contender that runs `job` on each of `items`, and drops the result.
fn each<'a, I, T>(name: &'a str, items: &'a [I], job: impl Fn(&'a I) -> T + 'a) -> Contender<'a> {
    (name, Box::new(move || items.iter().for_each(|item| drop(black_box(job(black_box(item)))))))
}

fn parse(title: &str, sites: &[Site]) {
    if !is_wanted(title) {
        return;
    }
    let contenders = vec![
        each("botrules", sites, |s| Robots::parse(&s.bytes)),
        each("fast-robots", sites, |s| RobotsTxt::parse(&s.text)),
        each("robotxt", sites, |s| robotxt::Robots::parse(&s.bytes, "Googlebot")),
        each("texting_robots", sites, |s| texting_robots::Robot::new("Googlebot", &s.bytes)),
    ];
    report(title, sites.len(), contenders);
}

fn parse_and_check(title: &str, sites: &[Site]) {
    if !is_wanted(title) {
        return;
    }
    let jobs: Vec<_> =
        sites.iter().zip(packed(sites.iter().map(|site| &site.queries[0]))).collect();
    let contenders = vec![
        each("botrules", &jobs, |(s, path)| first_verdict(&s.bytes, path)),
        each("fast-robots", &jobs, |(s, path)| {
            RobotsTxt::parse(&s.text).is_allowed("Googlebot", path)
        }),
        each("robotxt", &jobs, |(s, path)| {
            robotxt::Robots::parse(&s.bytes, "Googlebot").is_allowed(path)
        }),
        each("texting_robots", &jobs, |(s, path)| {
            texting_robots::Robot::new("Googlebot", &s.bytes).map(|r| r.allowed(path))
        }),
    ];
    report(title, sites.len(), contenders);
}

/// Everyone gets to prepare all that their interface allows: per file, or per file and agent.
fn check(title: &str, sites: &[Site]) {
    if !is_wanted(title) {
        return;
    }
    let files: Vec<_> = sites.iter().map(|site| Robots::parse(&site.bytes)).collect();
    let fast: Vec<_> = sites.iter().map(|site| RobotsTxt::parse(&site.text)).collect();
    let compiled: Vec<_> = fast.iter().map(RobotsTxt::matcher).collect();

    let mut paths = packed(sites.iter().flat_map(|site| &site.queries));
    let mut pairs = Vec::new();
    let mut ids = HashMap::new();
    let (mut queries, mut expected) = (Vec::new(), Vec::new());
    for (file, site) in sites.iter().enumerate() {
        for (query, path) in site.queries.iter().zip(&mut paths) {
            let pair = *ids.entry((file, &query.agent)).or_insert_with(|| {
                pairs.push((file, &*site.bytes, &*query.agent));
                pairs.len() - 1
            });
            queries.push((file, pair, pairs[pair].2, path));
            expected.push(query.is_allowed);
        }
    }
    let ours: Vec<_> = pairs.iter().map(|&(file, _, a)| files[file].rules_for(&agent(a))).collect();
    let robotxt: Vec<_> = pairs.iter().map(|&(_, b, a)| robotxt::Robots::parse(b, a)).collect();
    let texting: Vec<_> = pairs.iter().map(|&(_, b, a)| texting_robots::Robot::new(a, b)).collect();

    let mut contenders = Vec::new();
    let mut agreement = String::new();
    macro_rules! enter {
        ($name:literal, |$query:pat_param| $verdict:expr) => {
            let verdict = |&$query: &(usize, usize, &str, &str)| $verdict;
            let agreed =
                queries.iter().zip(&expected).filter(|(q, e)| **e == Some(verdict(q))).count();
            let share = 100.0 * agreed as f64 / queries.len() as f64;
            agreement += &format!("  {:<34} {share:>12.2} %\n", $name);
            contenders.push(each($name, &queries, verdict));
        };
    }
    enter!("botrules", |(_, pair, _, path)| ours[pair].check_path(path).is_allowed());
    enter!("fast-robots, compiled", |(file, _, agent, path)| compiled[file]
        .is_allowed(agent, path));
    enter!("fast-robots", |(file, _, agent, path)| fast[file].is_allowed(agent, path));
    enter!("robotxt", |(_, pair, _, path)| robotxt[pair].is_allowed(path));
    enter!("texting_robots", |(_, pair, _, path)| texting[pair]
        .as_ref()
        .is_ok_and(|r| r.allowed(path)));
    report(title, queries.len(), contenders);
    if expected.iter().all(Option::is_some) {
        print!("\nagreement with Google's parser\n{agreement}");
    }
}

/// Beside the one peer that comes near.
fn check_repetitive(title: &str, shapes: &[&str]) {
    if !is_wanted(title) {
        return;
    }
    let site = generated::repetitive(shapes);
    let (robots, fast) = (Robots::parse(&site.bytes), RobotsTxt::parse(&site.text));
    assert!(!robots.is_truncated());
    let (ours, compiled) = (robots.rules_for(&agent("Googlebot")), fast.matcher());
    let paths = Vec::from_iter(packed(site.queries.iter()));
    let own = |path: &&str| ours.check_path(path).is_allowed();
    let peers = |path: &&str| compiled.is_allowed("Googlebot", path);
    let by_scan = |path: &&str| ours.matching(path).first().is_none_or(botrules::Rule::is_allow);
    assert!(paths.iter().all(|path| own(path) == by_scan(path)));
    let contenders =
        vec![each("botrules", &paths, own), each("fast-robots, compiled", &paths, peers)];
    report(title, paths.len(), contenders);
}
