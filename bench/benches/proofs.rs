//! Diffs, removable rules and lints, for every crawler. Each time includes parsing.

use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

use botrules::Robots;
use botrules_bench::{generated, sites};
use botrules_reason::{Audience, Diff, removable};

fn main() -> io::Result<()> {
    let sites = sites::load()?;
    let mut times: Vec<_> = sites
        .iter()
        .map(|site| {
            let edited = generated::edited(&site.text, 1);
            best_of(3, || diff(&site.text, &edited)).0
        })
        .collect();
    times.sort_unstable();
    let [median, p99, slowest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "diff of a real file, one edit: median {median:.1?}, 99th percentile {p99:.1?}, slowest {slowest:.1?}"
    );

    report("lint of every real file", 3, || {
        let findings =
            sites.iter().map(|site| botrules_lint::lint(&site.bytes, &Default::default()).len());
        format!("{} findings", findings.sum::<usize>())
    });

    let large = generated::large().text;
    let edited = generated::edited(&large, 10);
    report("diff of the large file, 10 edits", 3, || diff(&large, &edited));
    let rewritten = generated::edited(&large, 10_000);
    report("diff of the large file, every rule edited", 1, || diff(&large, &rewritten));
    // With one rule that covers all others, none has an early witness that it is needed.
    let covered = format!("{large}Disallow: /\n");
    let harmless = covered.replace("Allow: /*", "Allow: /a*");
    for (title, text) in [
        ("the large file", &large),
        ("that with `Disallow: /`", &covered),
        ("that without `Allow: /*…`", &harmless),
    ] {
        report(&format!("removable rules of {title}"), 1, || {
            let robots = Robots::parse(text);
            let found = removable(&robots);
            format!("{} rules, complete: {}", found.rules.len(), found.is_complete)
        });
    }
    for pairs in [1, 100] {
        let (old, new) = generated::many_merges(pairs);
        report(&format!("diff with {pairs} hostile pairs of 30-star rules"), 1, || {
            diff(&old, &new)
        });
    }
    Ok(())
}

fn diff(old: &str, new: &str) -> String {
    let diff = Diff::new(&Robots::parse(old), &Robots::parse(new), &Audience::everyone());
    let changes: usize = diff.cohorts().iter().map(|cohort| cohort.all_changes().count()).sum();
    format!("{:?}, {changes} changes, {} crawlers undecided", diff.result(), diff.undecided().len())
}

fn best_of(rounds: usize, job: impl Fn() -> String) -> (Duration, String) {
    let timed = |_| {
        let start = Instant::now();
        let result = black_box(job());
        (start.elapsed(), result)
    };
    (0..rounds).map(timed).min().unwrap_or_default()
}

fn report(title: &str, rounds: usize, job: impl Fn() -> String) {
    let (time, result) = best_of(rounds, job);
    println!("{title}: {time:.1?} ({result})");
}
