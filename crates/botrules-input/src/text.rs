//! From bytes to lines of text.

use std::io::{self, BufRead, BufReader, Cursor, Read};

pub(crate) use crate::encodings::to_str;
use crate::{Error, ROW_LIMIT};

pub(crate) type Reader<'a> = Box<dyn Read + 'a>;

/// The first bytes, and a reader that still starts with them.
pub(crate) fn peek(mut reader: Reader<'_>) -> Result<(Vec<u8>, Reader<'_>), Error> {
    let mut head = Vec::new();
    reader.by_ref().take(512).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(reader))))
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
