//! Plain lines, CSV and TSV.

use std::borrow::Cow;
use std::collections::VecDeque;

use csv_core::{ReadRecordResult, ReaderBuilder, Terminator};

use crate::row::Row;
use crate::table::{self, SAMPLE_ROWS};
use crate::text::{self, Lines, Reader};
use crate::{Error, Item, Options, ROW_LIMIT, delimiter};

pub(crate) fn read<E: From<Error>>(
    reader: Reader<'_>,
    options: &Options,
    each: &mut impl FnMut(Item<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let mut lines = Lines::new(reader);
    let mut sample = VecDeque::new();
    let (mut line, mut bytes, mut filled) = (Vec::new(), 0, 0);
    while filled < SAMPLE_ROWS && bytes < ROW_LIMIT && lines.read(&mut line).map_err(Error::Io)? {
        (bytes, filled) = (bytes + line.len() + 1, filled + usize::from(!line.is_empty()));
        sample.push_back(line.clone());
    }
    let (delimiter, note) = delimiter::find(sample.make_contiguous(), options);
    note.map_or(Ok(()), |note| each(Item::Note(note)))?;

    let mut splitter = Splitter::new(delimiter);
    let mut next_line = |line: &mut Vec<u8>| match sample.pop_front() {
        Some(sampled) => {
            *line = sampled;
            Ok(true)
        }
        None => Ok(lines.read(line)?),
    };
    table::read(|row| splitter.read(row, &mut next_line), options, each)
}

/// Makes rows of lines. It feeds the CSV parser line by line, since that alone would not count
/// blank rows nor notice a quote that swallows the rest of the file.
pub(crate) struct Splitter {
    csv: Option<csv_core::Reader>,
    number: u64,
    line: Vec<u8>,
    cells: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    /// Without a delimiter, each line is one cell.
    pub(crate) fn new(delimiter: Option<u8>) -> Self {
        let csv =
            |byte| ReaderBuilder::new().delimiter(byte).terminator(Terminator::Any(b'\n')).build();
        let (line, cells, ends) = Default::default();
        Splitter { csv: delimiter.map(csv), number: 0, line, cells, ends }
    }

    /// Fills `row`, and says whether there was one.
    pub(crate) fn read(
        &mut self,
        row: &mut Row,
        mut next_line: impl FnMut(&mut Vec<u8>) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        if !next_line(&mut self.line)? {
            return Ok(false);
        }
        self.number += 1;
        row.restart(self.number);
        let (mut len, mut count) = (0, 0);
        loop {
            if len + count + self.line.len() > ROW_LIMIT {
                return Err(Error::RowTooLong { row: self.number });
            }
            let is_blank = len + count == 0 && self.line.trim_ascii().is_empty();
            let Some(csv) = self.csv.as_mut().filter(|_| !is_blank) else {
                set(row, 0, &self.line);
                return Ok(true);
            };
            self.line.push(b'\n');
            // A line gives at most a byte and a cell for each of its bytes.
            let room = self.line.len() + 1;
            self.cells.resize(self.cells.len().max(len + room), 0);
            self.ends.resize(self.ends.len().max(count + room), 0);
            let (result, _, bytes, ends) =
                csv.read_record(&self.line, &mut self.cells[len..], &mut self.ends[count..]);
            (len, count) = (len + bytes, count + ends);
            if result == ReadRecordResult::Record {
                break;
            }
            if !next_line(&mut self.line)? {
                return Err(Error::UnclosedQuote { row: self.number });
            }
        }
        let mut start = 0;
        for (column, &end) in self.ends[..count].iter().enumerate() {
            set(row, column, &self.cells[start..end]);
            start = end;
        }
        Ok(true)
    }
}

fn set(row: &mut Row, column: usize, bytes: &[u8]) {
    let cell = text::to_str(bytes);
    row.is_windows_1252 |= matches!(cell, Cow::Owned(_));
    // Quotes are left in a plain list, and where a space follows the delimiter.
    match text::trim(&cell).strip_prefix('"').and_then(|cell| cell.strip_suffix('"')) {
        Some(quoted) => row.set(column, &quoted.replace("\"\"", "\"")),
        None => row.set(column, &cell),
    }
}
