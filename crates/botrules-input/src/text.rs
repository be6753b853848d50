//! From bytes to lines of text.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, ROW_LIMIT};

pub(crate) type Reader<'a> = Box<dyn Read + 'a>;

/// The first bytes, and a reader that still starts with them.
pub(crate) fn peek(mut reader: Reader<'_>) -> Result<(Vec<u8>, Reader<'_>), Error> {
    let mut head = Vec::new();
    reader.by_ref().take(512).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(reader))))
}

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

/// Without the blanks around it, the invisible ones from pasting and joining files included.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\x1A'))
}

/// Lines that end in CR, LF or CRLF.
pub(crate) struct Lines<'a> {
    reader: BufReader<Reader<'a>>,
    after_cr: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(reader: Reader<'a>) -> Self {
        Lines { reader: BufReader::with_capacity(1 << 16, reader), after_cr: false }
    }

    /// Puts the next line in `line`, and says whether there was one. It stops just past
    /// [`ROW_LIMIT`], for the caller to refuse.
    pub(crate) fn read(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        line.clear();
        while line.len() <= ROW_LIMIT {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                return Ok(!line.is_empty());
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let len = end.unwrap_or(buffer.len());
            line.extend(&buffer[..len]);
            self.after_cr = buffer.get(len) == Some(&b'\r');
            self.reader.consume(len + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        Ok(true)
    }
}
