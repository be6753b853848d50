//! The kinds of finding about a site. Their words are in the catalogue's `findings-site.ftl`.

use std::sync::LazyLock;

use crate::Kind;

/// Every kind of finding that this crate gives. Those to mend first come first.
pub fn kinds() -> &'static [&'static Kind] {
    static KINDS: LazyLock<Vec<&Kind>> = LazyLock::new(|| Kind::shown_by(&["audit", "retire"]));
    &KINDS
}
