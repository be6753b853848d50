crate::named_enum! {
    /// What kind of file the bytes are. Crawlers do not care, and read whatever lines they can; but
    /// any form other than text explains why a file has fewer rules than its owner expects.
    Form {
        /// Text in UTF-8 or another encoding that extends ASCII; also the empty file.
        Text = "text",
        /// UTF-16 or UTF-32, in which every key is broken up by NUL bytes.
        Utf16 = "utf-16",
        /// An HTML page.
        Html = "html",
        /// A gzip stream.
        Gzip = "gzip",
    }
}

impl Form {
    #[doc(hidden)]
    pub fn of(bytes: &[u8]) -> Self {
        let text = bytes[crate::syntax::bom_len(bytes)..].trim_ascii_start();
        let starts_with = |tag: &str| {
            text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
        };
        match bytes {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 0, 0xFE, 0xFF, ..] => Form::Utf16,
            [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => Form::Utf16,
            [0x1F, 0x8B, ..] => Form::Gzip,
            _ if [
                "<!doctype",
                "<html",
                "<head",
                "<body",
                "<script",
                "<!--",
                "<div",
                "<meta",
                "<title",
                "<h1",
                "<?xml",
            ]
            .into_iter()
            .any(starts_with) =>
            {
                Form::Html
            }
            _ => Form::Text,
        }
    }
}
