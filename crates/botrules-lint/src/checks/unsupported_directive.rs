use botrules::syntax::Key;
use botrules::{Dialect, engine};
use botrules_report::Finding;
use botrules_report::Severity::{Note, Warning};

use super::Check;
use crate::file::{Entry, File, agent_of};

pub(super) const CHECK: Check = Check::new(
"unsupported-directive",
"A directive that some or all crawlers ignore.",
"\
`Noindex` and `Nofollow` do nothing in robots.txt. To keep a page out of an index, leave it open and
give it `<meta name=robots content=noindex>` or the header `X-Robots-Tag: noindex`.

`Crawl-delay` is in seconds. Google ignores it, as do Amazon and, by others' report, Yandex and Apple.
`Host` was Yandex's alone, which is said to have dropped it in 2018; use a redirect.",
run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    let (mut findings, mut agent) = (Vec::new(), None);
    for entry in &file.entries {
        findings.extend(match entry.record.key() {
            Key::UserAgent => { agent = Some(agent_of(&entry.value)); None }
            Key::CrawlDelay => Some(delay(entry, agent.as_ref().is_some_and(|agent| agent.dialect() == Dialect::Google))),
            Key::Host => Some(entry.on_key(Note, "no major crawler reads `Host` any more; redirect to the preferred host instead")),
            _ => match &*entry.written_key().to_ascii_lowercase() {
                "noindex" => Some(entry.on_key(Warning, "crawlers ignore `Noindex` here; use a robots meta tag or `X-Robots-Tag: noindex`")),
                "nofollow" => Some(entry.on_key(Warning, "crawlers ignore `Nofollow` here; use a robots meta tag or `rel=nofollow`")),
                _ => None,
            },
        });
    }
    findings
}

fn delay(entry: &Entry<'_>, is_for_google: bool) -> Finding {
    match engine::crawl_delay(&entry.value).map(|delay| delay.as_secs()) {
        None => entry
            .on_value(Warning, "`{value}` is no number of seconds, so crawlers ignore this delay"),
        Some(_) if is_for_google => entry.on_key(
            Warning,
            "Google ignores `Crawl-delay`; answer 429 or 503 to slow it for a while",
        ),
        Some(seconds @ 60..) => {
            let template = "`Crawl-delay` is in seconds, not minutes or milliseconds: this allows {pages} pages a day; Google ignores it";
            entry.on_value(Note, template).with("pages", (86_400 / seconds) as usize)
        }
        Some(_) => entry.on_key(Note, "Google ignores `Crawl-delay`; Bing and some others heed it"),
    }
}
