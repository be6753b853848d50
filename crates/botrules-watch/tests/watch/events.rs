//! Which events one site gives.

use botrules_watch::Rank;

use crate::*;

#[tokio::test]
async fn each_course_gives_its_events() {
    let page = "<!doctype html><html><title>Just a moment...</title>";
    let courses: [(Rounds<'_>, &str); 15] = [
        (&[&[A], &[B], &[A], &[A]], "1 changed, 2 changed"),
        (&[&[A], &[B], &[A], &[B], &[A], &[B]], "1 changed, 2 changed, 3 changed"),
        (&[&[A], &[B, A], &[B, A], &[B, A], &[B], &[A]], "2 changed"),
        // A deployment that reaches the servers one by one.
        (&[&[A], &[B, A], &[B], &[B]], "2 changed"),
        (&[&[A], &[B, DOWN], &[B, DOWN]], "2 changed"),
        (
            &[&[A], &[DOWN], &[A], &[DOWN], &[DOWN], &[DOWN], &[B]],
            "4 failing, 6 recovered, 6 changed",
        ),
        (&[&[A], &[(404, "")], &[(403, "")], &[A]], "1 gone, 3 changed"),
        (&[&[(200, "User-agent: *\nDisallow:")], &[(404, "")]], "1 edited"),
        (&[&[A], &[(403, "!")], &[(403, page)], &[(200, page)], &[A]], "2 failing, 4 recovered"),
        (&[&[A], &[(403, "!")], &[(403, "!")], &[DOWN], &[DOWN]], "2 failing, 4 failing"),
        (
            &[&[A], &[(200, "<!doctype html><html>Shop")], &[(200, "<!doctype html><html>Sale")]],
            "1 changed",
        ),
        // Two different answers do not confirm each other, but must not hide a change for ever.
        (&[&[A], &[B, (404, "")], &[A]], ""),
        (&[&[A], &[B, DOWN], &[(404, ""), DOWN], &[A]], ""),
        (&[&[A], &[B, DOWN], &[(404, ""), DOWN], &[B, DOWN]], "3 changed"),
        (&[&[DOWN], &[DOWN], &[A]], "1 failing, 2 recovered"),
    ];
    for (rounds, expected) in courses {
        assert_eq!(one_site(rounds).await.kinds(), expected, "{rounds:?}");
    }
}

#[tokio::test]
async fn an_alert_is_worded_and_ranked_by_its_harm() {
    for (more, rank, summary) in [
        ("Disallow: /", Rank::Critical, "the whole site is now closed to Google and Bing"),
        ("Disallow: /shop/", Rank::High, "robots.txt now closes /shop/ to Google and Bing"),
        ("User-agent: GPTBot\nDisallow: /", Rank::Medium, "the whole site is now closed to GPTBot"),
        (
            "Content-Signal: ai-train=no",
            Rank::Medium,
            "robots.txt has changed its Content-Signal lines",
        ),
        ("Crawl-delay: 5", Rank::Low, "robots.txt has changed its Crawl-delay lines"),
    ] {
        let run = one_site(&[&[A], &[(200, &format!("{SHOP}{more}"))]]).await;
        let [alert] = run.alerts()[..] else { panic!("{more}") };
        assert_eq!((alert.rank, &*alert.summary), (rank, &*format!("shop.example: {summary}")));
        assert_eq!(alert.lines[0], format!("+ 5: {}", more.lines().next().unwrap()));
    }
}

#[tokio::test]
async fn an_outage_says_what_google_does_and_when() {
    let run = one_site(&[&[A], &[DOWN], &[DOWN]]).await;
    let details = run.alerts()[0].details.join(" ");
    for part in [
        "since 2026-05-01 06:00 UTC",
        "until about 2026-05-01 18:00",
        "until about 2026-05-31 18:00",
    ] {
        assert!(details.contains(part), "{details}");
    }
}

#[tokio::test]
async fn a_rollback_reaches_those_who_heard_of_the_change() {
    let closed = format!("{SHOP}Disallow: /shop/");
    let page = "<!doctype html><html><title>Shop</title>";
    for (accident, health, end) in [
        ((200, &*closed), &[][..], "as before the last change"),
        ((404, ""), &["gone"], "robots.txt is back, with the rules that it had before"),
        ((200, page), &["gone"], "robots.txt is back, with the rules that it had before"),
    ] {
        assert_eq!(one_site(&[&[A], &[accident], &[accident]]).await.troubled, health);
        let run = one_site(&[&[A], &[accident], &[A]]).await;
        let [start, rollback] = run.alerts()[..] else { panic!("{accident:?}") };
        assert_eq!((start.rank, rollback.rank, run.troubled.len()), (Rank::High, Rank::High, 0));
        assert!(rollback.summary.ends_with(end), "{}", rollback.summary);
    }
}

#[tokio::test]
async fn a_firewall_s_page_is_a_challenge() {
    for answer in [
        (403, "<HTML><HEAD>\n<TITLE>Access Denied</TITLE>"),
        (403, "<html><script src='https://ct.captcha-delivery.com/c.js'></script>"),
        (200, "<html><meta name=robots content=noindex><iframe src=\"/_Incapsula_Resource?a=1\">"),
        (503, "<html><title>Just a moment...</title>"),
    ] {
        for before in [A, (404, "")] {
            let run = one_site(&[&[before], &[answer], &[answer]]).await;
            assert_eq!((&*run.kinds(), run.alerts()[0].rank), ("2 failing", Rank::Medium));
        }
    }
}

#[tokio::test]
async fn a_site_that_has_always_refused_the_watcher_is_not_checked() {
    assert_eq!(one_site(&[&[(403, "")]]).await.troubled, ["unchecked"]);
    assert!(one_site(&[&[(403, "")], &[(404, "")]]).await.troubled.is_empty());
}

#[tokio::test]
async fn a_closed_site_is_fine_only_if_an_expectation_asks_for_that() {
    for (expectation, health) in [
        ("everyone = true, all-closed = ['/cart']", &["closed"][..]),
        ("agents = ['GPTBot'], all-closed = ['/']", &["closed"]),
        ("agents = ['bingbot'], all-closed = ['/']", &["closed"]),
        ("everyone = true, all-closed = ['/']", &[]),
        ("purposes = ['search'], closed = ['/']", &[]),
    ] {
        let sites =
            sites(&format!("[[site]]\nurl = 'https://a.test'\nexpect = [{{ {expectation} }}]"));
        assert_eq!(
            run(&sites, 1, |_, _, _| (200, STAGING.into())).await.troubled,
            health,
            "{expectation}"
        );
    }
}

#[tokio::test]
async fn promises_break_and_are_kept_again() {
    let sites = sites(
        "[[site]]
        url = 'https://shop.example'
        name = 'Laden'
        lang = 'de'
        key-urls = ['/', '/sale']
        expect = [{ agents = ['Googlebot'], all-closed = ['/admin/'] }]",
    );
    let run =
        run(&sites, 9, |url, round, fetch| match (&url["https://shop.example".len()..], round) {
            ("/robots.txt", 1) => (200, "User-agent: *\nDisallow: /cart".into()),
            ("/robots.txt", 7) => (200, format!("{SHOP}Disallow: /sale")),
            ("/robots.txt", _) => (200, SHOP.into()),
            ("/sale", 3) if fetch == 0 => (200, "<meta name=robots content=noindex>".into()),
            ("/sale", 4) => (200, "<meta name=robots content=noindex>".into()),
            // That does not show that the noindex is gone.
            ("/sale", 5) => (500, String::new()),
            _ => (200, "Hello".into()),
        })
        .await;
    assert_eq!(
        run.kinds(),
        "1 changed, 1 promise-broken, 2 changed, 2 promise-kept, 4 promise-broken, 6 promise-kept, \
         7 changed, 7 promise-broken, 8 changed, 8 promise-kept"
    );
    assert_eq!(
        run.alerts()[4].summary,
        "Laden: die wichtige URL https://shop.example/sale steht auf noindex"
    );
}

#[tokio::test]
async fn a_site_that_a_fault_takes_off_the_list_alerts_once() {
    let list = |more| {
        sites(&format!(
            "[[site]]\nurl = 'https://a.test'\n[[site]]\nurl = 'https://b.test'\n{more}"
        ))
    };
    let Run { state, folder, .. } = run(&list(""), 1, |_, _, _| (200, SHOP.into())).await;
    let run = go_on(&list("typo = 1"), (state, folder), 3, |_, _, _| (200, SHOP.into())).await;
    let [alert] = run.alerts()[..] else { panic!() };
    assert!(alert.summary.ends_with("No longer watched: https://b.test"));
    let page = botrules_watch::write_report(&run.state, Language::English, None).unwrap();
    assert!(String::from_utf8(page).unwrap().contains("1 row of the list has a fault"));
}

#[tokio::test]
async fn the_history_has_each_version_with_its_bytes() {
    let edited = format!("# Hello\n{SHOP}");
    let run = one_site(&[&[A], &[(200, &edited)], &[B], &[(404, "")]]).await;
    for name in ["shop.example", "https://shop.example/any/page", "SHOP.example"] {
        let history = run.state.history(Some(name)).unwrap();
        let files = history.versions.iter().map(|it| history.file(it).unwrap().as_bytes().to_vec());
        assert_eq!(Vec::from_iter(files), [SHOP, &edited, STAGING, ""].map(str::as_bytes));
        assert_eq!(history.rules_in_force().unwrap().len(), 3);
    }
    assert!(run.state.history(Some("other.example")).is_err());
}

#[tokio::test]
async fn the_time_in_a_comment_does_not_store_the_file_again() {
    let file = |round| format!("{SHOP}# Round {round}\n{}", "# A remark\n".repeat(5_000));
    let sites = sites("[[site]]\nurl = 'https://a.test'");
    let run = run(&sites, 30, move |_, round, _| (200, file(round))).await;
    assert!(run.folder.path().join("state").metadata().unwrap().len() < 3 * file(0).len() as u64);
    let history = run.state.history(None).unwrap();
    for (round, version) in history.versions.iter().enumerate() {
        assert_eq!(history.file(version).unwrap().as_bytes(), file(round).as_bytes());
        assert_eq!(version.bytes, Some(file(round).len() as u32));
    }
}
