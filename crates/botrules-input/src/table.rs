//! Finds the URL column of a table, and where its title and headings end.

use std::collections::BTreeMap;

use crate::row::{self, Row};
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
    let (column, note) = match &options.column {
        Some(wanted) => (named_column(&sample, wanted)?, None),
        None => match likeliest_column(&sample) {
            Some(found) => found,
            None => return has_more.and(Err(Error::NoUrlColumn)).map_err(E::from),
        },
    };
    note.map_or(Ok(()), |note| each(Item::Note(note)))?;

    let (above, below) = sample.split_at(heading_count(&sample, column, options));
    let headings =
        above.last().filter(|row| row.width > 1 || is_heading(row.cell(column), options));
    for row in above.iter().filter(|row| headings.is_none() && !row.is_comment()) {
        each(Item::Note(Note::Title(row.number, row.cell(0).to_owned())))?;
    }
    let mut width = headings.map(|row| row.width).filter(|&width| width > 1);
    let mut emit = |row: &Row| {
        let item = Item::of(row.number, row.cell(column));
        if let Item::NotUrl { text, .. } = item {
            // Files that were joined repeat their headings.
            let is_repeat = headings.is_some_and(|headings| headings.cell(column) == text);
            if is_repeat || row.is_blank() || row.is_comment() {
                return Ok(());
            }
        }
        if width
            .take_if(|width| row.cells().next_back().is_some_and(|(last, _)| last >= *width))
            .is_some()
        {
            each(Item::Note(Note::ExtraCells(row.number)))?;
        }
        each(item)
    };
    below.iter().try_for_each(&mut emit)?;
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

fn named_column(sample: &[Row], wanted: &str) -> Result<usize, Error> {
    let name = wanted.trim().to_lowercase();
    let by_name = sample.iter().flat_map(Row::cells).find(|(_, cell)| cell.to_lowercase() == name);
    let widest = sample.iter().rev().max_by_key(|row| row.cells().count());
    let width = sample.iter().map(|row| row.width).max().unwrap_or(usize::MAX);
    let by_number = name.parse::<usize>().ok().filter(|number| (1..=width).contains(number));
    by_number.map(|number| number - 1).or(by_name.map(|(column, _)| column)).ok_or_else(|| {
        let headings = widest.into_iter().flat_map(Row::cells).map(|(_, cell)| cell.to_owned());
        Error::UnknownColumn(wanted.to_owned(), headings.collect())
    })
}

/// The column with URLs that has a heading such as `URL`, or else the first with the most.
fn likeliest_column(sample: &[Row]) -> Option<(usize, Option<Note>)> {
    let mut counts = BTreeMap::<_, usize>::new();
    sample
        .iter()
        .flat_map(Row::url_columns)
        .for_each(|column| *counts.entry(column).or_default() += 1);
    let cells = || sample.iter().filter(|row| !row.has_url()).flat_map(Row::cells);
    let headed: Vec<_> = cells()
        .filter(|(column, cell)| {
            (counts.is_empty() || counts.contains_key(column)) && row::is_url_heading(cell)
        })
        .collect();
    if let Some(&(column, name)) = headed.first() {
        let has_rival = headed.iter().any(|&(other, _)| other != column);
        return Some((column, has_rival.then(|| Note::Column(name.to_owned()))));
    }
    let Some((&column, _)) = counts.iter().rev().max_by_key(|&(_, count)| count) else {
        return sample.iter().all(|row| row.width == 1).then_some((0, None));
    };
    let above = sample.iter().take_while(|row| !row.has_url()).last();
    let name = above.map_or("", |row| row.cell(column));
    let name = if name.is_empty() { (column + 1).to_string() } else { name.to_owned() };
    Some((column, (counts.len() > 1).then_some(Note::Column(name))))
}

/// How many rows stand above the data. A mistyped URL in the first row is data, not a title.
fn heading_count(sample: &[Row], column: usize, options: &Options) -> usize {
    let first_url = sample.iter().position(|row| row::is_url(row.cell(column)));
    let above = &sample[..first_url.unwrap_or(sample.len())];
    // A lone `URLs` above a fuller row is a title.
    let is_table = above.iter().any(|row| row.cells().count() > 1);
    let is_headings =
        |row: &Row| is_heading(row.cell(column), options) && (row.cells().count() > 1 || !is_table);
    if let Some(headings) = above.iter().position(is_headings) {
        return headings + 1;
    }
    let is_mistyped = |cell: &str| {
        let word = cell.split(' ').next().unwrap_or(cell);
        !cell.starts_with('#') && word.trim_end_matches('.').contains(['/', '.'])
    };
    let titles = above.iter().take_while(|row| !is_mistyped(row.cell(column))).count();
    // In a table, the first row as full as any is the last that can be headings.
    let fullest =
        above[..titles].iter().enumerate().rev().max_by_key(|(_, row)| row.cells().count());
    match fullest {
        Some((i, row)) if row.cells().count() > 1 => i + 1,
        _ if first_url.is_some() => titles,
        _ => 0,
    }
}

fn is_heading(cell: &str, options: &Options) -> bool {
    let is_wanted = |wanted: &String| wanted.trim().to_lowercase() == cell.to_lowercase();
    row::is_url_heading(cell) || options.column.as_ref().is_some_and(is_wanted)
}
