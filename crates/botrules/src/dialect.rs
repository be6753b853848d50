//! The two readings of a file. Each is a way to normalise names, patterns and paths; after
//! that, matching is bytewise and a rule's priority is its length.

use std::borrow::Cow;

use crate::SplitUrl;
use crate::simd::{self, Text};
use crate::syntax::is_space;

crate::named_enum! {
    /// Whose reading of a file counts.
    ///
    /// Both read lines as leniently as Google does and form groups in the same way. They differ in:
    ///
    /// | | `Google` | `Rfc9309` |
    /// |---|---|---|
    /// | `User-agent: MJ12bot` | names `MJ` | names `MJ12bot`; a comma separates names |
    /// | `%73`, `%7E` | differ from `s`, `~` | equal them |
    /// | `%2A`, `%24` in a rule | match only themselves | match `*`, `$` too |
    /// | `%7C`, `%5B` and the other escapes of what no URI may hold | differ from `\|`, `[` | equal them |
    /// | A space in a rule | never matches | matches `%20` |
    /// | `Allow: /d/index.html` | also allows exactly `/d/` | nothing special |
    /// | `/robots.txt` | like any path | always allowed |
    /// | The line cut by the size limit | used as cut | dropped |
    Dialect {
        /// The verdict of Google's open-source parser, always.
        Google = "google",
        /// The standard, lenient where it allows.
        Rfc9309 = "rfc9309",
    }
}

/// Whom a `User-agent` line addresses.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Name<'a> {
    Everyone,
    Token(&'a [u8]),
}

impl PartialEq for Name<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Name::Everyone, Name::Everyone) => true,
            (Name::Token(a), Name::Token(b)) => a.eq_ignore_ascii_case(b),
            _ => false,
        }
    }
}

