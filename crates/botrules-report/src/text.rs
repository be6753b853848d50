use std::borrow::Cow;

/// `text` with visible escapes, such as `\u{1b}`, for what could steer a terminal or reorder a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    if is_inert(text) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if is_control(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe.into()
}

/// `text` as a Markdown code span, in which nothing is markup, a link or a mention. It may stand
/// in a table's cell.
pub fn markdown_code(text: &str) -> String {
    let text = printable(text).replace('|', "\\|");
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, pad) = ("`".repeat(longest_run + 1), if longest_run > 0 { " " } else { "" });
    format!("{fence}{pad}{text}{pad}{fence}")
}

pub(crate) fn is_inert(text: &str) -> bool {
    // Without an early exit this vectorises, and nearly all text is plain ASCII.
    text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte))
        || !text.contains(is_control)
}

pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_text_leaves_its_code_span() {
        assert_eq!(super::markdown_code("/a"), "`/a`");
        assert_eq!(super::markdown_code("`` | <b>\n"), r"``` `` \| <b>\n ```");
    }

    #[test]
    fn controls_show_and_letters_stay() {
        assert_eq!(super::printable("ä\x1B[2J\n\u{9B}\u{202E}"), r"ä\u{1b}[2J\n\u{9b}\u{202e}");
    }
}
