//! A month of forty sites, with all that makes other monitors cry wolf.

use crate::*;

fn answer(url: &str, round: usize, fetch: usize) -> Answer {
    let site: usize = url["https://site".len()..].split('.').next().unwrap().parse().unwrap();
    let file = |text: &str| (200, text.to_owned());
    match (site, round) {
        (_, 100..=102) => (0, String::new()),
        // The three accidents.
        (0, 30..=41) => file(STAGING),
        (1, 60..) => (404, String::new()),
        (2, 80..) => file(&format!("{SHOP}\nUser-agent: Googlebot\nDisallow: /*.pdf$\n")),
        // Two servers behind one name, and a third that takes turns by the round.
        (3, 20..=70) if (round * 7 + fetch * 3) % 5 < 2 => file(STAGING),
        (4, 50..=90) if round.is_multiple_of(2) && fetch == 0 => file(STAGING),
        (5, 10..=14) => (503, String::new()),
        (6, 44..=47) => (403, "!".to_owned()),
        // One failed round, and one stray answer.
        (7..=12, _) if round % 17 == site => ([0, 500, 429][site % 3], String::new()),
        (13, 25 | 75) if fetch == 0 => file(STAGING),
        (14, 33) if fetch == 0 => (404, String::new()),
        (15..=24, _) => file(&format!("# Generated in round {round}, for fetch {fetch}\n{SHOP}")),
        (25..=30, _) if round.is_multiple_of(3) => file(
            "sitemap: https://a.test/map.xml\r\nuser-agent: *\r\ndisallow: /admin/\r\ndisallow: /cart*",
        ),
        (31, _) => (200, format!("<!doctype html><html><script nonce={round}></script>")),
        (32, _) => ([404, 410][round % 2], String::new()),
        _ => file(SHOP),
    }
}

#[tokio::test]
async fn only_what_matters_alerts() {
    let sites = sites(&String::from_iter(
        (0..40).map(|n| format!("[[site]]\nurl = 'https://site{n}.test'\n")),
    ));
    let run = run(&sites, 120, answer).await;
    let alerts = run.events.iter().filter(|(_, event)| event.alerts);
    let alerts = alerts
        .map(|(round, it)| format!("{round} {} {}: {}\n", it.kind.name(), it.rank, it.summary));
    assert_eq!(String::from_iter(alerts), include_str!("month.txt"));
    let edits = run.events.iter().filter(|(_, it)| it.site == "https://site15.test" && !it.alerts);
    assert_eq!(edits.count(), 120 - 3);
}

#[tokio::test]
async fn unchanged_rounds_leave_the_state_as_large_as_it_was() {
    let sites = sites(&String::from_iter(
        (0..40).map(|n| format!("[[site]]\nurl = 'https://site{n}.test'\n")),
    ));
    let size = async |rounds| {
        let run = run(&sites, rounds, |url, _, _| {
            (if url.contains('7') { 503 } else { 200 }, SHOP.into())
        })
        .await;
        (run.events.len(), run.folder.path().join("state").metadata().unwrap().len())
    };
    assert_eq!(size(2).await, size(60).await);
}
