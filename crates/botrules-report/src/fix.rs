use std::ops::Range;

use serde::Serialize;

use crate::words::Message;
use crate::{Language, Text};

/// Bytes of a file, and what takes their place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// The bytes that go.
    pub span: Range<usize>,
    /// The bytes that come.
    pub text: Vec<u8>,
}

impl Edit {
    /// `bytes` after `edits`. One that overlaps an earlier one, or the end, is left out.
    pub fn apply<'a>(edits: impl IntoIterator<Item = &'a Edit>, bytes: &[u8]) -> Vec<u8> {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let (mut out, mut at) = (Vec::with_capacity(bytes.len()), 0);
        for edit in edits {
            if edit.span.start >= at && edit.span.end <= bytes.len() {
                out.extend(&bytes[at..edit.span.start]);
                out.extend(&edit.text);
                at = edit.span.end;
            }
        }
        out.extend(&bytes[at..]);
        out
    }
}

/// A change that mends a finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// What it does.
    pub title: &'static str,
    /// Whether it keeps every verdict, rather than doing what the author evidently meant.
    #[serde(rename = "safe")]
    pub is_safe: bool,
    /// The edits, which do not overlap.
    #[serde(skip)]
    pub edits: Vec<Edit>,
    #[serde(skip)]
    pub(crate) wording: &'static Message,
}

#[doc(hidden)]
impl Fix {
    /// A fix that keeps every verdict.
    pub fn safe(wording: &'static Message, span: Range<usize>, text: impl Into<Vec<u8>>) -> Self {
        let edits = vec![Edit { span, text: text.into() }];
        Fix { title: wording.get(Language::English), is_safe: true, edits, wording }
    }

    /// The title, for a report that is yet to get its language.
    pub fn text(&self) -> Text {
        self.wording.into()
    }

    /// A fix that changes verdicts, as the author evidently meant.
    pub fn intended(
        wording: &'static Message,
        span: Range<usize>,
        text: impl Into<Vec<u8>>,
    ) -> Self {
        Fix { is_safe: false, ..Fix::safe(wording, span, text) }
    }
}
