use botrules::{Dialect, Robots, SplitUrl};
use botrules_reason::{Audience, Diff, Equivalence, Openness, equivalent, overview};

use crate::{confirmed, under_star};

/// Each witness for Googlebot, with `+` where it is newly open and `-` where newly closed.
fn witnesses(old: &str, new: &str) -> Vec<String> {
    let diff = confirmed(&under_star(old), &under_star(new), &Audience::of(["Googlebot"]));
    assert!(diff.undecided().is_empty());
    let changes = diff.cohorts().iter().flat_map(botrules_reason::Cohort::all_changes);
    changes
        .map(|c| format!("{}{}", if c.new.is_allowed() { '+' } else { '-' }, c.witness))
        .collect()
}

#[test]
fn a_named_group_reopens_what_star_closes_also_for_those_who_fall_back_on_it() {
    let new = under_star("Disallow: /geheim\nUser-agent: Googlebot\nDisallow: */feed/");
    let diff = confirmed(&under_star("Disallow: /geheim"), &new, &Audience::everyone());
    let [cohort] = diff.cohorts() else { panic!("{diff:?}") };
    let agents = "Googlebot Googlebot-Image Googlebot-Video Googlebot-News Google-InspectionTool Applebot Google-CloudVertexBot";
    assert_eq!(cohort.agents.join(" "), agents);
    assert!(cohort.changes.iter().map(|change| &change.witness).eq(["/geheim", "/page/feed/"]));
}

#[test]
fn rewriting_without_effect_is_equivalent() {
    let old =
        Robots::parse("User-agent: a\nUser-agent: b\nDisallow: /x\nAllow: /x/y\nDisallow: /ä");
    let new = Robots::parse(
        "# tidy\nuser-agent: B\nDisallow: /%c3%a4*\nAllow: /x/y\nDisallow: /x\nDisallow: /x/z\nDisallow: no-slash\n\
         User-agent: a\nDisallow: /x\nDisallow: /ä\nUser-agent: a\nAllow: /x/y\nUser-agent: *\nAllow: /\nDisallow: /robots.txt$",
    );
    assert_eq!(equivalent(&old, &new), Equivalence::Equivalent);
}

#[test]
fn a_difference_in_one_dialect_is_a_difference() {
    let (old, new) = (under_star("Disallow: /~a"), under_star("Disallow: /%7Ea"));
    let result =
        |dialect| confirmed(&old, &new, &Audience::everyone().dialect(Some(dialect))).result();
    assert_eq!(
        [Dialect::Google, Dialect::Rfc9309].map(result),
        [Equivalence::Different, Equivalence::Equivalent]
    );
    assert_eq!(equivalent(&old, &new), Equivalence::Different);
}

#[test]
fn crawlers_that_only_a_file_names_are_covered() {
    let diff = confirmed(
        &Robots::default(),
        &Robots::parse("User-agent: Odd 1, odd 1/2\nDisallow: /"),
        &Audience::everyone(),
    );
    assert_eq!(diff.cohorts()[0].agents, ["Odd 1"]);
    assert_eq!(diff.agents().last().unwrap(), "*");
}

#[test]
fn witnesses_are_readable() {
    let added = "Disallow: /*.pdf$\nDisallow: /*?*sort=\nDisallow: /a/*/b\nDisallow: /s*?q=*&x\nDisallow: /ü";
    assert_eq!(
        witnesses("", added),
        ["-/page.pdf", "-/page?sort=", "-/a/page/b", "-/s?q=1&x", "-/%C3%BC"]
    );
    assert_eq!(witnesses("Disallow: /", "Disallow: /$\nDisallow: /*page"), ["+/g"]);
    assert_eq!(
        witnesses("", "Disallow: /*sid=\nDisallow: /*&p="),
        ["-/page?sid=1", "-/page?a=1&p=1"]
    );
    assert_eq!(witnesses("", "Disallow: /robots.txt"), ["-/robots.txtpage"]);
}

#[test]
fn a_witness_is_found_where_every_character_is_taken() {
    let taken: String =
        ('!'..='~').filter(|c| !"#%*$".contains(*c)).map(|c| format!("Disallow: /{c}\n")).collect();
    let taken = taken + "Disallow: /$\nDisallow: /$*\nDisallow: /%2";
    let diff = confirmed(&under_star("Disallow: /"), &under_star(&taken), &Audience::of(["bot"]));
    assert_eq!(diff.cohorts()[0].changes[0].witness, "/%80");
}

#[test]
fn each_responsible_rule_appears_once() {
    let lines = |key, shape: fn(usize) -> String| {
        (0..30).map(|i| format!("{key}: {}\n", shape(i))).collect::<String>()
    };
    let closing = lines("Disallow", |i| format!("/{i}/"));
    let opening = lines("Allow", |i| format!("/*.type{i}$"));
    assert_eq!(witnesses(&closing, &format!("{closing}{opening}")).len(), 59);
    let old = "Disallow: /a\nDisallow: /b\nDisallow: /a-longer-one";
    assert_eq!(witnesses(old, &format!("{old}\nAllow: /*.bak$")), ["+/a.bak", "+/b.bak"]);
    assert_eq!(witnesses(&closing, &opening).len(), 60);
}

