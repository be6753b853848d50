use std::io::{self, Write};

use serde::Serialize;

use crate::text::{is_control, is_inert};

/// Writes `value` on one line, without a line ending.
pub fn write_json(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    write_inert(out, &serde_json::to_string(value)?)
}

/// Writes `value` indented, with a final line ending.
pub fn write_json_pretty(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    write_inert(&mut out, &serde_json::to_string_pretty(value)?)?;
    out.write_all(b"\n")
}

/// JSON lets DEL, the C1 controls and direction marks stand raw in strings, but terminals obey them.
fn write_inert(mut out: impl Write, json: &str) -> io::Result<()> {
    if is_inert(json) {
        return out.write_all(json.as_bytes());
    }
    json.chars().try_for_each(|c| match c != '\n' && is_control(c) {
        true => write!(out, "\\u{:04x}", u32::from(c)),
        false => write!(out, "{c}"),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn controls_are_escaped_and_read_back() {
        let (text, mut out) = ("ä\x1B\x7F\u{9B}\n", Vec::new());
        super::write_json(&mut out, &text).unwrap();
        assert_eq!(str::from_utf8(&out), Ok(r#""ä\u001b\u007f\u009b\n""#));
        assert_eq!(serde_json::from_slice::<String>(&out).unwrap(), text);
    }
}
