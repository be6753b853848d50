//! Single-page apps in real Chromium. The servers' own logs show what was requested.

use std::time::Duration;

use botrules_audit::{Chromium, Stop};

use crate::*;

const RULES: &str = "User-agent: *\nDisallow: /z/";
const SHELL: &str =
    "<!doctype html><title>Shop</title><div id=app></div><script src=/app.js></script>";

async fn render(
    site: &Script,
    seconds: u64,
    change: impl FnOnce(&mut AuditOptions),
) -> AuditReport {
    let mut options = AuditOptions::default();
    options.chromium = Some(Chromium::find(None).unwrap());
    change(&mut options);
    let fetcher = Fetcher::builder("botrules/test").proxy_from_env(false).header("X-Key", "secret");
    let fetcher = fetcher.timeout(Duration::from_secs(seconds)).build().unwrap();
    botrules_audit::audit(&fetcher, &site.url("/"), &options, |_| {}, std::future::pending())
        .await
        .unwrap()
}

/// The method and target of each request.
fn log(site: &Script) -> Vec<String> {
    site.requests().iter().map(|it| it.split(" HTTP").next().unwrap().to_owned()).collect()
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn no_closed_url_is_requested_whoever_asks() {
    let other = static_site(&[
        ("/robots.txt", RULES),
        ("/frame", "<script>fetch('/z/from-foreign-frame')</script>"),
    ]);
    // Another host name puts the frame into a process of its own.
    let root = other.url("").replace("127.0.0.1", "localhost");
    let app = format!(
        r#"const add = (tag, values) => document.body.appendChild(Object.assign(document.createElement(tag), values));
        app.textContent = 'Welcome to the shop. '.repeat(20);
        document.cookie = 'seen=1';
        fetch('/z/fetch'); fetch('/api', {{ method: 'POST' }}); fetch('/api', {{ method: 'DELETE' }});
        add('script', {{ src: '/z/script.js' }}); add('script', {{ src: '/hop.js' }});
        add('iframe', {{ src: '/z/frame' }}); add('iframe', {{ src: '{root}/frame' }});
        new FontFace('a', 'url(/z/font.woff)').load();
        new Worker('/z/worker.js'); new Worker('/worker.js'); new SharedWorker('/shared.js');
        navigator.serviceWorker.register('/service.js'); navigator.sendBeacon('/z/beacon');
        new WebSocket(location.origin.replace('http', 'ws') + '/z/socket');
        add('link', {{ rel: 'prefetch', href: '/z/prefetch' }}); open('/z/popup'); alert('Hello');
        add('script', {{ type: 'speculationrules', text: '{{"prefetch":[{{"urls":["/z/guess"]}}]}}' }});
        add('iframe', {{ name: 'out' }});
        for (const method of ['get', 'post']) add('form', {{ action: '/form', method, target: 'out' }}).submit();
        setTimeout(() => fetch('/z/late'), 1500);
        const far = add('p', {{ style: 'margin-top: 3000px', textContent: 'More' }});
        new IntersectionObserver(([it]) => it.isIntersecting && fetch('/z/lazy')).observe(far);"#
    );
    let site = static_site(&[
        ("/robots.txt", RULES),
        ("/", SHELL),
        ("/app.js", &app),
        ("/hop.js", "-> /z/redirect.js"),
        ("/worker.js", "fetch('/z/from-worker')"),
        ("/shared.js", "fetch('/z/from-shared-worker')"),
    ]);
    let report = render(&site, 60, |_| {}).await;
    let closed = "fetch font.woff frame from-shared-worker from-worker late lazy redirect.js script.js worker.js";
    let expected = Vec::from_iter(closed.split(' ').map(|it| format!("blocked-resource /z/{it}")));
    assert_eq!(found(&report.findings, Severity::Warning), expected);
    assert!(
        found(&report.findings, Severity::Note)
            .contains(&"blocked-resource /z/from-foreign-frame".into())
    );

    let mut requested = log(&site);
    requested.sort();
    let open = ["/", "/", "/app.js", "/hop.js", "/robots.txt", "/shared.js", "/worker.js"];
    assert_eq!(
        requested,
        [&open.map(|path| format!("GET {path}"))[..], &["POST /api".into()]].concat()
    );
    assert!(site.requests().iter().all(|it| it.contains("secret") && it.contains("botrules/test")));
    assert!(site.requests().iter().any(|it| it.starts_with("POST") && it.contains("seen=1")));
    assert_eq!(log(&other), ["GET /robots.txt", "GET /frame"]);
    assert!(other.requests().iter().all(|it| !it.contains("secret")));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_shop_without_its_api_is_blank_and_both_ways_show_it() {
    let site = static_site(&[
        ("/robots.txt", RULES),
        ("/", &format!("<nav>Home and about us</nav><h1>Shop</h1>{SHELL}")),
        ("/app.js", "fetch('/z/list').then(it => it.text()).then(it => { app.innerHTML = it })"),
        ("/z/list", "Oak tables, made by hand in our own workshop <img src=/z/oak.png>"),
    ]);
    let report = render(&site, 60, |_| {}).await;
    assert_eq!(
        found(&report.findings, Severity::Warning),
        ["blocked-resource /z/list", "content-lost /"]
    );
    assert!(!log(&site).iter().any(|it| it.contains("/z/")));

    let report = render(&site, 60, |options| options.ignores_robots = true).await;
    let lost = &only(&report, "content-lost").finding;
    assert_eq!(
        (lost.severity, lost.arguments["percent"].to_string()),
        (Severity::Error, "90".into())
    );
    let draft = String::from_utf8_lossy(report.mended_robots_txt().unwrap());
    assert_eq!(draft, format!("{RULES}\nAllow: /z/list$\nAllow: /z/oak.png$"));
    let mut page = Vec::new();
    report.write_html(&mut page).unwrap();
    assert_eq!(String::from_utf8(page).unwrap().matches("data:image/jpeg;base64,/9j/").count(), 2);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn links_and_noindex_from_scripts_count_and_each_template_gets_a_sample() {
    let other = Script::fixed(404, &[], "");
    let app = format!(
        "const link = (to) => `<a href=${{to}}>Link</a>`, products = [...Array(40).keys()].map(n => '/p/' + n);
        fetch('{}');
        if (location.pathname == '/') location.replace('/en');
        app.attachShadow({{ mode: 'open' }}).innerHTML = [...products, '/about', '/z/cart'].map(link).join('');
        if (location.pathname == '/en') document.head.innerHTML += '<meta name=robots content=noindex>';",
        other.url("/track")
    );
    let site = Script::new(move |reply| match &*reply.path {
        "/robots.txt" => reply.send(200, &TEXT, RULES),
        "/app.js" => reply.send(200, &["Content-Type: text/javascript"], &app),
        _ => reply.send(200, &HTML, SHELL),
    });
    let report =
        render(&site, 60, |options| (options.max_rendered, options.checks_external) = (3, false))
            .await;
    assert_eq!(
        found(&report.findings, Severity::Warning),
        ["empty-shell /about", "noindex-start /en"]
    );
    let rendered = report.rendered.as_ref().unwrap();
    assert_eq!((rendered.pages, rendered.templates, rendered.templates_left), (3, 4, 1));
    assert_eq!(log(&site).iter().filter(|it| it.starts_with("GET /p/")).count(), 41);
    assert_eq!(log(&site).iter().filter(|it| *it == "GET /app.js").count(), 1);
    assert!(other.requests().is_empty() && report.unseen.external == 1);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_page_that_hangs_or_crashes_is_a_finding_and_the_next_is_rendered() {
    let site = static_site(&[
        ("/", "<a href=/hang>a</a><a href=/crash>b</a><a href=/last>c</a>"),
        ("/hang", "a<script>while (true);</script>"),
        ("/crash", "a<script>for (const all = []; ; ) all.push(Array(1e7).fill(0.5))</script>"),
        ("/last", "a<script>fetch('/seen')</script>"),
    ]);
    let report = render(&site, 5, |_| {}).await;
    assert_eq!(
        found(&report.findings, Severity::Warning),
        ["render-failed /crash", "render-failed /hang"]
    );
    assert!(log(&site).contains(&"GET /seen".to_owned()));

    let report = render(&site, 60, |options| options.max_bytes = 100).await;
    assert_eq!(report.stop, Some(Stop::Bytes));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn each_way_to_stay_empty_is_told_and_changing_text_is_not() {
    let cms = Script::fixed(
        200,
        &[TEXT[0], "Access-Control-Allow-Origin: *"],
        "User-agent: *\nDisallow: /",
    );
    let page = |body: &str, script: &str| format!("{body}<script>{script}</script>");
    let fill = |url: &str| {
        format!("fetch('{url}').then(it => it.text()).then(it => {{ app.innerHTML = it }})")
    };
    let foreign = cms.url("/graphql").replace("127.0.0.1", "localhost");
    let pages = [
        page("<main><h1>Oak</h1><div id=app></div></main>", &fill(&foreign)),
        page("<div id=app><p>A table of oak, made by hand.</p></div>", "app.innerHTML = ''"),
        page("<div id=app></div>", &fill("/api")),
        page("<div id=app></div>", &format!("setInterval(() => {}, 700)", fill("/z/list"))),
        page("<div id=app></div>", "fetch('/z/track'); app.append('Oak ', crypto.randomUUID())"),
    ];
    let site = Script::new(move |reply| {
        match reply.path.strip_prefix("/page-").map(|it| it.as_bytes()[0]) {
            Some(letter) => reply.send(200, &HTML, &pages[usize::from(letter - b'a')]),
            None if reply.path == "/robots.txt" => reply.send(200, &TEXT, RULES),
            None if reply.path == "/api" => {
                reply.send(403, &TEXT, "We cannot show our products now");
            }
            None if reply.path == "/z/list" => {
                reply.send(200, &HTML, "<a href=/found>Tables of oak</a>");
            }
            None => reply.send(
                200,
                &HTML,
                String::from_iter(('a'..='e').map(|it| format!("<a href=/page-{it}>a</a>"))),
            ),
        }
    });
    let report = render(&site, 60, |options| options.ignores_robots = true).await;
    assert_eq!(
        found(&report.findings, Severity::Warning),
        [
            "blocked-resource /graphql",
            "blocked-resource /z/list",
            "blocked-resource /z/track",
            "content-lost /page-a",
            "content-lost /page-d",
            "empty-shell /page-b",
            "empty-shell /page-c",
        ]
    );
    assert!(log(&site).contains(&"GET /found".to_owned()));
}
