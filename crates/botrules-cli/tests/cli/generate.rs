use std::fs;

use insta::assert_snapshot;

use crate::run;

#[test]
fn the_shop() {
    let shop = run(
        "generate --disallow /admin/ --disallow /checkout/ --disallow /*?sort= --allow /admin/help/ \
         --ai block --sitemap https://example.com/sitemap.xml --sitemap https://example.com/products.xml",
        "",
    );
    let urls = "/admin/help/faq.html /admin/login /products/shirt.html -a Googlebot -a GPTBot";
    let verdicts = |outcome: crate::Outcome| -> Vec<_> {
        outcome.json().as_array().unwrap().iter().map(|row| row["verdict"].clone()).collect()
    };
    assert_eq!(
        verdicts(run(&format!("check -r - --format json {urls}"), &shop.stdout)),
        verdicts(run(&format!("check -r examples/robots.txt --format json {urls}"), ""))
    );
    assert_snapshot!(shop);
}

#[test]
fn flags_add_to_the_config() {
    let config = "version = 1\ndisallow = '/a'\ncrawl-delay = 1";
    let outcome = run("generate --config - --disallow /b --crawl-delay 2", config);
    assert_eq!(outcome.stdout, "User-agent: *\nDisallow: /a\nDisallow: /b\nCrawl-delay: 2\n");
}

#[test]
fn refusals_print_no_file() {
    assert_snapshot!(run("generate --disallow /a#b --crawl-delay -1 --sitemap /s.xml", ""));
    let json = run("generate --disallow /a#b --format json", "");
    assert_eq!(
        (json.status, &json.json()["findings"][0]["arguments"]["wish"]),
        (2, &"disallow".into())
    );
    assert_eq!(run("generate --server nginx", "").status, 2);
    assert_eq!(run("generate --block-agent a --allow-agent A", "").status, 2);
}

#[test]
fn a_merge_in_place_shows_what_changes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "User-agent: *\nDisallow: /a\n").unwrap();
    let args = format!("generate --merge {} --block-agent GPTBot --write", file.path().display());
    let [first, second] = [(); 2].map(|()| run(&args, ""));
    assert!(fs::read_to_string(&file).unwrap().ends_with("User-agent: GPTBot\nDisallow: /\n"));
    assert!(first.stdout.is_empty() && first.stderr.contains("now closed"), "{first}");
    assert!(second.stderr.starts_with("Equivalent"), "{second}");
}
