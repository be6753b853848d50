//! A table that streams: its first rows fix the widths of its columns.

use std::io::{self, Write};

use anstyle::Style;
use botrules_report::printable;
use unicode_width::UnicodeWidthStr;

use crate::output::{BOLD, paint};

const SAMPLE_ROWS: usize = 1000;

/// A longer cell pushes only its own row to the right.
const WIDEST: usize = 80;

#[derive(Clone)]
pub struct Table {
    widths: Vec<usize>,
    /// The headings and the first rows, until they are written.
    held: Option<Vec<Vec<(Style, String)>>>,
    has_headings: bool,
}

impl Table {
    pub fn new(headings: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let headings = Vec::from_iter(headings.into_iter().map(|heading| (BOLD, heading.into())));
        Table {
            widths: headings.iter().map(|(_, it)| width(it)).collect(),
            held: Some(vec![headings]),
            has_headings: true,
        }
    }

    pub fn without_headings(columns: usize) -> Self {
        Table { widths: vec![0; columns], held: Some(Vec::new()), has_headings: false }
    }

    pub fn row<const N: usize>(
        &mut self,
        out: &mut impl Write,
        cells: [(Style, &str); N],
    ) -> io::Result<()> {
        self.row_of(out, cells)
    }

    /// As [`Table::row`], where the number of columns is not fixed.
    pub fn row_of<'a>(
        &mut self,
        out: &mut impl Write,
        cells: impl IntoIterator<Item = (Style, &'a str)>,
    ) -> io::Result<()> {
        let Some(held) = &mut self.held else { return self.write(out, cells) };
        let cells = Vec::from_iter(cells.into_iter().map(|(style, cell)| (style, cell.to_owned())));
        for (widest, (_, cell)) in self.widths.iter_mut().zip(&cells) {
            *widest = width(cell).min(WIDEST).max(*widest);
        }
        held.push(cells);
        if held.len() > SAMPLE_ROWS { self.finish(out) } else { Ok(()) }
    }

    /// Whether the widths are fixed, so that each further row is written at once.
    pub fn is_settled(&self) -> bool {
        self.held.is_none()
    }

    /// Writes the rows that are held. A table without rows has no headings either.
    pub fn finish(&mut self, out: &mut impl Write) -> io::Result<()> {
        for row in self
            .held
            .take()
            .filter(|held| held.len() > usize::from(self.has_headings))
            .unwrap_or_default()
        {
            self.write(out, row.iter().map(|(style, cell)| (*style, &**cell)))?;
        }
        Ok(())
    }

    fn write<'a>(
        &self,
        out: &mut impl Write,
        cells: impl IntoIterator<Item = (Style, &'a str)>,
    ) -> io::Result<()> {
        // Padding is written only before a filled cell, so that no line ends in spaces.
        let mut owed = 0;
        for ((style, cell), widest) in cells.into_iter().zip(&self.widths) {
            if !cell.is_empty() {
                out.write_all(&[b' '; 4 * WIDEST][..owed.min(4 * WIDEST)])?;
                write!(out, "{}", paint(style, cell))?;
                owed = 0;
            }
            owed += widest.saturating_sub(width(cell)) + 2;
        }
        out.write_all(b"\n")
    }
}

/// The width of a column of labels, with the gap after it.
pub fn label_width<'a>(labels: impl IntoIterator<Item = &'a str>) -> usize {
    labels.into_iter().map(width).max().unwrap_or_default() + 2
}

fn width(cell: &str) -> usize {
    let cell = printable(cell);
    if cell.is_ascii() { cell.len() } else { cell.width() }
}
