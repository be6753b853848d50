use botrules::syntax::Key;
use botrules_report::Severity::{Error, Warning};
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File, example, is_blanket};

pub(super) const CHECK: Check = Check::new(kind!("hash-in-rule"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |entry: &Entry<'_>| {
        let comment =
            entry.line.comment_span().filter(|span| span.start == entry.record.value_span().end)?;
        let span = entry.record.key_span().start..comment.end;
        // In `Disallow: /tmp/# scratch`, a comment is what was meant.
        let is_comment = file.bytes[comment]
            .get(1)
            .is_some_and(|byte| byte.is_ascii_whitespace() || *byte == b'#');
        let value = &*entry.value;
        let finding = match entry.record.key() {
            _ if is_comment => return None,
            Key::Disallow if is_blanket(entry.record.value()) => {
                entry.on_value(finding!(Error, "hash-in-rule.closes-site", value))
            }
            Key::Disallow => entry.on_value(finding!(Warning, "hash-in-rule.closes-more", value)),
            _ => entry.on_value(finding!(Warning, "hash-in-rule.opens-more", value)),
        };
        // `Disallow: /#staging` may well be a ban with a remark.
        let is_fragment = matches!(
            file.bytes[entry.record.value_span().end..span.end],
            [b'#', b'*' | b'!' | b'/', ..]
        );
        let is_clear = entry.record.key() == Key::Disallow && is_fragment;
        // An empty rule stays, so that the group does not join the next.
        let text =
            [b"Disallow: # was: ", &file.bytes[entry.record.value_span().start..span.end]].concat();
        Some(finding.shown_by(&example(&entry.value)).fixed_by(
            is_clear.then(|| Fix::intended(message!("hash-in-rule.fix-empty"), span, text)),
        ))
    };
    file.patterns().filter_map(check).collect()
}
