//! Times as logs write them, in seconds since 1970.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::number;

const MONTHS: [&[u8]; 12] = [
    b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec",
];

/// `17/May/2015:10:05:03 +0000`
pub(super) fn local(text: &[u8]) -> Option<i64> {
    let part = |start: usize| number(text.get(start..start + 2)?).map(|n| n as i8);
    let month = MONTHS
        .iter()
        .position(|month| text.get(3..6).is_some_and(|own| own.eq_ignore_ascii_case(month)))?;
    let year = number(text.get(7..11)?)? as i16;
    let time =
        DateTime::new(year, month as i8 + 1, part(0)?, part(12)?, part(15)?, part(18)?.min(59), 0)
            .ok()?;
    let ahead = match text.get(21) {
        None => 0,
        Some(&sign) => {
            (i32::from(part(22)?) * 60 + i32::from(part(24)?)) * if sign == b'-' { -60 } else { 60 }
        }
    };
    Some(Offset::from_seconds(ahead).ok()?.to_timestamp(time).ok()?.as_second())
}

/// RFC 3339, or the same without a zone, which is then UTC.
pub(super) fn iso(text: &[u8]) -> Option<i64> {
    let text = str::from_utf8(text).ok()?;
    let bare = || Offset::UTC.to_timestamp(text.parse().ok()?).ok();
    text.parse::<Timestamp>().ok().or_else(bare).map(Timestamp::as_second)
}

/// Seconds, or their thousandths, millionths or billionths, told apart by their size.
pub(super) fn unix(number: f64) -> Option<i64> {
    let mut scaled = [1.0, 1e3, 1e6, 1e9].into_iter().map(|unit| number / unit);
    scaled.find(|seconds| (0.0..1e11).contains(seconds)).map(|seconds| seconds as i64)
}

pub(super) fn any(text: &[u8]) -> Option<i64> {
    local(text).or_else(|| unix(str::from_utf8(text).ok()?.parse().ok()?)).or_else(|| iso(text))
}
