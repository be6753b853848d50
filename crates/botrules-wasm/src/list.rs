//! Reads a list of URLs, and keeps what the user must be told about it.

use botrules::SplitUrl;
use botrules_input::{Error, Item, Note, Options, Origins, read_urls};
use botrules_report::{Language, Text, list_error, list_gap, text};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsError;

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
    #[serde(skip)]
    gaps: Vec<Text>,
}

/// How a list is to be read.
#[derive(Deserialize)]
struct Layout {
    /// That of its file, which tells the format.
    name: Option<String>,
    /// The heading or number of the column with the URLs.
    column: Option<String>,
}

/// Calls `each` with every URL of the list, as written and as split. `layout` is a [`Layout`] as JSON.
pub fn read(
    list: &[u8],
    layout: &str,
    language: Language,
    each: &mut dyn FnMut(&str, SplitUrl<'_>),
) -> Result<ListReport, JsError> {
    let Layout { name, column } = serde_json::from_str(layout)?;
    let options = Options::default().file_name(&name.unwrap_or_default()).column(column);
    let (mut report, mut origins) = (ListReport::default(), Origins::default());
    let mut has_odd = false;
    let result = read_urls(list, &options, |item| {
        match item {
            Item::Url { row, url: text, .. } | Item::NotUrl { row, text, .. } => {
                match SplitUrl::parse(text) {
                    Ok(url) => {
                        report.total += 1;
                        report.origins = report.origins.take().or_else(|| origins.notice(url));
                        if !has_odd && is_odd(url) {
                            has_odd = true;
                            report.notes.push(("literal", format!("{text:.100}")));
                        }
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
    Ok(report)
}

/// Whether `url` looks as if something else was meant than the path that is judged.
fn is_odd(url: SplitUrl<'_>) -> bool {
    let path = url.path().split('?').next().unwrap_or_default();
    url.origin().is_none() && path.starts_with("//")
        || [" /", " http", "/../"].iter().any(|it| path.contains(it))
}

impl ListReport {
    /// Whether there is a list, and it was read to its end.
    pub fn is_whole(&self) -> bool {
        self.total > 0 && self.error.is_none()
    }
    /// What a report that is handed on must admit of the list.
    pub fn gaps(&self) -> Vec<Text> {
        let rows = (self.skipped > 0).then(|| text!("list-gap.rows", count = self.skipped));
        let origins =
            self.origins.iter().map(|[first, second]| text!("list-gap.origins", first, second));
        rows.into_iter().chain(self.gaps.clone()).chain(origins).collect()
    }

    fn skip(&mut self, row: u64, text: &str) {
        self.skipped += 1;
        self.skipped_samples
            .extend((self.skipped <= SAMPLES).then(|| (row, format!("{text:.100}"))));
    }

    fn note(&mut self, note: Note) {
        self.gaps.extend(list_gap(&note));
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
            Note::Windows1252 { row, .. } => ("encoding", row.to_string()),
            Note::SitemapIndex => ("index", String::new()),
            _ => return,
        });
    }
}
