//! Times as logs write them, in seconds since 1970.

use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::{rfc2822, strtime};
use jiff::tz::Offset;

use super::values::number;

const MONTHS: [&[u8]; 12] = [
    b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec",
];

/// From 1990 to 2200. Any other time is a zero that stands for none, or some other number.
const PLAUSIBLE: Range<i64> = 631_152_000..7_258_118_400;

pub(super) fn any(text: &[u8]) -> Option<i64> {
    let text = text.strip_prefix(b"[").and_then(|it| it.strip_suffix(b"]")).unwrap_or(text);
    let others = || {
        let text = str::from_utf8(text).ok()?;
        unix(text).or_else(|| iso(text)).or_else(|| loose(text))
    };
    local(text).or_else(others).filter(|time| PLAUSIBLE.contains(time))
}

/// A time in a format of `strftime`. Without a zone, it is UTC.
pub(super) fn formatted(format: &[u8], text: &[u8]) -> Option<i64> {
    let parts = strtime::parse(format, text).ok()?;
    let in_utc = || Offset::UTC.to_timestamp(parts.to_datetime().ok()?).ok();
    let time = parts.to_timestamp().ok().or_else(in_utc)?;
    Some(time.as_second()).filter(|time| PLAUSIBLE.contains(time))
}

/// `17/May/2015:10:05:03 +0000`, perhaps with a fraction of a second, or without the zone.
fn local(text: &[u8]) -> Option<i64> {
    let pair = |text: &[u8], start: usize| number(text.get(start..start + 2)?).map(|n| n as i8);
    let part = |start| pair(text, start);
    let name = text.get(3..6)?;
    let month = MONTHS.iter().position(|month| name.eq_ignore_ascii_case(month))?;
    let year = number(text.get(7..11)?)? as i16;
    let time =
        DateTime::new(year, month as i8 + 1, part(0)?, part(12)?, part(15)?, part(18)?.min(59), 0)
            .ok()?;
    let fraction = text[20..].iter().take_while(|byte| matches!(byte, b'.' | b',' | b'0'..=b'9'));
    let ahead = match text[20 + fraction.count()..].trim_ascii_start() {
        b"" | b"UTC" | b"GMT" => 0,
        zone @ [sign @ (b'+' | b'-'), _, _, _, _, ..] if zone.len() <= 6 => {
            let minutes = i32::from(pair(zone, 1)?) * 60 + i32::from(pair(zone, zone.len() - 2)?);
            minutes * if *sign == b'-' { -60 } else { 60 }
        }
        _ => return None,
    };
    Some(Offset::from_seconds(ahead).ok()?.to_timestamp(time).ok()?.as_second())
}

/// RFC 3339, or the same without a zone, which is then UTC.
fn iso(text: &str) -> Option<i64> {
    let bare = || Offset::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    text.parse::<Timestamp>().ok().or_else(bare).map(Timestamp::as_second)
}

/// `2026/05/17 10:05:03`, `2026-05-17 10:05:03 +0200`, or the date of an e-mail.
fn loose(text: &str) -> Option<i64> {
    let regular = text.trim_end_matches(" UTC").replace('/', "-");
    let regular = regular.replace(" +", "+").replace(" -", "-");
    let of_mail = || rfc2822::DateTimeParser::new().parse_timestamp(text).ok();
    iso(&regular).or_else(|| of_mail().map(Timestamp::as_second))
}

/// Seconds, or their thousandths, millionths or billionths, told apart by their size.
fn unix(text: &str) -> Option<i64> {
    let number = text.parse::<f64>().ok()?;
    let mut scaled = [1.0, 1e3, 1e6, 1e9].into_iter().map(|unit| (number / unit) as i64);
    scaled.find(|seconds| PLAUSIBLE.contains(seconds))
}
