//! Which events one site gives.

use botrules_watch::Rank;

use crate::*;

const A: (u16, &str) = (200, SHOP);
const B: (u16, &str) = (200, STAGING);
const DOWN: (u16, &str) = (503, "");

#[tokio::test]
async fn each_course_gives_its_events() {
    let page = "<!doctype html><html><title>Just a moment...</title>";
    let courses: [(Rounds<'_>, &str); 12] = [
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
        (&[&[A], &[(403, "!")], &[(403, "!")], &[DOWN], &[DOWN]], "2 failing, 3 failing"),
        (
            &[&[A], &[(200, "<!doctype html><html>Shop")], &[(200, "<!doctype html><html>Sale")]],
            "1 changed",
        ),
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
async fn servers_that_settle_on_the_other_file_are_told_and_then_watched_as_before() {
    let rounds = [&[&[A][..], &[B, A], &[B, A]][..], &[&[B][..]; 14], &[&[A]]].concat();
    let run = one_site(&rounds).await;
    assert_eq!(run.kinds(), "2 changed, 15 changed, 17 changed");
    assert!(
        run.alerts()[1].summary.contains("settled on the other file: the whole site is now closed")
    );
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
