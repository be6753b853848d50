//! `tidy` and `minimize`.

use std::path::PathBuf;
use std::{env, fs};

use botrules::{Robots, SIZE_LIMIT};
use botrules_reason::{Equivalence, interchangeable};
use botrules_write::{TidyError, minimize, tidy};

#[test]
fn comments_art_and_unknown_records_stay() {
    let file = "\u{FEFF}\r\n#  /\\_/\\  \r\n   #( o.o )\r\n user agent :a  # first\rdisallow:\nNoindex :/x\nwhat is this?\n\
                # for b\nUSER-AGENT: b\n\n\n\nAllow:/#top\nDisallow https://example.com/\n\n";
    let tidied = "#  /\\_/\\\n   #( o.o )\nUser-agent: a # first\nDisallow:\nNoindex :/x\nwhat is this?\n\n\
                  # for b\nUser-agent: b\n\nAllow: /#top\nDisallow https://example.com/\n";
    assert_eq!(tidy(file.as_bytes()).map(String::from_utf8), Ok(Ok(tidied.to_owned())));
    assert_eq!(tidy(b"\n \n"), Ok(Vec::new()));
}

#[test]
fn minimizing_drops_rules_but_no_comment() {
    let file = b"User-agent: *\nDisallow: /a\nDisallow: /a/b # why\nDisallow: /a\n";
    assert_eq!(minimize(file).as_deref(), Ok(&b"User-agent: *\nDisallow: /a\n# why\n"[..]));
}

#[test]
fn no_line_crosses_the_size_limit() {
    let shrinks = format!("User-agent: *\n{}Disallow: /\n", "\n".repeat(SIZE_LIMIT));
    assert_eq!(tidy(shrinks.as_bytes()), Err(TidyError::CrossesSizeLimit));
    let grows = format!("User-agent: *\n{}Disallow:/\n", "Allow:/a\n".repeat(SIZE_LIMIT / 9 - 10));
    assert_eq!(tidy(grows.as_bytes()), Err(TidyError::CrossesSizeLimit));
    assert_eq!(tidy(b"<!DOCTYPE html>"), Err(TidyError::NotText));
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn real_files_keep_their_meaning_and_settle_at_once() {
    let folder = PathBuf::from(env::var_os("BOTRULES_DATA").unwrap()).join("sites");
    let mut tidied = 0;
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let bytes = fs::read(&path).unwrap();
        for job in [tidy, minimize] {
            let once = match job(&bytes) {
                Err(TidyError::NotText) => continue,
                result => result.unwrap_or_else(|error| panic!("{path:?}: {error}")),
            };
            assert!(job(&once).is_ok_and(|twice| twice == once), "{path:?}");
            assert_eq!(
                interchangeable(&Robots::parse(&bytes), &Robots::parse(&once)),
                Equivalence::Equivalent
            );
            tidied += 1;
        }
    }
    assert!(tidied > 2400);
}
