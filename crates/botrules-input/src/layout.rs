//! Tells from a table's first rows where its headings end and which column has the URLs.

use std::collections::BTreeMap;

use crate::row::{self, Row};
use crate::{Error, Note, Options};

pub(crate) struct Layout<'a> {
    pub(crate) column: usize,
    pub(crate) headings: Option<&'a Row>,
    /// The rows of the sample below any title and headings.
    pub(crate) data: &'a [Row],
    /// Every guess that could change the result.
    pub(crate) notes: Vec<Note>,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(sample: &'a [Row], options: &Options) -> Result<Self, Error> {
        let known = known_headings(sample, options);
        let below = &sample[known.map_or(0, |i| i + 1)..];
        let mut counts = BTreeMap::<_, usize>::new();
        below
            .iter()
            .flat_map(Row::url_columns)
            .for_each(|column| *counts.entry(column).or_default() += 1);
        let (column, is_certain) = match &options.column {
            Some(wanted) => (named_column(sample, wanted)?, true),
            None => likeliest_column(known.map(|i| &sample[i]), &counts)
                .or(sample.iter().all(|row| row.width == 1).then_some((0, true)))
                .ok_or(Error::NoUrlColumn)?,
        };

        let (above, data) =
            sample.split_at(known.map_or_else(|| title_count(sample, column), |i| i + 1));
        let headings = above.last().filter(|row| known.is_some() || row.width > 1);
        let titles = above.iter().filter(|row| headings.is_none() && !row.is_comment());
        let mut notes: Vec<_> = titles
            .map(|row| Note::Title { row: row.number, text: row.cell(0).to_owned() })
            .collect();
        if !is_certain {
            let name = headings.map(|row| row.cell(column)).filter(|name| !name.is_empty());
            notes.push(Note::Column {
                name: name.map_or_else(|| (column + 1).to_string(), str::to_owned),
            });
        }
        Ok(Layout { column, headings, data, notes })
    }
}

/// The row of headings, where one of them says that its column has URLs.
pub(crate) fn known_headings(rows: &[Row], options: &Options) -> Option<usize> {
    let wanted = options.column.as_ref().filter(|name| name.parse::<usize>().is_err());
    let is_wanted =
        |cell: &str| wanted.is_some_and(|name| name.trim().to_lowercase() == cell.to_lowercase());
    (0..rows.len()).find(|&i| {
        let filled = rows[i].filled();
        // A lone `URLs` above a fuller row is a title; and a title, unlike data, may hold a URL.
        let is_title =
            filled == 1 && rows.get(i + 1).is_some_and(|next| !next.has_url() && next.filled() > 1);
        rows[i].cells().any(|(_, cell)| row::is_url_heading(cell) || is_wanted(cell))
            && !(is_title || rows[i].has_url())
            && rows[..i].iter().all(|above| !above.has_url() || above.filled() < filled)
    })
}

fn named_column(sample: &[Row], wanted: &str) -> Result<usize, Error> {
    let name = wanted.trim().to_lowercase();
    let by_name = sample.iter().flat_map(Row::cells).find(|(_, cell)| cell.to_lowercase() == name);
    let width = sample.iter().map(|row| row.width).max().unwrap_or(usize::MAX);
    let by_number = name.parse::<usize>().ok().filter(|number| (1..=width).contains(number));
    by_number.map(|number| number - 1).or(by_name.map(|(column, _)| column)).ok_or_else(|| {
        let fullest = sample.iter().rev().max_by_key(|row| row.filled());
        let headings = fullest.into_iter().flat_map(Row::cells).map(|(_, cell)| cell.to_owned());
        Error::UnknownColumn { wanted: wanted.to_owned(), headings: headings.collect() }
    })
}

/// The column, by its heading and by how many URLs each has, and whether no other could be meant.
fn likeliest_column(
    headings: Option<&Row>,
    counts: &BTreeMap<usize, usize>,
) -> Option<(usize, bool)> {
    let is = |cell: &str, name| cell.eq_ignore_ascii_case(name);
    // `Page` or `Address` may head something else. `URL` does not, whatever stands under it.
    let mut headed = headings.into_iter().flat_map(Row::cells).filter(|&(column, cell)| {
        is(cell, "url")
            || row::is_url_heading(cell) && (counts.is_empty() || counts.contains_key(&column))
    });
    if let Some((column, cell)) = headed.next() {
        let is_alone = counts.keys().all(|&other| other == column);
        return Some((
            column,
            headed.next().is_none() && (is_alone || is(cell, "url") || is(cell, "address")),
        ));
    }
    counts
        .iter()
        .rev()
        .max_by_key(|&(_, count)| count)
        .map(|(&column, _)| (column, counts.len() == 1))
}

/// How many rows stand above the data, where no heading is known.
fn title_count(sample: &[Row], column: usize) -> usize {
    let first_url = sample.iter().position(|row| row::is_url(row.cell(column)));
    // A mistyped URL, or a row with a number in it, is data.
    let is_data = |row: &Row| {
        let word = row.cell(column).split(' ').next().unwrap_or_default();
        let has_number = row.cells().any(|(_, cell)| cell.parse::<u64>().is_ok());
        !row.is_comment() && (has_number || word.trim_end_matches('.').contains(['/', '.']))
    };
    let titles = sample[..first_url.unwrap_or(sample.len())].iter().take_while(|row| !is_data(row));
    // In a table, the first row as full as any is the last that can be headings.
    match titles.clone().enumerate().min_by_key(|(_, row)| std::cmp::Reverse(row.filled())) {
        Some((i, row)) if row.filled() > 1 => i + 1,
        _ if first_url.is_some() => titles.count(),
        _ => 0,
    }
}
