//! Lists as people and their tools save them.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::io::{self, Read, Write};

use botrules_input::{Error, Item, Options, ROW_LIMIT, read_urls};
use flate2::{Compression, write::GzEncoder};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// `Title(1, "x")` for `Title { row: 1, text: "x" }`.
fn name(value: &impl std::fmt::Debug) -> String {
    let debug = format!("{value:?}").replace(" { ", "( ").replace(" }", ")");
    let words: Vec<_> = debug.split(' ').filter(|word| !word.ends_with(':')).collect();
    words.join(" ").replace("( ", "(")
}

/// URLs as they are, a bad row as `row!text`, a note or the error by its name.
fn read_with(input: impl Read, options: &Options) -> Vec<String> {
    let mut seen = Vec::new();
    let result = read_urls(input, options, |item| {
        seen.push(match item {
            Item::Url { url, .. } => url.to_owned(),
            Item::NotUrl { row, text, .. } => format!("{row}!{text}"),
            Item::Note(note) => name(&note),
            _ => unreachable!(),
        });
        Ok::<_, Error>(())
    });
    seen.extend(result.err().map(|error| name(&error)));
    seen
}

fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    read_with(input.as_ref(), &Options::default())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

const URLS: [&str; 2] = ["https://example.com/a,b;c", "/größe"];

