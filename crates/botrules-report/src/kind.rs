/// A kind of finding, other than the linter's.
#[derive(Debug, PartialEq, Eq)]
pub struct Kind {
    code: &'static str,
    summary: &'static str,
    remedy: &'static str,
}

impl Kind {
    #[doc(hidden)]
    pub const fn new(code: &'static str, summary: &'static str, remedy: &'static str) -> Self {
        Kind { code, summary, remedy }
    }

    /// The stable code.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// What it means, in a sentence.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// What to do, in the right order.
    pub fn remedy(&self) -> &'static str {
        self.remedy
    }
}

/// Declares a crate's kinds of finding, and `kinds()`, which lists them for `botrules explain`.
#[doc(hidden)]
#[macro_export]
macro_rules! kinds {
    ($($name:ident = $code:literal, $summary:literal, $remedy:literal;)*) => {
        $(pub(crate) const $name: &$crate::Kind = &$crate::Kind::new($code, $summary, $remedy);)*

        /// Every kind of finding that this crate gives.
        pub fn kinds() -> &'static [&'static $crate::Kind] {
            &[$($name),*]
        }
    };
}
