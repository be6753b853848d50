//! Caddy's access log, and Cloudflare's Logpush.

use std::borrow::Cow;

use serde::Deserialize;

use super::{Bytes, Request, address, time};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Line<'a> {
    ts: Option<Time>,
    #[serde(borrow)]
    request: Option<CaddyRequest<'a>>,
    #[serde(alias = "EdgeResponseStatus")]
    status: Option<u16>,
    #[serde(alias = "EdgeResponseBytes")]
    size: Option<u64>,
    #[serde(rename = "EdgeResponseBodyBytes")]
    body_size: Option<u64>,
    #[serde(rename = "EdgeStartTimestamp")]
    start: Option<Time>,
    #[serde(borrow, rename = "ClientIP")]
    client: Option<Cow<'a, str>>,
    #[serde(borrow, rename = "ClientRequestHost")]
    host: Option<Cow<'a, str>>,
    #[serde(borrow, rename = "ClientRequestURI")]
    uri: Option<Cow<'a, str>>,
    #[serde(borrow, rename = "ClientRequestPath")]
    path: Option<Cow<'a, str>>,
    #[serde(borrow, rename = "ClientRequestReferer")]
    referrer: Option<Cow<'a, str>>,
    #[serde(borrow, rename = "ClientRequestUserAgent")]
    user_agent: Option<Cow<'a, str>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Time {
    Number(f64),
    Text(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CaddyRequest<'a> {
    #[serde(borrow, alias = "remote_addr")]
    remote_ip: Cow<'a, str>,
    #[serde(borrow)]
    client_ip: Cow<'a, str>,
    #[serde(borrow)]
    host: Cow<'a, str>,
    #[serde(borrow)]
    uri: Cow<'a, str>,
    headers: Headers,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Headers {
    #[serde(rename = "User-Agent")]
    user_agent: Vec<String>,
    #[serde(rename = "Referer")]
    referrer: Vec<String>,
    #[serde(rename = "X-Forwarded-For")]
    forwarded: Vec<String>,
}

pub(super) fn parse(line: &[u8]) -> Option<(&'static str, Request<'_>)> {
    let line: Line<'_> = serde_json::from_slice(line).ok()?;
    let time = line.ts.or(line.start).and_then(|time| match time {
        Time::Number(number) => time::unix(number),
        // Caddy's `wall` form has slashes in its date.
        Time::Text(text) => {
            time::any(text.as_bytes()).or_else(|| time::iso(text.replace('/', "-").as_bytes()))
        }
    });
    let common = Request {
        time,
        status: line.status.unwrap_or(0),
        bytes: line.size.or(line.body_size).unwrap_or(0),
        ..Request::default()
    };
    let Some(caddy) = line.request else {
        let request = Request {
            peer: address(line.client.unwrap_or_default().as_bytes()),
            host: bytes(line.host.unwrap_or_default()),
            target: bytes(line.uri.or(line.path)?),
            referrer: bytes(line.referrer.unwrap_or_default()),
            user_agent: bytes(line.user_agent.unwrap_or_default()),
            ..common
        };
        return Some(("Cloudflare", request));
    };
    // Caddy's error log names the request too, and has no size.
    line.size?;
    let Headers { user_agent, referrer, forwarded } = caddy.headers;
    let request = Request {
        peer: address(caddy.remote_ip.as_bytes()).or_else(|| address(caddy.client_ip.as_bytes())),
        forwarded: bytes(if forwarded.is_empty() {
            caddy.client_ip
        } else {
            forwarded.join(",").into()
        }),
        host: bytes(caddy.host),
        target: bytes(caddy.uri),
        referrer: bytes(referrer.concat().into()),
        user_agent: bytes(user_agent.join(" ").into()),
        ..common
    };
    Some(("Caddy", request))
}

fn bytes(text: Cow<'_, str>) -> Bytes<'_> {
    match text {
        Cow::Borrowed(text) => text.as_bytes().into(),
        Cow::Owned(text) => text.into_bytes().into(),
    }
}
