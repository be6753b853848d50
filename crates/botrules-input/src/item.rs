use std::fmt;

use botrules::{SplitUrl, UrlError};

/// What reading a list comes across. A row's number is the one that a spreadsheet shows; in a
/// sitemap it counts the entries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item<'a> {
    /// An absolute URL or a path.
    #[non_exhaustive]
    Url {
        /// The row's number.
        row: u64,
        /// The URL, without the white space around it.
        url: &'a str,
    },
    /// A row that should hold a URL and does not.
    #[non_exhaustive]
    NotUrl {
        /// The row's number.
        row: u64,
        /// What stands in its place, if anything.
        text: &'a str,
        /// Why that is no URL.
        cause: UrlError,
    },
    /// A guess about the list's layout, which the user should hear of.
    Note(Note),
}

impl<'a> Item<'a> {
    pub(crate) fn of(row: u64, text: &'a str) -> Self {
        match SplitUrl::parse(text) {
            Ok(_) => Item::Url { row, url: text },
            Err(cause) => Item::NotUrl { row, text, cause },
        }
    }
}

/// A guess about a list. Each comes at most once, but for `Title` and `Summary`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants' own text explains their fields")]
pub enum Note {
    /// This row before the first URL was taken for a title.
    #[non_exhaustive]
    Title { row: u64, text: String },
    /// Several columns hold URLs, and this one was taken.
    #[non_exhaustive]
    Column { name: String },
    /// Several sheets hold URLs, and this one was taken.
    #[non_exhaustive]
    Sheet { name: String },
    /// Lines without headings have this separator, and were kept whole.
    #[non_exhaustive]
    WholeLines { separator: char },
    /// Lines without headings have this separator, and were split at it.
    #[non_exhaustive]
    SplitLines { separator: char },
    /// This row has more cells than the headings, perhaps from a URL split in two.
    #[non_exhaustive]
    ExtraCells { row: u64 },
    /// A cell of this row has further URLs in it, perhaps whole rows after a stray quote.
    #[non_exhaustive]
    HiddenUrls { row: u64 },
    /// This row's URL is not in UTF-8, and was read as Windows-1252.
    #[non_exhaustive]
    Windows1252 { row: u64 },
    /// The file is a sitemap index, so its URLs are those of sitemaps.
    SitemapIndex,
    /// This row has a label such as `Grand total` in place of a URL, and was left out.
    #[non_exhaustive]
    Summary { row: u64, label: String },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Note::Title { row, text } => {
                format!("row {row}, `{text:.100}`, is no URL and was taken for a title")
            }
            Note::Column { name } => format!("several columns hold URLs; reading `{name}`"),
            Note::Sheet { name } => format!("several sheets hold URLs; reading `{name}`"),
            Note::WholeLines { separator } => {
                format!("there are no headings, so `{separator}` is read as part of a URL")
            }
            Note::SplitLines { separator } => {
                format!("there are no headings, and `{separator}` is read as the end of a URL")
            }
            Note::ExtraCells { row } => {
                format!("row {row} has more cells than headings, so its URL may lack quotes")
            }
            Note::HiddenUrls { row } => {
                format!("a cell in row {row} has further URLs in it, which are not read")
            }
            Note::Windows1252 { row } => {
                format!("row {row} is not UTF-8 and is read as Windows-1252")
            }
            Note::Summary { row, label } => {
                format!("row {row}, `{label}`, is about no single page and is left out")
            }
            Note::SitemapIndex => {
                "this is a sitemap index: it lists sitemaps, not pages".to_owned()
            }
        })
    }
}
