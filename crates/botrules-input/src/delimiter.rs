//! Tells a table from a plain list. URLs contain commas and semicolons too, so a separator counts
//! only where something besides its presence speaks for it.

use crate::delimited::Splitter;
use crate::row::{self, Row};
use crate::{Note, Options, text};

/// In order of preference: a file with semicolons has decimal commas, but not the reverse.
const DELIMITERS: [u8; 4] = *b"\t;,|";

/// How much speaks for a delimiter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Every line has it equally often, yet is a URL as it stands.
    Regular,
    /// Most rows have the same width, and most lines are no URL as they stand.
    NoUrlWithout,
    /// It splits a row of headings that fits the rows below.
    Headings,
}

/// The delimiter of the table that starts with `lines`, or `None` for a plain list.
pub(crate) fn find(lines: &mut [Vec<u8>], options: &Options) -> (Option<u8>, Option<Note>) {
    // Excel's own hint, which is no row.
    if let Some(first) = lines.first_mut()
        && let Some(&[byte]) = first.to_ascii_lowercase().strip_prefix(b"sep=")
    {
        first.clear();
        return (Some(byte), None);
    }
    let weighed =
        DELIMITERS.into_iter().filter_map(|byte| Some((weigh(lines, byte, options)?, byte)));
    match weighed.rev().max_by_key(|&(evidence, _)| evidence) {
        None => (None, None),
        Some((Evidence::Regular, byte)) if !options.is_table && options.column.is_none() => {
            (None, Some(Note::WholeLines(byte.into())))
        }
        Some((_, byte)) => (Some(byte), None),
    }
}

fn weigh(lines: &[Vec<u8>], delimiter: u8, options: &Options) -> Option<Evidence> {
    let rows = split(lines, delimiter);
    let (above, below) = rows.split_at(rows.iter().take_while(|row| !row.has_url()).count());
    let is_wanted = |cell: &str| {
        row::is_url_heading(cell)
            || options.column.as_ref().is_some_and(|c| c.eq_ignore_ascii_case(cell))
    };
    let is_headings = |row: &Row| row.cells().any(|(_, cell)| is_wanted(cell));
    if above.iter().any(|row| row.width > 1 && is_headings(row)) {
        return Some(Evidence::Headings);
    }
    if above.last().is_some_and(is_headings) {
        return None;
    }

    let data = rows.iter().filter(|row| row.has_url() || below.is_empty());
    let widths: Vec<_> = data.map(|row| row.width).collect();
    let count = |width: &usize| widths.iter().filter(|&own| own == width).count();
    let width = widths.iter().copied().max_by_key(count)?;
    if width < 2 || count(&width) * 2 <= widths.len() {
        return None;
    }
    let is_whole_url = |line: &&Vec<u8>| {
        let line = text::to_str(line);
        let line = text::trim(&line);
        row::is_url(line)
            && !line.contains([' ', '\t', '"'])
            && !line.ends_with(char::from(delimiter))
    };
    if above.last().is_some_and(|headings| headings.width == width) {
        Some(Evidence::Headings)
    } else if lines.iter().filter(is_whole_url).count() * 2 <= widths.len() {
        Some(Evidence::NoUrlWithout)
    } else {
        (count(&width) == widths.len()).then_some(Evidence::Regular)
    }
}

/// The filled rows, up to the first that cannot be read.
fn split(lines: &[Vec<u8>], delimiter: u8) -> Vec<Row> {
    let (mut splitter, mut lines) = (Splitter::new(Some(delimiter)), lines.iter());
    let mut next_line =
        |line: &mut Vec<u8>| Ok(lines.next().map(|next| line.clone_from(next)).is_some());
    let (mut rows, mut row) = (Vec::new(), Row::default());
    while splitter.read(&mut row, &mut next_line).unwrap_or(false) {
        rows.extend((!row.is_blank()).then(|| row.clone()));
    }
    rows
}
