//! Finds what a style sheet loads.

/// Each URL as written, and whether it is an `@import`.
pub(crate) fn references(css: &str) -> Vec<(String, bool)> {
    let (mut found, mut rest, mut is_import) = (Vec::new(), css, false);
    while let Some(at) = rest.find(['/', '"', '\'', '@', 'u', 'U', ';']) {
        rest = &rest[at..];
        let starts =
            |word: &str| rest.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        rest = if starts("/*") {
            rest[2..].split_once("*/").map_or("", |(_, after)| after)
        } else if starts("@namespace") {
            rest.split_once(';').map_or("", |(_, after)| after)
        } else if starts("url(") {
            let (url, after) = value(rest[4..].trim_start());
            found.push((url, std::mem::take(&mut is_import)));
            after
        } else if starts("\"") || starts("'") {
            let (text, after) = value(rest);
            found.extend(std::mem::take(&mut is_import).then_some((text, true)));
            after
        } else {
            is_import = starts("@import") || is_import && !starts(";");
            &rest[1..]
        };
    }
    found
}

/// A string up to its quote, or a bare URL up to its bracket; and what follows.
fn value(text: &str) -> (String, &str) {
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''));
    let (mut value, mut chars) = (String::new(), text[usize::from(quote.is_some())..].chars());
    while let Some(c) = chars.next().filter(|&c| c != quote.unwrap_or(')')) {
        value.extend(if c == '\\' { chars.next() } else { Some(c) });
    }
    (value.trim().to_owned(), chars.as_str())
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_and_strings_load_nothing() {
        let css = r#"@import 'a'; @IMPORT url("b") print; /* url(no) */ @namespace url(no);
            p { content: "url(no)"; background: URL( c\)d ), url('é') } q { src: url("#;
        let expected = [("a", true), ("b", true), ("c)d", false), ("é", false), ("", false)];
        assert_eq!(super::references(css), expected.map(|(url, is)| (url.to_owned(), is)));
    }
}
