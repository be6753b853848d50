use std::io;

use crate::{ROW_LIMIT, WORKBOOK_LIMIT};

/// Why a list cannot be read, or read to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants' own text explains their fields")]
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
    /// The input is JSON.
    #[error("it is JSON; give a URL a line, CSV, xlsx or a sitemap")]
    Json,
    /// A column or sheet was asked for in a sitemap.
    #[error("it is a sitemap, which has no columns or sheets")]
    NoTable,
    /// A zip archive that is no readable xlsx file.
    #[error(
        "it is a zip archive but no readable xlsx file ({cause}); unpack it, or save it as CSV"
    )]
    #[non_exhaustive]
    Workbook { cause: String },
    /// The workbook is past [`WORKBOOK_LIMIT`].
    #[error("the workbook is larger than {} MiB; save it as CSV", WORKBOOK_LIMIT >> 20)]
    WorkbookTooLarge,
    /// The sheet that was asked for is none of these.
    #[error("it has no sheet `{wanted}`; its sheets are: {}", sheets.join(", "))]
    #[non_exhaustive]
    UnknownSheet { wanted: String, sheets: Vec<String> },
    /// The column that was asked for is none of these.
    #[error("it has no column `{wanted}`; its first full row is: {:.500}", headings.join(", "))]
    #[non_exhaustive]
    UnknownColumn { wanted: String, headings: Vec<String> },
    /// No column of a table holds URLs in its first rows.
    #[error("no column holds URLs that start with `/` or a scheme such as `https://`")]
    NoUrlColumn,
    /// This row is past [`ROW_LIMIT`].
    #[error("row {row} is longer than {} MiB, or opens a quote and never closes it", ROW_LIMIT >> 20)]
    #[non_exhaustive]
    RowTooLong { row: u64 },
    /// This row opens a quote that runs to the end of the input.
    #[error("row {row} opens a quote and never closes it")]
    #[non_exhaustive]
    UnclosedQuote { row: u64 },
    /// Markup whose root element is not a sitemap's.
    #[error("it starts with <{root}>, so it is no sitemap; that starts with <urlset>")]
    #[non_exhaustive]
    NotSitemap { root: String },
    /// Broken XML after this many entries.
    #[error("the sitemap is damaged after entry {entries}: {cause}")]
    #[non_exhaustive]
    Xml { entries: u64, cause: String },
}
