//! `# botrules: ignore CODE…` on a line or above it, and `# botrules: ignore-file CODE…`.

use std::collections::HashSet;

use botrules_report::Finding;

use crate::file::File;

/// The codes that comments in a file silence, anywhere in it.
pub fn silenced_codes(bytes: &[u8]) -> impl Iterator<Item = String> + use<> {
    let Suppressions(codes) = Suppressions::new(&File::new(bytes, &crate::Options::default()));
    codes
        .into_iter()
        .map(|(_, code)| code)
        .filter(|code| crate::checks().iter().any(|it| it.code() == code))
}

/// Codes, each for a line or for the whole file.
pub(crate) struct Suppressions(HashSet<(Option<usize>, String)>);

impl Suppressions {
    pub(crate) fn new(file: &File<'_>) -> Self {
        let mut codes = HashSet::new();
        for line in &file.lines {
            let Some(span) = line.comment_span() else { continue };
            let comment = String::from_utf8_lossy(&file.bytes[span]);
            let Some((_, order)) = comment.split_once("botrules:") else { continue };
            let mut words = order.split([' ', '\t', ',']).filter(|word| !word.is_empty());
            let is_alone = file.trimmed(line.content_span()).is_empty();
            let place = match words.next() {
                Some("ignore") => Some(line.number() + usize::from(is_alone)),
                Some("ignore-file") => None,
                _ => continue,
            };
            codes.extend(words.map(|code| (place, code.to_owned())));
        }
        Suppressions(codes)
    }

    pub(crate) fn cover(&self, finding: &Finding) -> bool {
        !self.0.is_empty()
            && [None, finding.line]
                .into_iter()
                .any(|line| self.0.contains(&(line, finding.code.to_owned())))
    }
}
