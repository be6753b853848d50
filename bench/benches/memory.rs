//! Heap memory, beside the peers. It is a program of its own, since counting slows allocation.

use std::hint::black_box;
use std::{io, mem, slice};

use botrules::{Agent, Robots, Rules};
use botrules_bench::generated;
use botrules_bench::sites::{self, Site};
use fast_robots::RobotsTxt;

fn main() -> io::Result<()> {
    kept("kept for the real files", &sites::load()?);
    kept("kept for the large file", slice::from_ref(&generated::large()));

    println!("\npeak while parsing and checking");
    for (name, site) in [
        ("250 rules of 1,000 wildcards", generated::many_wildcards()),
        ("one 10 MB line", generated::one_long_line()),
    ] {
        let peak = allocation_counter::measure(|| {
            black_box(indexed(&site).check_path(&site.queries[0].path).is_allowed());
        });
        println!("  {name:<34} {:>8.2} MB", peak.bytes_max as f64 / 1e6);
    }
    Ok(())
}

fn resolved(site: &Site) -> Rules {
    Robots::parse(&site.bytes).rules_for(&Agent::new("Googlebot"))
}

fn indexed(site: &Site) -> Rules {
    let rules = resolved(site);
    rules.prepare();
    rules
}

/// Prints what stays allocated, as a multiple of the files' bytes.
fn kept(title: &str, sites: &[Site]) {
    fn row<'a, T>(name: &str, sites: &'a [Site], build: impl Fn(&'a Site) -> T) {
        let counted = allocation_counter::measure(|| {
            sites.iter().for_each(|site| mem::forget(black_box(build(site))));
        });
        let bytes: usize = sites.iter().map(|site| site.bytes.len()).sum();
        println!("  {name:<34} {:>8.2}×", counted.bytes_current as f64 / bytes as f64);
    }
    // `fast-robots` borrows from its input, which therefore has to be kept too.
    fn fast(site: &Site) -> RobotsTxt<'static> {
        RobotsTxt::parse(site.text.clone().leak())
    }

    // The registry's tables are built once for the process, not for a file.
    black_box(Agent::new("Googlebot/2.1"));
    println!("\n{title}");
    row("botrules, parsed", sites, |site| Robots::parse(&site.bytes));
    row("botrules, resolved for one agent", sites, resolved);
    row("botrules, with its index", sites, indexed);
    row("fast-robots", sites, fast);
    row("fast-robots, compiled", sites, |site| Box::leak(Box::new(fast(site))).matcher());
    row("robotxt, one agent", sites, |site| robotxt::Robots::parse(&site.bytes, "Googlebot"));
    row("texting_robots, one agent", sites, |s| texting_robots::Robot::new("Googlebot", &s.bytes));
}
