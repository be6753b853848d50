//! Excel workbooks. A zip archive's directory is at its end, so these are held in memory.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, DataType, Reader as _, Xlsx};

use crate::layout::{self, Layout};
use crate::row::Row;
use crate::text::Reader;
use crate::{Error, Item, Note, Options, ROW_LIMIT, WORKBOOK_LIMIT, table};

type Workbook = Xlsx<Cursor<Vec<u8>>>;

pub(crate) fn read<E: From<Error>>(
    reader: Reader<'_>,
    options: &Options,
    each: &mut impl FnMut(Item<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let mut workbook = open(reader)?;
    let names = workbook.sheet_names();
    let sheet = if let Some(wanted) = &options.sheet {
        let found = names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
        found
            .ok_or_else(|| Error::UnknownSheet { wanted: wanted.clone(), sheets: names.clone() })?
    } else {
        // Search Console, for one, puts queries first and pages second.
        let has_urls = |name: &'_ String| {
            let (sample, _) = table::sample(rows(&mut workbook, name).ok()?);
            let fit = (
                Layout::of(&sample, options).is_ok(),
                layout::known_headings(&sample, options).is_some(),
            );
            sample.iter().any(Row::has_url).then_some(fit)
        };
        let fits: Vec<_> = names.iter().map(has_urls).collect();
        let (sheet, _) =
            names.iter().zip(&fits).rev().max_by_key(|&(_, fit)| fit).ok_or(Error::NoUrlColumn)?;
        if fits.iter().flatten().count() > 1 {
            each(Item::Note(Note::Sheet { name: sheet.clone() }))?;
        }
        sheet
    };
    table::read(rows(&mut workbook, sheet)?, options, each)
}

fn open(reader: Reader<'_>) -> Result<Workbook, Error> {
    let past_limit = WORKBOOK_LIMIT as u64 + 1;
    let mut bytes = Vec::new();
    if reader.take(past_limit).read_to_end(&mut bytes)? > WORKBOOK_LIMIT {
        return Err(Error::WorkbookTooLarge);
    }
    // The table of strings is loaded whole, and its declared size may lie.
    let mut archive = zip::ZipArchive::new(Cursor::new(&bytes)).map_err(damaged)?;
    if let Ok(strings) = archive.by_name("xl/sharedStrings.xml")
        && io::copy(&mut strings.take(past_limit), &mut io::sink()).map_err(damaged)? == past_limit
    {
        return Err(Error::WorkbookTooLarge);
    }
    Xlsx::new(Cursor::new(bytes)).map_err(damaged)
}

/// Cell by cell, since a sheet with one cell in its far corner would not fit as a grid.
fn rows<'a>(
    workbook: &'a mut Workbook,
    sheet: &str,
) -> Result<impl FnMut(&mut Row) -> Result<bool, Error> + use<'a>, Error> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut next = cells.next_cell().map_err(damaged)?;
    Ok(move |row: &mut Row| {
        let Some((number, _)) = next.as_ref().map(calamine::Cell::get_position) else {
            return Ok(false);
        };
        row.restart(u64::from(number) + 1);
        let mut bytes = 0;
        while let Some(cell) = next.take_if(|cell| cell.get_position().0 == number) {
            let text = match cell.get_value() {
                DataRef::Error(error) => error.to_string(),
                value => value.as_string().unwrap_or_default(),
            };
            bytes += text.len() + 1;
            if bytes > ROW_LIMIT {
                return Err(Error::RowTooLong { row: row.number });
            }
            row.set(cell.get_position().1 as usize, &text);
            next = cells.next_cell().map_err(damaged)?;
        }
        Ok(true)
    })
}

fn damaged(cause: impl std::error::Error) -> Error {
    Error::Workbook { cause: cause.to_string() }
}
