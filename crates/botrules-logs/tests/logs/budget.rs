use std::time::{Duration, SystemTime};

use botrules::{Robots, SplitUrl};
use botrules_logs::{Count, Share, UrlList, Version};

use crate::*;

fn list(urls: &[&str]) -> Option<UrlList> {
    let mut list = UrlList::default();
    urls.iter().for_each(|url| list.insert(SplitUrl::parse(url).unwrap()));
    Some(list)
}

fn by_googlebot(requests: &[(&str, &str)]) -> String {
    requests.iter().map(|(time, request)| line("192.0.2.1", time, request, GOOGLEBOT)).collect()
}

fn figures(shares: &[Share]) -> Vec<(&str, u64, u64)> {
    shares.iter().map(|share| (&*share.name, share.requests, share.distinct_urls)).collect()
}

fn counts(counts: &[Count]) -> Vec<(&str, u64)> {
    counts.iter().map(|it| (&*it.name, it.count)).collect()
}

#[test]
fn an_impostor_counts_only_as_a_request() {
    let log = line("192.0.2.1", "17 10:00:00", "/real 200", GOOGLEBOT)
        + &line("203.0.113.1", "17 10:00:00", "/wp-login.php?a=1 404", GOOGLEBOT).repeat(2)
        + &line("203.0.113.1", "17 10:00:00", "/ 200", "Firefox");
    let report = read(&log, |options| options.ranges = identity::ranges());
    let (crawler, client) = (&report.crawlers[0], &report.clients[0]);
    assert_eq!((report.all.requests, report.all.distinct_urls, report.all.bytes), (4, 3, 400));
    assert_eq!(
        (report.crawler_requests, crawler.traffic.requests, report.crawler_distinct_urls),
        (3, 3, 1)
    );
    for traffic in [&crawler.traffic, &report.all_crawlers, &report.purposes[0].traffic] {
        assert_eq!(
            (&traffic.statuses, traffic.bytes, traffic.repeats),
            (&[(200, 1)].into(), 100, 0)
        );
        assert_eq!((counts(&traffic.top_paths), traffic.parameters.len()), (vec![("/real", 1)], 0));
    }
    assert!(crawler.budget.as_ref().unwrap().status_urls.is_empty());
    assert_eq!(
        (&*client.address.to_string(), client.requests, client.spoofed, counts(&client.claims)),
        ("203.0.113.1", 3, 2, vec![("Googlebot", 2)])
    );

    let report = read(&log, |it| (it.ranges, it.verified_only) = (identity::ranges(), true));
    assert_eq!(
        (report.all.requests, report.all.distinct_urls, report.left_out_unverified),
        (1, 1, 3)
    );
}

#[test]
fn requests_are_summed_by_folder_template_parameter_facets_and_status() {
    let products = (0..40)
        .flat_map(|n| [format!("/product/shoe-{n} 200"), format!("/product/shoe-{n}/reviews 200")]);
    let others = [
        "/shop/?color=a&size=b&size=c&brand=d,e 200",
        "/shop/?color=a&page=2 200",
        "/gone 404",
        "/gone 404",
        "/old 301",
        "/ 503",
    ];
    let requests = Vec::from_iter(products.chain(others.map(String::from)));
    let log = by_googlebot(&Vec::from_iter(requests.iter().map(|it| ("17 10:00:00", &**it))));
    let report = read(log + &line("192.0.2.1", "17 10:00:00", "/ 200", "GPTBot"), |_| {});
    let budget = report.crawlers[0].budget.as_ref().unwrap();
    assert_eq!(figures(&budget.folders), [("/product/", 80, 80), ("/", 4, 3), ("/shop/", 2, 2)]);
    assert_eq!(
        figures(&budget.templates)[..3],
        [("/product/*", 40, 40), ("/product/*/reviews", 40, 40), ("/gone", 2, 1)]
    );
    assert_eq!(
        figures(&budget.parameters),
        [("color", 2, 2), ("brand", 1, 1), ("page", 1, 1), ("size", 1, 1)]
    );
    assert_eq!(figures(&budget.facets), [("0", 84, 83), ("1", 1, 1), ("4+", 1, 1)]);
    assert_eq!(
        (budget.folders[1].bytes, &budget.folders[1].statuses),
        (400, &[(301, 1), (404, 2), (503, 1)].into())
    );
    let urls =
        Vec::from_iter(budget.status_urls.iter().map(|(status, urls)| (*status, counts(urls)[0])));
    assert_eq!(urls, [(301, ("/old", 1)), (404, ("/gone", 2)), (503, ("/", 1))]);
    assert!(report.crawlers[1].budget.is_none());
}

