//! Tells a table from a plain list. URLs contain commas and semicolons too, so a separator counts
//! only where something besides its presence speaks for it.

use crate::delimited::Splitter;
use crate::row::{self, Row};
use crate::{Note, Options, layout, text};

/// In order of preference: a file with semicolons has decimal commas, but not the reverse.
const DELIMITERS: [u8; 4] = *b"\t;,|";

/// How much speaks for a delimiter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Some lines have a tab, which no URL has.
    Tab,
    /// Most lines have it equally often, yet are URLs as they stand.
    Regular,
    /// Likewise, but they have spaces or quotes, or end in it.
    Likely,
    /// It is a tab in most lines, or it stands before the URL, or it splits headings that fit the rows below.
    Certain,
    /// It splits a row with a heading such as `URL`.
    KnownHeading,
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
        Some((Evidence::KnownHeading | Evidence::Certain | Evidence::Tab, byte)) => {
            (Some(byte), None)
        }
        Some((_, byte)) if options.column.is_some() => (Some(byte), None),
        // A spreadsheet would not quote a `|` in a URL, and filters in shops use it.
        Some((Evidence::Regular, byte)) if !options.is_table || byte == b'|' => {
            (None, Some(Note::WholeLines { separator: byte.into() }))
        }
        Some((_, byte)) => (Some(byte), Some(Note::SplitLines { separator: byte.into() })),
    }
}

fn weigh(lines: &[Vec<u8>], delimiter: u8, options: &Options) -> Option<Evidence> {
    let rows = split(lines, delimiter);
    if let Some(headings) = layout::known_headings(&rows, options)
        && rows[headings].width > 1
    {
        return Some(Evidence::KnownHeading);
    }
    let (above, below) = rows.split_at(rows.iter().take_while(|row| !row.has_url()).count());
    let widths: Vec<_> =
        rows.iter().filter(|row| row.has_url() || below.is_empty()).map(|row| row.width).collect();
    let split_rows = widths.iter().filter(|&&width| width > 1).count();
    if delimiter == b'\t' && split_rows > 0 {
        return Some(if split_rows * 2 > widths.len() { Evidence::Certain } else { Evidence::Tab });
    }
    let count = |width: &usize| widths.iter().filter(|&own| own == width).count();
    let width = widths.iter().copied().max_by_key(count)?;
    let is_one_column =
        above.last().is_some_and(|row| row.width == 1 && row::is_url_heading(row.cell(0)));
    if width < 2 || count(&width) * 2 <= widths.len() || is_one_column {
        return None;
    }

    let lines: Vec<_> = lines.iter().map(|line| text::to_str(line)).collect();
    let urls = || lines.iter().map(|line| text::trim(line)).filter(|line| row::is_url(line));
    let is_tidy =
        |line: &&str| !line.contains([' ', '"']) && !line.ends_with(char::from(delimiter));
    Some(
        if above.last().is_some_and(|row| row.width == width) || urls().count() * 2 <= widths.len()
        {
            Evidence::Certain
        } else if urls().filter(is_tidy).count() * 2 <= widths.len() {
            Evidence::Likely
        } else {
            Evidence::Regular
        },
    )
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
