//! The kinds of finding about a log. Their words are in the catalogue's `findings-logs.ftl`.

use std::sync::LazyLock;

use crate::Kind;

/// Every kind of finding that this crate gives.
pub fn kinds() -> &'static [&'static Kind] {
    static KINDS: LazyLock<Vec<&Kind>> = LazyLock::new(|| Kind::shown_by(&["logs", "suggest"]));
    &KINDS
}
