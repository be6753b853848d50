use std::fmt;

use botrules::{Url, UrlError};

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
        match Url::parse(text) {
            Ok(_) => Item::Url { row, url: text },
            Err(cause) => Item::NotUrl { row, text, cause },
        }
    }
}

/// A guess about a list's layout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// This row before the first URL, with this text, was taken for a title.
    Title(u64, String),
    /// Several columns hold URLs, and this one was taken.
    Column(String),
    /// Several sheets hold URLs, and this one was taken.
    Sheet(String),
    /// Every line has this separator but nothing else speaks for a table, so lines were kept whole.
    WholeLines(char),
    /// This is the first row with more cells than the headings, perhaps from a URL split in two.
    ExtraCells(u64),
    /// The file is a sitemap index, so its URLs are those of sitemaps.
    SitemapIndex,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::Title(row, text) => {
                write!(f, "row {row}, `{text}`, is no URL and was taken for a title")
            }
            Note::Column(name) => write!(f, "several columns hold URLs; reading `{name}`"),
            Note::Sheet(name) => write!(f, "several sheets hold URLs; reading `{name}`"),
            Note::WholeLines(separator) => {
                write!(f, "every line has a `{separator}`, which is read as part of its URL")
            }
            Note::ExtraCells(row) => write!(
                f,
                "row {row} has more cells than headings; a URL with a separator in it needs quotes"
            ),
            Note::SitemapIndex => {
                write!(f, "this is a sitemap index: its URLs are those of sitemaps, not of pages")
            }
        }
    }
}
