//! What containers, collectors and exports put around a line.

use memchr::{memchr, memchr2, memmem, memrchr};

use super::Bytes;

/// A collector's prefix is at most so long.
const PREFIX_LIMIT: usize = 512;
/// No log line is shorter.
const SHORTEST_LINE: usize = 20;
/// Docker cuts a line into parts of this length.
const DOCKER_PART: usize = 16 << 10;

/// What follows each place at which a prefix may end, which is after a space or punctuation.
pub(super) fn after_prefixes(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_end = |&at: &usize| !line[at - 1].is_ascii_alphanumeric() && line[at] != b' ';
    (1..line.len().min(PREFIX_LIMIT)).filter(is_end).map(|at| &line[at..])
}

/// Each text in quotes that is long enough for a log line: strings of JSON or logfmt, or cells of CSV.
/// Each comes with [its key](key_before).
pub(super) fn quoted_values(line: &[u8]) -> impl Iterator<Item = (&[u8], Bytes<'_>)> {
    let mut rest = line;
    let all = std::iter::from_fn(move || {
        let start = line.len() - rest.len() + memchr(b'"', rest)?;
        let value;
        (value, rest) = quoted(&line[start..])?;
        Some((key_before(line, start), value))
    });
    all.filter(|(_, value)| value.len() >= SHORTEST_LINE)
}

/// The key of the JSON value that starts at `start`. It is empty for an item of an array.
pub(super) fn key_before(line: &[u8], start: usize) -> &[u8] {
    let before = line[..start].trim_ascii_end().strip_suffix(b":").map(<[u8]>::trim_ascii_end);
    let key = before.and_then(|it| it.strip_suffix(b"\"")).unwrap_or_default();
    &key[memrchr(b'"', key).unwrap_or(0)..]
}

/// The content of the quotes with which `text` starts, and what follows them. A quote inside is
/// doubled as in CSV, or escaped as in JSON.
pub(super) fn quoted(text: &[u8]) -> Option<(Bytes<'_>, &[u8])> {
    let first = 1 + memchr2(b'"', b'\\', text.get(1..)?)?;
    if text[first] == b'\\' {
        let mut strings = serde_json::Deserializer::from_slice(text).into_iter::<String>();
        if let Some(Ok(value)) = strings.next()
            && text.get(strings.byte_offset()) != Some(&b'"')
        {
            return Some((value.into_bytes().into(), &text[strings.byte_offset()..]));
        }
    }
    let (mut value, mut rest) = (Bytes::default(), &text[1..]);
    loop {
        let end = memchr(b'"', rest)?;
        if rest.get(end + 1) != Some(&b'"') {
            return Some((joined(value, &rest[..end]), &rest[end + 1..]));
        }
        (value, rest) = (joined(value, &rest[..=end]), &rest[end + 2..]);
    }
}

fn joined<'a>(mut start: Bytes<'a>, more: &'a [u8]) -> Bytes<'a> {
    if start.is_empty() {
        return more.into();
    }
    start.to_mut().extend_from_slice(more);
    start
}

/// A line of a Kubernetes node: `2026-11-10T10:00:05.124Z stdout F content`.
struct CriLine<'a> {
    is_error_stream: bool,
    is_part: bool,
    content: &'a [u8],
}

fn cri(line: &[u8]) -> Option<CriLine<'_>> {
    if line.get(10) != Some(&b'T') {
        return None;
    }
    let rest = line[memchr(b' ', line)?..].strip_prefix(b" std")?;
    let (stream, rest) = rest.split_at_checked(4)?;
    let (&tag @ (b'F' | b'P'), rest) = rest.split_first()? else { return None };
    let content = rest.strip_prefix(b" ").unwrap_or(rest);
    let is_error_stream = stream == b"err ";
    (is_error_stream || stream == b"out ").then_some(CriLine {
        is_error_stream,
        is_part: tag == b'P',
        content,
    })
}

/// The content of a line that Docker has cut, which unlike a whole one has no line break at its end.
fn docker_part(line: &[u8]) -> Option<Bytes<'_>> {
    let is_cut = line.len() > DOCKER_PART && memmem::rfind(line, br#"\n","stream""#).is_none();
    docker_content(line).filter(|_| is_cut)
}

fn docker_content(line: &[u8]) -> Option<Bytes<'_>> {
    quoted(line.strip_prefix(br#"{"log":"#)?).map(|(content, _)| content)
}

/// Whether a later line continues this one.
pub(crate) fn is_part(line: &[u8]) -> bool {
    cri(line).is_some_and(|line| line.is_part) || docker_part(line).is_some()
}

/// Joins the parts into which a container's runtime cuts a long line.
#[derive(Default)]
pub(crate) struct Parts {
    /// What has come so far on standard output, and on standard error.
    streams: [Vec<u8>; 2],
}

impl Parts {
    /// The line to read, or `None` if `line` is a part that will be continued.
    pub fn join<'a>(&mut self, line: &'a [u8]) -> Option<Bytes<'a>> {
        let (stream, content, is_part) = if let Some(line) = cri(line) {
            (usize::from(line.is_error_stream), line.content.into(), line.is_part)
        } else if line.len() > DOCKER_PART
            && let Some(content) = docker_part(line)
        {
            (0, content, true)
        } else if !self.streams[0].is_empty()
            && let Some(content) = docker_content(line)
        {
            (0, content, false)
        } else {
            return Some(line.into());
        };
        let whole = &mut self.streams[stream];
        if !is_part && whole.is_empty() {
            return Some(content);
        }
        whole.extend_from_slice(&content);
        (!is_part).then(|| std::mem::take(whole).into())
    }

    /// The start of a line whose end never came.
    pub fn unfinished(self) -> impl Iterator<Item = Vec<u8>> {
        self.streams.into_iter().filter(|start| !start.is_empty())
    }
}
