use std::time::Duration;

use botrules::Dialect;
use botrules::access::{Policy, Why};
use botrules_fetch::{BuildError, CheckError, Client, Fetcher};
use testkit::Script;

use crate::*;

#[tokio::test]
async fn f01_a_server_error_or_undefined_status_disallows_all() {
    for status in [500, 503, 599, 600, 999] {
        assert_eq!(access_to(&Script::fixed(status, &[], "<p>Sorry")).await, "nothing", "{status}");
    }
}

#[tokio::test]
async fn f02_no_answer_disallows_all() {
    assert_eq!(access_to(&Script::new(|_| {})).await, "nothing");
    assert_eq!(access_to(&Script::new(|reply| _ = reply.raw("no HTTP\r\n\r\n"))).await, "nothing");
    let resolver = StandIn(Arc::new(|_| unreachable!()));
    let client = Client::builder(fetcher().resolver(resolver).build().unwrap()).build().unwrap();
    let verdict = client.check("http://unknown.test/").await.unwrap();
    assert_eq!(
        (verdict.is_allowed(), verdict.failure()),
        (false, Some("the host name could not be resolved"))
    );
}

#[tokio::test]
async fn f03_a_client_error_allows_all_whatever_its_body() {
    for status in [400, 404, 410, 451] {
        assert_eq!(access_to(&Script::fixed(status, &[], RULES)).await, "all", "{status}");
    }
}

#[tokio::test]
async fn f04_a_refusal_allows_all_unless_cautious() {
    for status in [401, 403] {
        let server = Script::fixed(status, &[], "");
        assert_eq!(access_to(&server).await, "all");
        let cautious =
            builder().policy(Policy::new(Dialect::Rfc9309).cautious(true)).build().unwrap();
        let verdict = cautious.check(&server.url("/")).await.unwrap();
        assert_eq!(
            (verdict.is_allowed(), verdict.why(), verdict.status()),
            (false, Why::Forbidden, Some(status))
        );
    }
}

#[tokio::test]
async fn f05_a_429_disallows_all_until_retry_after() {
    let date =
        ["Date: Wed, 21 Oct 2015 07:00:00 GMT", "Retry-After: Wed, 21 Oct 2015 09:00:00 GMT"];
    for headers in [&["Retry-After: 7200"][..], &date] {
        let (server, clock) = (Script::fixed(429, headers, ""), Clock::default());
        let client = clock.drive(builder());
        for (time, requests) in [(0, 1), (2 * HOUR - 1, 1), (2 * HOUR, 2)] {
            clock.set(time);
            assert_eq!(
                (access(&client, &server.url("")).await, server.requests().len()),
                ("nothing", requests)
            );
        }
    }
}

#[tokio::test]
async fn f06_a_failure_is_retried_and_the_last_good_copy_is_kept() {
    let standard = Policy::new(Dialect::Rfc9309);
    let times = [DAY, DAY + 12 * HOUR, 31 * DAY, 32 * DAY];
    for (policy, expected) in [
        (Policy::new(Dialect::Google), ["nothing", "rules", "rules", "all"]),
        (standard, ["nothing", "nothing", "rules", "rules"]),
        (standard.keep_last_good_copy(true), ["rules"; 4]),
    ] {
        let server = Script::new(|reply| {
            reply.send(if (1..5).contains(&reply.number) { 503 } else { 200 }, &[], RULES);
        });
        let clock = Clock::default();
        let client = clock.drive(builder().policy(policy));
        assert_eq!(access(&client, &server.url("")).await, "rules");
        for (time, expected) in times.into_iter().zip(expected) {
            clock.set(time);
            assert_eq!(access(&client, &server.url("")).await, expected, "{policy:?} at {time}");
        }
        clock.set(32 * DAY + HOUR);
        assert_eq!(client.check(&server.url("/")).await.unwrap().why(), Why::Fetched);
    }
}

