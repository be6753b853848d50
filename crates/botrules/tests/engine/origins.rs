#![cfg(feature = "origin")]

use botrules::{Origin, UrlError};

#[test]
fn googles_scope_examples() {
    for (robots, covered, not_covered) in [
        (
            "https://example.com",
            "https://example.com/folder/file",
            "https://other.example.com/ http://example.com/ https://example.com:8181/",
        ),
        (
            "https://www.example.com",
            "https://www.example.com/",
            "https://example.com/ https://shop.www.example.com/ https://www.shop.example.com/",
        ),
        ("https://example.com/folder", "", "https://example.com/folder/a https://example.com/"),
        (
            "https://www.exämple.com",
            "https://www.exämple.com/ https://www.xn--exmple-cua.com/",
            "https://www.example.com/",
        ),
        ("ftp://example.com", "ftp://example.com/ ftp://example.com:21/", "https://example.com/"),
        ("https://212.96.82.21", "https://212.96.82.21/", "https://example.com/"),
        (
            "https://example.com:443",
            "https://example.com:443/ https://example.com/",
            "https://example.com:444/",
        ),
        ("https://example.com:8181", "https://example.com:8181/", "https://example.com/"),
    ] {
        let origin = Origin::governed_by(&format!("{robots}/robots.txt")).unwrap();
        let governs = |url| origin.as_ref().is_some_and(|origin| origin.contains(url));
        assert!(covered.split_whitespace().all(governs), "{robots}");
        assert!(!not_covered.split_whitespace().any(governs), "{robots}");
    }
}

#[test]
fn the_robots_url_has_only_scheme_host_and_port() {
    for (url, origin, port) in [
        ("HTTP://user:secret@EXAMPLE.com:80/a?b#c", "http://example.com", Some(80)),
        ("http://example.com:443?a", "http://example.com:443", Some(443)),
        ("coap://Bücher.example:5683/a", "coap://xn--bcher-kva.example", Some(5683)),
        ("gemini://Example.com/", "gemini://example.com", None),
        ("https://[0:0::1]/", "https://[::1]", Some(443)),
        ("https://[::1]:08443/", "https://[::1]:8443", Some(8443)),
    ] {
        let found = Origin::of(url).unwrap();
        assert_eq!((found.robots_url(), found.port()), (format!("{origin}/robots.txt"), port));
    }
}

#[test]
fn what_has_no_origin() {
    for (url, error) in [
        ("/a", UrlError::MissingScheme),
        ("https://user@/a", UrlError::MissingHost),
        ("https://exa<mple.com/", UrlError::InvalidHost),
        ("https://a\\@example.com/", UrlError::InvalidHost),
        ("https://a.example;x@b.example/", UrlError::InvalidHost),
        ("https://example.com:65536/", UrlError::InvalidPort),
    ] {
        assert_eq!(Origin::of(url), Err(error), "{url}");
    }
}
