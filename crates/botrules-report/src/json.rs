use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, PrettyFormatter, Serializer};

use crate::text::{is_control, is_inert, without_log_commands};

/// Writes `value` on one line, without a line ending.
pub fn write_json(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    write_inert(&mut out, &serde_json::to_string(value)?)
}

/// Writes `value` indented, with a final line ending. It streams, since a report can be large.
pub fn write_json_pretty(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    write_pretty(&mut out, value, true)?;
    out.write_all(b"\n")
}

/// As [`write_json_pretty`] for an object, without its closing brace, so that keys can be added.
pub(crate) fn write_json_unclosed(out: impl Write, object: &impl Serialize) -> io::Result<()> {
    write_pretty(out, object, false)
}

fn write_pretty(out: impl Write, value: &impl Serialize, closes: bool) -> io::Result<()> {
    let formatter = Inert { pretty: PrettyFormatter::new(), depth: 0, closes };
    Ok(value.serialize(&mut Serializer::with_formatter(out, formatter))?)
}

/// JSON lets DEL, the C1 controls and direction marks stand raw in strings, but terminals obey them,
/// as CI runners do their log commands.
fn write_inert<W: ?Sized + Write>(out: &mut W, json: &str) -> io::Result<()> {
    if is_inert(json) {
        return out.write_all(json.as_bytes());
    }
    without_log_commands(json, r"\u0023").chars().try_for_each(|c| match is_control(c) {
        true => write!(out, "\\u{:04x}", u32::from(c)),
        false => write!(out, "{c}"),
    })
}

/// Indents as usual, and writes strings through [`write_inert`].
struct Inert {
    pretty: PrettyFormatter<'static>,
    /// How many objects are open.
    depth: usize,
    /// Whether the outermost object is closed.
    closes: bool,
}

macro_rules! as_pretty {
    ($($method:ident($($first:ident)?)),*) => {$(
        fn $method<W: ?Sized + Write>(&mut self, out: &mut W $(, $first: bool)?) -> io::Result<()> {
            self.pretty.$method(out $(, $first)?)
        }
    )*};
}

impl Formatter for Inert {
    as_pretty!(begin_array(), end_array(), begin_array_value(first), end_array_value());
    as_pretty!(begin_object_key(first), begin_object_value(), end_object_value());

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        self.pretty.begin_object(out)
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        if self.depth > 0 || self.closes { self.pretty.end_object(out) } else { Ok(()) }
    }

    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        write_inert(out, text)
    }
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