#[tokio::test]
async fn f07_a_verdict_tells_how_it_came_about() {
    let target = Script::fixed(200, &[], RULES);
    let verdict =
        check(&Script::fixed(301, &[&format!("Location: {}", target.url("/r"))], ""), "/closed")
            .await;
    assert_eq!(
        (verdict.why(), verdict.status(), verdict.rule().unwrap().line()),
        (Why::Fetched, Some(200), 2)
    );
    assert_eq!(verdict.final_url(), Some(&*target.url("/r")));
    assert_eq!(check(&Script::fixed(404, &[], ""), "/").await.why(), Why::Unavailable);
    assert_eq!(check(&Script::fixed(500, &[], ""), "/").await.why(), Why::Unreachable);
}

#[tokio::test]
async fn f08_the_crawlers_own_user_agent_is_sent_and_obeyed() {
    let server = Script::fixed(200, &[], "User-agent: testbot\nDisallow: /closed");
    assert_eq!(access_to(&server).await, "rules");
    assert!(server.requests()[0].contains("user-agent: TestBot/1.0 (+https://example.com/bot)"));
    assert!(matches!(Fetcher::builder("a\r\nb: c").build(), Err(BuildError::Header(_))));
    assert!(matches!(Client::new(""), Err(BuildError::NoName)));
}

#[tokio::test]
async fn f09_one_deadline_covers_a_body_that_drips() {
    let server = Script::new(|reply| {
        reply.raw("HTTP/1.1 200 OK\r\n\r\n");
        while reply.raw("#") {
            std::thread::sleep(Duration::from_millis(20));
        }
    });
    let hasty = fetcher().timeout(Duration::from_millis(300)).build().unwrap();
    let verdict = Client::builder(hasty).build().unwrap().check(&server.url("/")).await.unwrap();
    assert_eq!(
        (verdict.is_allowed(), verdict.failure()),
        (false, Some("no whole answer within 300ms"))
    );
}

#[tokio::test]
async fn f10_nothing_of_the_pages_url_leaks() {
    let server = Script::fixed(200, &[], RULES);
    let url = format!("http://user:secret@127.0.0.1:{}/closed?token=1#a", server.port());
    assert!(!client().check(&url).await.unwrap().is_allowed());
    let request = &server.requests()[0];
    assert!(request.starts_with("GET /robots.txt HTTP") && !request.contains("authorization"));
}

#[tokio::test]
async fn f11_robots_txt_itself_is_exempt() {
    for status in [200, 503] {
        let server = Script::fixed(status, &[], "User-agent: *\nDisallow: /");
        assert!(check(&server, "/robots.txt").await.is_allowed());
        assert_eq!(server.requests().len(), 1);
    }
}

#[tokio::test]
async fn another_scheme_needs_its_transport() {
    assert_eq!(
        client().check("coap://a.test/").await.unwrap_err(),
        CheckError::Scheme("coap".into())
    );
    let fetcher = StandIn::fetcher(|_| Response::new(200, RULES.as_bytes())).build().unwrap();
    assert_eq!(access(&Client::builder(fetcher).build().unwrap(), "coap://a.test").await, "rules");
}

#[test]
fn the_blocking_form_needs_no_runtime() {
    let (server, client) =
        (Script::fixed(200, &[], RULES), botrules_fetch::blocking::Client::wrap(client()).unwrap());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert!(!client.check(&server.url("/closed")).unwrap().is_allowed()));
        }
    });
    assert!(client.check_paced(&server.url("/open")).unwrap().is_allowed());
    assert_eq!(server.requests().len(), 1);
}

#[tokio::test]
async fn a_proxys_refusal_and_a_part_of_the_file_are_no_answers() {
    for (status, header, expected) in [
        (407, "Proxy-Authenticate: Basic", "nothing"),
        (206, "Content-Range: bytes 0-31/90", "nothing"),
        (206, "Content-Range: bytes 0-31/32", "rules"),
    ] {
        assert_eq!(access_to(&Script::fixed(status, &[header], RULES)).await, expected, "{header}");
    }
}
