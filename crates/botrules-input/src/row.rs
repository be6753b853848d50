use std::ops::Range;

use botrules::SplitUrl;

use crate::text;

/// What exports and people call their URL column.
const URL_HEADINGS: &str = "address|adresse|die häufigsten seiten|full url|landing page|\
    landing page + query string|landingpage|landingpage + abfragestring|link|links|loc|page|\
    page location|page path|page path + query string|page path and screen class|page url|pages|path|\
    paths|seite|seiten|seitenpfad + abfragestring|seitenpfad und bildschirmklasse|top pages|uri|url|urls";

/// What reports call their row of sums, and the visits that they could not put down to a page.
const SUMMARY_LABELS: &str = "grand total|total|totals|sum|gesamt|gesamtergebnis|gesamtsumme|summe|\
    insgesamt|total général|total general|(not set)|(other)|(nicht festgelegt)|(sonstiges)";

/// A row of a table, of which only the filled cells are kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub(crate) number: u64,
    /// How many cells it has, the empty ones included.
    pub(crate) width: usize,
    pub(crate) is_windows_1252: bool,
    text: String,
    cells: Vec<(usize, Range<usize>)>,
}

impl Row {
    pub(crate) fn restart(&mut self, number: u64) {
        (self.number, self.width, self.is_windows_1252) = (number, 0, false);
        self.text.clear();
        self.cells.clear();
    }

    pub(crate) fn set(&mut self, column: usize, cell: &str) {
        self.width = column + 1;
        let (start, cell) = (self.text.len(), text::trim(cell));
        if !cell.is_empty() {
            self.text.push_str(cell);
            self.cells.push((column, start..self.text.len()));
        }
    }

    /// The filled cells, with their columns.
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        self.cells.iter().map(|(column, span)| (*column, &self.text[span.clone()]))
    }

    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells().find(|&(own, _)| own == column).map_or("", |(_, cell)| cell)
    }

    pub(crate) fn filled(&self) -> usize {
        self.cells.len()
    }

    /// Whether a cell of several lines has one, not the first, that starts like a URL.
    pub(crate) fn has_url_on_later_line(&self) -> bool {
        self.text.split('\n').skip(1).any(|line| line.starts_with('/') || line.starts_with("http"))
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether it starts with `#`, and not as a spreadsheet's `#N/A` or `#REF!` does.
    pub(crate) fn is_comment(&self) -> bool {
        let first = self.cell(0);
        let is_error = first.len() > 2
            && first.bytes().skip(1).all(|b| b.is_ascii_uppercase() || b"/0!?".contains(&b));
        first.starts_with('#') && !is_error
    }

    /// The label of a row that sums up others, if this is one. The label stands in the URL's
    /// `column`, or else that is empty and the label is the row's only word.
    pub(crate) fn summary_label(&self, column: usize) -> Option<&str> {
        let mut words = self.cells().filter(|(_, cell)| cell.contains(char::is_alphabetic));
        let label = match self.cell(column) {
            "" => words.next().filter(|_| words.next().is_none())?.1,
            cell => cell,
        };
        let lower = label.trim_end_matches(':').to_lowercase();
        SUMMARY_LABELS.split('|').any(|known| known == lower).then_some(label)
    }

    pub(crate) fn url_columns(&self) -> impl Iterator<Item = usize> {
        self.cells().filter(|(_, cell)| is_url(cell)).map(|(column, _)| column)
    }

    pub(crate) fn has_url(&self) -> bool {
        self.url_columns().next().is_some()
    }
}

pub(crate) fn is_url(cell: &str) -> bool {
    SplitUrl::parse(cell).is_ok()
}

pub(crate) fn is_url_heading(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    URL_HEADINGS.split('|').any(|heading| heading == cell)
}
