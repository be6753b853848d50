//! Logs whose columns a heading names: the W3C format of IIS and CloudFront, and exports as CSV.

use std::sync::LazyLock;

use memchr::{memchr, memchr2, memmem};

use super::keys::{Schema, Slot, plain_key};
use super::layouts::{CLOUDFRONT, IIS};
use super::{Bytes, Entry, GIVEN_FORMAT, Request, wrapping};
use crate::LogFields;

/// CloudFront's, as far as they are needed, for lines that were parted from their heading.
const CLOUDFRONT_HEADING: &[u8] = b"#Fields: date time x-edge-location sc-bytes c-ip cs-method \
    cs(Host) cs-uri-stem sc-status cs(Referer) cs(User-Agent) cs-uri-query cs(Cookie) \
    x-edge-result-type x-edge-request-id x-host-header cs-protocol cs-bytes time-taken \
    x-forwarded-for";

#[derive(Clone, Debug)]
pub(crate) struct Columns {
    /// For each column, its slot if it is needed.
    slots: Vec<Option<Slot>>,
    /// The separator and the format. In the W3C format, each line shows them.
    table: Option<(u8, &'static str)>,
    /// Whether something stands before the directive, and so before each line.
    pub is_wrapped: bool,
}

impl Columns {
    pub const START: &[u8] = b"#Fields:";

    /// Those that a `#Fields:` line names.
    pub fn of_directive(line: &[u8], given: Option<&LogFields>) -> Option<Self> {
        let start = memmem::find(line, Self::START)?;
        let names = &line[start + Self::START.len()..];
        // That is where a wrapper's string ends.
        let names = &names[..memchr2(b'"', b'\\', names).unwrap_or(names.len())];
        let names = names.split(u8::is_ascii_whitespace).filter(|name| !name.is_empty());
        let slot = |name: &[u8]| Schema::of(given).slot(&Vec::from_iter(plain_key(name)));
        Some(Columns { slots: names.map(slot).collect(), table: None, is_wrapped: start > 0 })
    }

    /// Whether `line` has a directive of the W3C format after a prefix, or inside a wrapper.
    pub fn has_directive(line: &[u8]) -> bool {
        let directives = [Self::START, b"#Version:", b"#Software:", b"#Date:"];
        directives.iter().any(|directive| memmem::find(line, directive).is_some())
    }

    /// Those that a row of headings names, if they are a known format's.
    pub fn of_headings(line: &[u8], given: Option<&LogFields>) -> Option<Self> {
        let schema = Schema::of(given);
        if line.starts_with(b"{") || line.starts_with(b"#") || line.contains(&b'/') {
            return None;
        }
        [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
            let slot = |name: Bytes<'_>| schema.slot(&Vec::from_iter(plain_key(&name)));
            let slots = Vec::from_iter(cells(line, separator).map(slot));
            let name = schema.recognise(|slot| slots.contains(&Some(slot)))?;
            let name = if name == "JSON" { "CSV" } else { name };
            Some(Columns { slots, table: Some((separator, name)), is_wrapped: false })
        })
    }

    /// Whether `line` is a row of headings: a known format's, or an export's above wrapped lines.
    pub fn is_heading(line: &[u8], given: Option<&LogFields>) -> bool {
        let is_plain = |byte: &u8| byte.is_ascii_alphabetic() || b"\"@_-,;\t .".contains(byte);
        let names_lines = |name: &[u8]| {
            let name = name.to_ascii_lowercase();
            [&b"message"[..], b"log", b"line", b"raw", b"content", b"text"].contains(&&*name)
        };
        line.iter().all(is_plain) && line.split(|byte| !byte.is_ascii_alphabetic()).any(names_lines)
            || Columns::of_headings(line, given).is_some()
    }

    pub(super) fn read_cloudfront(line: &[u8]) -> Option<Entry<'_>> {
        static COLUMNS: LazyLock<Option<Columns>> =
            LazyLock::new(|| Columns::of_directive(CLOUDFRONT_HEADING, None));
        let columns = COLUMNS.as_ref().filter(|_| line.get(10) == Some(&b'\t'))?;
        columns.read(line, Schema::of(None))
    }

    pub(super) fn read<'a>(&self, line: &'a [u8], schema: &Schema) -> Option<Entry<'a>> {
        let w3c = || if line.contains(&b'\t') { (b'\t', CLOUDFRONT) } else { (b' ', IIS) };
        let (separator, name) = self.table.unwrap_or_else(w3c);
        let (mut record, mut cells) = (schema.record(), cells(line, separator));
        for slot in &self.slots {
            // Empty cells at the end are trimmed off with the line's end.
            let cell = cells.next().or_else(|| self.table.map(|_| Bytes::default()))?;
            if let Some(slot) = slot {
                record.set(*slot, cell);
            }
        }
        let is_given = schema.recognise(|_| true) == Some(GIVEN_FORMAT);
        let format = (self.table.is_none() && !is_given).then_some(name);
        // Any text can be cut into columns. It is a request only if its values have their forms.
        let is_sound = |request: &Request<'_>| match self.is_wrapped {
            true => {
                request.time.is_some()
                    && request.status.is_some()
                    && request.target.starts_with(b"/")
            }
            false => request.time.is_some() || request.status.is_some(),
        };
        match schema.read(&record, format)? {
            Entry::Request(_, request) => {
                is_sound(&request).then_some(Entry::Request(name, request))
            }
            other => Some(other),
        }
    }
}

/// The cells of `line`, without their quotes. They end early at a quote that is not closed.
fn cells(line: &[u8], separator: u8) -> impl Iterator<Item = Bytes<'_>> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let padding = rest?.iter().take_while(|&&byte| byte == b' ' && separator != b' ').count();
        let text = &rest?[padding..];
        let (cell, after) = if text.starts_with(b"\"") {
            wrapping::quoted(text)?
        } else {
            let (cell, after) = text.split_at(memchr(separator, text).unwrap_or(text.len()));
            (cell.into(), after)
        };
        rest = after.get(1..);
        Some(cell)
    })
}
