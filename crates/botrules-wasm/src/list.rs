//! Reads a list of URLs, and keeps what the user must be told about it.

use botrules::SplitUrl;
use botrules_input::{Error, Item, Note, Options, Origins, read_urls};
use botrules_report::{Language, list_error};
use serde::Serialize;

use crate::words::Pieces;

/// So many rows without a URL are shown.
const SAMPLES: usize = 5;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListReport {
    /// The URLs that were read.
    total: usize,
    skipped: usize,
    skipped_samples: Vec<(u64, String)>,
    /// The guesses about the list's layout, each as its kind and a name or row.
    notes: Vec<(&'static str, String)>,
    /// Two of its origins, if it has several.
    origins: Option<[String; 2]>,
    /// Why it could not be read to its end.
    error: Option<Pieces>,
}

/// Calls `each` with every URL of the list, as written and as split. `name` is that of its file, or "".
pub fn read(
    list: &[u8],
    name: &str,
    language: Language,
    each: &mut dyn FnMut(&str, SplitUrl<'_>),
) -> ListReport {
    let (mut report, mut origins) = (ListReport::default(), Origins::default());
    let result = read_urls(list, &Options::default().file_name(name), |item| {
        match item {
            Item::Url { row, url: text, .. } | Item::NotUrl { row, text, .. } => {
                match SplitUrl::parse(text) {
                    Ok(url) => {
                        report.total += 1;
                        report.origins = report.origins.take().or_else(|| origins.notice(url));
                        each(text, url);
                    }
                    Err(_) => report.skip(row, text),
                }
            }
            Item::Note(note) => report.note(note),
            _ => {}
        }
        Ok::<_, Error>(())
    });
    match result {
        Ok(()) => {}
        Err(Error::Workbook { .. } | Error::OldWorkbook) => {
            report.notes.push(("workbook", String::new()));
        }
        Err(error) => report.error = Some(list_error(&error).pieces(language)),
    }
    report
}

impl ListReport {
    /// Whether there is a list, and it was read to its end.
    pub fn is_whole(&self) -> bool {
        self.total > 0 && self.error.is_none()
    }
    fn skip(&mut self, row: u64, text: &str) {
        self.skipped += 1;
        self.skipped_samples
            .extend((self.skipped <= SAMPLES).then(|| (row, format!("{text:.100}"))));
    }

    fn note(&mut self, note: Note) {
        self.notes.push(match note {
            Note::Title { row, text, .. } | Note::Summary { row, label: text, .. } => {
                return self.skip(row, &text);
            }
            Note::Column { name, .. } | Note::Sheet { name, .. } => ("chosen", name),
            Note::ExtraCells { row, .. } | Note::HiddenUrls { row, .. } => {
                ("doubtful", row.to_string())
            }
            Note::SplitLines { separator, .. } => ("split", separator.into()),
            Note::WholeLines { separator, .. } => ("whole", separator.into()),
            Note::SitemapIndex => ("index", String::new()),
            _ => return,
        });
    }
}
