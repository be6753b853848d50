//! Reads URLs from lists as people save them: plain lines, CSV and TSV, xlsx and XML sitemaps,
//! gzipped or not. The form is told from the content.
//!
//! ```
//! use botrules_input::{Error, Item, Options, read_urls};
//!
//! let export = "Crawl of example.com\n\nClicks;Address\n3;https://example.com/a\n";
//! let mut urls = Vec::new();
//! read_urls(export.as_bytes(), &Options::default(), |item| {
//!     if let Item::Url { url, .. } = item {
//!         urls.push(url.to_owned());
//!     }
//!     Ok::<_, Error>(())
//! })?;
//! assert_eq!(urls, ["https://example.com/a"]);
//! # Ok::<(), Error>(())
//! ```
//!
//! All but xlsx is streamed, in memory that does not grow with the list.
//!
//! # Features
//!
//! Both are on by default, and off where size counts, as in a browser.
//!
//! - `encodings`: the encodings that XML declares, and UTF-16 as a stream rather than in memory.
//! - `xlsx`: workbooks.

mod delimited;
mod delimiter;
mod encodings;
mod error;
mod item;
mod layout;
mod origins;
mod row;
mod sitemap;
mod table;
mod text;
#[cfg(feature = "xlsx")]
mod xlsx;

use std::io::Read;

use flate2::read::MultiGzDecoder;

#[doc(hidden)]
pub use crate::encodings::decode_labelled;
pub use crate::encodings::decode_text;
pub use crate::error::Error;
pub use crate::item::{Item, Note};
#[doc(hidden)]
pub use crate::origins::Origins;

/// The most bytes in one row, or in one piece of a sitemap's markup.
pub const ROW_LIMIT: usize = 1 << 20;

/// The most bytes in an xlsx file, and in its unpacked table of strings.
pub const WORKBOOK_LIMIT: usize = 512 << 20;

/// What the content does not tell.
#[derive(Clone, Debug, Default)]
pub struct Options {
    column: Option<String>,
    sheet: Option<String>,
    is_table: bool,
}

impl Options {
    /// Takes the URLs from the column with this heading, or this number from 1.
    #[must_use]
    pub fn column(self, column: Option<String>) -> Self {
        Options { column, ..self }
    }

    /// Takes the URLs from the workbook's sheet of this name.
    #[must_use]
    pub fn sheet(self, sheet: Option<String>) -> Self {
        Options { sheet, ..self }
    }

    /// The file's name. In a `.csv` file without headings, `/a,1` is two cells, not one URL.
    #[must_use]
    pub fn file_name(self, name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        Options { is_table: name.trim_end_matches(".gz").ends_with(".csv"), ..self }
    }
}

/// Hands each URL of a list to `each`, in order, and with them the rows that hold none.
///
/// It stops at the first error of `each`, or where the input as a whole cannot be read further.
pub fn read_urls<E: From<Error>>(
    reader: impl Read,
    options: &Options,
    mut each: impl FnMut(Item<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let (mut head, mut reader) = text::peek(Box::new(reader))?;
    if head.starts_with(b"\x1F\x8B") {
        (head, reader) = text::peek(Box::new(MultiGzDecoder::new(reader)))?;
    }
    if head.starts_with(b"PK\x03\x04") {
        #[cfg(feature = "xlsx")]
        return xlsx::read(reader, options, &mut each);
        #[cfg(not(feature = "xlsx"))]
        return Err(Error::Workbook { cause: "this build reads none".into() }.into());
    }
    if head.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(Error::OldWorkbook.into());
    }
    let (head, reader) = text::peek(encodings::transcode(&head, None, reader))?;
    // Database exports have a stray NUL or two.
    if head.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count() > 3
    {
        Err(Error::Binary.into())
    } else if matches!(head.trim_ascii_start(), [b'[' | b'{', rest @ ..] if matches!(rest.trim_ascii_start(), [b'"' | b'{', ..]))
    {
        Err(Error::Json.into())
    } else if sitemap::is_markup(&head) {
        if options.column.is_some() || options.sheet.is_some() {
            return Err(Error::NoTable.into());
        }
        sitemap::read(reader, &mut each)
    } else {
        delimited::read(reader, options, &mut each)
    }
}
