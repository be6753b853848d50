use std::borrow::Cow;

/// `text` with visible escapes, such as `\u{1b}`, for what could steer a terminal, reorder a line or
/// give orders to a CI runner that reads the output.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_order = starts_like_workflow_command(text);
    if is_inert(text) && !is_order {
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
    let safe = if is_order { safe.replacen(':', r"\u{3a}", 1) } else { safe };
    without_log_commands(&safe, r"\u{23}").into()
}

/// GitHub's runner obeys a line such as `::error::text`. An IPv6 address may start so too.
fn starts_like_workflow_command(text: &str) -> bool {
    let text = text.trim_start();
    let first_word = || text.split(' ').next().unwrap_or(text);
    text.starts_with("::") && first_word().parse::<std::net::Ipv6Addr>().is_err()
}

/// GitHub's and Azure's runners obey these anywhere in a line.
const LOG_COMMANDS: [&str; 2] = ["##[", "##vso["];

/// `text` in which the second `#` of each log command is `escape`.
pub(crate) fn without_log_commands(text: &str, escape: &str) -> String {
    let defuse =
        |text: String, start: &&str| text.replace(start, &format!("#{escape}{}", &start[2..]));
    LOG_COMMANDS.iter().fold(text.to_owned(), defuse)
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
    text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte) & (byte != b'#'))
        || !text.contains(is_control) && !LOG_COMMANDS.iter().any(|start| text.contains(start))
}

pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_text_leaves_its_code_span() {
        assert_eq!(super::markdown_code("/a"), "`/a`");
        assert_eq!(super::markdown_code("`` | <b>\n"), r"``` `` \| <b>\n ```");
    }

    #[test]
    fn no_text_commands_a_ci_runner() {
        assert_eq!(super::printable(" ::error::x"), r" \u{3a}:error::x");
        assert_eq!(super::printable("/a###[error]b ##vso[c]"), r"/a##\u{23}[error]b #\u{23}vso[c]");
        assert_eq!(super::printable("::1 a::b ## c"), "::1 a::b ## c");
    }

    #[test]
    fn controls_show_and_letters_stay() {
        assert_eq!(super::printable("ä\x1B[2J\n\u{9B}\u{202E}"), r"ä\u{1b}[2J\n\u{9b}\u{202e}");
    }
}
