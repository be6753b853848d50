//! Matches one normalised pattern, in time linear in pattern and path.

use crate::simd::{self, Text, WINDOW};

/// Whether `pattern` matches the start of `path`, or all of it if the pattern ends in `$`.
#[inline(always)]
pub(crate) fn matches(pattern: Text<'_>, path: Text<'_>) -> bool {
    let (prefix, tail) = split(pattern);
    prefix.common_prefix(path) == prefix.len() && tail_matches(tail, path.skip(prefix.len()))
}

/// Splits a pattern into its literal prefix and its tail: nothing, `$`, or `*` and more.
#[inline(always)]
pub(super) fn split(pattern: Text<'_>) -> (Text<'_>, Text<'_>) {
    let anchor = pattern.len() - usize::from(pattern.bytes().ends_with(b"$"));
    let len = pattern.position(|v| simd::one_of(v, b"*")).unwrap_or(anchor);
    (pattern.take(len), pattern.skip(len))
}

/// Whether a tail matches whatever follows the prefix.
pub(super) fn is_open(tail: &[u8]) -> bool {
    let stars = tail.strip_suffix(b"*$").unwrap_or(tail);
    stars.iter().all(|&byte| byte == b'*')
}

/// Whether a pattern's tail matches what follows its prefix in a path.
#[inline(always)]
pub(super) fn tail_matches(tail: Text<'_>, rest: Text<'_>) -> bool {
    match tail.len() {
        0 => true,
        1 => tail.bytes() == b"*" || rest.len() == 0,
        _ => literals_match(tail.skip(1), rest),
    }
}

/// Whether the `*`-separated `literals` occur in `path` in order. The leftmost place for each
/// leaves the most room for the next, so there is nothing to take back.
#[inline(always)]
fn literals_match(mut literals: Text<'_>, mut path: Text<'_>) -> bool {
    while let Some(star) = literals.position(|v| simd::one_of(v, b"*")) {
        let Some(start) = find(literals.take(star), path) else { return false };
        (literals, path) = (literals.skip(star + 1), path.skip(start + star));
    }
    if !literals.bytes().ends_with(b"$") {
        return find(literals, path).is_some();
    }
    let len = literals.len() - 1;
    path.len() >= len && path.skip(path.len() - len).common_prefix(literals) == len
}

/// Tries the places at which the literal's first and last bytes both stand.
#[inline(always)]
fn find(literal: Text<'_>, path: Text<'_>) -> Option<usize> {
    /// That is quadratic on `aaaa…`, so after this many false starts `memmem` takes over.
    const FALSE_STARTS: usize = 16;

    let Some(end) = literal.len().checked_sub(1) else { return Some(0) };
    let (first, last) = ([literal.bytes()[0]], [literal.bytes()[end]]);
    let (mut at, mut false_starts) = (0, 0);
    while at + end < path.len() {
        let mut starts = path.mask(at, |v| simd::one_of(v, &first))
            & path.mask(at + end, |v| simd::one_of(v, &last));
        while starts != 0 {
            let start = at + starts.trailing_zeros() as usize;
            if start + end >= path.len() {
                return None;
            }
            if literal.common_prefix(path.skip(start)) == literal.len() {
                return Some(start);
            }
            false_starts += 1;
            if false_starts == FALSE_STARTS {
                return memchr::memmem::find(path.bytes(), literal.bytes());
            }
            starts &= starts - 1;
        }
        at += WINDOW;
    }
    None
}
