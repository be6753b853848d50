use botrules::syntax::Key;
use botrules::{Dialect, engine};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{Entry, File, agent_of};

pub(super) const CHECK: Check = Check::new(kind!("unsupported-directive"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let (mut findings, mut agent) = (Vec::new(), None);
    for entry in &file.entries {
        findings.extend(match entry.record.key() {
            Key::UserAgent => {
                agent = Some(agent_of(&entry.value));
                None
            }
            Key::CrawlDelay => Some(delay(
                entry,
                agent.as_ref().is_some_and(|agent| agent.dialect() == Dialect::Google),
            )),
            Key::Host => Some(entry.on_key(finding!(Note, "unsupported-directive.host"))),
            _ => match &*entry.written_key().to_ascii_lowercase() {
                "noindex" => Some(entry.on_key(finding!(Warning, "unsupported-directive.noindex"))),
                "nofollow" => {
                    Some(entry.on_key(finding!(Warning, "unsupported-directive.nofollow")))
                }
                _ => None,
            },
        });
    }
    findings
}

fn delay(entry: &Entry<'_>, is_for_google: bool) -> Finding {
    match engine::crawl_delay(&entry.value).map(|delay| delay.as_secs()) {
        None => entry.on_value(finding!(
            Warning,
            "unsupported-directive.delay-invalid",
            value = &*entry.value
        )),
        Some(_) if is_for_google => {
            entry.on_key(finding!(Warning, "unsupported-directive.delay-for-google"))
        }
        Some(seconds @ 60..) => entry.on_value(finding!(
            Note,
            "unsupported-directive.delay-long",
            pages = 86_400 / seconds
        )),
        Some(_) => entry.on_key(finding!(Note, "unsupported-directive.delay")),
    }
}
