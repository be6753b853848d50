use botrules::{Dialect, engine};

/// Stands where a star was in a generic path. No rule contains it, so only a star matches it.
pub(crate) const GAP: u8 = b'#';

/// A set of paths: bytes that start with `/` and match a whole path, with no two stars together.
#[derive(Clone, Debug)]
pub(crate) struct Glob {
    bytes: Vec<u8>,
    prefix_len: usize,
}

impl Glob {
    /// The globs that together hold the paths which a normalised pattern matches: none for one
    /// that matches no path, and two where a leading star may be empty, as in `*/feed`.
    pub(crate) fn all_of(pattern: &[u8], dialect: Dialect) -> impl Iterator<Item = Glob> + use<> {
        let mut bytes = pattern.to_vec();
        if bytes.pop_if(|last| *last == b'$').is_none() {
            bytes.push(b'*');
        }
        bytes.dedup_by(|a, b| (*a, *b) == (b'*', b'*'));
        let is_live =
            bytes.split(|&byte| byte == b'*').all(|literal| engine::is_normal(dialect, literal));
        let forms = match &bytes[..] {
            _ if !is_live => [None, None],
            [b'/', ..] => [Some(bytes), None],
            [b'*', rest @ ..] => {
                [rest.starts_with(b"/").then(|| rest.to_vec()), Some([b"/", &bytes[..]].concat())]
            }
            _ => [None, None],
        };
        forms.into_iter().flatten().map(|bytes| {
            let prefix_len = bytes.iter().take_while(|&&byte| byte != b'*').count();
            Glob { bytes, prefix_len }
        })
    }

    /// The glob whose [generic path](Self::generic) this is.
    pub(crate) fn of_generic(path: &[u8]) -> Self {
        let bytes = Vec::from_iter(path.iter().map(|&byte| if byte == GAP { b'*' } else { byte }));
        let prefix_len = bytes.iter().take_while(|&&byte| byte != b'*').count();
        Glob { bytes, prefix_len }
    }

    /// A rule's pattern that matches the same paths.
    pub(crate) fn pattern(&self) -> Vec<u8> {
        self.bytes
            .strip_suffix(b"*")
            .map_or_else(|| [&self.bytes[..], b"$"].concat(), <[u8]>::to_vec)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What every one of its paths starts with.
    pub(crate) fn prefix(&self) -> &[u8] {
        &self.bytes[..self.prefix_len]
    }

    /// Its generic path. A rule that matches this matches every path of the glob.
    pub(crate) fn generic(&self) -> Vec<u8> {
        self.bytes.iter().map(|&byte| if byte == b'*' { GAP } else { byte }).collect()
    }
}
