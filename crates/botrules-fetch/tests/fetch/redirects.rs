use std::sync::Mutex;

use botrules_fetch::Failure;

use crate::*;

fn redirect(to: &str) -> Script {
    Script::fixed(302, &[&format!("Location: {to}")], "")
}

#[tokio::test]
async fn f12_five_redirects_are_followed_across_hosts_but_not_six_or_a_loop() {
    let mut server = Script::fixed(200, &[], RULES);
    for expected in ["rules", "rules", "rules", "rules", "rules", "all"] {
        server = redirect(&server.url("/robots.txt"));
        assert_eq!(access_to(&server).await, expected);
    }
    let looping = redirect("/robots.txt");
    assert_eq!((access_to(&looping).await, looping.requests().len()), ("all", 1));
}

#[tokio::test]
async fn f13_a_relative_location_counts_from_its_own_hop() {
    let target = Script::new(|reply| match &*reply.path {
        "/a/b" => reply.send(307, &["lOcAtIoN: c"], ""),
        "/a/c" => reply.send(200, &[], RULES),
        _ => reply.send(404, &[], ""),
    });
    assert_eq!(access_to(&redirect(&target.url("/a/b"))).await, "rules");
}

#[tokio::test]
async fn f14_a_redirect_does_not_speak_for_its_target() {
    let target = Script::new(|reply| {
        reply.send(200, &[], if reply.path == "/robots.txt" { RULES } else { "" });
    });
    let (client, tenant) = (client(), redirect(&target.url("/robots.txt?from=x")));
    assert_eq!(access(&client, &tenant.url("")).await, "all");
    assert_eq!(access(&client, &target.url("")).await, "rules");
}

#[tokio::test]
async fn f15_a_redirect_that_cannot_be_followed_is_unreachable() {
    for server in [redirect("file:///robots.txt"), redirect("http://"), Script::fixed(301, &[], "")]
    {
        let verdict = check(&server, "/").await;
        assert!(
            !verdict.is_allowed() && verdict.failure().unwrap().contains("leads nowhere"),
            "{verdict:?}"
        );
    }
}

#[tokio::test]
async fn f16_each_hop_of_a_page_is_judged_by_its_own_origin() {
    let (client, first, second) =
        (client(), Script::fixed(404, &[], ""), Script::fixed(200, &[], RULES));
    assert!(client.check(&first.url("/closed")).await.unwrap().is_allowed());
    assert!(!client.check(&second.url("/closed")).await.unwrap().is_allowed());
    assert!(second.requests().iter().all(|request| request.starts_with("GET /robots.txt ")));
}

/// The failure, and how many requests the stand-in got, where `from` redirects to `to`.
async fn redirected(from: &str, to: &'static str, is_allowed: bool) -> (Option<Failure>, usize) {
    let requests = Arc::new(Mutex::new(0));
    let count = Arc::clone(&requests);
    let fetcher = StandIn::fetcher(move |request| {
        *count.lock().unwrap() += 1;
        let status = if request.url().ends_with("/robots.txt") { 302 } else { 200 };
        Response::new(status, RULES.as_bytes()).with_header("Location", &format!("{to}/next"))
    });
    let fetcher = fetcher.allow_private_redirects(is_allowed).build().unwrap();
    let fetched = fetcher.fetch(&Origin::of(from).unwrap()).await;
    assert_eq!(fetched.outcome().is_failure(), fetched.failure().is_some());
    (fetched.failure().cloned(), *requests.lock().unwrap())
}

#[tokio::test]
async fn a_public_server_cannot_redirect_to_a_private_address() {
    for to in [
        "http://inside.test",
        "http://both.test",
        "ftp://loopback.test",
        "http://2130706433",
        "http://0.0.0.0",
        "http://169.254.0.1",
        "http://100.64.0.1",
        "http://[::1]",
        "http://[fd00::1]",
        "http://[::ffff:192.168.0.1]",
        "http://[64:ff9b::a00:1]",
    ] {
        for from in ["https://public.test", "http://unknown.test"] {
            let refused = redirected(from, to, false).await;
            assert!(matches!(refused, (Some(Failure::PrivateRedirect(_)), 1)), "{to}: {refused:?}");
        }
        assert_eq!(redirected("http://public.test", to, true).await, (None, 2));
        assert_eq!(redirected("http://inside.test", to, false).await, (None, 2));
    }
    assert_eq!(redirected("http://public.test", "http://[2001:db8::1]", false).await, (None, 2));
}

#[tokio::test]
async fn the_connection_goes_to_the_address_that_was_checked() {
    let server = Script::fixed(200, &[], RULES);
    let fetcher = fetcher().resolver(StandIn(Arc::new(|_| unreachable!()))).build().unwrap();
    let client = Client::builder(fetcher).build().unwrap();
    assert_eq!(access(&client, &format!("http://loopback.test:{}", server.port())).await, "rules");
}

#[tokio::test]
async fn secret_headers_stay_with_their_origin() {
    let other = Script::fixed(200, &[], RULES);
    let first = redirect(&other.url("/robots.txt"));
    let fetcher = fetcher().header("Authorization", "secret").build().unwrap();
    assert_eq!(fetcher.fetch(&Origin::of(&first.url("/")).unwrap()).await.status(), Some(200));
    assert_eq!(
        [&first, &other].map(|server| server.requests()[0].contains("secret")),
        [true, false]
    );
}

#[tokio::test]
async fn a_kept_connection_that_the_server_closes_is_made_again() {
    let server = Script::new(|reply| match &*reply.path {
        "/robots.txt" => {
            reply.raw("HTTP/1.1 301 -\r\nLocation: /next\r\nContent-Length: 0\r\n\r\n");
            std::thread::sleep(Duration::from_millis(50));
        }
        _ => reply.send(200, &[], RULES),
    });
    assert_eq!(access_to(&server).await, "rules");
}
