use insta::assert_snapshot;
use testkit::Script;

use crate::{run, shown};

fn shop() -> Script {
    Script::new(|reply| match &*reply.path {
        "/robots.txt" => reply.send(
            200,
            &["Content-Type: text/plain"],
            "User-agent: *\nDisallow: /x/\nDisallow: /*<b>\n",
        ),
        "/" => reply.send(
            200,
            &["Content-Type: text/html"],
            "<script src=/x/a.js></script><a href=\"/x/?'&lt;img src=a>\">a</a>",
        ),
        _ => reply.send(410, &["Content-Type: text/html"], "<p>Gone"),
    })
}

#[test]
fn audit_in_each_format() {
    let shop = shop();
    assert_snapshot!(shown("audit SITE", &shop));
    assert_snapshot!(shown("audit SITE --ignore-robots --format csv", &shop));
    let json = run(&format!("audit {} --format json", shop.url("")), "").json();
    let first = &json["findings"][0];
    assert_eq!(
        [&first["code"], &first["severity"], &first["url"]],
        ["blocked-resource", "warning", &shop.url("/x/a.js")]
    );
    assert!(shown("audit SITE", &Script::new(|_| {})).starts_with("error: could not reach"));
}

#[test]
fn markup_from_the_site_stays_text_in_the_report() {
    let page = run(
        &format!("audit {} --robots - --format html", shop().url("")),
        "User-agent: *\n<img>: <script>\nDisallow: /x",
    )
    .stdout;
    assert!(
        page.contains("&#60;script&#62;")
            && !page.contains("<img")
            && page.matches("<script").count() == 1
    );
}

#[test]
fn retire_ends_with_the_steps() {
    assert_snapshot!(shown(
        "retire SITE --goal unload",
        &Script::fixed(410, &[], "User-agent: *\nDisallow: /")
    ));
    assert!(
        shown("retire SITE --goal unload", &Script::fixed(500, &[], ""))
            .contains("no restrictions: given up")
    );
    let shop = shop();
    let listed = run(
        &format!("retire {} --goal deindex --urls - --format json", shop.url("/old")),
        "/x/1\nhttps://other.test/\n",
    );
    assert_eq!((listed.status, &listed.json()["findings"][0]["code"]), (1, &"blocked-gone".into()));
    assert!(listed.stderr.contains("other origins"));
}

#[test]
fn a_list_of_only_other_origins_is_no_pass() {
    let outcome =
        run(&format!("retire {} --goal deindex --urls -", shop().url("")), "https://b.test/");
    assert!(outcome.status == 2 && outcome.stderr.contains("https://b.test"), "{outcome}");
}

#[test]
fn audit_and_retire_speak_german() {
    let shop = shop();
    assert_snapshot!(shown("audit SITE --lang de", &shop));
    assert!(
        shown("audit SITE --lang de --format csv", &shop).contains("warning,blocked-resource,")
    );
    assert_snapshot!(shown("retire SITE --goal unload --lang de", &shop));
    let json =
        run(&format!("retire {} --goal deindex --format json --lang de", shop.url("/")), "").json();
    assert_eq!(json["findings"][2]["message"], "diese Seite antwortet noch mit 200");
    assert_eq!(json["steps"][5], "Kontrollieren Sie die weiteren Zugriffe mit `botrules logs`.");
}

#[test]
fn the_page_takes_a_title_and_a_site_s_name() {
    let shop = shop();
    let page = shown("audit SITE --format html --title Jahresbericht --site-name Laden", &shop);
    assert!(page.contains("<title>Jahresbericht: Laden</title>"));
    assert!(shown("audit SITE --title A", &shop).contains("--format html"));
}
