//! What two globs both match is a finite union of globs, their *merges*.

use crate::budget::{Budget, Undecided};
use crate::glob::{GAP, Glob};

/// How far one glob has got in matching the merge that is being written.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a [u8],
    /// The literal after the latest star, unless it has to end the path.
    sought: &'a [u8],
    /// The merge's length when that star began.
    since: usize,
}

impl<'a> Cursor<'a> {
    fn new(glob: &'a Glob) -> Self {
        Cursor { rest: glob.bytes(), sought: &[], since: 0 }
    }

    fn is_at_star(self) -> bool {
        self.rest.starts_with(b"*")
    }

    fn can_end(self) -> bool {
        matches!(self.rest, [] | [b'*'])
    }

    /// The next literal byte, and what is left after it.
    fn literal(self) -> Option<(u8, &'a [u8])> {
        let (&byte, rest) = self.rest.strip_prefix(b"*").unwrap_or(self.rest).split_first()?;
        Some((byte, rest))
    }

    /// The cursor with `rest` left, now that `merge` is a byte longer.
    ///
    /// `None` if the literal that it seeks has just gone by unused. Every path also matches with
    /// each literal at its leftmost place, so such merges add nothing; without this,
    /// `/*/*/*/*/` against itself would have thousands.
    fn moved(self, rest: &'a [u8], merge: &[u8]) -> Option<Self> {
        if rest.len() < self.rest.len()
            && let [b'*', after @ ..] = rest
        {
            let sought =
                after.iter().position(|&byte| byte == b'*').map_or(&[][..], |end| &after[..end]);
            return Some(Cursor { rest, sought, since: merge.len() });
        }
        let has_passed = !self.sought.is_empty() && merge[self.since..].ends_with(self.sought);
        (!has_passed).then_some(Cursor { rest, ..self })
    }
}

/// Offers `visit` the generic path of each merge, until it returns something.
pub(crate) fn find_map<T>(
    globs: [&Glob; 2],
    budget: &Budget,
    mut visit: impl FnMut(&[u8]) -> Result<Option<T>, Undecided>,
) -> Result<Option<T>, Undecided> {
    let mut merge = Vec::new();
    // Each entry is a way to go on: the merge's length, its last byte, and the cursors there.
    let mut pending = vec![(0, None, globs.map(Cursor::new))];
    while let Some((len, last, [a, b])) = pending.pop() {
        budget.spend(30 + (a.sought.len() + b.sought.len()) / 8)?;
        merge.truncate(len - usize::from(last.is_some()));
        merge.extend(last);
        if a.is_at_star() && b.is_at_star() {
            merge.push(GAP);
        }
        if a.can_end()
            && b.can_end()
            && let Some(found) = visit(&merge)?
        {
            return Ok(Some(found));
        }
        // The next byte is a literal of both, or of one while the other's star takes it. The
        // last way is tried first, and gives the likeliest URL: `b`'s literals before `a`'s.
        let both = a.literal().zip(b.literal()).filter(|(a, b)| a.0 == b.0);
        let ways = [
            a.literal().filter(|_| b.is_at_star()).map(|(byte, rest)| (byte, rest, b.rest)),
            b.literal().filter(|_| a.is_at_star()).map(|(byte, rest)| (byte, a.rest, rest)),
            both.map(|((byte, rest_a), (_, rest_b))| (byte, rest_a, rest_b)),
        ];
        for (byte, rest_a, rest_b) in ways.into_iter().flatten() {
            merge.push(byte);
            if let Some(cursors) = a.moved(rest_a, &merge).zip(b.moved(rest_b, &merge)) {
                pending.push((merge.len(), Some(byte), cursors.into()));
            }
            merge.pop();
        }
    }
    Ok(None)
}
