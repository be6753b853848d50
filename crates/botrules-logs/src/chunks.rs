//! Unpacks a log, and cuts it into runs of whole lines for the workers.

use std::fmt;
use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use memchr::{memchr, memchr_iter, memmem, memrchr, memrchr_iter};

use crate::LogFields;
use crate::format::{Columns, is_part};
use crate::json_array::ObjectCutter;

/// A chunk is at least this long, and a line that fills a whole one does not parse.
const CHUNK: usize = 256 << 10;
/// A row of headings may follow so many lines of a title.
pub(crate) const TITLE_LINES: u64 = 5;

/// A log to read: plain, gzip or zstd.
pub struct Log<'a> {
    pub(crate) name: String,
    reader: io::Result<Box<dyn Read + 'a>>,
}

impl<'a> Log<'a> {
    /// The log that messages call `name`.
    pub fn new(name: &str, reader: impl Read + 'a) -> Self {
        Log { name: name.to_owned(), reader: Ok(Box::new(reader)) }
    }

    /// As [`new`](Self::new), for what opening a file has given.
    pub fn opened(name: &str, reader: io::Result<impl Read + 'a>) -> Self {
        Log { name: name.to_owned(), reader: reader.map(|reader| Box::new(reader) as _) }
    }

    /// Hands on each chunk. What was read before an error is handed on too.
    pub(crate) fn read(
        self,
        file: usize,
        fields: Option<&LogFields>,
        mut each: impl FnMut(Chunk),
    ) -> io::Result<()> {
        let mut reader = decoded(self.reader?)?;
        let (mut rest, mut first_line, mut columns, mut is_skipping) = (Vec::new(), 1, None, false);
        let (mut cutter, mut is_wrapped) = (None, false);
        loop {
            let mut bytes = Vec::with_capacity(rest.len() + CHUNK);
            bytes.append(&mut rest);
            let new = bytes.len();
            let result = reader.by_ref().take(CHUNK as u64).read_to_end(&mut bytes);
            let is_last = !matches!(result, Ok(CHUNK));
            if let Some(cutter) = cutter.get_or_insert_with(|| ObjectCutter::for_start(&bytes)) {
                cutter.cut(&mut bytes[new..]);
            }
            if std::mem::take(&mut is_skipping) {
                let end = memchr(b'\n', &bytes);
                is_skipping = end.is_none();
                bytes.drain(..end.map_or(bytes.len(), |end| end + 1));
            } else if memchr(b'\n', &bytes).is_none() {
                bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
            }
            match last_line_end(&bytes) {
                _ if is_last => {}
                Some(end) => rest = bytes.split_off(end + 1),
                None if bytes.len() < CHUNK => rest = std::mem::take(&mut bytes),
                None => (bytes, is_skipping) = (b"(a line of over 256 KiB)\n".to_vec(), true),
            }
            if first_line == 1 {
                let mut top = bytes.split(|&byte| byte == b'\n').take(TITLE_LINES as usize + 1);
                is_wrapped = top.clone().any(Columns::has_directive);
                columns = top.find_map(|line| Columns::of_headings(line.trim_ascii(), fields));
            }
            let lines = memchr_iter(b'\n', &bytes).count() as u64;
            let last_columns = last_columns(&bytes, is_wrapped, fields);
            each(Chunk { file, first_line, columns: columns.clone(), bytes });
            (first_line, columns) = (first_line + lines, last_columns.or(columns));
            if is_last {
                return result.map(drop);
            }
        }
    }
}

impl fmt::Debug for Log<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Log").field(&self.name).finish()
    }
}

pub(crate) struct Chunk {
    pub file: usize,
    pub first_line: u64,
    /// Those in force at its start.
    pub columns: Option<Columns>,
    pub bytes: Vec<u8>,
}

fn decoded<'a>(mut reader: Box<dyn Read + 'a>) -> io::Result<impl Read + 'a> {
    let mut head = Vec::new();
    reader.by_ref().take(4).read_to_end(&mut head)?;
    let whole = Cursor::new(head.clone()).chain(reader);
    let unpacked: Box<dyn Read> = match head[..] {
        [0x1F, 0x8B, ..] => Box::new(MultiGzDecoder::new(whole)),
        [0x28, 0xB5, 0x2F, 0xFD] | [0x50..=0x5F, 0x2A, 0x4D, 0x18] => {
            Box::new(zstd::Decoder::new(whole)?)
        }
        _ => Box::new(whole),
    };
    // PowerShell saves as UTF-16, with a byte order mark.
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(unpacked))
}

/// The end of the last line that no later one continues.
fn last_line_end(bytes: &[u8]) -> Option<usize> {
    let ends = || memrchr_iter(b'\n', bytes);
    let starts = ends().skip(1).map(|end| end + 1).chain([0]);
    let whole = starts.zip(ends()).find(|&(start, end)| !is_part(&bytes[start..end]));
    whole.map(|(_, end)| end).or_else(|| ends().next())
}

/// Those of the last `#Fields:` directive. Inside a line, that may be a client's text, and counts only
/// in a log that has it so among its first lines.
fn last_columns(bytes: &[u8], is_wrapped: bool, fields: Option<&LogFields>) -> Option<Columns> {
    let starts = memmem::find_iter(bytes, Columns::START);
    let start = starts.filter(|&at| is_wrapped || at == 0 || bytes[at - 1] == b'\n').last()?;
    let line = &bytes[memrchr(b'\n', &bytes[..start]).map_or(0, |end| end + 1)..];
    Columns::of_directive(line.split(|&byte| byte == b'\n').next()?, fields)
}
