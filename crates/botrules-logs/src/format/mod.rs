//! From a line to a request. Each line is recognised by itself, so a log may mix formats.

mod json;
mod pattern;
mod time;
mod w3c;

use std::borrow::Cow;
use std::net::{IpAddr, SocketAddr};
use std::sync::LazyLock;

use botrules::SplitUrl;

pub use self::pattern::{FormatError, LogFormat};
pub(crate) use self::w3c::Columns;

/// The name of a format that was not detected, but given.
pub(crate) const GIVEN_FORMAT: &str = "the given format";

pub(crate) type Bytes<'a> = Cow<'a, [u8]>;

/// One line. What the log lacks is empty, 0 or `None`.
#[derive(Debug, Default)]
pub(crate) struct Request<'a> {
    /// Seconds since 1970.
    pub time: Option<i64>,
    pub peer: Option<IpAddr>,
    pub forwarded: Bytes<'a>,
    pub host: Bytes<'a>,
    /// The path and query.
    pub target: Bytes<'a>,
    pub status: u16,
    pub bytes: u64,
    pub referrer: Bytes<'a>,
    pub user_agent: Bytes<'a>,
}

static BUILT_IN: LazyLock<Vec<(&str, LogFormat)>> = LazyLock::new(|| {
    let layouts = [
        ("combined", r#"%{X-Forwarded-For}i %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i""#),
        ("vhost_combined", r#"%v %h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i""#),
        ("common", r#"%{X-Forwarded-For}i %l %u %t "%r" %>s %b"#),
        ("vhost_common", r#"%v %h %l %u %t "%r" %>s %b"#),
        (
            "ALB",
            r#"$type $time_iso8601 $elb $remote_addr_and_port $target $a $b $c $status $d $e $bytes_sent "$request" "$http_user_agent""#,
        ),
    ];
    layouts.into_iter().filter_map(|(name, layout)| Some((name, layout.parse().ok()?))).collect()
});

/// The request, and the name of its format. `columns` are those of the last `#Fields:` line.
pub(crate) fn parse<'a>(
    line: &'a [u8],
    given: Option<&LogFormat>,
    columns: Option<&Columns>,
) -> Option<(&'static str, Request<'a>)> {
    let (name, mut request) = match given {
        Some(format) => (GIVEN_FORMAT, format.parse(line)?),
        None if line.starts_with(b"{") => json::parse(line)?,
        None => (columns.and_then(|columns| columns.parse(line)))
            .or_else(|| {
                BUILT_IN.iter().find_map(|(name, format)| Some((*name, format.parse(line)?)))
            })
            .or_else(|| Columns::cloudfront().parse(line))?,
    };
    if !request.target.starts_with(b"/") && *request.target != *b"*" {
        // Load balancers log the whole URL.
        let url = SplitUrl::parse(str::from_utf8(&request.target).ok()?).ok()?;
        let (host, path) = (url.origin()?.split_once("://")?.1, url.path());
        let target = format!("{}{path}", if path.starts_with('/') { "" } else { "/" });
        if request.host.is_empty() {
            request.host = host.as_bytes().to_vec().into();
        }
        request.target = target.into_bytes().into();
    }
    Some((name, request))
}

/// `-` stands for nothing.
fn present(value: &[u8]) -> &[u8] {
    if value == b"-" { b"" } else { value }
}

fn number(text: &[u8]) -> Option<u64> {
    let digit =
        |sum: u64, byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + u64::from(byte - b'0'));
    (1..=15).contains(&text.len()).then(|| text.iter().try_fold(0, digit))?
}

fn status(text: &[u8]) -> Option<u16> {
    if text == b"-" { Some(0) } else { number(text).filter(|_| text.len() == 3).map(|n| n as u16) }
}

fn size(text: &[u8]) -> Option<u64> {
    if text == b"-" { Some(0) } else { number(text) }
}

/// An address, with or without a port.
pub(crate) fn address(text: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(text).ok()?;
    let address = text.parse().ok().or_else(|| text.parse().ok().map(|at: SocketAddr| at.ip()));
    address.map(|address: IpAddr| address.to_canonical())
}

fn with_query<'a>(path: Bytes<'a>, query: &[u8]) -> Bytes<'a> {
    match present(query.strip_prefix(b"?").unwrap_or(query)) {
        b"" => path,
        _ if path.contains(&b'?') => path,
        query => [&path, &b"?"[..], query].concat().into(),
    }
}