#[test]
fn other_records_are_listed_apart() {
    let old = under_star(
        "Crawl-delay: 5\nContent-Signal: search=yes,ai-train=no\nAllow: /\nSitemap: /a\nSitemap: /b",
    );
    let new = under_star(
        "Crawl-delay: 5.0\nContent-Signal: search=yes, ai-train=no\nAllow: /\nSitemap: /c\nSitemap: /a\nUser-agent: x\nCrawl-delay: 9",
    );
    let diff = Diff::new(&old, &new, &Audience::everyone());
    assert_eq!(diff.result(), Equivalence::Equivalent);
    let records: Vec<_> = diff
        .records()
        .iter()
        .map(|r| format!("{} {:?} {:?} {:?}", r.record, r.agents, r.removed, r.added))
        .collect();
    assert_eq!(
        records,
        [
            r#"Sitemap None ["/b"] ["/c"]"#,
            r#"Content-Signal Some(["x"]) ["search=yes, ai-train=no"] []"#,
            r#"Crawl-delay Some(["x"]) ["5"] ["9"]"#,
        ]
    );
}

#[test]
fn real_urls_flip_by_each_crawlers_dialect() {
    let diff = Diff::new(
        &Robots::default(),
        &under_star("Disallow: /a\nDisallow: /r"),
        &Audience::of(["Googlebot", "bingbot"]),
    );
    let agents = |url| {
        diff.flips(SplitUrl::parse(url).unwrap())
            .into_iter()
            .flat_map(|flip| flip.agents)
            .collect::<Vec<_>>()
    };
    assert_eq!(agents("https://example.com/a"), ["Googlebot", "bingbot"]);
    assert_eq!(agents("/%61"), ["bingbot"]);
    assert!(agents("/b").is_empty() && agents("/robots.txt").is_empty());
}

#[test]
fn a_long_block_list_on_a_large_file_is_decided() {
    let rules: String = (0..10_000).map(|i| format!("Disallow: /{i}/\n")).collect();
    let list: String = (0..300).map(|i| format!("User-agent: bot{i}\nDisallow: /\n")).collect();
    let diff = Diff::new(
        &under_star(&(rules.clone() + &list)),
        &under_star(&rules),
        &Audience::everyone(),
    );
    assert!(diff.undecided().is_empty() && diff.cohorts().len() == 300);
}

#[test]
fn repeated_literals_do_not_multiply() {
    let deep = "/*".repeat(40);
    let old = format!("Disallow: {deep}/\nAllow: {deep}/*/x");
    assert!(witnesses(&old, &format!("{old}\nDisallow: {deep}/*/")).is_empty());
}

#[test]
fn a_hostile_pair_is_undecided_in_little_memory_and_never_equivalent() {
    let stars = |letter: &str| (0..30).map(|i| format!("*{letter}{i}")).collect::<String>();
    let (a, b) = (stars("a"), stars("bb"));
    let shared = format!("Allow: /{a}\nDisallow: /{a}**\n");
    let (old, new) = (
        under_star(&format!("{shared}Disallow: /")),
        under_star(&format!("{shared}Disallow: /\nDisallow: /{b}*")),
    );
    let heap = allocation_counter::measure(|| {
        assert_eq!(Diff::new(&old, &new, &Audience::of(["bot"])).result(), Equivalence::Undecided);
    });
    assert!(heap.bytes_max < 1_000_000, "{heap:?}");
}

#[test]
fn access_is_proved_not_judged_by_the_home_page() {
    for (lines, access) in [
        ("", Openness::Open),
        ("Disallow: /\nAllow: /*", Openness::Open),
        ("Disallow: /robots.txt$", Openness::Open),
        ("Disallow: /$", Openness::PartlyClosed),
        ("Disallow: /\nAllow: /*/x/*.y$", Openness::PartlyClosed),
        ("Disallow: *\nAllow: /robots.txt$", Openness::Closed),
        ("Disallow: /\nAllow: /a\nDisallow: /*a", Openness::Closed),
    ] {
        let standings =
            overview(&under_star(lines), &Audience::of(["Googlebot", "AdsBot-Google", "bingbot"]));
        assert!(standings.iter().map(|s| s.access).eq([access, Openness::Open, access]), "{lines}");
    }
}

#[test]
fn a_ban_of_the_whole_site_is_shown_by_its_root() {
    let (old, new) = (under_star("Allow: /blog/\nDisallow: /a"), under_star("Disallow: /"));
    let diff = confirmed(&old, &new, &Audience::of(["bot"]));
    assert!(diff.cohorts()[0].changes.iter().map(|it| &it.witness).eq(["/", "/blog/"]));
}
