use botrules_input::{Error, ROW_LIMIT, WORKBOOK_LIMIT};

use crate::{Text, text};

/// Why a list of URLs cannot be read, in the words of the catalogue.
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