#[test]
fn a_sitemap_and_a_date_are_held_against_the_log() {
    let log = by_googlebot(&[
        ("01 00:00:00", "/caf%c3%a9 200"),
        ("02 00:00:00", "/a 500"),
        ("03 00:00:00", "/extra 200"),
        ("04 00:00:00", "/logo.png 200"),
        ("12 23:59:59", "/a 200"),
    ]);
    let report = read(log, |options| {
        options.sitemap =
            list(&["https://a.test/café", "https://a.test/a", "https://a.test/a", "/=never"]);
        options.compare = Some(SystemTime::UNIX_EPOCH + Duration::from_secs(1_778_457_600));
        options.per_url = true;
    });
    let budget = report.crawlers[0].budget.as_ref().unwrap();
    let coverage = budget.sitemap.as_ref().unwrap();
    assert_eq!(
        (coverage.listed, &coverage.never_crawled_urls[..]),
        (3, &["/=never".to_owned()][..])
    );
    assert_eq!(counts(&coverage.not_listed_urls), [("/extra", 1)]);
    assert_eq!(counts(&coverage.days_since_visit)[..3], [("0", 1), ("1-7", 0), ("8-30", 1)]);
    assert_eq!(
        (&*coverage.longest_unvisited[0].url, coverage.longest_unvisited[0].days),
        ("/caf%C3%A9", 11)
    );

    let comparison = report.comparison.as_ref().unwrap();
    assert_eq!((comparison.days_before, comparison.days_after), (10.0, 2.0));
    let periods = [&budget.before, &budget.after].map(|it| it.clone().unwrap());
    assert_eq!(figures(&periods), [("before", 4, 4), ("after", 1, 1)]);
    assert_eq!(budget.templates[0].before_and_after, Some([1, 1]));

    let mut csv = Vec::new();
    report.write_urls(&mut csv).unwrap();
    let rows = Vec::from_iter(str::from_utf8(&csv).unwrap().lines());
    assert_eq!(
        (rows.len(), rows[1]),
        (6, "/a,Googlebot,2,200,200,200x1 500x1,2026-05-12T23:59:59Z,0,0,0,true,/a,0,1,1,")
    );
    assert!(rows[5].starts_with("/=never,,0,0,,,,,0,0,true,"), "{}", rows[5]);

    let late =
        read(by_googlebot(&[("01 00:00:00", "/ 200")]), |it| it.compare = Some(SystemTime::now()));
    assert!(late.comparison.is_none() && codes(&late).contains(&"nothing-selected"));
}

#[test]
fn a_proposal_leads_with_its_accidents_and_saves_only_on_crawlers_that_obey() {
    let arrival = |request| {
        line("192.0.2.9", "17 10:00:00", request, "Firefox")
            .replace("\"-\"", "\"https://www.bing.com/\"")
    };
    let crawls = ["Googlebot", "GPTBot", "CCBot", "Bytespider", "ChatGPT-User"]
        .map(|it| line("192.0.2.1", "17 10:00:00", "/a/1 200", it));
    let log = ["/a/ranks 200", "/a/ranks 200", "/a/spam 302", "/a?gclid=1 200", "/b 200"]
        .map(arrival)
        .concat()
        + &crawls.concat()
        + &line("192.0.2.1", "17 10:00:00", "/old/1 200", "CCBot");
    let report = read(log, |options| {
        options.robots.push(Version::new(Robots::parse("User-agent: *\nDisallow: /old"), None));
        options.proposed = Some(Robots::parse("User-agent: *\nDisallow: /old\nDisallow: /a"));
        options.sitemap = list(&["/old/listed", "/a/listed", "/c"]);
    });
    let proposal = report.proposed.as_ref().unwrap();
    let accidents = proposal
        .accidents
        .iter()
        .map(|it| (&*it.url, it.arrivals, it.in_sitemap, it.line, it.was_closed));
    assert_eq!(
        Vec::from_iter(accidents),
        [
            ("/a/ranks", 2, false, 3, false),
            ("/a/listed", 0, true, 3, false),
            ("/old/listed", 0, true, 2, true)
        ]
    );
    assert_eq!(
        (proposal.new_accidents, proposal.saved_requests, codes(&report)[0]),
        (2, 2, "proposal-accidents")
    );
    assert_eq!(counts(&proposal.accident_rules), [("Disallow: /a", 2)]);
    assert_eq!(
        counts(&proposal.not_obeying),
        [("Bytespider", 1), ("CCBot", 1), ("ChatGPT-User", 1)]
    );
}

#[test]
fn a_proposal_that_closes_styles_gets_no_all_clear() {
    let report = read(by_googlebot(&[("17 10:00:00", "/assets/a.css 200")]), |options| {
        options.proposed = Some(Robots::parse("User-agent: *\nDisallow: /assets/"));
        options.sitemap = list(&["/"]);
    });
    let harm = report.proposal_harm()[0].render(botrules_logs::Language::English);
    assert!(harm.contains("/assets/a.css") && codes(&report)[0] == "proposal-accidents", "{harm}");
}

#[test]
fn without_a_search_crawler_a_proposal_says_that_styles_were_not_checked() {
    let report = read(line("192.0.2.1", "17 10:00:00", "/ 200", "GPTBot"), |options| {
        (options.proposed, options.sitemap) = (Some(Robots::parse("")), list(&["/"]));
    });
    let gap = report.proposal_harm()[1].render(botrules_logs::Language::English);
    assert!(gap.contains("styles or scripts was not checked"), "{gap}");
}
