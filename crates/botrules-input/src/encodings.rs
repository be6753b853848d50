//! From the encodings that people's programs save in to UTF-8.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text::Reader;

/// Turns UTF-16, or the encoding that XML declares, into UTF-8, and drops a byte order mark.
pub(crate) fn decode<'a>(head: &[u8], reader: Reader<'a>) -> Reader<'a> {
    let encoding = match head {
        [1..=255, 0, _, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, _, ..] => Some(UTF_16BE),
        _ => declared(head).filter(|&encoding| encoding.is_ascii_compatible() && encoding != UTF_8),
    };
    let mut builder = DecodeReaderBytesBuilder::new();
    Box::new(
        builder
            .encoding(encoding)
            .bom_override(true)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(reader),
    )
}

fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(head);
    let (declaration, _) = head.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes())
}

/// A whole file's text, whether it is in UTF-8, UTF-16 or Windows-1252.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut decoded = Vec::new();
    // Reading from memory does not fail.
    let _ = decode(bytes, Box::new(bytes)).read_to_end(&mut decoded);
    to_str(&decoded).into_owned()
}

/// UTF-8, or else Windows-1252, which is what Excel saves as plain CSV in the West.
pub(crate) fn to_str(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}
