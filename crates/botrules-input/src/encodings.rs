//! From bytes to text. Every file of a user's, and every page, is decoded here.
//!
//! A byte order mark or a declared encoding decides, and otherwise it is UTF-8. A byte that is no
//! UTF-8 then stands for its character in Windows-1252, which is what Excel and Notepad save in the
//! West. So one such byte never changes how the rest is read.

use std::borrow::Cow;
use std::io::Read;

use crate::text::Reader;

/// Where Windows-1252 differs from Latin-1. The page goes without `encoding_rs`, which is too heavy.
const WINDOWS_1252_FROM_0X80: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž', '\u{8F}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}', 'ž', 'Ÿ',
];

/// A whole file's text: in UTF-16, in the encoding that its XML declares, or else in UTF-8, where
/// each other byte is read as Windows-1252.
pub fn decode_text(bytes: &[u8]) -> String {
    decode_labelled(bytes, None)
}

/// As [`decode_text`], where a header or a tag may have declared an encoding by its `label`.
pub fn decode_labelled(bytes: &[u8], label: Option<&str>) -> String {
    let mut decoded = Vec::with_capacity(bytes.len());
    // Reading from memory does not fail.
    let _ = transcode(bytes, label, Box::new(bytes)).read_to_end(&mut decoded);
    String::from_utf8(decoded).unwrap_or_else(|error| to_str(error.as_bytes()).into_owned())
}

/// UTF-8, in which each other byte is read as Windows-1252. It is owned only if there is one.
pub(crate) fn to_str(bytes: &[u8]) -> Cow<'_, str> {
    let character = |&byte: &u8| {
        let place = usize::from(byte).wrapping_sub(0x80);
        WINDOWS_1252_FROM_0X80.get(place).copied().unwrap_or(byte.into())
    };
    let mended = || {
        let chunks = bytes.utf8_chunks();
        chunks.flat_map(|it| it.valid().chars().chain(it.invalid().iter().map(character))).collect()
    };
    str::from_utf8(bytes).map_or_else(|_| Cow::Owned(mended()), Cow::Borrowed)
}

/// The label of UTF-16, if `head` is that. No text in another encoding starts with such NULs.
fn utf_16(head: &[u8]) -> Option<&'static str> {
    match head {
        [0xFF, 0xFE, ..] | [1..=255, 0, _, 0, ..] => Some("utf-16le"),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, _, ..] => Some("utf-16be"),
        _ => None,
    }
}

/// Turns a stream that starts with `head` into UTF-8, unless it is that, and drops a byte order mark.
#[cfg(feature = "encodings")]
pub(crate) fn transcode<'a>(head: &[u8], label: Option<&str>, reader: Reader<'a>) -> Reader<'a> {
    use encoding_rs::{Encoding, UTF_8};

    let named = |label: &str| Encoding::for_label(label.as_bytes());
    let start = String::from_utf8_lossy(&head[..head.len().min(512)]);
    let in_xml = || {
        let (declaration, _) = start.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
        declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)
    };
    // A declaration that could be read as ASCII is wrong if it names anything else.
    let declared = label.or_else(in_xml).and_then(named);
    let declared = declared.filter(|&encoding| encoding.is_ascii_compatible() && encoding != UTF_8);
    let mut builder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    builder.encoding(utf_16(head).and_then(named).or(declared));
    Box::new(builder.bom_override(true).utf8_passthru(true).strip_bom(true).build(reader))
}

/// Without `encoding_rs`, the standard library decodes UTF-16, and declarations are passed over.
#[cfg(not(feature = "encodings"))]
pub(crate) fn transcode<'a>(head: &[u8], _: Option<&str>, mut reader: Reader<'a>) -> Reader<'a> {
    let unit = match utf_16(head) {
        Some("utf-16le") => u16::from_le_bytes,
        Some(_) => u16::from_be_bytes,
        None if head.starts_with("\u{FEFF}".as_bytes()) => {
            // `head` shows that the mark is there to be read.
            let _ = reader.read_exact(&mut [0; 3]);
            return reader;
        }
        None => return reader,
    };
    let mut bytes = Vec::new();
    // A reader that fails does so again below, after what was read.
    let _ = reader.read_to_end(&mut bytes);
    let units = Vec::from_iter(bytes.as_chunks().0.iter().map(|&pair| unit(pair)));
    let text = String::from_utf16_lossy(units.strip_prefix(&[0xFEFF]).unwrap_or(&units));
    Box::new(std::io::Cursor::new(text).chain(reader))
}
