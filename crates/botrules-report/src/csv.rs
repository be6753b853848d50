use std::io::{self, Write};

use crate::printable;

/// Writes CSV in which no cell is a formula to a spreadsheet or a command to a terminal.
#[derive(Debug)]
pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    /// Writes to `out`.
    pub fn new(out: W) -> Self {
        CsvWriter(csv::Writer::from_writer(out))
    }

    /// Writes a row. A cell that starts like a formula gets a `'` before it. So does a formula after
    /// a `;`, where a spreadsheet that separates by semicolons starts a cell, whatever the quotes.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        let is_formula = |part: &str| {
            part.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
                .starts_with(['=', '+', '-', '@'])
        };
        for cell in cells {
            let mut cell = printable(cell.as_ref());
            if cell.split(';').any(is_formula) {
                let mark = |part| format!("{}{part}", if is_formula(part) { "'" } else { "" });
                cell = Vec::from_iter(cell.split(';').map(mark)).join(";").into();
            }
            self.0.write_field(&*cell).map_err(cause)?;
        }
        self.0.write_record(None::<&[u8]>).map_err(cause)
    }

    /// Writes out what is buffered.
    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// The crate's own conversion hides the kind, by which a closed pipe is known.
fn cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(io) => io::Error::new(io.kind(), error),
        _ => error.into(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_is_live() {
        let mut out = Vec::new();
        super::CsvWriter::new(&mut out).row(["=1+1", " @a", "\t-1", "/a,b", ""]).unwrap();
        assert_eq!(str::from_utf8(&out), Ok("'=1+1,' @a,\\t-1,\"/a,b\",\n"));
        let mut out = Vec::new();
        super::CsvWriter::new(&mut out).row(["/b;=1+1;c=2", "/b;\"@a"]).unwrap();
        assert_eq!(str::from_utf8(&out), Ok("/b;'=1+1;c=2,\"/b;'\"\"@a\"\n"));
    }
}
