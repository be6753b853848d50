//! What is wrong or doubtful about a list of URLs, in the words of the catalogue.

use botrules_input::{Error, Note, ROW_LIMIT, WORKBOOK_LIMIT};

use crate::{Text, text};

/// What a report must admit of a list that was read with this guess, if anything.
pub fn list_gap(note: &Note) -> Option<Text> {
    match note {
        Note::Column { name, .. } | Note::Sheet { name, .. } => {
            Some(text!("list-gap.other-columns", name))
        }
        Note::ExtraCells { row, .. } | Note::HiddenUrls { row, .. } => {
            Some(text!("list-gap.doubtful-row", row = *row))
        }
        Note::SitemapIndex => Some(text!("list-gap.sitemap-index")),
        _ => None,
    }
}

/// Why a list of URLs cannot be read.
pub fn list_error(error: &Error) -> Text {
    let names = |names: &[String]| Text::list(names, 20);
    match error {
        Error::Binary => text!("url-list-error.binary"),
        Error::OldWorkbook => text!("url-list-error.old-workbook"),
        Error::Json => text!("url-list-error.json"),
        Error::NoTable => text!("url-list-error.no-table"),
        Error::Workbook { cause, .. } => text!("url-list-error.workbook", cause),
        Error::WorkbookTooLarge => {
            text!("url-list-error.workbook-too-large", mebibytes = WORKBOOK_LIMIT >> 20)
        }
        Error::UnknownSheet { wanted, sheets, .. } => {
            text!("url-list-error.unknown-sheet", wanted, sheets = names(sheets))
        }
        Error::UnknownColumn { wanted, headings, .. } => {
            text!("url-list-error.unknown-column", wanted, headings = names(headings))
        }
        Error::NoUrlColumn => text!("url-list-error.no-url-column"),
        Error::RowTooLong { row, .. } => {
            text!("url-list-error.row-too-long", row = *row, mebibytes = ROW_LIMIT >> 20)
        }
        Error::UnclosedQuote { row, .. } => text!("url-list-error.unclosed-quote", row = *row),
        Error::NotSitemap { root, .. } => text!("url-list-error.not-sitemap", root),
        Error::Xml { entries, cause, .. } => text!("url-list-error.xml", entries = *entries, cause),
        other => other.to_string().into(),
    }
}
