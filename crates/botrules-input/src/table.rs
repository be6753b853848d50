//! Streams the URLs of a table.

use crate::layout::Layout;
use crate::row::Row;
use crate::{Error, Item, Note, Options};

/// How many filled rows the layout is told from.
pub(crate) const SAMPLE_ROWS: usize = 200;

/// Reads the rows that `next_row` fills in, until it says that there are no more.
pub(crate) fn read<E: From<Error>>(
    mut next_row: impl FnMut(&mut Row) -> Result<bool, Error>,
    options: &Options,
    each: &mut impl FnMut(Item<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let (sample, has_more) = sample(&mut next_row);
    let Layout { column, headings, data, notes } = match Layout::of(&sample, options) {
        Ok(layout) => layout,
        // A fault in the sample is the likelier cause.
        Err(error) => return Err(has_more.err().unwrap_or(error).into()),
    };
    notes.into_iter().try_for_each(|note| each(Item::Note(note)))?;

    let width = headings.map(|row| row.width).filter(|&width| width > 1).unwrap_or(usize::MAX);
    let mut is_noted = [false; 3];
    let mut emit = |row: &Row| {
        let (cell, number) = (row.cell(column), row.number);
        let item = Item::of(number, cell);
        // Files that were joined repeat their headings.
        let is_repeat = || headings.is_some_and(|headings| headings.cell(column) == cell);
        if matches!(item, Item::NotUrl { .. })
            && (is_repeat() || row.is_blank() || row.is_comment())
        {
            return Ok(());
        }
        if matches!(item, Item::NotUrl { .. })
            && let Some(label) = row.summary_label(column)
        {
            return each(Item::Note(Note::Summary { row: number, label: label.to_owned() }));
        }
        let doubts = [
            (
                row.cells().next_back().is_some_and(|(last, _)| last >= width),
                Note::ExtraCells { row: number },
            ),
            (
                row.has_url_on_later_line() || cell.contains(" http"),
                Note::HiddenUrls { row: number },
            ),
            (row.is_windows_1252 && !cell.is_ascii(), Note::Windows1252 { row: number }),
        ];
        for ((is_so, note), is_noted) in doubts.into_iter().zip(&mut is_noted) {
            if is_so && !std::mem::replace(is_noted, true) {
                each(Item::Note(note))?;
            }
        }
        each(item)
    };
    data.iter().try_for_each(&mut emit)?;
    let mut row = Row::default();
    if has_more? {
        while next_row(&mut row)? {
            emit(&row)?;
        }
    }
    Ok(())
}

/// The first filled rows, and whether more may follow or why not.
pub(crate) fn sample(
    mut next_row: impl FnMut(&mut Row) -> Result<bool, Error>,
) -> (Vec<Row>, Result<bool, Error>) {
    let (mut rows, mut row) = (Vec::new(), Row::default());
    while rows.len() < SAMPLE_ROWS {
        match next_row(&mut row) {
            Ok(true) => rows.extend((!row.is_blank()).then(|| row.clone())),
            end => return (rows, end),
        }
    }
    (rows, Ok(true))
}
