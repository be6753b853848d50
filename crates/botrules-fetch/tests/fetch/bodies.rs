use async_compression::tokio::bufread::{BrotliEncoder, GzipEncoder};
use botrules::access::Outcome;
use botrules::{Form, SIZE_LIMIT};
use tokio::io::AsyncReadExt;

use crate::*;

async fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    GzipEncoder::new(bytes.as_ref()).read_to_end(&mut packed).await.unwrap();
    packed
}

async fn form(body: impl Into<Vec<u8>>) -> Form {
    check(&Script::fixed(200, &[], body), "/").await.robots().unwrap().form()
}

#[tokio::test]
async fn f26_an_html_page_gives_the_rules_in_it() {
    let page = format!("<!DOCTYPE html><html><pre>\n{RULES}</pre>");
    assert_eq!(access_to(&Script::fixed(200, &["Content-Type: text/html"], &*page)).await, "rules");
    assert_eq!(form(page).await, Form::Html);
}

#[tokio::test]
async fn f27_the_status_comes_first_and_an_undecodable_file_is_unreachable() {
    let packed = gzip(RULES.repeat(100)).await;
    for (status, coding, body, expected) in [
        (403, "gzip", RULES.as_bytes(), "all"),
        (200, "gzip", RULES.as_bytes(), "nothing"),
        (200, "gzip", &packed[..packed.len() - 9], "nothing"),
        (200, "br", &packed, "nothing"),
        (200, "compress", &packed, "nothing"),
        (200, "gzip", b"", "all"),
    ] {
        let server = Script::fixed(status, &[&format!("Content-Encoding: {coding}")], body);
        assert_eq!(access_to(&server).await, expected, "{status} {coding} {}", body.len());
    }
}

#[tokio::test]
async fn f28_what_is_advertised_is_decoded() {
    let mut brotli = Vec::new();
    BrotliEncoder::new(RULES.as_bytes()).read_to_end(&mut brotli).await.unwrap();
    for (coding, body) in
        [("GZIP", gzip(RULES).await), ("br, gzip", gzip(&brotli).await), ("br", brotli)]
    {
        let server = Script::fixed(200, &[&format!("Content-Encoding: {coding}")], body);
        assert_eq!(access_to(&server).await, "rules", "{coding}");
        assert!(server.requests()[0].lines().any(|line| line == "accept-encoding: gzip, br"));
    }
}

#[tokio::test]
async fn f29_gzip_without_its_header_is_reported() {
    assert_eq!(form(gzip(RULES).await).await, Form::Gzip);
}

#[tokio::test]
async fn f30_a_bad_byte_affects_only_its_line() {
    assert_eq!(
        access_to(&Script::fixed(200, &[], [b"# B\xFCcher\n", RULES.as_bytes()].concat())).await,
        "rules"
    );
}

#[tokio::test]
async fn f31_the_charset_label_is_ignored() {
    for label in ["utf-99", "utf-16"] {
        let header = format!("Content-Type: text/plain; charset={label}");
        assert_eq!(access_to(&Script::fixed(200, &[&header], RULES)).await, "rules");
    }
}

#[tokio::test]
async fn f32_a_byte_order_mark_hides_no_group() {
    assert_eq!(access_to(&Script::fixed(200, &[], format!("\u{FEFF}{RULES}"))).await, "rules");
}

#[tokio::test]
async fn f33_utf_16_gives_no_rule_and_is_reported() {
    let body: Vec<_> =
        format!("\u{FEFF}{RULES}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(access_to(&Script::fixed(200, &[], &*body)).await, "all");
    assert_eq!(form(body).await, Form::Utf16);
}

#[tokio::test]
async fn f34_all_500_kib_are_read_and_a_cut_is_reported() {
    let full = "\n".repeat(SIZE_LIMIT - RULES.len()) + RULES;
    for (body, is_cut) in [(full.clone(), false), (full + "Allow: /closed", true)] {
        let verdict = check(&Script::fixed(200, &[], body), "/closed").await;
        assert_eq!(
            (verdict.is_allowed(), verdict.robots().unwrap().is_truncated()),
            (false, is_cut)
        );
    }
}

#[tokio::test]
async fn f35_an_endless_body_and_a_bomb_are_read_to_the_limit_once() {
    let endless = Script::new(|reply| {
        reply.raw(format!("HTTP/1.1 200 OK\r\n\r\n{RULES}"));
        while reply.raw("# more\n".repeat(1000)) {}
    });
    // Ten gigabytes when unpacked.
    let bomb = [gzip(RULES).await, gzip("\n".repeat(1 << 20)).await.repeat(10_000)].concat();
    for server in [endless, Script::fixed(200, &["Content-Encoding: gzip, gzip"], gzip(bomb).await)]
    {
        assert_eq!((access_to(&server).await, server.requests().len()), ("rules", 1));
        assert_eq!(fetch(&server).await.body().unwrap().len(), SIZE_LIMIT + 1);
    }
}

#[tokio::test]
async fn a_body_that_is_cut_is_unreachable() {
    for head in ["Content-Length: 900\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n900\r\n"] {
        let server = Script::new(move |reply| {
            _ = reply.raw(format!("HTTP/1.1 200 OK\r\n{head}User-agent: *\n"));
        });
        assert!(matches!(fetch(&server).await.outcome(), Outcome::Unreachable), "{head}");
    }
}

#[tokio::test]
async fn the_endless_body_of_an_error_is_not_waited_for() {
    let server = Script::new(|reply| {
        reply.raw("HTTP/1.1 404 Not Found\r\n\r\n");
        while reply.raw("more") {}
    });
    assert_eq!(access_to(&server).await, "all");
}
