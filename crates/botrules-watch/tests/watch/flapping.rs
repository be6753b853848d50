//! What keeps coming and going alerts once, and hides nothing.

use botrules_watch::Rank;

use crate::*;

const SLOW: (u16, &str) = (
    200,
    "User-agent: *\nDisallow: /cart\nDisallow: /admin/\nCrawl-delay: 1\nSitemap: https://a.test/map.xml",
);

/// A capital is a round with that file, and a small letter one in which only the first fetch has it.
async fn course(letters: &str) -> Run {
    let round = |letter| -> &[_] {
        match letter {
            'A' => &[A],
            'B' => &[B],
            'S' => &[SLOW],
            'b' => &[B, A],
            's' => &[SLOW, A],
            'C' => &[(200, "User-agent: *\nDisallow: /\nSitemap: https://a.test/other.xml")],
            _ => &[DOWN],
        }
    };
    one_site(&Vec::from_iter(letters.chars().map(round))).await
}

#[tokio::test]
async fn an_alternation_hides_no_accident() {
    let quiet = |rounds| "A".repeat(rounds);
    for (letters, kinds, last) in [
        (
            "AbbBBBBBBBB".into(),
            "2 changed, 9 changed",
            "settled on one file: the whole site is now closed",
        ),
        (format!("Abb{}", quiet(20)), "2 changed", "alternating"),
        (
            format!("Abb{}b{}BB", quiet(10), quiet(30)),
            "2 changed, 45 changed",
            "settled on one file: the whole",
        ),
        ("AbbBC".into(), "2 changed, 4 changed", "the whole site is now closed"),
        ("Assbb".into(), "2 changed, 4 changed", "with one of them, the whole site is now closed"),
        (
            "BABABBBBBBB".into(),
            "1 changed, 2 changed, 3 changed, 10 changed",
            "settled on one file: the whole",
        ),
    ] {
        let run = course(&letters).await;
        let alert = *run.alerts().last().unwrap();
        assert_eq!((&*run.kinds(), alert.rank), (kinds, Rank::Critical), "{letters}");
        assert!(alert.summary.contains(last), "{letters}: {}", alert.summary);
    }
}

#[tokio::test]
async fn after_any_course_the_last_alert_tells_of_a_site_that_stays_closed() {
    for seed in 0..40_u64 {
        let mut number = seed;
        let mut letter = || {
            number = number
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            char::from(b"AAAABBbbSs-"[(number >> 33) as usize % 11])
        };
        let letters =
            format!("A{}{}", String::from_iter((0..seed / 2).map(|_| letter())), "B".repeat(8));
        let run = course(&letters).await;
        let last = run.alerts().into_iter().rfind(|it| it.kind.name() == "changed").unwrap();
        assert!(
            last.summary.contains("the whole site is now closed")
                && !last.summary.contains("alternating"),
            "{letters}: {}",
            last.summary
        );
        assert_eq!(run.troubled, ["closed"], "{letters}");
    }
}

#[tokio::test]
async fn an_outage_that_keeps_coming_back_ends_only_after_twelve_good_rounds() {
    let run = course(&format!("A{}{}", "--A".repeat(8), "A".repeat(12))).await;
    assert_eq!(
        run.kinds(),
        "2 failing, 3 recovered, 5 failing, 6 recovered, 8 failing, 9 recovered, 11 failing, 35 recovered"
    );
}

#[tokio::test]
async fn a_key_url_that_says_noindex_at_times_alerts_once() {
    let sites = sites("[[site]]\nurl = 'https://a.test'\nkey-urls = '/sale'");
    let run = run(&sites, 34, |url, round, fetch| match url.ends_with("/sale") {
        true if round < 20 && (round / 3 + fetch).is_multiple_of(2) => {
            (200, "<meta name=robots content=noindex>".into())
        }
        true => (200, "Hello".into()),
        false => (200, SHOP.into()),
    })
    .await;
    assert_eq!(run.kinds(), "1 promise-broken, 31 promise-kept");
    assert!(run.alerts()[0].summary.contains("at times says noindex"));
}
