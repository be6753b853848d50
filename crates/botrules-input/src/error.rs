use std::io;

use crate::{ROW_LIMIT, WORKBOOK_LIMIT};

/// Why a list cannot be read, or read to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The reader failed, or a gzip stream is damaged.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// The input is no text and no known format.
    #[error("it is no list of URLs: not text, CSV, xlsx or a sitemap")]
    Binary,
    /// An `.xls` file, or a workbook with a password.
    #[error("it is an .xls file or has a password; save it as plain xlsx or as CSV")]
    OldWorkbook,
    /// A zip archive that is no readable xlsx file, and the cause.
    #[error("it is a zip archive but no readable xlsx file ({0}); unpack it, or save it as CSV")]
    Workbook(String),
    /// The workbook is past [`WORKBOOK_LIMIT`].
    #[error("the workbook is larger than {} MiB; save it as CSV", WORKBOOK_LIMIT >> 20)]
    WorkbookTooLarge,
    /// The sheet that was asked for, and those that there are.
    #[error("it has no sheet `{0}`; its sheets are: {names}", names = .1.join(", "))]
    UnknownSheet(String, Vec<String>),
    /// The column that was asked for, and the headings that there are.
    #[error("it has no column `{0}`; its first full row is: {names}", names = .1.join(", "))]
    UnknownColumn(String, Vec<String>),
    /// No column of a table holds URLs in its first rows.
    #[error("no column holds URLs that start with `/` or a scheme such as `https://`")]
    NoUrlColumn,
    /// The row with this number is past [`ROW_LIMIT`].
    #[error("row {0} is longer than {limit} MiB, or opens a quote and never closes it", limit = ROW_LIMIT >> 20)]
    RowTooLong(u64),
    /// The row with this number opens a quote that runs to the end of the input.
    #[error("row {0} opens a quote and never closes it")]
    UnclosedQuote(u64),
    /// Markup with this root element, which is not a sitemap's.
    #[error("it starts with <{0}>, so it is no sitemap; that starts with <urlset>")]
    NotSitemap(String),
    /// Broken XML after this many entries, and the cause.
    #[error("the sitemap is damaged after entry {0}: {1}")]
    Xml(u64, String),
}