impl Dialect {
    /// The names in the value of a `User-agent` line.
    pub(crate) fn names(self, value: &[u8]) -> impl Iterator<Item = Name<'_>> {
        value.split(move |&byte| self == Dialect::Rfc9309 && byte == b',').map(move |item| {
            match item.trim_ascii() {
                [b'*'] => Name::Everyone,
                [b'*', next, ..] if is_space(*next) => Name::Everyone,
                item => match self.token(item) {
                    b"*" => Name::Everyone,
                    token => Name::Token(token),
                },
            }
        })
    }

    /// Whether the value of a `User-agent` line has `name` among its names.
    #[inline(always)]
    pub(crate) fn addresses(self, value: Text<'_>, name: Name<'_>) -> bool {
        let initial = match name {
            Name::Everyone => Some(&b'*'),
            Name::Token(token) => token.first(),
        };
        // One byte rules out most lines, unless they list several names.
        let is_off = initial.zip(value.bytes().first()).is_some_and(|(a, b)| (a ^ b) & !0x20 != 0);
        let is_list =
            || self == Dialect::Rfc9309 && value.position(|v| simd::one_of(v, b",")).is_some();
        (!is_off || is_list()) && self.has_name(value.bytes(), name)
    }

    fn has_name(self, value: &[u8], name: Name<'_>) -> bool {
        match name {
            Name::Everyone if value == b"*" => true,
            _ => self.names(value).any(|own| own == name),
        }
    }

    fn token(self, item: &[u8]) -> &[u8] {
        let until = |end: fn(&u8) -> bool| item.split(end).next().unwrap_or(item);
        match self {
            Dialect::Google => until(|b| !(b.is_ascii_alphabetic() || matches!(b, b'_' | b'-'))),
            Dialect::Rfc9309 => {
                let name = until(|&b| b == b'/').trim_ascii_end();
                name.strip_suffix(b"*").unwrap_or(name).trim_ascii_end()
            }
        }
    }

    /// Whether `path` can be matched as it is. It errs towards no.
    #[inline(always)]
    pub(crate) fn is_plain_path(self, path: Text<'_>) -> bool {
        path.bytes().starts_with(b"/")
            && self.first_odd(path).is_none()
            && !self.exempts(path.bytes())
    }

    /// Where the first byte stands that this dialect may rewrite.
    #[inline(always)]
    fn first_odd(self, text: Text<'_>) -> Option<usize> {
        match self {
            Dialect::Google => text.position(simd::not_plain),
            Dialect::Rfc9309 => text.position(simd::maybe_escaped),
        }
    }

    /// A path and query as they are matched: with a leading slash, encoded, without fragment.
    pub(crate) fn normalize_path(self, path: &[u8]) -> Cow<'_, [u8]> {
        // Taken for a path, an absolute URL would match nothing and so be allowed.
        let url = str::from_utf8(path).ok().and_then(|url| SplitUrl::parse(url).ok());
        let path = url.map_or(path, |url| url.path().as_bytes());
        let path = &path[..memchr::memchr(b'#', path).unwrap_or(path.len())];
        let has_slash = path.first() == Some(&b'/');
        if has_slash && self.is_normal(path) {
            return Cow::Borrowed(path);
        }
        let mut normal = self.normalize(path, |byte| self.is_escaped_in_path(byte));
        if !has_slash {
            normal.insert(0, b'/');
        }
        Cow::Owned(normal)
    }

    /// Whether a normalised path can contain `text`.
    pub(crate) fn is_normal(self, text: &[u8]) -> bool {
        text.iter().enumerate().all(|(i, &byte)| match escape_at(&text[i..]) {
            Some(value) => !self.decodes(value) && text[i..i + 3] == escape(value),
            None => !self.is_escaped_in_path(byte),
        })
    }

    fn is_escaped_in_path(self, byte: u8) -> bool {
        !byte.is_ascii_graphic()
            || self == Dialect::Rfc9309 && (matches!(byte, b'*' | b'$') || is_barred(byte))
    }

    /// A rule's pattern as it is matched and measured.
    pub(crate) fn normalize_pattern(self, pattern: &[u8]) -> Vec<u8> {
        let body = pattern.strip_suffix(b"$").unwrap_or(pattern);
        let is_escaped = |byte: u8| match self {
            Dialect::Google => !byte.is_ascii(),
            Dialect::Rfc9309 => !byte.is_ascii_graphic() || byte == b'$' || is_barred(byte),
        };
        let mut normal = self.normalize(body, is_escaped);
        normal.extend(&pattern[body.len()..]);
        normal
    }

    fn normalize(self, mut text: &[u8], is_escaped: impl Fn(u8) -> bool) -> Vec<u8> {
        let mut out = Vec::with_capacity(text.len() + 16);
        let plain = self.first_odd(Text::new(text));
        out.extend(text.split_off(..plain.unwrap_or(text.len())).unwrap_or_default());
        while let Some(&first) = text.first() {
            let (byte, len, stays_escaped) = match escape_at(text) {
                Some(value) => (value, 3, !self.decodes(value)),
                None => (first, 1, is_escaped(first)),
            };
            text = &text[len..];
            if stays_escaped {
                out.extend(escape(byte));
                continue;
            }
            out.push(byte);
            // Decoding must not turn a stray `%` into an escape: `%%37%33` is not `%73`.
            if out.last_chunk::<3>().is_some_and(|tail| escape_at(tail).is_some()) {
                out.splice(out.len() - 2..out.len() - 2, *b"25");
            }
        }
        out
    }

    /// Whether the escape of `byte` is the same as `byte`: RFC 3986's unreserved characters.
    fn decodes(self, byte: u8) -> bool {
        self == Dialect::Rfc9309 && (byte.is_ascii_alphanumeric() || b"-._~".contains(&byte))
    }

    /// The folder, with its slash, that an `Allow` of an index page opens as well.
    pub(crate) fn index_folder(self, pattern: &[u8]) -> Option<&[u8]> {
        if self != Dialect::Google {
            return None;
        }
        let (folder, name) = pattern.split_at(memchr::memrchr(b'/', pattern)? + 1);
        name.starts_with(b"index.htm").then_some(folder)
    }

    /// Whether the normalised `path` is allowed whatever the rules say.
    #[inline]
    pub(crate) fn exempts(self, path: &[u8]) -> bool {
        self == Dialect::Rfc9309 && path == b"/robots.txt"
    }

    /// Whether `path` is plainly one that no dialect [exempts](Self::exempts), however it is
    /// normalised: it starts with a slash, but neither with `/r` nor with an escape, as `/%72` does.
    #[inline(always)]
    pub(crate) fn is_never_exempt(path: &[u8]) -> bool {
        matches!(path, [b'/', second, ..] if !b"r%".contains(second))
    }
}

/// Whether `byte` is a printable one that no URI's path or query may hold. HTTP libraries escape
/// these before they ask.
#[inline]
pub(crate) fn is_barred(byte: u8) -> bool {
    matches!(byte, b'"' | b'<' | b'>' | b'['..=b'^' | b'`' | b'{'..=b'}')
}

/// Whether no dialect rewrites `pattern`, [barred](is_barred) bytes aside. It errs towards no.
#[inline]
pub(crate) fn is_plain(pattern: Text<'_>) -> bool {
    pattern.position(simd::not_plain).is_none_or(|i| pattern.skip(i).bytes() == b"$")
}

/// The byte that `text` starts with an escape of.
#[inline]
fn escape_at(text: &[u8]) -> Option<u8> {
    let &[b'%', high, low, ..] = text else { return None };
    let digit = |byte| char::from(byte).to_digit(16);
    Some((digit(high)? << 4 | digit(low)?) as u8)
}

fn escape(byte: u8) -> [u8; 3] {
    let digit = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
    [b'%', digit(byte >> 4), digit(byte & 15)]
}