#[test]
fn every_layout_gives_the_same_urls() {
    for list in [
        "https://example.com/a,b;c\n/größe",
        "\r\n  https://example.com/a,b;c \r\n\r\n# old\r\n\u{A0}/größe\r\n",
        "URL\r\"https://example.com/a,b;c\"\r/größe\r",
        "Address,Status\n\"https://example.com/a,b;c\",200\n,\nAddress,Status\n/größe,404",
        "\"Internal - All\"\n\n\"Title\",\"Address\"\n\"two\nlines\",\"https://example.com/a,b;c\"\n\"\",\"/größe\"",
        "Bericht, 2026;;\nKlicks;Ziel;CTR\n1;\"https://example.com/a,b;c\";1,5\n;;\n2;/größe;0,5",
        "sep=|\n1|https://example.com/a,b;c\n2|/größe",
        "https://example.com/a,b;c\t200\n/größe\t200",
        "Canonical\tURL\nhttps://example.com/\thttps://example.com/a,b;c\nhttps://example.com/\t/größe",
    ] {
        let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            bom.encode_utf16().chain(list.encode_utf16()).flat_map(bytes).collect()
        };
        for bytes in [
            list.as_bytes().to_vec(),
            format!("\u{FEFF}{list}").into_bytes(),
            encoding_rs::WINDOWS_1252.encode(list).0.into_owned(),
            utf16("\u{FEFF}", u16::to_le_bytes),
            utf16("\u{FEFF}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            gzip(list.as_bytes()),
        ] {
            let mut seen = read(&bytes);
            seen.retain(|item| !item.starts_with("Windows1252"));
            assert_eq!(seen, URLS, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn bad_rows_are_numbered_and_the_rest_go_on() {
    assert_eq!(
        read("example.com/a\n\n/b\nnot a URL\n#N/A\n/c"),
        ["1!example.com/a", "/b", "4!not a URL", "5!#N/A", "/c"]
    );
    assert_eq!(
        read("URL,Note\r\n,first\r\n/a,\"x\r\ny\"\r\n\r\nb,\r\n/c,"),
        ["2!", "/a", "5!b", "/c"]
    );
    assert_eq!(read("one\ntwo"), ["1!one", "2!two"]);
    assert!(read("").is_empty() && read("URL,Clicks\n").is_empty());
}

#[test]
fn guesses_are_noted() {
    assert_eq!(read("My pages\n/a"), ["Title(1, \"My pages\")", "/a"]);
    assert_eq!(read("Source,Target\n/a,/b"), ["Column(\"Source\")", "/a"]);
    assert_eq!(read("URLs\nTarget,Clicks\n/a,1"), ["/a"]);
    assert_eq!(read("URL,Status\n/a,b,200\n/c,d,200"), ["ExtraCells(2)", "/a", "/c"]);
    assert_eq!(read("/a,1\n/b,2"), ["WholeLines(',')", "/a,1", "/b,2"]);
    assert_eq!(
        read_with(&b"/a,1\n/b,2"[..], &Options::default().file_name("list.CSV")),
        ["SplitLines(',')", "/a", "/b"]
    );
}

#[test]
fn no_url_is_cut_or_lost_in_silence() {
    for (name, list, expected) in [
        ("a.csv", &b"URL,Canonical\nwww.example.com/a,/b"[..], &["2!www.example.com/a"][..]),
        ("a.csv", b"Image,Page\n/a.png,/b", &["Column(\"Page\")", "/b"]),
        ("a.csv", b"Address,Website\nHigh Street,/b", &["/b"]),
        ("a.csv", b"https://example.com/\nAddress,Clicks\n/a,1", &["/a"]),
        ("a.csv", b"admin,1\n/a,1", &["1!admin", "/a"]),
        ("a.csv", b"/a,1\n/b,2\n/c", &["SplitLines(',')", "/a", "/b", "/c"]),
        ("a.csv", b"/?f=a|b", &["WholeLines('|')", "/?f=a|b"]),
        ("a.txt", b"/my file, final.pdf", &["SplitLines(',')", "/my file"]),
        ("a.txt", b"/a\n/b\tnote\n/c", &["/a", "/b", "/c"]),
        ("a.csv", b"URL,Title\n/a,x\ty\n/b,z", &["/a", "/b"]),
        ("a.txt", b"/a https://example.com/b", &["HiddenUrls(1)", "/a https://example.com/b"]),
        ("a.csv", b"URL,Title\n/a,\"5 inch\n/b,x\"", &["HiddenUrls(2)", "/a"]),
        ("a.csv", b"/a\n/\xEF\n/\xF0", &["/a", "Windows1252(2)", "/\u{EF}", "/\u{F0}"]),
        ("a.csv", b"URL,Title\n/a,x\0y", &["/a"]),
        ("a.json", b"[\n \"/a\", \"/b\"]", &["Json"]),
    ] {
        assert_eq!(
            read_with(list, &Options::default().file_name(name)),
            expected,
            "{}",
            list.escape_ascii()
        );
    }
}

#[test]
fn a_column_by_heading_or_number() {
    let read = |column: &str| {
        read_with(
            &b"Links\nSource,Target\n/a,/b"[..],
            &Options::default().column(Some(column.into())),
        )
    };
    assert_eq!([read("target"), read("2")], [["/b"]; 2]);
    assert_eq!(read("3"), [r#"UnknownColumn("3", ["Source", "Target"])"#]);
}

#[test]
fn what_cannot_be_read_says_why() {
    assert_eq!(read("Name,Age\nx,1"), ["NoUrlColumn"]);
    assert_eq!(read("URL,Note\n/a,\n/b,\"open\n/c,"), ["/a", "UnclosedQuote(3)"]);
    assert_eq!(read(b"\x89PNG\r\n\x1A\n\0\0\0"), ["Binary"]);
    assert_eq!(read(b"\xD0\xCF\x11\xE0"), ["OldWorkbook"]);
    assert!(read(b"PK\x03\x04")[0].starts_with("Workbook("));
    assert!(read(&gzip(b"/a\n/b\n")[..14])[0].starts_with("Io("));
    assert_eq!(read("<!DOCTYPE html><html>"), ["NotSitemap(\"html\")"]);
}

#[test]
fn an_endless_row_is_refused() {
    let endless = |start: &'static str| {
        read_with(start.as_bytes().chain(io::repeat(b'a')), &Options::default())
    };
    assert_eq!(endless("/a\n/"), ["/a", "RowTooLong(2)"]);
    assert_eq!(endless("<urlset><url><loc>/"), ["RowTooLong(1)"]);
    assert_eq!(read(format!("/{}", "a".repeat(ROW_LIMIT - 1)))[0].len(), ROW_LIMIT);
}

#[test]
fn sitemaps() {
    let xml = "<?xml version='1.0' encoding='ISO-8859-1'?><!-- generated --><s:urlset xmlns:s='s' xmlns:i='i'>\
        <s:url><s:loc>\n /a?b&amp;c&#38;d&e </s:loc><i:image><i:loc>/image.png</i:loc></i:image></s:url>\
        <s:url><s:loc/></s:url><s:url><s:loc><![CDATA[/größe]]></s:loc></s:url></s:urlset>";
    let latin1 = encoding_rs::WINDOWS_1252.encode(xml).0;
    assert_eq!([read(&latin1), read(gzip(&latin1))], [["/a?b&c&d&e", "2!", "/größe"]; 2]);
    assert_eq!(
        read("<sitemapindex><sitemap><loc>/1.xml</loc></sitemap></sitemapindex>"),
        ["SitemapIndex", "/1.xml"]
    );
    assert_eq!(read("<urlset><url><loc>/a</loc></url>"), ["/a", "Xml(1, \"it ends too early\")"]);
}

#[test]
fn workbooks() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .set_name("Queries")
        .unwrap()
        .write_row(0, 0, ["Top queries", "Clicks"])
        .unwrap();
    workbook.add_worksheet().set_name("Site").unwrap().write(0, 0, "https://example.com/").unwrap();
    let pages = workbook.add_worksheet().set_name("Pages").unwrap();
    pages.write(0, 0, "Export").unwrap().write_row(2, 1, ["Clicks", "Top pages"]).unwrap();
    pages.write_column(3, 1, [1, 2, 3]).unwrap().write_column(3, 2, URLS).unwrap();
    pages.write(1_048_575, 16_383, " ").unwrap();
    workbook.add_worksheet().set_name("Old").unwrap().write(0, 0, "/old").unwrap();
    let bytes = workbook.save_to_buffer().unwrap();

    assert_eq!(read(&bytes), ["Sheet(\"Pages\")", URLS[0], URLS[1], "6!"]);
    let sheet = |name: &str| read_with(&bytes[..], &Options::default().sheet(Some(name.into())));
    assert_eq!(sheet("old"), ["/old"]);
    assert!(sheet("None")[0].starts_with("UnknownSheet("));
}

#[test]
fn memory_does_not_grow_with_the_list() {
    let peak = |rows| {
        let list = "Clicks,URL\n".to_owned() + &"1,https://example.com/a\n".repeat(rows);
        let read =
            || read_urls(list.as_bytes(), &Options::default(), |_| Ok::<_, Error>(())).unwrap();
        allocation_counter::measure(read).bytes_max
    };
    assert_eq!(peak(1_000), peak(100_000));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(4180),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_panics_and_no_url_is_made_up(pieces in prop::collection::vec(prop::sample::select(
        &["/a", "URL", ",", ";", "\t", "\"", "\n", "\r", "#", " ", "ä", "sep=", "<urlset>", "<url>", "<loc>", "</loc>", "&"][..],
    ), 0..30)) {
        let urls = read(pieces.concat()).into_iter().filter(|seen| seen.starts_with('/')).count();
        prop_assert!(urls <= pieces.iter().filter(|piece| piece.contains('/')).count());
    }
}

#[test]
fn a_feed_gives_its_items_pages() {
    let rss = r#"<rss><channel><link>https://a.test/</link><image><link>https://a.test/no</link></image>
        <item><atom:link href="https://a.test/no"/><link>https://a.test/1?a&amp;b</link></item></channel></rss>"#;
    let atom = r#"<feed><link href="https://a.test/"/><entry><link rel="edit" href="https://a.test/no"/>
        <link href="https://a.test/1?a&amp;b"/></entry></feed>"#;
    for feed in [rss, atom] {
        let mut urls = Vec::new();
        let result = read_urls(feed.as_bytes(), &Options::default(), |item| {
            urls.extend(if let Item::Url { url, .. } = item { Some(url.to_owned()) } else { None });
            Ok::<_, Error>(())
        });
        assert_eq!((result.is_ok(), urls), (true, vec!["https://a.test/1?a&b".to_owned()]));
    }
}
